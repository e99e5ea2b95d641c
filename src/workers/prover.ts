import { ZippingProver } from '../lib/jobs/checks/zipping';
import { exposeToPage } from './expose';

exposeToPage(new ZippingProver());
