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
import { maskIfAny, modulo } from '../../../life/bits';
import type { Rule } from '../../../life/rule';
import type { Tenant } from '../../desk';
import type { Edge } from '../table';
import { MAX_DEEP_WIDTH, type Followers } from './followers';
import { HeadFollowers } from './head-followers';
import { LinePairs } from './line-pairs';
import { LineStep } from './line-step';
import { desk, emptyLists, ENTRY, HIGH_AT, LOW_AT, MASK, PARENT_SIZE, parents, type Lists } from './lists';
import { TailFollowers } from './tail-followers';
import { setWords, ThirdSets } from './third-sets';

const ROW_WORK = 3;
const FIELD_BITS = 16;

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
  const bit = (offset + (place & (FIELD_BITS - 1))) | 0;
  return (1 << bit) & (((bit - 32) & ~offset) >> 31);
}

/** Looking two lines ahead pays the more, the more generations a line is thinned through. */
function paysToLookDeep({ width, period, forward }: Strip): boolean {
  return width <= Math.min(MAX_DEEP_WIDTH, forward === 1 && period > 4 ? period + 3 : period + 1);
}

export class ThinnedLists implements Tenant<Lists> {
  /** Grows with every lookup, and repeats exactly. */
  work = 0;
  readonly home: Lists;
  private readonly pairs: LinePairs;
  private readonly thirds: ThirdSets;
  private readonly followers: Followers | undefined;
  /** Of an entry's set of followers. */
  private readonly words: number;
  private readonly width: number;
  private readonly window: number;
  private readonly fromFront: boolean;
  private readonly forward: number;
  private readonly plans: Plan[];
  /** By row and line: the place of that choice in its list. */
  private readonly places: Uint16Array;

  /** `deep` is for tests. */
  constructor(strip: Strip, rowCount: number, deep = paysToLookDeep(strip)) {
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
    const makeFollowers = (): Followers =>
      this.fromFront ? new HeadFollowers(step, this.thirds) : new TailFollowers(step, this.thirds, this.pairs);
    this.followers = deep ? makeFollowers() : undefined;
    this.words = deep ? setWords(width) : 0;
    const entries = rowCount << width;
    this.home = emptyLists(rowCount, entries, entries * this.words);
    this.places = new Uint16Array(entries);
  }

  get bytes(): number {
    const { lines, ancestors, sets } = this.home;
    const entries = lines.byteLength + ancestors.byteLength + sets.byteLength + this.places.byteLength;
    return entries + this.pairs.bytes + this.thirds.bytes + (this.followers?.bytes ?? 0);
  }

  lengthsInUse({ starts }: Lists): Partial<Record<keyof Lists, number>> {
    const entries = starts.subarray(0, this.home.starts.length).reduce((most, start) => Math.max(most, start));
    return { lines: entries, ancestors: entries, sets: entries * this.words };
  }

  /**
   * Writes the lines that can be `rows[at]` into `out` from `start` on, in rising order, and returns where they end. Call it
   * in depth-first order from the end of the window on, with the row before taken from its last answer for that row.
   */
  list(rows: Int32Array, at: number, phase: number, out: Int32Array, start: number): number {
    const { plans } = this;
    desk.lay(this);
    if (at === this.window) this.listWindow(rows, phase);
    else if (!this.choose(rows, (at - 1) | 0, plans[((phase || plans.length) - 1) | 0])) return start;
    return this.listChoices(at, plans[phase], out, start);
  }

  /** The children of the row that was chosen before, as far as they are ancestors of the newest list. */
  private listChoices(at: number, plan: Plan, out: Int32Array, end: number): number {
    const { lines, starts, ancestors, reaches, fieldEnds, chosen } = desk.arrays;
    const { places, forward } = this;
    const source = (at + plan.source) | 0;
    const newest = (at + plan.newest) | 0;
    const parent = markOf(chosen[(source - forward) | 0], 0);
    const offset = (fieldEnds[(newest - forward) | 0] - fieldEnds[source]) | 0;
    const unreached = ~reaches[newest];
    const first = starts[source];
    const row = at << this.width;
    for (let entry = first, last = starts[(source + 1) | 0]; entry < last; entry++) {
      const line = (out[end] = lines[entry]);
      const place = (places[row | line] = (entry - first) | 0);
      const missing = (parent & ~ancestors[entry]) | (markOf(place, offset) & unreached);
      end = (end + 1 + maskIfAny(missing)) | 0;
    }
    return end;
  }

  /** A line that lies in the window is its own list, and anything may follow it. */
  private listWindow(rows: Int32Array, phase: number): void {
    const { starts, lines, ancestors, sets, reaches, fieldEnds, chosen } = desk.arrays;
    const { window, plans, forward, words } = this;
    for (let row = 0; row < window; row++) {
      const plan = plans[modulo(phase + row - window, plans.length)];
      const entry = starts[row];
      chosen[row] = 0;
      if (row + plan.third >= window) {
        this.thin(rows, row, plan, Math.max(row + plan.settled, row % forward));
        continue;
      }
      lines[entry] = rows[row + plan.third];
      ancestors[entry] = reaches[row] = -1;
      sets.fill(-1, entry * words, (entry + 1) * words);
      fieldEnds[row] = Math.floor(row / forward);
      starts[row + 1] = entry + 1;
    }
  }

  /** Takes note of a row that has been chosen, and makes its list. False if that is empty. */
  private choose(rows: Int32Array, at: number, plan: Plan): boolean {
    desk.arrays.chosen[(at + plan.source) | 0] = this.places[(at << this.width) | rows[at]];
    return this.thin(rows, at, plan, (at + plan.settled) | 0);
  }

  /** Writes the list of a row: the lines that can follow a descendant of the entry chosen from `settled`. False if none can. */
  private thin(rows: Int32Array, at: number, plan: Plan, settled: number): boolean {
    const { starts, lines, fieldEnds } = desk.arrays;
    const { followers } = this;
    const other = (at - this.forward) | 0;
    const first = rows[(at + plan.first) | 0];
    const second = rows[(at + plan.second) | 0];
    const successor = rows[(at + plan.successor) | 0];
    const a = this.fromFront ? rows[(other + plan.second) | 0] : second;
    const start = starts[at];
    let end: number;
    if (followers) {
      end = followers.adopt(first, second, successor, a, this.listParents(a, other, settled), at);
      this.work += (ROW_WORK + followers.work) | 0;
    } else {
      const listed = this.thirds.list(first, second, successor, lines, start);
      end = this.adopt(listed > start ? this.listParents(a, other, settled) : 0, at, listed);
      this.work += (ROW_WORK + listed - start) | 0;
    }
    starts[(at + 1) | 0] = end;
    fieldEnds[at] = fieldEnds[other] + Math.min((end - start) | 0, FIELD_BITS);
    return end > start;
  }

  /** Notes in `parents` those entries of a list that descend from the one chosen from `settled`. Returns where they end. */
  private listParents(a: number, list: number, settled: number): number {
    const { lines, starts, ancestors, fieldEnds, chosen } = desk.arrays;
    const { lowKnown, highKnown } = this.pairs.tables;
    const lowAt = this.pairs.low.placeOf(a);
    const highAt = this.pairs.high.placeOf(a);
    const first = starts[list];
    const count = (starts[(list + 1) | 0] - first) | 0;
    const field = Math.min(count, FIELD_BITS);
    const root = chosen[settled];
    const isSettled = settled === list;
    const needed = isSettled ? 0 : markOf(root, (fieldEnds[(list - this.forward) | 0] - fieldEnds[settled]) | 0);
    let end = 0;
    for (let place = isSettled ? root : 0, last = isSettled ? (root + 1) | 0 : count; place < last; place++) {
      const entry = (first + place) | 0;
      const line = lines[entry];
      const inherited = ancestors[entry];
      parents[end | LOW_AT] = lowAt | lowKnown[line];
      parents[end | HIGH_AT] = highAt | highKnown[line];
      parents[end | MASK] = (inherited << field) | markOf(place, 0);
      parents[end | ENTRY] = entry;
      end = (end + (PARENT_SIZE & ~maskIfAny(needed & ~inherited))) | 0;
    }
    return end;
  }

  /** Gives each line of a list the masks of the parents that it can follow, and drops the orphans. Returns the new end. */
  private adopt(parentsEnd: number, list: number, listed: number): number {
    const { starts, lines, ancestors, reaches } = desk.arrays;
    const { lowWays, highWays } = this.pairs.tables;
    const { triedMask } = this.pairs.low;
    const { triedShift } = this.pairs.high;
    let end = starts[list];
    let reach = 0;
    for (let entry = end; entry < listed; entry++) {
      const line = (lines[end] = lines[entry]);
      const low = line & triedMask;
      const high = line >> triedShift;
      let mask = 0;
      for (let at = 0; at < parentsEnd; at = (at + PARENT_SIZE) | 0) {
        const ways = lowWays[parents[at | LOW_AT] | low] & highWays[parents[at | HIGH_AT] | high];
        mask |= parents[at | MASK] & maskIfAny(ways);
      }
      reach |= ancestors[end] = mask;
      end = (end - maskIfAny(mask)) | 0;
    }
    reaches[list] = reach;
    return end;
  }
}
