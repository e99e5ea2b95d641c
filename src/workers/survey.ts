import { SurveyWorker } from '../lib/jobs/survey/worker';
import { exposeToPage } from './expose';

exposeToPage(new SurveyWorker());
