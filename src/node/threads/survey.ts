import { SurveyWorker } from '../../lib/jobs/survey/worker';
import { exposeToParent } from '../threads';

exposeToParent(new SurveyWorker());
