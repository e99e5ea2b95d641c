import { Doubter } from '../../lib/jobs/checks/doubter';
import { exposeToParent } from '../threads';

exposeToParent(new Doubter());
