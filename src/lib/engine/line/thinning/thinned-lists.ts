/**
 * The next rows of an orthogonal ship that is mirrored, or held in a strip. A row is one line of cells in one generation.
 *
 * Each new row completes a triple, and so narrows down a line that lies almost a period ahead. Take one line in two
 * generations, a and b, with A and B for the line after it, and so on:
 *
 *   a  b     known
 *   A  B     each one of a list of third lines
 *   C  D     C, with a, must make A become B
 *   E        E, with A, must make C become D
 *
 * So the list of B is thinned by the list of A, which was thinned in the same way, and the line is known to fit through
 * every generation so far for the price of one step. The lists are kept along the path, each under the number of the row
 * that made it. A row whose list comes out empty is dropped, and when the search arrives at a line, its list is there already.
 *
 * The lists of one line form a chain, and each entry has a mask of its ancestors in it. So only descendants of the rows
 * that were chosen thin the next list, and only ancestors of the newest list are chosen. The mask has a field for each
 * earlier list, the nearest lowest. Entries of a long list share bits, and far fields drop out: both only prune less.
 *
 * A deep search also knows which lines D can come after each B (followers.ts).
 *
 * A tail takes the same steps from B and D back to A and C.
 */
import { modulo } from '../../../life/bits';
import type { Rule } from '../../../life/rule';
import type { Edge } from '../table';
import { Followers } from './followers';
import { LinePairs } from './line-pairs';
import { LineStep } from './line-step';
import { ThirdSets } from './third-sets';

const ROW_WORK = 3;
const FIELD_BITS = 16;
/** Looking two lines ahead pays up to a width of one more than the period, while its sets are small. */
const MAX_DEEP_WIDTH = 8;

/** Two neighbouring lines and what the second becomes, which decide a third. Each is counted from the new row. */
export interface Triple {
  first: number;
  second: number;
  successor: number;
  third: number;
}

export interface Strip {
  rule: Rule;
  width: number;
  edge: Edge;
  period: number;
  /** How many rows apart the generations of a line are: at least 1, and less than the period. */
  forward: number;
  fromFront: boolean;
  /** How many rows are given before the first one that is listed. */
  window: number;
  /** For the rows of each phase: the triple that one completes, and the row whose triple has it as its third line. */
  phases: { near: Triple; source: number }[];
}

/** For the rows of one phase: the triple that such a row completes, and some lists, counted from it. */
interface Plan extends Triple {
  /** The list that holds its own choices, and the newest one in that chain. */
  source: number;
  newest: number;
  /** In the chain of the list that it makes: the last list from which a row has been chosen. */
  settled: number;
}

/** The bit of an entry, by its place in its list, in a field that starts at `offset`. 0 if a mask has no such bit. */
function markOf(place: number, offset: number): number {
  const bit = offset + (place & (FIELD_BITS - 1));
  return (1 << bit) & (((bit - 32) & ~offset) >> 31);
}

export class ThinnedLists {
  /** Grows with every lookup, and repeats exactly. */
  work = 0;
  private readonly pairs: LinePairs;
  private readonly thirds: ThirdSets;
  private readonly followers: Followers | undefined;
  private readonly width: number;
  private readonly window: number;
  private readonly fromFront: boolean;
  private readonly forward: number;
  private readonly plans: Plan[];
  /** List n is the entries from `starts[n]` to `starts[n + 1]`. */
  private readonly starts: Int32Array;
  private readonly lines: Int32Array;
  private readonly ancestors: Int32Array;
  /** By list: the ancestors of all its entries, and the bits of its own field and of all before it in the chain. */
  private readonly reaches: Int32Array;
  private readonly fieldEnds: Int32Array;
  /** By list: the place of the entry that was chosen from it. By row and line: the place of that choice. */
  private readonly chosen: Int32Array;
  private readonly places: Uint16Array;

  /** `deep` is for tests. */
  constructor(strip: Strip, rowCount: number, deep = strip.width <= Math.min(MAX_DEEP_WIDTH, strip.period + 1)) {
    const { width, forward } = strip;
    const step = new LineStep(strip.rule, width, strip.edge);
    this.width = width;
    this.window = strip.window;
    this.fromFront = strip.fromFront;
    this.forward = forward;
    this.plans = strip.phases.map(({ near: { first, second, successor, third }, source }) => {
      const newest = modulo(source, forward) - forward;
      return { first, second, successor, third, source, newest, settled: -forward * Math.ceil(third / forward) };
    });
    this.pairs = new LinePairs(step, this.fromFront);
    this.thirds = new ThirdSets(step);
    this.followers = deep ? new Followers(step, this.thirds, this.fromFront, rowCount << width) : undefined;
    this.starts = new Int32Array(rowCount + 1);
    this.lines = new Int32Array(rowCount << width);
    this.ancestors = new Int32Array(rowCount << width);
    this.reaches = new Int32Array(rowCount);
    this.fieldEnds = new Int32Array(rowCount);
    this.chosen = new Int32Array(rowCount);
    this.places = new Uint16Array(rowCount << width);
  }

  get bytes(): number {
    const entries = this.lines.byteLength + this.ancestors.byteLength + this.places.byteLength;
    return entries + this.pairs.bytes + this.thirds.bytes + (this.followers?.bytes ?? 0);
  }

  clear(): void {
    this.followers?.clear();
  }

  /**
   * Writes the lines that can be `rows[at]` into `out` from `start` on, in rising order, and returns where they end. Call it
   * in depth-first order from the end of the window on, with the row before taken from its last answer for that row.
   */
  list(rows: Int32Array, at: number, phase: number, out: Int32Array, start: number): number {
    const { plans } = this;
    if (at === this.window) this.listWindow(rows, phase);
    else if (!this.choose(rows, at - 1, plans[(phase || plans.length) - 1])) return start;
    return this.listChoices(at, plans[phase], out, start);
  }

  /** The children of the row that was chosen before, as far as they are ancestors of the newest list. */
  private listChoices(at: number, plan: Plan, out: Int32Array, end: number): number {
    const { lines, starts, ancestors, places, fieldEnds, forward } = this;
    const source = at + plan.source;
    const newest = at + plan.newest;
    const parent = markOf(this.chosen[source - forward], 0);
    const offset = fieldEnds[newest - forward] - fieldEnds[source];
    const unreached = ~this.reaches[newest];
    const first = starts[source];
    const row = at << this.width;
    for (let place = 0, count = starts[source + 1] - first; place < count; place++) {
      const line = (out[end] = lines[first + place]);
      places[row + line] = place;
      const missing = (parent & ~ancestors[first + place]) | (markOf(place, offset) & unreached);
      end += 1 + ((missing | -missing) >> 31);
    }
    return end;
  }

  /** A line that lies in the window is its own list, and anything may follow it. */
  private listWindow(rows: Int32Array, phase: number): void {
    const { starts, window, plans, forward, fieldEnds } = this;
    for (let row = 0; row < window; row++) {
      const plan = plans[modulo(phase + row - window, plans.length)];
      const entry = starts[row];
      this.chosen[row] = 0;
      if (row + plan.third >= window) {
        this.thin(rows, row, plan, Math.max(row + plan.settled, row % forward));
        continue;
      }
      this.lines[entry] = rows[row + plan.third];
      this.ancestors[entry] = this.reaches[row] = -1;
      this.followers?.allowAll(entry);
      fieldEnds[row] = Math.floor(row / forward);
      starts[row + 1] = entry + 1;
    }
  }

  /** Takes note of a row that has been chosen, and makes its list. False if that is empty. */
  private choose(rows: Int32Array, at: number, plan: Plan): boolean {
    this.chosen[at + plan.source] = this.places[(at << this.width) + rows[at]];
    return this.thin(rows, at, plan, at + plan.settled);
  }

  /** Writes the list of a row: the lines that can follow a descendant of the entry chosen from `settled`. False if none can. */
  private thin(rows: Int32Array, at: number, plan: Plan, settled: number): boolean {
    const { lines, starts, ancestors, fieldEnds, forward } = this;
    const second = rows[at + plan.second];
    const start = starts[at];
    const end = this.thirds.list(rows[at + plan.first], second, rows[at + plan.successor], lines, start);
    this.work += ROW_WORK + end - start;
    for (let entry = start; entry < end; entry++) ancestors[entry] = 0;
    const other = at - forward;
    const a = this.fromFront ? rows[other + plan.second] : second;
    const first = starts[other];
    const count = starts[other + 1] - first;
    const root = this.chosen[settled];
    const field = Math.min(count, FIELD_BITS);
    if (settled === other)
      this.adopt(a, first + root, (ancestors[first + root] << field) | markOf(root, 0), start, end);
    else if (end > start) {
      const needed = markOf(root, fieldEnds[other - forward] - fieldEnds[settled]);
      for (let place = 0; place < count; place++) {
        const inherited = ancestors[first + place];
        if ((needed & ~inherited) === 0)
          this.adopt(a, first + place, (inherited << field) | markOf(place, 0), start, end);
      }
    }
    return this.dropOrphans(at, end);
  }

  /** Gives a parent's mask to those of the entries from `start` to `end` that can follow it. */
  private adopt(a: number, parent: number, mask: number, start: number, end: number): void {
    const { lines, ancestors, followers } = this;
    const { low, high } = this.pairs;
    const lowAt = low.placeOf(a, lines[parent]);
    const highAt = high.placeOf(a, lines[parent]);
    for (let entry = start; entry < end; entry++) {
      const line = lines[entry];
      let ways = low.ways[lowAt + (line & low.triedMask)] & high.ways[highAt + (line >> high.triedShift)];
      if (followers !== undefined && ways !== 0) {
        if (ancestors[entry] === 0) followers.allowNone(entry);
        ways = followers.add(a, parent, lines[parent], entry, line);
        this.work += 1 + (ways >> 1);
      }
      ancestors[entry] |= mask & (-ways >> 31);
    }
  }

  private dropOrphans(at: number, listed: number): boolean {
    const { lines, starts, ancestors, followers, fieldEnds } = this;
    const start = starts[at];
    let end = start;
    let reach = 0;
    for (let entry = start; entry < listed; entry++) {
      const mask = (ancestors[end] = ancestors[entry]);
      lines[end] = lines[entry];
      followers?.move(entry, end);
      reach |= mask;
      end -= (mask | -mask) >> 31;
    }
    starts[at + 1] = end;
    this.reaches[at] = reach;
    fieldEnds[at] = fieldEnds[at - this.forward] + Math.min(end - start, FIELD_BITS);
    return end > start;
  }
}
