/**
 * One saved item, held by this tab under its lock.
 *
 * A write that fails loses nothing: it stays in memory, is part of every read, and goes out with the next write. So
 * a tool works the same with storage full or blocked, and only has to show why and offer its file.
 */
import { get } from 'idb-keyval';
import pLimit from 'p-limit';
import { joinBytes } from '../formats/common/bytes';
import { frameRecord, readRecords, startRecordFile, type Bytes } from '../formats/common/records';
import { messageOf, RunError } from '../life/errors';
import {
  damaged,
  ENTRY_VERSION,
  erase,
  keyOf,
  keysUnder,
  newId,
  readBytes,
  readEntry,
  store,
  transact,
  type Entry,
  type ToolName,
} from './database';
import { hasLocks, lockItem } from './locks';

export interface Change extends Partial<Omit<Entry, 'version' | 'id' | 'tool' | 'chunks' | 'bytes'>> {
  /** Plain data, typed arrays, blobs and big integers; no `$state` proxy. It carries the tool's own format and version. */
  document?: unknown;
  /** Drops all records so far, before `append` adds its own. */
  clear?: boolean;
  /** Payloads that become one new chunk. */
  append?: Uint8Array[];
  /** Payloads that replace the tail. */
  tail?: Uint8Array[];
}

const NO_LOCKS = 'over plain HTTP the browser withholds the locks that saving needs; use HTTPS or localhost';

let askedToPersist = false;

export class SavedItem {
  /** Whether storage has it at all, so that its id is worth putting in the address. */
  isStored = false;

  /** What storage does not have yet, by key. */
  private readonly unwritten = new Map<string, { key: IDBValidKey; value: unknown }>();
  private mustClear = false;
  private closed = false;
  private readonly inTurn = pLimit(1);

  private constructor(
    public entry: Entry,
    private unlock?: () => void,
  ) {
    this.isStored = unlock !== undefined;
  }

  /** A new item. It is stored by its first write. */
  static create(tool: ToolName, name: string): SavedItem {
    const blank = { summary: '', thumbnail: [], running: false, updated: Date.now(), chunks: 0, bytes: 0 };
    return new SavedItem({ version: ENTRY_VERSION, id: newId(), tool, name, ...blank });
  }

  /** Takes the lock and only then reads. Refuses an item that is missing, damaged or open in another tab. */
  static async open(id: string): Promise<SavedItem> {
    if (!hasLocks()) throw new RunError(NO_LOCKS);
    const unlock = await lockItem(id);
    try {
      return new SavedItem(await readEntry(id), unlock);
    } catch (error) {
      unlock();
      throw error;
    }
  }

  get id(): string {
    return this.entry.id;
  }

  get revision(): number {
    return this.entry.revision ?? 0;
  }

  /** Stores the change in one transaction, after all earlier ones. If storage fails, it resolves to the reason. */
  write(change: Change | Promise<Change>): Promise<string | undefined> {
    return this.inTurn(async () => {
      const parts = await change;
      if (this.closed) return undefined;
      this.stage(parts);
      return this.flush().then(() => undefined, describeFailure);
    });
  }

  async readDocument(): Promise<unknown> {
    const key = keyOf.document(this.id);
    const document = await this.inTurn(async () => this.unwritten.get(String(key))?.value ?? get(key, store));
    if (document === undefined) throw damaged('its document');
    return document;
  }

  /** The payloads of one `append`. Chunks are numbered from 0, up to `entry.chunks`. */
  async readChunk(index: number): Promise<Bytes[]> {
    return unframe(await this.inTurn(() => this.bytesAt(keyOf.chunk(this.id, index))));
  }

  async readTail(): Promise<Bytes[]> {
    return unframe(await this.inTurn(() => this.bytesAt(keyOf.tail(this.id))));
  }

  /** A record file of this header, every chunk and the tail. Only one chunk at a time is in the page's memory. */
  file(header: { format: string; version: number }): Promise<Blob> {
    return this.inTurn(async () => {
      const parts = [new Blob([startRecordFile(header)])];
      for (let index = 0; index < this.entry.chunks; index++) {
        parts.push(new Blob([await this.bytesAt(keyOf.chunk(this.id, index))]));
      }
      return new Blob([...parts, await this.bytesAt(keyOf.tail(this.id))]);
    });
  }

  /** Gives the lock back, once the writes so far are done. */
  close(): Promise<void> {
    return this.inTurn(async () => this.letGo());
  }

  delete(): Promise<void> {
    return this.inTurn(async () => {
      if (this.isStored) await transact((saved) => erase(saved, this.id));
      this.letGo();
    });
  }

  private letGo(): void {
    if (this.closed) return;
    this.closed = true;
    this.unlock?.();
  }

  private async bytesAt(key: IDBValidKey): Promise<Bytes> {
    return (this.unwritten.get(String(key))?.value as Bytes | undefined) ?? readBytes(key);
  }

  private stage({ document, clear, append = [], tail, ...described }: Change): void {
    const put = (key: IDBValidKey, value: unknown): unknown => this.unwritten.set(String(key), { key, value });
    const given = Object.entries(described).filter(([, value]) => value !== undefined);
    const entry: Entry = { ...this.entry, updated: Date.now(), ...Object.fromEntries(given) };
    if (clear) {
      for (let index = 0; index < entry.chunks; index++) this.unwritten.delete(String(keyOf.chunk(this.id, index)));
      entry.chunks = entry.bytes = 0;
      this.mustClear = true;
    }
    if (append.length > 0) {
      const chunk = frame(append);
      put(keyOf.chunk(this.id, entry.chunks++), chunk);
      entry.bytes += chunk.length;
    }
    const isNew = !this.isStored && this.unwritten.get(String(keyOf.tail(this.id))) === undefined;
    if (tail || clear || isNew) put(keyOf.tail(this.id), frame(tail ?? []));
    if (document !== undefined) put(keyOf.document(this.id), document);
    this.entry = entry;
  }

  private async flush(): Promise<void> {
    if (!hasLocks()) throw new RunError(NO_LOCKS);
    this.unlock ??= await lockItem(this.id);
    await transact((saved) => {
      if (this.mustClear) saved.delete(keysUnder(this.id, 'chunk'));
      for (const { key, value } of this.unwritten.values()) saved.put(value, key);
      saved.put(this.entry, keyOf.entry(this.id));
    });
    this.unwritten.clear();
    this.isStored = true;
    this.mustClear = false;
    // Some browsers ask the user, so this waits until there are results to keep.
    if (this.entry.chunks > 0 && !askedToPersist) {
      askedToPersist = true;
      navigator.storage.persist().catch(() => {});
    }
  }
}

function frame(payloads: Uint8Array[]): Bytes {
  return joinBytes(payloads.map(frameRecord));
}

async function unframe(bytes: Bytes): Promise<Bytes[]> {
  const payloads: Bytes[] = [];
  let end = 0;
  for await (const record of readRecords(new Blob([bytes]), 0)) {
    payloads.push(record.payload);
    end = record.end;
  }
  // A transaction cannot tear a record as a killed process can.
  if (end !== bytes.length) throw damaged('a part of its results');
  return payloads;
}

function describeFailure(error: unknown): string {
  if (error instanceof RunError) return error.message;
  if ((error as Error | null)?.name === 'QuotaExceededError') return 'the browser’s storage is full';
  return `the browser’s storage is blocked or failing (${messageOf(error ?? 'the write was aborted')})`;
}
