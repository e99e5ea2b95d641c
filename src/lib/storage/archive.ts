/**
 * The whole library as one record file (formats/common/records.ts). After the header, each item is a record with its entry
 * and document, then one record for each of its chunks, then one for its tail. A document may hold typed arrays,
 * blobs and big integers, so that first record is in devalue's JSON.
 */
import { parse, stringify } from 'devalue';
import { set } from 'idb-keyval';
import * as v from 'valibot';
import { checkSchema } from '../formats/common/json';
import { stamped, StoredFormat } from '../formats/common/versions';
import { frameRecord, readHeader, readRecords, startRecordFile, type Bytes } from '../formats/common/records';
import { InputError } from '../life/errors';
import { asCopy, ENTRY, erase, keyOf, keysUnder, listEntries, newId, store, transact, type Entry } from './database';
import { decodeText, encodeText } from '../formats/common/text';

const FORMAT = StoredFormat.first(v.object({ ...stamped('lifesmith-library', 1), items: v.number() }));
const DESCRIPTION = v.object({ entry: ENTRY, document: v.unknown() });

/** The file, and how many damaged items it leaves out. */
export async function exportLibrary(): Promise<{ file: Blob; leftOut: number }> {
  const { entries, damaged } = await listEntries();
  const items: Blob[] = [];
  for (const { id } of entries) items.push(...(await packItem(id)));
  const header = { ...FORMAT.stamp, items: items.length };
  return {
    file: new Blob([startRecordFile(header), ...items]),
    leftOut: damaged.length + entries.length - items.length,
  };
}

/** Adds what the library does not have yet, and replaces nothing. A damaged file adds nothing. */
export async function importLibrary(file: Blob): Promise<{ added: number; known: number }> {
  await forEachItem(file, async () => {});
  const counts = { added: 0, known: 0 };
  const { entries, damaged } = await listEntries();
  await forEachItem(file, async (entry, document, nextPart) => {
    if (entries.some((present) => covers(present, entry))) return void counts.known++;
    const isTaken = [...entries, ...damaged].some(({ id }) => id === entry.id);
    const id = isTaken ? newId() : entry.id;
    try {
      for (let index = 0; index < entry.chunks; index++) await set(keyOf.chunk(id, index), await nextPart(), store);
      await set(keyOf.tail(id), await nextPart(), store);
      await set(keyOf.document(id), document, store);
      await set(keyOf.entry(id), { ...asCopy(entry), id, ...(isTaken && { copyOf: stampOf(entry) }) }, store);
      counts.added++;
    } catch (error) {
      await transact((saved) => erase(saved, id));
      throw error;
    }
  });
  return counts;
}

/** Whether an item is the one in the file, at most renamed since, or came of it in an earlier import. */
function covers(present: Entry, filed: Entry): boolean {
  const isSame = present.id === filed.id && present.updated === filed.updated;
  return (isSame && (present.revision ?? 0) >= (filed.revision ?? 0)) || present.copyOf === stampOf(filed);
}

function stampOf({ id, updated, revision = 0 }: Entry): string {
  return `${id} ${updated} ${revision}`;
}

/** Reads in one transaction, since the item may be running. Gives no blob if a part is missing. */
async function packItem(id: string): Promise<[Blob] | []> {
  const parts: Blob[] = [];
  let entry: Entry | undefined;
  let document: unknown;
  await transact((saved) => {
    const entryRequest = saved.get(keyOf.entry(id));
    entryRequest.onsuccess = () => (entry = entryRequest.result);
    const cursor = saved.openCursor(keysUnder(id));
    cursor.onsuccess = () => {
      if (!cursor.result) return;
      const { key, value } = cursor.result;
      if (String(key) === String(keyOf.document(id))) document = value;
      else if (value instanceof Uint8Array) parts.push(new Blob([frameRecord(value)]));
      cursor.result.continue();
    };
  });
  if (!entry || parts.length !== entry.chunks + 1) return [];
  return [new Blob([frameRecord(await makeDescription({ entry, document })), ...parts])];
}

type Visitor = (entry: Entry, document: unknown, nextPart: () => Promise<Bytes>) => Promise<void>;

async function forEachItem(file: Blob, visit: Visitor): Promise<void> {
  const { header, end } = await readHeader(file);
  const { format } = Object(header);
  if (format !== FORMAT.stamp.format && String(format).startsWith('lifesmith-')) {
    throw new InputError('this is one saved search, not a library; open it with Open file');
  }
  const { items } = FORMAT.read(header);
  const records = readRecords(file, end);
  let read = 0;
  const next = async (): Promise<Bytes> => {
    const record = await records.next();
    if (record.done) throw new InputError('the library file is cut short');
    read++;
    return record.value.payload.slice();
  };
  for (let left = items; left > 0; left--) {
    const { entry, document } = checkSchema(DESCRIPTION, parseDescription(await next()));
    const itemEnd = read + entry.chunks + 1;
    await visit(entry, document, next);
    while (read < itemEnd) await next();
  }
}

/** Writing cannot wait for a blob to be read, so a first pass only finds them. */
async function makeDescription(description: object): Promise<Bytes> {
  const blobs: Blob[] = [];
  stringify(description, { Blob: (value) => value instanceof Blob && blobs.push(value) });
  const contents = await Promise.all(blobs.map(async (blob) => new Uint8Array(await blob.arrayBuffer())));
  return encodeText(stringify(description, { Blob: (value) => contents[blobs.indexOf(value)] }));
}

function parseDescription(payload: Bytes): unknown {
  try {
    return parse(decodeText(payload), { Blob: (bytes: Bytes) => new Blob([bytes]) });
  } catch {
    throw new InputError('the library file is damaged: the description of an item cannot be read');
  }
}
