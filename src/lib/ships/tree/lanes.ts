/**
 * The queue of one tree. A node waits in the lane whose number is the span to try next plus the node's handicap, and
 * within a lane it goes by its rank.
 *
 * A search from nothing empties one lane before it opens the next, which is adaptive widening. A search from partials
 * could wait for ever in one lane, so there the lanes share the work, each getting a fixed fraction of what the lane
 * before it gets.
 */
import { Column } from './column';
import { NodeHeap } from './node-heap';

/** Lanes this far apart differ by a factor of two in their share. */
const LANES_PER_DOUBLING = 0.7;
/** Work below this hardly counts against a lane. */
const FREE_WORK = 50_000_000;
const LEAST_BUDGET = 10_000_000;
/** A worker with nothing to do waits for the best lane rather than take from one that is worse by more than this. */
const SLACK = 2;

interface Lane {
  /** It may still hold nodes that have since left the lane. */
  heap: NodeHeap;
  waiting: number;
  busy: number;
  spent: number;
}

export class Lanes {
  waiting = 0;
  /** Taken, and not yet released. */
  busy = 0;
  /** By node: the lane in which it waits, or 0. */
  private readonly places = new Column(Uint8Array);
  private readonly lanes: Lane[] = [];

  constructor(
    private readonly shared: boolean,
    private readonly rankOf: (node: number) => number,
  ) {}

  get bytes(): number {
    return this.lanes.reduce((sum, { heap }) => sum + heap.bytes, this.places.bytes);
  }

  /** The lowest lane that has a node, waiting or taken. */
  get lowest(): number {
    const number = this.lanes.findIndex(({ waiting, busy }) => waiting + busy > 0);
    return number < 0 ? Infinity : number;
  }

  put(node: number, number: number): void {
    this.remove(node);
    while (this.lanes.length <= number) {
      this.lanes.push({ heap: new NodeHeap(this.rankOf), waiting: 0, busy: 0, spent: 0 });
    }
    this.places.set(node, number);
    this.lanes[number].heap.push(node);
    this.lanes[number].waiting++;
    this.waiting++;
  }

  remove(node: number): void {
    const number = this.places.get(node);
    if (number === 0) return;
    this.places.set(node, 0);
    this.waiting--;
    if (--this.lanes[number].waiting === 0) this.lanes[number].heap = new NodeHeap(this.rankOf);
  }

  /** The lane to serve now, or 0 if there is none until some node is released. */
  best(): number {
    let [best, bestScore, busyScore] = [0, Infinity, Infinity];
    for (let number = 1; number < this.lanes.length; number++) {
      const { waiting, busy, spent } = this.lanes[number];
      if (waiting + busy === 0) continue;
      if (!this.shared) return waiting > 0 ? number : 0;
      const score = number + LANES_PER_DOUBLING * Math.log2(FREE_WORK + spent);
      if (waiting === 0) busyScore = Math.min(busyScore, score);
      else if (score < bestScore) [best, bestScore] = [number, score];
    }
    return bestScore <= busyScore + SLACK ? best : 0;
  }

  /** The next node of a lane in which some wait. */
  first(number: number): number {
    const { heap } = this.lanes[number];
    while (this.places.get(heap.first) !== number) heap.dropFirst();
    return heap.first;
  }

  take(number: number): number {
    const node = this.first(number);
    this.remove(node);
    this.lanes[number].busy++;
    this.busy++;
    return node;
  }

  /** What one task of a lane may spend. It grows, so that every task is settled in the end. */
  budgetOf(number: number): number {
    return this.shared ? Math.max(LEAST_BUDGET, this.lanes[number].spent / 2) : Infinity;
  }

  charge(number: number, work: number): void {
    this.lanes[number].spent += work;
  }

  release(number: number): void {
    this.lanes[number].busy--;
    this.busy--;
  }
}
