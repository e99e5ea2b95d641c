import { expose } from 'comlink';
import '../lib/jobs/thrown';

/**
 * Serves `api` to the page. A worker that ends without an error tells nobody, so it also holds a lock for as long as
 * it lives, on which ui/web-worker.ts waits.
 */
export function exposeToPage(api: object): void {
  expose(api);
  const lifeline = `lifesmith-worker:${Math.random()}`;
  navigator.locks
    ?.request(lifeline, () => new Promise(() => postMessage({ lifeline })))
    .catch(() => {
      // Locks are blocked along with storage. Errors still reach the page.
    });
}
