/**
 * The workers of a run, and who holds which units. Every unit is in the queue, on its way to a worker, or in that
 * worker's last report, so the whole remainder can be listed at any moment without asking anyone.
 */
import type { Traits } from '../../engine/engine';
import type { Unit } from '../../engine/units';
import { SLICE_MS, type Thread } from '../thread';
import { makeBell, ring } from './bell';
import type { Report, SearchWorker } from './protocol';

export interface PooledWorker {
  thread: Thread<SearchWorker>;
  /** As of its last report. */
  held: Unit[];
  /** The units of each order that it has not answered, the oldest first. */
  sent: Unit[][];
  /** To the newest order. */
  answer?: Promise<Report>;
  isStudying: boolean;
}

/** A worker lists all its units in each report, so it gets no more than this at once. */
const MOST_DEALT = 16;

/** Most units end at once, so one in reserve would often leave a worker idle. It must do where each is dear to take up. */
const RESERVE = 4;

/** Beyond so many workers the slices grow, so that reports come no more often. */
const WORKERS_PER_SLICE = 2;
/** Where the bell can cut them short, they are at least so many times as long. */
const SLICES_WITH_BELL = 3;

export class WorkerPool {
  workers: PooledWorker[] = [];
  readonly bell = makeBell();

  constructor(
    public queue: Unit[],
    private readonly openWorker: (index: number) => Thread<SearchWorker>,
  ) {}

  /** The first is the one that the first worker is in. */
  get units(): Unit[] {
    return [...this.workers.flatMap(({ held, sent }) => [...held.toReversed(), ...sent.flat()]), ...this.queue];
  }

  get isEmpty(): boolean {
    return this.queue.length === 0 && !this.leader;
  }

  /** The worker that is watched, and that does the planner's measuring. */
  get leader(): PooledWorker | undefined {
    return this.workers.find(isBusy);
  }

  /** Takes all units back. Reports that are still to come must be dropped. */
  recall(): void {
    this.queue = this.units;
    for (const worker of this.workers) [worker.held, worker.sent, worker.isStudying] = [[], [], false];
  }

  /** Call after `recall`. */
  resize(count: number): void {
    for (const { thread } of this.workers.splice(count)) thread.close();
    for (let index = this.workers.length; index < count; index++) {
      this.workers.push({ thread: this.openWorker(index), held: [], sent: [], isStudying: false });
    }
  }

  /** The units to send with this worker's next order, or undefined if it has no work. A scout or a study needs no units. */
  deal(worker: PooledWorker, scouts = false): Unit[] | undefined {
    const busy = scouts || worker.isStudying || isBusy(worker);
    if (!busy && this.queue.length === 0) return undefined;
    const share = Math.min(Math.ceil(this.queue.length / this.workers.length), MOST_DEALT);
    const units = busy ? [] : this.queue.splice(0, share);
    worker.sent.push(units);
    // A worker takes the last of its units first.
    return units.toReversed();
  }

  /** With several workers some units are kept in reserve, so that none has to wait for one. */
  wantsWork({ dearProbes }: Traits): boolean {
    return this.workers.length > 1 && this.queue.length < (dearProbes ? 1 : RESERVE);
  }

  /** For a worker that has none. */
  callForWork(traits: Traits): void {
    if (this.usesBell(traits)) ring(this.bell!);
  }

  /** In milliseconds, while no work is wanted. */
  sliceFor(traits: Traits): number {
    return SLICE_MS * Math.max(this.workers.length / WORKERS_PER_SLICE, this.usesBell(traits) ? SLICES_WITH_BELL : 1);
  }

  receive(worker: PooledWorker, { units, given, isStudying = false }: Report): void {
    worker.sent.shift();
    worker.held = units;
    worker.isStudying = isStudying;
    if (given) this.queue.push(given);
  }

  private usesBell({ dearProbes }: Traits): boolean {
    return this.bell !== undefined && this.workers.length > 1 && !dearProbes;
  }
}

function isBusy({ held, sent }: PooledWorker): boolean {
  return held.length > 0 || sent.some((units) => units.length > 0);
}
