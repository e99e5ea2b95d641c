/**
 * Files of any size as the Blobs that the core reads. Node's own Blobs hold at most 4 GiB, and `fs.openAsBlob` gives a
 * larger file's size modulo that.
 */
import type { FileHandle } from 'node:fs/promises';
import type { Bytes } from '../../lib/formats/common/records';
import { refusal, type InputError } from '../../lib/life/errors';

/** Fills `target` with the bytes from `position` on. */
export type Reader = (target: Uint8Array, position: number) => Promise<void> | void;

/** Node reads less than 2 GiB at a call. */
const MAX_READ_BYTES = 2 ** 30;
const PIECE_BYTES = 2 ** 22;

export class LazyBlob implements Blob {
  readonly type = '';

  constructor(
    private readonly read: Reader,
    readonly size: number,
    private readonly offset = 0,
  ) {}

  slice(start = 0, end = this.size): Blob {
    const [from, to] = [start, end].map((at) => (at < 0 ? Math.max(0, this.size + at) : Math.min(at, this.size)));
    return new LazyBlob(this.read, Math.max(0, to - from), this.offset + from);
  }

  async bytes(): Promise<Bytes> {
    const bytes = new Uint8Array(this.size);
    await this.read(bytes, this.offset);
    return bytes;
  }

  async arrayBuffer(): Promise<ArrayBuffer> {
    return (await this.bytes()).buffer;
  }

  async text(): Promise<string> {
    return new TextDecoder().decode(await this.bytes());
  }

  stream(): ReadableStream<Bytes> {
    const pieces = piecesOf(this);
    return new ReadableStream({
      async pull(stream) {
        const { done, value } = await pieces.next();
        if (done) stream.close();
        else stream.enqueue(value);
      },
    });
  }
}

export async function* piecesOf(file: Blob): AsyncGenerator<Bytes> {
  for (let at = 0; at < file.size; at += PIECE_BYTES) {
    yield new Uint8Array(await file.slice(at, at + PIECE_BYTES).arrayBuffer());
  }
}

export async function readFully(handle: FileHandle, target: Uint8Array, position: number): Promise<void> {
  for (let at = 0; at < target.length;) {
    const { bytesRead } = await handle.read(target, at, Math.min(target.length - at, MAX_READ_BYTES), position + at);
    if (bytesRead === 0) throw changedWhileRead();
    at += bytesRead;
  }
}

export const changedWhileRead = (): InputError =>
  refusal('unreadable-file', 'another program changed the file while it was being read');
