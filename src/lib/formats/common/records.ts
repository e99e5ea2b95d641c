/**
 * The container of every save that grows as work goes on: a signature, then records that are only ever appended.
 * The first record is a JSON header with `format` and `version`; what the others hold is up to that format.
 *
 *   signature  "LIFESMITH\0", then the container's version as 16 bits
 *   record     length (32 bits), CRC-32 of those four bytes, the payload, CRC-32 of the payload
 *
 * Numbers are little-endian. The length has its own checksum so that damage to it is never taken for a torn end.
 */
import crc32 from 'crc-32';
import { InputError } from '../../life/errors';
import { readBytes } from './bytes';
import { newerVersion, parseJson } from './json';
import { decodeText, encodeText } from './text';

const MAGIC = encodeText('LIFESMITH\0');
const VERSION = 1;
export const SIGNATURE_BYTES = MAGIC.length + 2;
const HEAD_BYTES = 8;
const TAIL_BYTES = 4;

export type Bytes = Uint8Array<ArrayBuffer>;

export interface StoredRecord {
  payload: Bytes;
  /** The offset just after this record. A writer cuts the file here before it appends. */
  end: number;
}

/** Whether a file that starts with these bytes is a save. */
export function isRecordFile(start: Uint8Array): boolean {
  return MAGIC.every((byte, i) => start[i] === byte);
}

/** The signature and the header record. */
export function startRecordFile(header: { format: string; version: number }): Bytes {
  const record = frameRecord(encodeText(JSON.stringify(header)));
  const bytes = new Uint8Array(SIGNATURE_BYTES + record.length);
  bytes.set([...MAGIC, VERSION, 0]);
  bytes.set(record, SIGNATURE_BYTES);
  return bytes;
}

export function frameRecord(payload: Uint8Array): Bytes {
  const bytes = new Uint8Array(HEAD_BYTES + payload.length + TAIL_BYTES);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, payload.length, true);
  view.setInt32(4, crc32.buf(bytes.subarray(0, 4)), true);
  bytes.set(payload, HEAD_BYTES);
  view.setInt32(HEAD_BYTES + payload.length, crc32.buf(payload), true);
  return bytes;
}

/** The header document of a save, and the offset of the record after it. */
export async function readHeader(file: Blob): Promise<{ header: unknown; end: number }> {
  const signature = await readBytes(file, 0, SIGNATURE_BYTES);
  if (!isRecordFile(signature)) throw new InputError('this is not a Lifesmith save');
  const version = signature[MAGIC.length] | (signature[MAGIC.length + 1] << 8);
  if (version > VERSION) throw newerVersion('save', version, VERSION);
  if (version < 1) throw damaged('it has no version');
  const record = await readRecord(file, SIGNATURE_BYTES);
  if (!record) throw damaged('it is cut short inside its header');
  return { header: parseJson(decodeText(record.payload)), end: record.end };
}

/** The records from `start` on, one in memory at a time. A torn last record is dropped; any other damage is refused. */
export async function* readRecords(file: Blob, start: number): AsyncGenerator<StoredRecord> {
  for (let record = await readRecord(file, start); record; record = await readRecord(file, record.end)) yield record;
}

async function readRecord(file: Blob, start: number): Promise<StoredRecord | undefined> {
  if (start + HEAD_BYTES > file.size) return undefined;
  const head = await readBytes(file, start, HEAD_BYTES);
  const view = new DataView(head.buffer);
  if (view.getInt32(4, true) !== crc32.buf(head.subarray(0, 4))) throw wrongChecksum(start);
  const length = view.getUint32(0, true);
  const end = start + HEAD_BYTES + length + TAIL_BYTES;
  if (end > file.size) return undefined;
  const body = await readBytes(file, start + HEAD_BYTES, length + TAIL_BYTES);
  const payload = body.subarray(0, length);
  if (new DataView(body.buffer).getInt32(length, true) !== crc32.buf(payload)) throw wrongChecksum(start);
  return { payload, end };
}

export function damaged(cause: string): InputError {
  return new InputError(`the save is damaged: ${cause}`);
}

const wrongChecksum = (offset: number): InputError => damaged(`the checksum of the record at byte ${offset} is wrong`);
