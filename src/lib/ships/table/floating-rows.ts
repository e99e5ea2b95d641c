/**
 * The next rows of a floating orthogonal ship, from the line table. The table is one span wide, so it is tried in each
 * place where it covers the rows that share a stretch with the row in question.
 *
 * A row is kept only if the line after it can be filled in for two generations, with a line after that to join them.
 */
import type { LineTable } from '../../engine/line/table';
import type { Triple } from '../../engine/line/thinning/thinned-lists';
import { lowestBit } from '../../life/bits';
import type { Lattice } from '../geometry/lattice';
import { planRows, type RowPlan, type RowSource } from './row-source';

/** Words stay positive. */
export const FRAME_BITS = 30;
const LOOKUP_WORK = 2;

export class FloatingRows implements RowSource {
  work = 0;
  private readonly span: number;
  private readonly plans: RowPlan[];
  private readonly window: number;
  private readonly fromFront: boolean;
  private readonly earlier: Int32Array;
  private readonly later: Int32Array;

  constructor(
    lattice: Lattice,
    private readonly table: LineTable,
  ) {
    const span = (this.span = table.width);
    this.plans = planRows(lattice);
    this.window = lattice.window;
    this.fromFront = lattice.end === 'head';
    this.earlier = new Int32Array(span << span);
    this.later = new Int32Array(span << span);
  }

  get bytes(): number {
    return this.table.bytes;
  }

  clear(): void {
    this.table.clear();
  }

  list(rows: Int32Array, at: number, phase: number, out: Int32Array, start: number): number {
    const plan = this.plans[phase];
    const anchor = union(rows, at - this.window, at);
    const end = anchor === 0 ? this.listFirstRows(out, start) : this.listThirds(plan.own, rows, at, anchor, out, start);
    if (end < 0) return end;
    let kept = start;
    for (let i = start; i < end; i++) {
      rows[at] = out[i];
      if (this.looksAhead(plan, rows, at)) out[kept++] = rows[at];
    }
    return kept;
  }

  /** A ship's first on cell is put in the same column every time. */
  private listFirstRows(out: Int32Array, start: number): number {
    const list = this.table.list(0, 0, 0);
    const lines = this.table.pool.subarray(list + 1, list + 1 + this.table.pool[list]).filter((line) => line & 1);
    out.set(
      lines.map((line) => line << ((FRAME_BITS - this.span) >> 1)),
      start,
    );
    return start + lines.length;
  }

  private looksAhead({ near, far }: RowPlan, rows: Int32Array, at: number): boolean {
    const { fromFront, earlier, later } = this;
    const nearCount = this.listAhead(near, rows, at, fromFront ? later : earlier);
    if (nearCount <= 0 || !far) return nearCount !== 0;
    const farCount = this.listAhead(far, rows, at, fromFront ? earlier : later);
    if (farCount < 0) return true;
    const { second } = fromFront ? far : near;
    // The line after `earlier` is at most a window beyond `second`, so these rows share a stretch with it.
    const anchor = union(rows, at + second, at + 1);
    for (let i = 0; i < (fromFront ? farCount : nearCount); i++) {
      for (let j = 0; j < (fromFront ? nearCount : farCount); j++) {
        if (this.hasThird(rows[at + second], earlier[i], later[j], anchor)) return true;
      }
    }
    return false;
  }

  /** Lists a line that may lie beyond the new row. Returns their number, or -1 if nothing holds them in place. */
  private listAhead(triple: Triple, rows: Int32Array, at: number, out: Int32Array): number {
    out[0] = rows[at + triple.third];
    if (triple.third <= 0) return 1;
    const anchor = union(rows, at + triple.third - this.window, at + 1);
    return anchor === 0 ? -1 : this.listThirds(triple, rows, at, anchor, out, 0);
  }

  private listThirds(
    triple: Triple,
    rows: Int32Array,
    at: number,
    anchor: number,
    out: Int32Array,
    end: number,
  ): number {
    const { table, span } = this;
    const lowest = 32 - Math.clz32(anchor) - span;
    const highest = lowestBit(anchor);
    if (lowest < 0 || highest + span > FRAME_BITS) return -1;
    const first = rows[at + triple.first];
    const second = rows[at + triple.second];
    const successor = rows[at + triple.successor];
    for (let shift = lowest; shift <= highest; shift++) {
      const list = table.list(first >> shift, second >> shift, successor >> shift);
      const { pool } = table;
      // A line that leaves the highest column off was listed in the place before.
      const least = shift === lowest ? 0 : 1 << (span - 1);
      for (let i = list + 1; i <= list + pool[list]; i++) if (pool[i] >= least) out[end++] = pool[i] << shift;
      this.work += LOOKUP_WORK + pool[list];
    }
    return end;
  }

  private hasThird(first: number, second: number, successor: number, others: number): boolean {
    const anchor = first | second | successor | others;
    if (anchor === 0) return true;
    const lowest = 32 - Math.clz32(anchor) - this.span;
    if (lowest < 0) return true;
    for (let shift = lowestBit(anchor); shift >= lowest; shift--) {
      this.work += LOOKUP_WORK;
      if (this.table.list(first >> shift, second >> shift, successor >> shift) !== 0) return true;
    }
    return false;
  }
}

function union(rows: Int32Array, start: number, end: number): number {
  let all = 0;
  for (let at = start; at < end; at++) all |= rows[at];
  return all;
}
