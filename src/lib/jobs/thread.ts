/**
 * A thread that exposes one object through Comlink. The page opens Web Workers and the command line worker threads.
 *
 * Long work is pulled in slices: the owner calls a method that runs for about SLICE_MS and returns data, and calls it
 * again to go on. So the message queue does the yielding, Pause is simply not asking again, a slow consumer holds
 * the thread back, and no timer is involved that a hidden tab would throttle.
 */
import { wrap, type Endpoint } from 'comlink';
import { RunError } from '../life/errors';
import './thrown';

export const SLICE_MS = 20;

const DEATH = 'a worker stopped';

/** The methods of `Api`, each answering with a promise. Calls run, and answer, in the order in which they are made. */
export type Calls<Api> = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

export interface Thread<Api> {
  api: Calls<Api>;
  /** Ends the thread at once. Calls still open are rejected. */
  close(): void;
}

export interface ThreadPort {
  endpoint: Endpoint;
  onDeath(listener: (cause: string) => void): void;
  terminate(): void;
}

/** Comlink leaves the calls to a dead thread open for ever; here they are rejected. */
export function connectThread<Api>(port: ThreadPort): Thread<Api> {
  const remote = wrap<Record<string, (...args: unknown[]) => unknown>>(port.endpoint);
  const openCalls = new Set<(error: Error) => void>();
  let death: RunError | undefined;

  const die = (cause: string): void => {
    death ??= new RunError(`${DEATH}: ${cause}`);
    for (const reject of openCalls) reject(death);
    openCalls.clear();
  };
  const call = (name: string, args: unknown[]): Promise<unknown> =>
    new Promise((resolve, reject) => {
      if (death) return reject(death);
      openCalls.add(reject);
      const settle = (how: (value: unknown) => void) => (value: unknown) => {
        openCalls.delete(reject);
        how(value);
      };
      remote[name](...args).then(settle(resolve), settle(reject));
    });

  port.onDeath(die);
  return {
    api: callsThrough<Api>(call),
    close() {
      die('it was closed');
      port.terminate();
    },
  };
}

/** Whether a call failed because its thread died, so that a new thread may do better. */
export function isWorkerDeath(error: unknown): boolean {
  return error instanceof RunError && error.message.startsWith(DEATH);
}

/** An object whose every method forwards to `call`. It has no `then`, so it is never mistaken for a promise. */
export function callsThrough<Api>(call: (name: string, args: unknown[]) => Promise<unknown>): Calls<Api> {
  const method = (_: object, name: string | symbol): unknown =>
    name === 'then' || typeof name === 'symbol' ? undefined : (...args: unknown[]) => call(name, args);
  return new Proxy({}, { get: method }) as Calls<Api>;
}
