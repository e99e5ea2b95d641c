/**
 * One tree as it grows: which spans each node has been extended at, and which nodes wait.
 *
 * The invariant behind every claim of the search: if a node is done at a span, then each row that can follow it within
 * that span either has its state in the tree, or ends a ship that has been recorded, or leads to no ship within the
 * span. (With a ledger, read "a node that serves for it" and "no ship that is wanted".) So when every node that fits a span is done at it, no other ship of that span grows from them.
 */
import type { Point } from '../../life/transform';
import { Column } from './column';
import { Lanes } from './lanes';
import { Ledger } from './ledger';
import { modulo } from '../../life/bits';
import { type Lattice } from '../geometry/lattice';
import { NO_NODE } from './node-index';
import { rowsPerLine, type Front } from '../partials/front';
import { countsCells, type ShipSettings } from '../settings';
import { longStageRows, stageRows, type Report, type Task } from '../task';
import { tablesServe } from '../table/extender';
import { Tree, type Row } from './tree';

/** The lanes by which a prefix is put back: for each row of cells that it drops, and for dropping all of the cells. */
const HANDICAP_PER_LINE = 0.5;
const HANDICAP_FOR_ALL = 30;
export const MAX_HANDICAP = 200;

export interface SpanRange {
  firstSpan: number;
  lastSpan: number;
  /** Whether it grows from partials, and not from empty space. */
  seeded: boolean;
}

/** A task that has been handed out. */
export interface Claim {
  growth: Growth;
  node: number;
  lane: number;
  task: Task;
  /** Its nodes that are not open, which are done once the task is. */
  passed: Set<number>;
}

export class Growth {
  readonly tree: Tree;
  /** The tree of the other end, with the same symmetry. */
  opposite!: Growth;
  /** The greatest span at which each node is done, or 0. */
  readonly done = new Column(Uint8Array);
  /** The span at which each node was found, or 0 if it was given. It is not tried at less, unless the maximum is less. */
  readonly found = new Column(Uint8Array);
  /** At least 1 for the nodes that come from a partial, else 0. */
  readonly handicaps = new Column(Uint8Array);
  /** The nodes whose `done` has changed since the list was last emptied. */
  readonly changed: number[] = [];
  lanes = new Lanes(false, () => 0);
  /** Undefined while this tree is not to grow. */
  spans: SpanRange | undefined;
  work = 0;
  /** The span of the latest task. */
  span = 0;
  private readonly ledger: Ledger | undefined;
  private readonly goesBySize: boolean;

  constructor(
    readonly lattice: Lattice,
    settings: ShipSettings,
    /** Hears of the picture of each ship. */
    private readonly onship: (cells: Point[]) => void,
  ) {
    this.tree = new Tree(lattice);
    this.ledger = Ledger.of(this.tree, settings);
    this.goesBySize = countsCells(settings);
  }

  get bytes(): number {
    const parts = [this.tree, this.done, this.found, this.handicaps, this.lanes, this.ledger];
    return parts.reduce((sum, part) => sum + (part?.bytes ?? 0), 0);
  }

  get idle(): boolean {
    return this.lanes.waiting + this.lanes.busy === 0;
  }

  /**
   * The greatest span at which a tree that grows from nothing is complete, or 0. Such a tree begins a lane only when the
   * lanes before it are empty, but says nothing of the spans before its first until that one is done.
   */
  get coveredSpan(): number {
    if (!this.spans || this.spans.seeded) return 0;
    const span = Math.min(this.lanes.lowest - 1, this.spans.lastSpan);
    return span >= this.spans.firstSpan ? span : 0;
  }

  /** Empties the queue. Each node then has to be enqueued. */
  setSpans(spans: SpanRange | undefined): void {
    this.spans = spans;
    // Given prefixes come first, from the longest down. What has been found goes stage by stage, or by its cells.
    const turnOf = (node: number): number => (this.goesBySize ? this.ledger!.leastOf(node) : this.stageOf(node));
    const rankOf = (node: number): number => (this.isGiven(node) ? -this.tree.depthOf(node) : turnOf(node));
    this.lanes = spans?.seeded ? new Lanes(true, rankOf) : new Lanes(false, turnOf);
    this.work = 0;
  }

  /** Whether the node is empty space or a prefix of a partial. */
  isGiven(node: number): boolean {
    return this.found.get(node) === 0;
  }

  /** Lets every node be tried from the first span on, whatever the span at which it was found. */
  forgetSpans(): void {
    for (let node = 0; node < this.tree.size; node++) if (!this.isGiven(node)) this.found.set(node, 1);
  }

  stageOf(node: number): number {
    return Math.floor(this.tree.depthOf(node) / this.stageRowsAt(1));
  }

  enqueue(node: number): void {
    const { spans, tree } = this;
    if (!spans || (spans.seeded && tree.isRoot(node))) return;
    const least = Math.max(spans.firstSpan, tree.spreadOf(node), Math.min(this.found.get(node), spans.lastSpan));
    const span = this.lattice.usefulSpan(Math.max(least, this.done.get(node) + 1));
    if (span <= spans.lastSpan) this.lanes.put(node, span + this.handicapOf(node));
    else this.lanes.remove(node);
  }

  /** Enters every prefix of a partial, the longer ones to be tried sooner. */
  plant({ first, rows }: Front): void {
    const { tree, lattice } = this;
    const cells = rows.reduce((sum, row) => sum + row.length, 0);
    let node = modulo(first, lattice.phases);
    let dropped = cells;
    rows.forEach((row, at) => {
      const kept = new Set(row.map((column) => lattice.fold(column) - (lattice.floats ? rows[0][0] : 0)));
      node = tree.addColumns(node, [...kept]);
      dropped -= row.length;
      const lines = (rows.length - 1 - at) / rowsPerLine(lattice);
      const handicap = 1 + Math.floor(HANDICAP_PER_LINE * lines + HANDICAP_FOR_ALL * (dropped / cells) ** 2);
      this.handicaps.set(node, Math.min(handicap, this.handicaps.get(node) || MAX_HANDICAP));
    });
  }

  claim(lane: number, id: number): Claim {
    const { tree } = this;
    const node = this.lanes.take(lane);
    const { phase, rows, origin } = tree.stateOf(node);
    const known = tree.childrenOf(node).map((child): Row => {
      const { bits, left } = tree.rowOf(child);
      return { bits, left: bits === 0 ? 0 : left - origin };
    });
    const { symmetry, end } = this.lattice;
    this.span = lane - this.handicapOf(node);
    const stage = this.stageRowsAt(this.span);
    const jump = stage - (tree.depthOf(node) % stage);
    const budget = this.lanes.budgetOf(lane);
    const task = {
      id,
      symmetry,
      end,
      phase,
      span: this.span,
      jump,
      budget,
      window: rows,
      known,
      room: this.ledger?.roomAt(node),
    };
    return { growth: this, node, lane, task, passed: new Set() };
  }

  accept(claim: Claim, report: Report): void {
    const { node, lane, task, passed } = claim;
    this.work += report.work;
    this.lanes.charge(lane, report.work);
    // Another task may have passed through this node in the meantime. But a row that has been entered as passed must
    // get all of its steps, since that other task may have left it open.
    const isRedundant = this.done.get(node) >= task.span && report.finished && passed.size === 0;
    if (!isRedundant) {
      const origin = this.tree.originOf(node);
      for (const rows of report.endings) this.end(node, shifted(rows, origin));
      this.addSteps(claim, report, origin);
    }
    if (!report.finished) return;
    for (const each of passed.add(node)) {
      if (report.gaveUp) this.enqueue(each);
      else this.markDone(each, task.span);
    }
    this.lanes.release(lane);
  }

  private addSteps({ node: start, task, passed }: Claim, { steps }: Report, origin: number): void {
    const { tree, ledger } = this;
    /** NO_NODE where the steps are of no use. */
    const path = [start];
    /** By level: from the task's columns to those of the node, which may have been reached in another place. */
    const shifts = [origin];
    for (const { level, bits, left, open } of steps) {
      const parent = path[level - 1];
      path[level] = NO_NODE;
      if (parent === NO_NODE) continue;
      const column = bits === 0 ? 0 : left + shifts[level - 1];
      const state = tree.stateAfter(parent, bits, column);
      if (state.spread === 0) {
        this.end(parent, []);
        continue;
      }
      const account = ledger?.after(parent, bits, column);
      if (account && ledger!.isTooLarge(account)) continue;
      const twin = tree.find(state, account && ((node) => ledger!.compare(node, account) !== undefined));
      // A better node has a task of its own, which may keep rows that this one had no room for.
      if (account && twin !== NO_NODE && ledger!.compare(twin, account) === 'better') continue;
      shifts[level] = shifts[level - 1] + (twin === NO_NODE ? 0 : tree.originOf(twin) - state.origin);
      const node = (path[level] = twin === NO_NODE ? tree.add(parent, bits, column, state) : twin);
      if (!open) passed.add(node);
      if (twin !== NO_NODE) continue;
      this.found.set(node, task.span);
      this.handicaps.set(node, this.handicaps.get(start));
      if (open) this.enqueue(node);
      if (this.opposite.spans) this.join(node);
    }
  }

  /** Completes a node by the rows of a node of the other end that has the same window. */
  join(node: number): void {
    const { tree, lattice } = this;
    const other = this.opposite.tree;
    const state = tree.stateOf(node);
    const partner = other.find(tree.facing(state));
    if (partner === NO_NODE) return;
    const across = state.origin - other.originOf(partner);
    const down = lattice.sign * (tree.depthOf(node) + other.depthOf(partner) - lattice.window - 1);
    const rest = other.cellsOf(partner).map(([column, row]): Point => [column + across, row + down]);
    this.onship([...tree.cellsOf(node), ...rest]);
  }

  /** An end that grows from nothing only to meet a partial does not report the ships that it makes alone. */
  private end(node: number, rows: Row[]): void {
    if (this.spans?.seeded || !this.opposite.spans?.seeded) this.onship(this.tree.cellsOf(node, rows));
  }

  private markDone(node: number, span: number): void {
    if (this.done.get(node) >= span) return;
    this.done.set(node, span);
    this.changed.push(node);
    this.enqueue(node);
  }

  /** Whether its tasks at this span go stage by stage, so that the tree comes out the same however many workers there are. */
  goesByStage(span: number): boolean {
    return !this.spans?.seeded && !this.goesBySize && tablesServe(this.lattice, span);
  }

  private stageRowsAt(span: number): number {
    return this.goesByStage(span) ? longStageRows(this.lattice) : stageRows(this.lattice);
  }

  private handicapOf(node: number): number {
    return this.spans?.seeded ? this.handicaps.get(node) || MAX_HANDICAP : 0;
  }
}

function shifted(rows: Row[], columns: number): Row[] {
  return rows.map(({ bits, left }) => ({ bits, left: left + columns }));
}
