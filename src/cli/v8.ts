/**
 * Settings of the whole process, so only the command line touches them, and never the library. A compiler thread may be at
 * work when one changes, and not every flag bears that: a lower `--max-inlined-bytecode-size` then aborts the process.
 */
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const LARGE_BYTES = 16 * 2 ** 20;
/** Node has so many threads for the background work of all workers together. */
const COMPILER_THREADS = 4;

/** Once a flag has changed, a new worker compiles Node's own modules from their source. So the workers start first. */
export function tuneForSearch(workers: number): void {
  if (workers === 1) optimiseLater();
  else process.once('worker', (worker) => worker.once('message', optimiseLater));
}

/**
 * Node 20 optimises a function so early that most of its compiling goes on code that only sets a search up, and that is
 * paid again by each worker and each unit. Later versions count calls, and lack this flag.
 */
export function optimiseLater(): void {
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=500000');
}

/** Many workers would run slow code while they queue for the compiler threads. Those started after this compile their own. */
export function compileInWorkers(workers: number): void {
  if (workers > COMPILER_THREADS) setFlagsFromString('--no-concurrent-recompilation');
}

/**
 * As it exits, Node 20 waits for its compiler threads. After large typed arrays one of them may be waiting for a garbage
 * collection that then never comes (github.com/nodejs/node/issues/54918). Collecting first leaves it none to ask for.
 */
export function collectGarbage(): void {
  if (process.memoryUsage().arrayBuffers < LARGE_BYTES) return;
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
}
