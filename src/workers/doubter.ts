import { Doubter } from '../lib/jobs/checks/doubter';
import { exposeToPage } from './expose';

exposeToPage(new Doubter());
