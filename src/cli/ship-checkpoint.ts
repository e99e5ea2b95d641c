/** The checkpoint file of a ship search: read once, and then only appended to. */
import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { frameRecord, startRecordFile } from '../lib/formats/common/records';
import { readShipSave, SaveWriter, SHIP_SAVE_HEADER } from '../lib/formats/ships/save';
import type { ShipSearch } from '../lib/ships/search';
import { readInput } from './input';
import { cannotWrite, replaceFile } from './output';

export interface SavedSearch {
  search: ShipSearch;
  /** Where its last whole record ends. */
  end: number;
  size: number;
}

export async function readCheckpoint(path: string, memoryMib: number): Promise<SavedSearch | undefined> {
  if (!existsSync(path)) return undefined;
  return readInput(path, async (file) =>
    file.size === 0 ? undefined : { ...(await readShipSave(file, { memoryMib })), size: file.size },
  );
}

export class Checkpoint {
  /** The wall time for which saving has held up the search. */
  seconds = 0;
  private writing: Promise<void> = Promise.resolve();

  constructor(
    private readonly path: string,
    private readonly writer: SaveWriter,
    /** Undefined until the file exists. */
    private extent?: Pick<SavedSearch, 'end' | 'size'>,
  ) {}

  /** Waits for the save before this one, and fails if that did. The search need not wait for the disk after that. */
  beginSave(): Promise<void> {
    return this.timed(async () => {
      await this.writing;
      this.writing = this.write(this.writer.takeRecords().map(frameRecord));
      this.writing.catch(() => {});
    });
  }

  async save(): Promise<void> {
    await this.beginSave();
    await this.timed(() => this.writing);
  }

  private async timed(task: () => Promise<void>): Promise<void> {
    const start = performance.now();
    await task();
    this.seconds += (performance.now() - start) / 1000;
  }

  private async write(records: Uint8Array[]): Promise<void> {
    if (records.length === 0) return;
    const parts = this.extent ? records : [startRecordFile(SHIP_SAVE_HEADER), ...records];
    await (this.extent ? this.append(parts, this.extent) : replaceFile(this.path, parts));
    const end = (this.extent?.end ?? 0) + lengthOf(parts);
    this.extent = { end, size: end };
  }

  private async append(parts: Uint8Array[], { end, size }: Pick<SavedSearch, 'end' | 'size'>): Promise<void> {
    try {
      const file = await open(this.path, 'a');
      try {
        if ((await file.stat()).size !== size) throw new Error('another program has changed it');
        await file.truncate(end);
        const { bytesWritten } = await file.writev(parts);
        if (bytesWritten < lengthOf(parts)) throw new Error('there is no room for all of it');
        await file.sync();
      } finally {
        await file.close();
      }
    } catch (error) {
      throw cannotWrite(this.path, error);
    }
  }
}

function lengthOf(parts: Uint8Array[]): number {
  return parts.reduce((sum, part) => sum + part.length, 0);
}
