/**
 * The library's shell. A command prints into a stream that the caller's loop reads, so a slow loop holds the command
 * back. However the loop ends, it ends only after the command has stopped its threads and saved.
 */
import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { InputError, messageOf, refusal } from '../lib/life/errors';
import { perform, type Command, type Shell } from './command';

type Loader<Options, Line> = () => Promise<{ command: Command<Blob, Options, Line> }>;

/** Nothing runs, and nothing is refused, before the first line is asked for. */
export function iterate<Options, Line extends { type: string }>(
  load: Loader<Options, Line>,
  source: unknown,
  options: unknown = {},
): AsyncIterableIterator<Line> {
  const startedAt = performance.now();
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();

  async function* generate(): AsyncGenerator<Line> {
    const { signal, flags } = takeSignal(options);
    const file = toFile(source);
    const { command } = await load();
    if (signal?.aborted) stop();
    signal?.addEventListener('abort', stop);
    const batches = new PassThrough({ objectMode: true, highWaterMark: 1 });
    const running = perform(command, file, flags, shellOver(batches, startedAt, stopping.signal));
    const ended = Promise.allSettled([running]).then(() => batches.end());
    try {
      for await (const batch of batches) for (const line of batch as Line[]) yield line;
    } finally {
      stop();
      signal?.removeEventListener('abort', stop);
      await ended;
      await running;
    }
  }

  const lines = generate();
  return {
    next: () => lines.next(),
    // A generator would first wait for a line that has been asked for, which may never come.
    return(value) {
      stop();
      return lines.return(value);
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

function shellOver<Line>(batches: PassThrough, startedAt: number, signal: AbortSignal): Shell<Line> {
  return {
    startedAt,
    async print({ lines }) {
      // Once it is told to stop, a command waits for no reader.
      if (lines && !batches.write(lines())) await once(batches, 'drain', { signal }).catch(() => {});
    },
    tell() {},
    stopSignal: () => signal,
    spell: (option) => option,
  };
}

function takeSignal(options: unknown): { signal?: AbortSignal; flags: object } {
  if (typeof options !== 'object' || !options) throw refusal('invalid-option', 'the options must be an object');
  const { signal, ...flags } = options as { signal?: unknown };
  if (signal === undefined || signal instanceof AbortSignal) return { signal, flags };
  throw refusal('invalid-option', 'signal must be an AbortSignal');
}

function toFile(source: unknown): Blob {
  if (typeof source === 'string' || source instanceof ArrayBuffer || ArrayBuffer.isView(source)) {
    return new Blob([source as BlobPart]);
  }
  if (typeof source !== 'object' || !source) throw new InputError('the input must be text, bytes or a parsed document');
  try {
    return new Blob([JSON.stringify(source)]);
  } catch (error) {
    throw new InputError(`the input is not a JSON document: ${messageOf(error)}`);
  }
}
