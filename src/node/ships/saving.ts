/** What a ship search writes to its checkpoint: only ever what it has gained. Without one, that is thrown away. */
import { frameRecord, startRecordFile, type Bytes } from '../../lib/formats/common/records';
import { SaveWriter, SHIP_SAVE_HEADER } from '../../lib/formats/ships/save';
import type { ShipSearch } from '../../lib/ships/search';
import type { Checkpoint } from '../files/checkpoint';
import { piecesOf } from '../files/lazy-blob';

export class ShipSaving {
  /** The wall time for which saving has held up the search. */
  seconds = 0;
  private readonly writer: SaveWriter;

  /** `isSaved` says that everything in the search so far was read from a save. */
  constructor(
    search: ShipSearch,
    isSaved: boolean,
    private readonly checkpoint?: Checkpoint,
  ) {
    this.writer = new SaveWriter(search, isSaved);
  }

  /** The search was read from the checkpoint up to `resumedEnd`, or else from `records`, or else it is new. */
  async begin(resumedEnd?: number, records?: Blob): Promise<void> {
    await this.timed((checkpoint) => {
      if (resumedEnd !== undefined) return checkpoint.resumeAt(resumedEnd);
      const first = records ?? new Blob([startRecordFile(SHIP_SAVE_HEADER), ...this.news()]);
      return checkpoint.rewrite(() => piecesOf(first));
    });
    await this.save();
  }

  /** Waits for the save before this one, and fails if that did. The search need not wait for the disk after that. */
  async saveIfDue(): Promise<void> {
    if (!this.writer.isDue) return;
    if (!this.checkpoint) this.writer.discard();
    await this.timed(async (checkpoint) => {
      await checkpoint.settled();
      checkpoint.append(this.news()).catch(() => {});
    });
  }

  save(): Promise<void> {
    return this.timed((checkpoint) => checkpoint.append(this.news()));
  }

  private news(): Bytes[] {
    return this.writer.takeRecords().map(frameRecord);
  }

  private async timed(task: (checkpoint: Checkpoint) => Promise<void>): Promise<void> {
    const start = performance.now();
    if (this.checkpoint) await task(this.checkpoint);
    this.seconds += (performance.now() - start) / 1000;
  }
}
