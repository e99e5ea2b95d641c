import type { Catalogue } from '../../jobs/catalogue';
import type { Doubter } from '../../jobs/checks/doubter';
import type { ZippingProver } from '../../jobs/checks/zipping';
import type { SearchWorker } from '../../jobs/search/protocol';
import type { Thread } from '../../jobs/thread';
import { connectWorker } from '../web-worker';

/** `onreport` is called for every slice. That makes a clock which, unlike a timer, a hidden tab does not slow. */
export function openSearchThread(onreport: () => void): Thread<SearchWorker> {
  const worker = new Worker(new URL('../../../workers/search.ts', import.meta.url), { type: 'module' });
  const thread = connectWorker<SearchWorker>(worker);
  worker.addEventListener('message', onreport);
  return thread;
}

export function openCatalogueThread(): Thread<Catalogue> {
  return connectWorker(new Worker(new URL('../../../workers/catalogue.ts', import.meta.url), { type: 'module' }));
}

export function openProverThread(): Thread<ZippingProver> {
  return connectWorker(new Worker(new URL('../../../workers/prover.ts', import.meta.url), { type: 'module' }));
}

export function openDoubterThread(): Thread<Doubter> {
  return connectWorker(new Worker(new URL('../../../workers/doubter.ts', import.meta.url), { type: 'module' }));
}
