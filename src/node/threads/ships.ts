import { ShipWorker } from '../../lib/jobs/ships/worker';
import { exposeToParent } from '../threads';

exposeToParent(new ShipWorker());
