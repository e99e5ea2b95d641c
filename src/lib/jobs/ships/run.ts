/** Runs a ship search on some threads until it is finished or stopped. The tree stays on the calling thread. */
import pLimit from 'p-limit';
import type { ShipSearch } from '../../ships/search';
import { countsCells } from '../../ships/settings';
import type { Job } from '../../ships/task';
import type { Thread } from '../thread';
import type { ShipWorker } from './worker';

/** The threads' tables and solvers get this share of the memory, up to a limit for each, and the tree the rest. */
const THREADS_SHARE = 0.25;
/** With less a thread would spend its time making its tables anew. */
const LEAST_THREAD_BYTES = 24 * 2 ** 20;
const MAX_THREAD_BYTES = 384 * 2 ** 20;
const MAX_BATCH = 2000;
/** From partials or with boxes, quick tasks mix with very long ones, and the search shares out its work only as reports come in. */
const MAX_MIXED_BATCH = 16;

type ShipThread = Thread<Pick<ShipWorker, 'begin' | 'work'>>;

export type RunEnd = 'finished' | 'memory' | 'stopped';

export interface RunOptions {
  threads: ShipThread[];
  memoryMib: number;
  /** Called after each slice, never twice at once. The thread waits for it, and the run stops if it gives false. */
  afterSlice(): boolean | Promise<boolean>;
}

export class ShipRun {
  private end: RunEnd | undefined;
  /** Handed out by the search, and not yet begun by any thread. */
  private spare: Job[] = [];
  private readonly sleepers: (() => void)[] = [];
  private readonly inTurn = pLimit(1);
  private readonly threadBytes: number;
  private readonly treeBytes: number;

  constructor(
    private readonly search: ShipSearch,
    private readonly options: RunOptions,
  ) {
    const bytes = options.memoryMib * 2 ** 20;
    this.threadBytes = Math.min(MAX_THREAD_BYTES, (THREADS_SHARE * bytes) / options.threads.length);
    this.treeBytes = bytes - this.threadBytes * options.threads.length;
  }

  /** Tasks that are under way at the end are dropped. Their nodes are not done, so a later run takes them again. */
  async run(): Promise<RunEnd> {
    const { search, options } = this;
    const { velocity, rule, lookahead } = search.settings;
    const setup = { velocity, rule: rule.name, lookahead, maxBytes: Math.max(LEAST_THREAD_BYTES, this.threadBytes) };
    await Promise.all(options.threads.map(({ api }) => api.begin(setup)));
    // An empty slice lets everything else that waits on this thread have its turn.
    for (const steps = search.prepare(); !steps.next().done && !this.end;) await options.threads[0].api.work([]);
    if (!this.end) await this.review();
    const outcomes = await Promise.allSettled(
      options.threads.map((thread) => this.drive(thread).finally(() => this.stop())),
    );
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    return this.end!;
  }

  stop(): void {
    this.end ??= 'stopped';
    this.wake();
  }

  private async drive({ api }: ShipThread): Promise<void> {
    const { settings } = this.search;
    const most = settings.partials.length > 0 || countsCells(settings) ? MAX_MIXED_BATCH : MAX_BATCH;
    let [batch, unfinished] = [1, 0];
    while (!this.end) {
      const tasks = this.takeTasks(batch);
      if (tasks.length + unfinished === 0) {
        // Asking for a task may have shown that the last ones were not needed.
        await (this.search.finished ? this.review() : new Promise<void>((resume) => this.sleepers.push(resume)));
        continue;
      }
      const slice = await api.work(tasks);
      this.spare.unshift(...tasks.slice(slice.begun));
      unfinished = slice.unfinished;
      if (tasks.length === batch) batch = Math.min(most, 1 + Math.ceil(1.5 * slice.begun));
      for (const report of slice.reports) this.search.accept(report);
      this.wake();
      await this.review();
    }
  }

  private takeTasks(count: number): Job[] {
    const tasks = this.spare.splice(0, count);
    for (let task; tasks.length < count && (task = this.search.nextTask());) tasks.push(task);
    return tasks;
  }

  private review(): Promise<unknown> {
    if (this.search.finished) this.end ??= 'finished';
    if (this.search.bytes > this.treeBytes) this.end ??= 'memory';
    return this.inTurn(async () => (await this.options.afterSlice()) || this.stop());
  }

  private wake(): void {
    for (const resume of this.sleepers.splice(0)) resume();
  }
}
