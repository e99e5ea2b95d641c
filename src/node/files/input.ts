/** Opens what a command is given to read. Whatever is wrong with it is told with its name. */
import type { BigIntStats } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { blaming, isInputError, refusal } from '../../lib/life/errors';
import { changedWhileRead, LazyBlob, readFully } from './lazy-blob';
import { isSameFile, systemCause } from './system';

/** A path, `-` for standard input, or the contents themselves. */
export type Input = string | Blob;

const PAGE_BYTES = 2 ** 22;

export function readInput<Result>(input: Input, read: (file: Blob) => Result | Promise<Result>): Promise<Result> {
  return naming(input, async () => read(typeof input === 'string' ? await openInput(input) : input));
}

export function nameOf(input: Input): string {
  if (typeof input !== 'string') return 'the input';
  return input === '-' ? 'standard input' : input;
}

/** Puts the file's name, if it has one, before any bad input that `use` complains of. */
export async function naming<Result>(input: Input, use: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await use();
  } catch (error) {
    throw typeof input === 'string' ? blaming(nameOf(input), error) : error;
  }
}

/** A regular file is read on demand. It is open only during each read, since `merge` may be given thousands. */
function openInput(path: string): Promise<Blob> {
  if (path === '-') return readWhole(process.stdin).catch(cannotRead);
  return whileOpen(path, (handle, first) => {
    if (!first.isFile()) return readWhole(handle.createReadStream({ autoClose: false }));
    const read = (target: Uint8Array, position: number): Promise<void> =>
      whileOpen(path, (again, now) => {
        if (!isSameFile(first, now)) throw changedWhileRead();
        return readFully(again, target, position);
      });
    return new LazyBlob(read, Number(first.size));
  });
}

async function whileOpen<Result>(
  path: string,
  use: (handle: FileHandle, stats: BigIntStats) => Result | Promise<Result>,
): Promise<Result> {
  const handle = await open(path).catch(cannotRead);
  try {
    return await use(handle, await handle.stat({ bigint: true }));
  } catch (error) {
    return cannotRead(error);
  } finally {
    await handle.close();
  }
}

function cannotRead(error: unknown): never {
  throw isInputError(error) ? error : refusal('unreadable-file', systemCause(error));
}

/** A pipe can be read only once, so it is kept, in pages of one size. */
async function readWhole(pipe: AsyncIterable<Buffer>): Promise<Blob> {
  const pages: Buffer[] = [];
  const pageAt = (position: number): Buffer =>
    (pages[Math.floor(position / PAGE_BYTES)] ??= Buffer.alloc(PAGE_BYTES)).subarray(position % PAGE_BYTES);
  let size = 0;
  for await (const chunk of pipe) {
    for (let at = 0; at < chunk.length;) at += chunk.copy(pageAt(size + at), 0, at);
    size += chunk.length;
  }
  return new LazyBlob((target, position) => {
    for (let at = 0; at < target.length;) at += pageAt(position + at).copy(target, at);
  }, size);
}

export function inputOf(file: string | Uint8Array): Input {
  return typeof file === 'string' ? file : new Blob([file as BlobPart]);
}
