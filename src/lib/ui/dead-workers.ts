/** The one way in which the page outlives a worker: it starts another, and does again what the dead one was doing. */
import { callsThrough, isWorkerDeath, type Calls, type Thread } from '../jobs/thread';
import { notices } from './notices.svelte';

const MOST_DEATHS = 3;

/** Runs `task`, and again whenever it fails for a dead worker. Each run must start the workers that it lacks. */
export async function despiteDeaths<Result>(task: () => Promise<Result>): Promise<Result> {
  for (let deaths = 0; ; deaths++) {
    try {
      return await task();
    } catch (error) {
      if (!isWorkerDeath(error) || deaths === MOST_DEATHS) throw error;
      notices.remark('A worker stopped and was replaced. No work is lost');
    }
  }
}

/**
 * A thread that starts at its first call, and is replaced if it dies. `restore` brings each new worker to where the
 * work stands. Once it is closed, its calls never answer, since nobody is left to hear them.
 */
export function lastingThread<Api>(open: () => Thread<Api>, restore: (api: Calls<Api>) => unknown): Thread<Api> {
  let live: { thread: Thread<Api>; restored: Promise<unknown> } | undefined;
  let isClosed = false;
  const silence = new Promise<never>(() => {});

  function start(): NonNullable<typeof live> {
    const thread = open();
    return { thread, restored: Promise.resolve(restore(thread.api)) };
  }

  async function call(name: string, args: unknown[]): Promise<unknown> {
    if (isClosed) return silence;
    const used = (live ??= start());
    try {
      await used.restored;
      return await (used.thread.api[name as keyof Api] as (...args: unknown[]) => Promise<unknown>)(...args);
    } catch (error) {
      if (isClosed) return silence;
      if (isWorkerDeath(error) && live === used) {
        used.thread.close();
        live = undefined;
      }
      throw error;
    }
  }

  return {
    api: callsThrough<Api>((name, args) => despiteDeaths(() => call(name, args))),
    close() {
      isClosed = true;
      live?.thread.close();
    },
  };
}
