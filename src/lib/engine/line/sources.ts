/** Where the line engine gets the lines for a slot, and how it looks ahead. */
import { lowestBit } from '../../life/bits';
import type { Geometry, Layout } from './layout';
import { Lookahead } from './lookahead';
import { LineTable } from './table';
import { ThinnedLists, type Strip } from './thinning/thinned-lists';
import { MAX_SET_WIDTH, setWords } from './thinning/third-sets';

const MAX_TABLE_BYTES = 96 * 2 ** 20;
/** Thinning keeps room for every line in every slot. */
const MAX_THINNED_ENTRIES = 2 ** 21;
/** Longer lists are rare, and follow the sparse states behind which most is met again. So their order always matters. */
const SHORT_LIST = 32;

export interface LineSource {
  /** A list is the index of its length in here, and its lines follow. It may be replaced by any call. */
  readonly pool: Int32Array;
  /** How many the last call of `passes` took. */
  readonly lookups: number;
  /** For the first slot, or for one whose lines before it all passed and have not changed since. Unless order matters, it may just rise. */
  listFor(slot: number, orderMatters: boolean): number;
  /** Whether the lines up to this slot can be continued, as far as it looks. Given cells and the field's end have no say. */
  passes(slot: number): boolean;
  /** Frees memory if it holds too much. If it says so, every list must be asked for again. */
  makeRoom(): boolean;
}

/** `lines` are those in the slots. Lists rise as if the bits of `onFirst` were inverted. */
export function sourceFor(layout: Layout, lines: Int32Array, onFirst: number, plain = false): LineSource {
  const strip = plain ? undefined : stripOf(layout);
  return strip ? new ThinnedSource(strip, lines, onFirst) : new TableSource(layout, lines, onFirst, plain);
}

/** Of a ship that is met head on and goes straight, with the generations of every line the same number of slots apart. */
export function stripOf({ rule, width, edge, period, first, slots, parentOf, viewOf }: Geometry): Strip | undefined {
  const forward = first - parentOf[first];
  const isEven = parentOf.every((parent, slot) => slot - parent === forward) && viewOf.every((view) => view === 0);
  const fits = width <= MAX_SET_WIDTH && slots << width <= MAX_THINNED_ENTRIES;
  if (!isEven || !fits || forward < 1 || forward >= period) return undefined;
  const near = { first: -forward - period, second: -forward, successor: 0, third: period - forward };
  return {
    rule,
    width,
    edge,
    period,
    forward,
    fromFront: true,
    window: first,
    phases: [{ near, source: -near.third }],
  };
}

class TableSource implements LineSource {
  private readonly table: LineTable;
  private readonly lookahead: Lookahead | undefined;

  constructor(
    private readonly layout: Layout,
    private readonly lines: Int32Array,
    onFirst: number,
    plain: boolean,
  ) {
    this.table = new LineTable(layout.rule, layout.width, layout.edge, layout.spills);
    this.table.onFirst = onFirst;
    this.lookahead = plain ? undefined : new Lookahead(layout, this.table, lines);
  }

  get pool(): Int32Array {
    return this.table.pool;
  }

  get lookups(): number {
    return this.lookahead?.lookups ?? 0;
  }

  listFor(slot: number): number {
    const { lines } = this;
    const { period, successorOf, asSuccessor, viewOf } = this.layout;
    const successor = successorOf[slot];
    return this.table.list(
      lines[slot - 2 * period],
      lines[slot - period],
      asSuccessor[viewOf[successor] + lines[successor]],
    );
  }

  passes(slot: number): boolean {
    return this.lookahead?.passes(slot) ?? true;
  }

  makeRoom(): boolean {
    const isFull = this.table.bytes > MAX_TABLE_BYTES;
    if (isFull) this.table.clear();
    return isFull;
  }
}

/** To see whether a line passes is to list the next slot, so the pool is a stack of one list for each. */
class ThinnedSource implements LineSource {
  readonly pool: Int32Array;
  private readonly thinned: ThinnedLists;
  private readonly lists: Int32Array;
  private readonly onFirst: number;
  /** A bit for each line, all clear between calls. */
  private readonly marks: Int32Array;

  constructor(
    strip: Strip,
    private readonly lines: Int32Array,
    onFirst: number,
  ) {
    this.onFirst = onFirst & (2 ** strip.width - 1);
    this.marks = new Int32Array(setWords(strip.width));
    this.thinned = new ThinnedLists(strip, lines.length);
    this.pool = new Int32Array(lines.length * (2 ** strip.width + 1));
    this.lists = new Int32Array(lines.length);
    this.fill(strip.window, 0);
  }

  get lookups(): number {
    return this.thinned.work;
  }

  listFor(slot: number, orderMatters: boolean): number {
    const list = this.lists[slot];
    const length = this.pool[list];
    if (this.onFirst !== 0 && length > (orderMatters ? 1 : SHORT_LIST)) this.reorder(list + 1, list + 1 + length);
    return list;
  }

  passes(slot: number): boolean {
    const list = this.lists[slot];
    return this.fill(slot + 1, list + this.pool[list] + 1);
  }

  makeRoom(): boolean {
    return false;
  }

  private fill(slot: number, list: number): boolean {
    const { pool, thinned } = this;
    thinned.work = 0;
    const end = thinned.list(this.lines, slot, 0, pool, list + 1);
    pool[(this.lists[slot] = list)] = end - list - 1;
    return end > list + 1;
  }

  /** Sorts by marking each line in a set, and reading them off again. Lists can have hundreds. */
  private reorder(start: number, end: number): void {
    const { pool, marks, onFirst } = this;
    let least = marks.length;
    for (let at = start; at < end; at++) {
      const rank = pool[at] ^ onFirst;
      marks[rank >> 5] |= 1 << rank;
      least = Math.min(least, rank >> 5);
    }
    for (let word = least, at = start; at < end; word++) {
      for (let bits = marks[word]; bits !== 0; bits &= (bits - 1) | 0)
        pool[at++] = ((word << 5) | lowestBit(bits)) ^ onFirst;
      marks[word] = 0;
    }
  }
}
