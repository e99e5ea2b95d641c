import { Searcher } from '../../lib/jobs/search/searcher';
import { exposeToParent } from '../threads';

exposeToParent(new Searcher());
