/** The file of `--checkpoint`: written whole once, then appended to, and written whole again when old progress piles up. */
import { openAsBlob } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import type { Search, SearchState } from '../../lib/engine/search';
import { frameRecord, startRecordFile } from '../../lib/formats/common/records';
import { progressRecord, readSave, saveHeader, solutionsRecord } from '../../lib/formats/search/save';
import { cannotWrite, replaceFile } from '../output';

/** Solutions wait in memory for the next save, unless there are this many bytes of them. */
const MAX_WAITING_BYTES = 2 ** 22;
const LEAST_WASTE_BYTES = 2 ** 20;

type Solutions = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Writes a whole save, or leaves the file as it was. */
export async function writeSave(path: string, search: Search, solutions: Solutions, state: SearchState): Promise<void> {
  async function* pieces(): AsyncGenerator<Uint8Array> {
    yield startRecordFile(saveHeader(search));
    for await (const packed of solutions) yield frameRecord(solutionsRecord([packed]));
    yield frameRecord(progressRecord(state));
  }
  await replaceFile(path, pieces());
}

export class Checkpoint {
  private waiting: Uint8Array[] = [];
  private waitingBytes = 0;
  /** The bytes of solutions appended, and of progress that later progress has replaced. */
  private useful = 0;
  private waste = 0;
  /** A failed write may have left half a record, so every later one fails with it. */
  private writing: Promise<void> = Promise.resolve();

  /** The file holds a whole save already. */
  constructor(private readonly path: string) {}

  get isFull(): boolean {
    return this.waitingBytes >= MAX_WAITING_BYTES;
  }

  add(packed: Uint8Array): void {
    this.waiting.push(packed);
    this.waitingBytes += packed.length;
  }

  /** The state must be the one that goes with all solutions added so far. */
  save(state: SearchState): Promise<void> {
    const solutions = this.waiting.length > 0 ? [frameRecord(solutionsRecord(this.waiting))] : [];
    const progress = frameRecord(progressRecord(state));
    this.useful += this.waitingBytes;
    this.waste += progress.length;
    [this.waiting, this.waitingBytes] = [[], 0];
    return (this.writing = this.writing.then(async () => {
      await appendFile(this.path, Buffer.concat([...solutions, progress]), { flush: true }).catch((error) => {
        throw cannotWrite(this.path, error);
      });
      if (this.waste > Math.max(this.useful, LEAST_WASTE_BYTES)) await this.compact();
    }));
  }

  private async compact(): Promise<void> {
    const save = await readSave(await openAsBlob(this.path));
    await writeSave(this.path, save.search, save.solutions(), save.state);
    this.waste = 0;
  }
}
