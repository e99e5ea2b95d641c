import { expose, type Endpoint } from 'comlink';
import nodeEndpoint, { type NodeEndpoint } from 'comlink/dist/esm/node-adapter';
import { setImmediate } from 'node:timers/promises';
import { parentPort, Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { callsThrough, connectThread, type Thread } from '../lib/jobs/thread';

const endpointOf = (port: unknown): Endpoint => nodeEndpoint(port as NodeEndpoint);

/** Each thread reserves address space for its compiled code, by default so much that a cluster's `ulimit -v` soon ends V8. */
const resourceLimits = { codeRangeSizeMb: 32 };

/** The threads of one run. */
export class Threads {
  private readonly workers: Worker[] = [];

  /** Starts the entry `threads/<name>.ts` on a thread of its own. */
  open<Api>(name: string): Thread<Api> {
    // A worker would inherit the flags of the program that uses the library, and `--input-type` is fatal to it.
    const worker = new Worker(new URL(/* @vite-ignore */ `./${name}.js`, import.meta.url), {
      execArgv: [],
      resourceLimits,
    });
    this.workers.push(worker);
    return connectThread<Api>({
      endpoint: endpointOf(worker),
      onDeath(listener) {
        worker.on('error', (error) => listener(error.message));
        worker.on('exit', (code) => listener(`it exited with code ${code}`));
      },
      terminate: () => void worker.terminate(),
    });
  }

  /** Returns once they have all ended. */
  async close(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }
}

/** Runs the calls on this thread, which spares a worker its start-up. Signals, timers and messages get in between calls. */
export function inThisThread<Api extends object>(target: Api): Thread<Api> {
  const methods = target as Record<string, (...args: unknown[]) => unknown>;
  const closing = new AbortController();
  const inTurn = pLimit(1);
  const call = (name: string, args: unknown[]): Promise<unknown> =>
    inTurn(async () => {
      await setImmediate(undefined, { signal: closing.signal });
      return methods[name](...args);
    });
  return { api: callsThrough<Api>(call), close: () => closing.abort() };
}

/** The whole of a thread's entry file is a call to this. */
export function exposeToParent(api: object): void {
  expose(api, endpointOf(parentPort));
}
