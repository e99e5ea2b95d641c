/**
 * The container of every save that grows as work goes on: a signature, then records that are only ever appended.
 * The first record is a JSON header with `format` and `version`; what the others hold is up to that format.
 *
 *   signature  "LIFESMITH\0", then the container's version as 16 bits
 *   record     length (32 bits), CRC-32 of those four bytes, the payload, CRC-32 of the payload
 *
 * Numbers are little-endian. The length has its own checksum so that damage to it is never taken for a torn end.
 *
 * A write that is cut off leaves a torn end: the file stops inside a record or, after a power cut, is zeros from
 * somewhere in a record on. Readers drop a torn end, and refuse any other damage.
 */
import crc32 from 'crc-32';
import { InputError, isInputError, refusal } from '../../life/errors';
import { readBytes } from './bytes';
import { newerVersion, parseJson } from './json';
import { decodeText, encodeText } from './text';

const MAGIC = encodeText('LIFESMITH\0');
const VERSION = 1;
export const SIGNATURE_BYTES = MAGIC.length + 2;
const HEAD_BYTES = 8;
const TAIL_BYTES = 4;
const SCAN_BYTES = 2 ** 22;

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

/** The file up to the last whole record before any damage. To a reader it is a save that has merely got less far. */
export async function undamagedPart(file: Blob): Promise<Blob> {
  let { end } = await readHeader(file);
  try {
    for await (const record of readRecords(file, end)) end = record.end;
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  return file.slice(0, end);
}

async function readRecord(file: Blob, start: number): Promise<StoredRecord | undefined> {
  const lengthBytes = await readChecked(file, start, start, HEAD_BYTES - TAIL_BYTES);
  if (!lengthBytes) return undefined;
  const length = new DataView(lengthBytes.buffer).getUint32(0, true);
  const payload = await readChecked(file, start, start + HEAD_BYTES, length);
  return payload && { payload, end: start + HEAD_BYTES + length + TAIL_BYTES };
}

/** Bytes that their checksum follows, within the record at `recordStart`. Undefined at a torn end. */
async function readChecked(file: Blob, recordStart: number, start: number, length: number): Promise<Bytes | undefined> {
  const end = start + length + TAIL_BYTES;
  if (end > file.size) return undefined;
  const bytes = await readBytes(file, start, length + TAIL_BYTES);
  const checksum = crc32.buf(bytes.subarray(0, length));
  const wrongAt = bytes.subarray(length).findIndex((byte, i) => byte !== ((checksum >>> (8 * i)) & 0xff));
  if (wrongAt < 0) return bytes.subarray(0, length);
  if (await isZerosFrom(file, start + length + wrongAt)) return undefined;
  throw damaged(`the checksum of the record at byte ${recordStart} is wrong`);
}

async function isZerosFrom(file: Blob, start: number): Promise<boolean> {
  for (let at = start; at < file.size; at += SCAN_BYTES) {
    const bytes = await readBytes(file, at, SCAN_BYTES);
    const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
    for (let i = 0; i < words.length; i++) if (words[i] !== 0) return false;
    if (bytes.subarray(words.byteLength).some(Boolean)) return false;
  }
  return true;
}

export function damaged(cause: string): InputError {
  return refusal('damaged-save', `the save is damaged: ${cause}`);
}

/** Whether `undamagedPart` is worth offering. */
export function isDamage(error: unknown): error is InputError {
  return isInputError(error) && error.code === 'damaged-save';
}
