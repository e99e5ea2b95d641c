import type { Calls, Thread } from '../../jobs/thread';
import type { ViewerJob } from '../../jobs/viewer';
import { connectWorker } from '../web-worker';

export type ViewerWorker = Calls<ViewerJob>;

export function openViewerThread(): Thread<ViewerJob> {
  return connectWorker<ViewerJob>(
    new Worker(new URL('../../../workers/viewer.ts', import.meta.url), { type: 'module' }),
  );
}
