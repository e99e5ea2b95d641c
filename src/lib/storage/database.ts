/**
 * Everything that the tools save, in one IndexedDB store. An item is spread over keys that begin with its id, so that
 * the list reads little and a growing save is never rewritten:
 *
 *   ['entry', id]       its line in the list, with the version of this layout
 *   [id, 'document']    whatever its tool needs to come back
 *   [id, 'chunk', n]    appended records, framed and checksummed as in formats/common/records.ts
 *   [id, 'tail']        records that follow the chunks and are replaced at every write, such as the work left
 */
import { createStore, get, promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';
import { COUNT, newerVersion } from '../formats/common/json';
import type { Bytes } from '../formats/common/records';
import { InputError } from '../life/errors';

export const ENTRY_VERSION = 1;
export const TOOL_NAMES = ['search', 'ships', 'survey', 'fill', 'view', 'arcade'] as const;
export type ToolName = (typeof TOOL_NAMES)[number];

export const ENTRY = v.object({
  version: v.literal(ENTRY_VERSION),
  id: v.pipe(v.string(), v.regex(/^[0-9a-z]{6,}$/)),
  tool: v.picklist(TOOL_NAMES),
  name: v.string(),
  /** One line for the list, such as "12 solutions, finished". */
  summary: v.string(),
  /** A small picture, as rows of `o`, `.` and `?`. */
  thumbnail: v.array(v.string()),
  /** Whether it should carry on by itself when it is opened. */
  running: v.boolean(),
  updated: COUNT,
  chunks: COUNT,
  /** The size of all chunks. */
  bytes: COUNT,
  /** How many edits it has had. */
  revision: v.optional(COUNT),
  /** A digest of the link, file or example that it came from, for as long as it is untouched. */
  source: v.optional(v.string()),
  /** The entry of a library file that this is a copy of, as its id, time and revision. */
  copyOf: v.optional(v.string()),
});
export type Entry = v.InferOutput<typeof ENTRY>;

/** An entry that this release cannot read. It is listed so that it can be deleted, and is otherwise left alone. */
export interface DamagedEntry {
  id: string;
  problem: string;
}

export const store = createStore('lifesmith', 'saved');

export const keyOf = {
  entry: (id: string) => ['entry', id],
  document: (id: string) => [id, 'document'],
  chunk: (id: string, index: number) => [id, 'chunk', index],
  tail: (id: string) => [id, 'tail'],
};

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36).padStart(7, '0')).join('');
}

/** Every key that begins with these parts. An array sorts after any string or number. */
export function keysUnder(...parts: string[]): IDBKeyRange {
  return IDBKeyRange.bound(parts, [...parts, []]);
}

/** The entry of a copy: it waits to be started, and is kept even if it is never touched. */
export function asCopy(entry: Entry): Entry {
  const summary = entry.summary.replace(/^Running/, 'Paused');
  return { ...entry, running: false, summary, ...(entry.source && { source: '' }) };
}

export function damaged(what: string): InputError {
  return new InputError(`this save is damaged: ${what} cannot be read`);
}

function checkEntry(id: string, value: unknown): Entry | InputError {
  if (v.is(ENTRY, value) && value.id === id) return value;
  const isNewer = v.is(v.object({ version: v.number() }), value) && value.version > ENTRY_VERSION;
  return isNewer ? newerVersion('save', value.version, ENTRY_VERSION) : damaged('its description');
}

export async function readEntry(id: string): Promise<Entry> {
  const value = await get(keyOf.entry(id), store);
  if (value === undefined) {
    throw new InputError('nothing is saved under this address in this browser; to pass work on, use Share or a file');
  }
  const entry = checkEntry(id, value);
  if (entry instanceof InputError) throw entry;
  return entry;
}

/** The newest first. */
export async function listEntries(): Promise<{ entries: Entry[]; damaged: DamagedEntry[] }> {
  const range = keysUnder('entry');
  const [keys, values] = await store('readonly', (saved) =>
    Promise.all([promisifyRequest(saved.getAllKeys(range)), promisifyRequest(saved.getAll(range))]),
  );
  const list = { entries: [] as Entry[], damaged: [] as DamagedEntry[] };
  keys.forEach((key, i) => {
    const id = (key as string[])[1];
    const entry = checkEntry(id, values[i]);
    if (entry instanceof InputError) list.damaged.push({ id, problem: entry.message });
    else list.entries.push(entry);
  });
  list.entries.sort((a, b) => b.updated - a.updated);
  return list;
}

export async function readBytes(key: IDBValidKey): Promise<Bytes> {
  const bytes = await get(key, store);
  if (!(bytes instanceof Uint8Array)) throw damaged('a part of its results');
  return bytes as Bytes;
}

/** Makes all the changes or none. idb-keyval's setMany would commit those before one that throws. */
export function transact(change: (saved: IDBObjectStore) => void): Promise<unknown> {
  return store('readwrite', (saved) => {
    try {
      change(saved);
    } catch (error) {
      saved.transaction.abort();
      throw error;
    }
    return promisifyRequest(saved.transaction);
  });
}

export function erase(saved: IDBObjectStore, id: string): void {
  saved.delete(keyOf.entry(id));
  saved.delete(keysUnder(id));
}
