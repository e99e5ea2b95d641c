import type { FillStudio } from '../../jobs/fill-studio';
import type { Thread } from '../../jobs/thread';
import { connectWorker } from '../web-worker';

export function openStudio(): Thread<FillStudio> {
  const worker = new Worker(new URL('../../../workers/fill.ts', import.meta.url), { type: 'module' });
  return connectWorker<FillStudio>(worker);
}
