import { InputError } from '../../life/errors';
import { readBytes } from './bytes';

/** Deflate cannot expand data more than this. */
const DEFLATE_RATIO = 1040;
/** Several gzip files joined into one declare only the size of the last, so this much is unpacked in any case. */
const UNDECLARED_BYTES = 2 ** 24;

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** The last four bytes declare the unpacked size, modulo 2^32. */
const declaredSize = (bytes: Uint8Array): number =>
  bytes.subarray(-4).reduceRight((size, byte) => size * 256 + byte, 0);

/** Without reading the file. Of a damaged one, it is only a guess. */
export async function unpackedSize(file: Blob): Promise<number> {
  const [start, end] = await Promise.all([readBytes(file, 0, 2), readBytes(file, file.size - 4, 4)]);
  return isGzip(start) ? Math.min(declaredSize(end), file.size * DEFLATE_RATIO) : file.size;
}

/** A file that declares too large a size is hardly unpacked at all. */
export async function gunzip(bytes: Uint8Array<ArrayBuffer>, limitMib: number): Promise<Uint8Array> {
  const declared = declaredSize(bytes);
  const possible = bytes.length * DEFLATE_RATIO;
  const room = Math.min(possible, Math.max(UNDECLARED_BYTES, declared <= limitMib * 2 ** 20 ? declared : 0));
  const unpacked = new Uint8Array(room);
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  for (let length = 0; ;) {
    const { value } = await reader.read().catch(() => {
      throw new InputError('the gzip data ends early or is damaged');
    });
    if (!value) return unpacked.subarray(0, length);
    if (length + value.length > room) {
      await reader.cancel();
      throw new InputError(`the gzip data unpacks to more than the limit of ${limitMib} MiB, or else ends early`);
    }
    unpacked.set(value, length);
    length += value.length;
  }
}
