/** What a search writes to its checkpoint: new solutions with the progress, and the whole anew when old progress piles up. */
import { Packing } from '../../lib/engine/results/packing';
import { keepsSolutions } from '../../lib/engine/goal';
import type { Search, SearchState } from '../../lib/engine/search';
import { readBytes } from '../../lib/formats/common/bytes';
import { frameRecord, startRecordFile } from '../../lib/formats/common/records';
import { checkSameSearch } from '../../lib/formats/search/resuming';
import {
  progressRecord,
  readSave,
  saveHeader,
  savePieces,
  solutionsRecord,
  type Save,
} from '../../lib/formats/search/save';
import type { Checkpoint } from '../files/checkpoint';

/** Solutions wait in memory for the next save, unless there are this many bytes of them. */
const MAX_WAITING_BYTES = 2 ** 22;
const LEAST_WASTE_BYTES = 2 ** 20;

export class Saving {
  private waiting: Uint8Array[] = [];
  private waitingBytes = 0;
  /** The bytes of solutions in the file, and of progress that later progress has replaced. */
  private useful = 0;
  private waste = 0;
  private readonly header: ReturnType<typeof saveHeader>;

  private constructor(
    private readonly checkpoint: Checkpoint,
    private readonly search: Search,
    /** What the checkpoint held. */
    readonly resumed: Save | undefined,
    batch: number | undefined,
  ) {
    this.header = saveHeader(search, batch ?? resumed?.aim.batch);
  }

  /** Refuses a checkpoint that holds another search than the one which messages call `name`. */
  static async open(checkpoint: Checkpoint, search: Search, name: string, batch?: number): Promise<Saving> {
    const resumed = await checkpoint.read(async (file) => {
      const save = await readSave(file);
      checkSameSearch(save.search, search, name);
      return save;
    });
    return new Saving(checkpoint, search, resumed, batch);
  }

  /** Makes the file a whole save of the search as it stands. Gives the save from which to read what was found before. */
  async begin(before: Save | undefined, state: SearchState): Promise<Save | undefined> {
    const { checkpoint, resumed, header, search } = this;
    this.useful = keepsSolutions(search.goal) ? state.solutions * new Packing(search.definition).size : 0;
    const start = startRecordFile(header);
    if (resumed && Buffer.compare(start, await readBytes(checkpoint.contents, 0, start.length)) === 0) {
      await checkpoint.resumeAt(resumed.end);
      this.waste = resumed.end - this.useful;
      return resumed;
    }
    await checkpoint.rewrite(() => savePieces(header, before?.solutions() ?? [], state));
    return before && readSave(checkpoint.contents);
  }

  get isFull(): boolean {
    return this.waitingBytes >= MAX_WAITING_BYTES;
  }

  add(packed: Uint8Array): void {
    this.waiting.push(packed);
    this.waitingBytes += packed.length;
  }

  /** The state must be the one that goes with all solutions added so far. */
  async save(state: SearchState): Promise<void> {
    const solutions = this.waiting.length > 0 ? [frameRecord(solutionsRecord(this.waiting))] : [];
    const progress = frameRecord(progressRecord(state, this.search));
    this.useful += this.waitingBytes;
    this.waste += progress.length;
    [this.waiting, this.waitingBytes] = [[], 0];
    await this.checkpoint.append([...solutions, progress]);
    if (this.waste > Math.max(this.useful, LEAST_WASTE_BYTES)) await this.compact();
  }

  private compact(): Promise<void> {
    this.waste = 0;
    return this.checkpoint.rewrite(async (old) => {
      const { solutions, state } = await readSave(old);
      return savePieces(this.header, solutions(), state);
    });
  }
}
