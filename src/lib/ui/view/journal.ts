/**
 * The pattern lives in a worker, which can die, and which a page that is going cannot ask. So the page keeps the last
 * snapshot and the edits made since, from which a new worker, or the page after a reload, makes the pattern again.
 */
import type { LoggedEdit, PatternTexts, ViewDraft, ViewEdit } from '../../formats/patterns/view-draft';
import type { Sketches } from '../../jobs/viewer';
import type { ViewerWorker } from './worker';

/** A pattern as of some revision. `now` is a later generation of it. */
export interface Files {
  start: Blob;
  now?: Blob;
  revision: number;
}

export class Journal {
  private sketches: Sketches & { revision: number } = { revision: 0 };
  private readonly underWay = new Set<LoggedEdit>();

  constructor(
    private files: Files,
    private edits: LoggedEdit[] = [],
  ) {}

  get start(): Blob {
    return this.files.start;
  }

  get isBusy(): boolean {
    return this.underWay.size > 0;
  }

  /** Keeps an edit, unless `done` says that the worker has refused it. */
  async add(edit: ViewEdit, revision: number, generation: bigint | undefined, done: Promise<unknown>): Promise<void> {
    const logged = { edit, revision, generation: this.isBusy ? undefined : generation };
    const isFirst = this.after(this.sketches.revision).length === 0;
    // A new worker has no history to undo in, but a small pattern has its neighbours in the history sketched.
    const neighbour = isFirst && (edit.do === 'undo' || edit.do === 'redo') && this.sketches[edit.do];
    if (neighbour) this.sketches = { present: neighbour, revision };
    this.edits.push(logged);
    this.underWay.add(logged);
    try {
      await done;
    } catch (error) {
      this.edits = this.edits.filter((other) => other !== logged);
      throw error;
    } finally {
      this.underWay.delete(logged);
    }
  }

  takeSnapshot(files: Files, sketches: Sketches, storedRevision: number): void {
    this.files = files;
    if (files.revision >= this.sketches.revision) this.sketches = { ...sketches, revision: files.revision };
    this.edits = this.after(storedRevision);
  }

  draft(): Pick<ViewDraft, 'base' | 'edits'> {
    const { present, revision } = this.sketches;
    return { base: present && { ...present, revision }, edits: this.edits };
  }

  /** Edits that are under way are left to their own calls, which are made again. */
  async replay(worker: ViewerWorker, memoryMib: number, generation?: bigint): ReturnType<ViewerWorker['open']> {
    const edits = this.after(this.files.revision).filter((logged) => !this.underWay.has(logged));
    const opened = await worker.open(this.files.start, memoryMib, this.files.now);
    for (const logged of edits) {
      await reach(worker, logged.generation);
      await worker.apply(logged.edit);
    }
    await reach(worker, generation);
    return opened;
  }

  private after(revision: number): LoggedEdit[] {
    return this.edits.filter((logged) => logged.revision > revision);
  }
}

export function filesOf({ start, now, revision }: PatternTexts & { revision: number }): Files {
  return { start: new Blob([start]), now: now === undefined ? undefined : new Blob([now]), revision };
}

async function reach(worker: ViewerWorker, generation: bigint | undefined): Promise<void> {
  if (generation === undefined) return;
  await worker.rewindFor(generation);
  while (!(await worker.runTo(generation)));
}
