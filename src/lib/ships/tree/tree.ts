/**
 * The tree of partials, packed in typed arrays at some 45 bytes a node.
 *
 * A node is one lattice row and its parent. The first nodes are the roots, one for each phase, which stand for empty
 * space. A row is kept as `bits`, shifted until the lowest is on, and `left`, the column of that bit.
 *
 * What can follow a node depends only on its state: its phase and its window, the last rows, which where rows float are
 * shifted to start at column 0. An index finds the node of a state, so a shifted copy, or another way to the same
 * rows, makes no second node.
 *
 * An imported row may be too wide for one word. It takes a node for each piece, flagged in the high bits. No width
 * admits a window that holds such a row, so those nodes are only ever passed through.
 */
import { lowestBit, mixHash, modulo } from '../../life/bits';
import type { Point } from '../../life/transform';
import { Column } from './column';
import { type Lattice } from '../geometry/lattice';
import { NO_NODE, NodeIndex } from './node-index';
import { MAX_SPAN } from '../settings';

const PIECE = 1 << MAX_SPAN;
export const PIECE_BITS = PIECE - 1;
const LATER_PIECE = PIECE | (1 << 31);
const TOO_WIDE = MAX_SPAN + 1;

export interface Row {
  bits: number;
  left: number;
}

export interface State {
  /** That of the row that comes next. */
  phase: number;
  /** The oldest first. */
  rows: Int32Array;
  /** The column of bit 0. */
  origin: number;
  /** The least span that holds the rows; 0 if they are empty. */
  spread: number;
}

export class Tree {
  size = 0;
  /** The number of nodes at each depth. */
  readonly depthCounts: number[] = [];
  deepest = 0;
  private readonly parents = new Column(Int32Array);
  private readonly rowBits = new Column(Int32Array);
  private readonly rowLefts = new Column(Int32Array);
  /** The number of the row after the node's. A root's is its phase. */
  private readonly nextRows = new Column(Int32Array);
  /** 0 for none, since a root is nobody's child. */
  private readonly firstChildren = new Column(Int32Array);
  private readonly siblings = new Column(Int32Array);
  private readonly spreads = new Column(Uint8Array);
  private readonly index = new NodeIndex();
  private readonly lefts: Int32Array;
  private readonly added: State;
  private readonly compared: State;

  constructor(readonly lattice: Lattice) {
    this.lefts = new Int32Array(lattice.window);
    this.added = this.blankState();
    this.compared = this.blankState();
    for (; this.size < lattice.phases; this.size++) {
      this.parents.set(this.size, NO_NODE);
      this.nextRows.set(this.size, this.size);
    }
  }

  get bytes(): number {
    const { parents, rowBits, rowLefts, nextRows, firstChildren, siblings, spreads, index } = this;
    const parts = [parents, rowBits, rowLefts, nextRows, firstChildren, siblings, spreads, index];
    return parts.reduce((sum, part) => sum + part.bytes, 0);
  }

  isRoot(node: number): boolean {
    return node < this.lattice.phases;
  }

  parentOf(node: number): number {
    return this.parents.get(node);
  }

  rowOf(node: number): Row {
    return { bits: this.rowBits.get(node), left: this.rowLefts.get(node) };
  }

  /** The number of the row after the node's, which is its depth but for the phase of its root. */
  depthOf(node: number): number {
    return this.nextRows.get(node);
  }

  spreadOf(node: number): number {
    return this.spreads.get(node);
  }

  /** Whether the node has a state that is neither empty nor too wide for any span. */
  fits(node: number): boolean {
    return this.spreadOf(node) > 0 && this.spreadOf(node) < TOO_WIDE;
  }

  childrenOf(node: number): number[] {
    const children: number[] = [];
    for (let child = this.firstChildren.get(node); child !== 0; child = this.siblings.get(child)) children.push(child);
    return children;
  }

  blankState(): State {
    return { phase: 0, rows: new Int32Array(this.lattice.window), origin: 0, spread: 0 };
  }

  stateOf(node: number, state = this.blankState()): State {
    if (this.isRoot(node)) return { ...this.blankState(), phase: node };
    this.stateAfter(this.parents.get(node), this.rowBits.get(node), this.rowLefts.get(node), state);
    return state;
  }

  /** The state that a row would lead to. Unless `state` is given, it lasts until the tree is next used. */
  stateAfter(parent: number, bits: number, left: number, state = this.added): State {
    const { rows } = state;
    const { lefts } = this;
    let low = Infinity;
    let high = -Infinity;
    for (let at = rows.length - 1, node = parent; at >= 0; at--) {
      rows[at] = bits;
      lefts[at] = left;
      if (bits !== 0) {
        low = Math.min(low, left);
        high = Math.max(high, left + 32 - Math.clz32(bits));
      }
      bits = this.rowBits.get(node);
      left = this.rowLefts.get(node);
      if (!this.isRoot(node)) node = this.parents.get(node);
    }
    const empty = low === Infinity;
    state.phase = (this.nextRows.get(parent) + 1) % this.lattice.phases;
    state.origin = this.lattice.floats && !empty ? low | 0 : 0;
    state.spread = empty ? 0 : Math.min(TOO_WIDE, high - state.origin) | 0;
    for (let at = 0; at < rows.length; at++) rows[at] <<= lefts[at] - state.origin;
    return state;
  }

  /** A node that has this state, which must not be empty, and that suits; or NO_NODE. */
  find(state: State, suits?: (node: number) => boolean): number {
    return this.index.find(hashOf(state), (node) => {
      if (suits && !suits(node)) return false;
      const other = this.stateOf(node, this.compared);
      return other.phase === state.phase && other.rows.every((row, at) => row === state.rows[at]);
    });
  }

  /** The column that bit 0 of a node's window stands for. */
  originOf(node: number): number {
    return this.stateOf(node, this.compared).origin;
  }

  /** Adds a node, whether or not its state has one already. */
  add(parent: number, bits: number, left: number, state = this.stateAfter(parent, bits, left)): number {
    const node = this.size++;
    const depth = this.nextRows.get(parent) + (bits < 0 ? 0 : 1);
    this.parents.set(node, parent);
    this.rowBits.set(node, bits);
    this.rowLefts.set(node, left);
    this.nextRows.set(node, depth);
    this.siblings.set(node, this.firstChildren.get(parent));
    this.firstChildren.set(parent, node);
    this.spreads.set(node, state.spread);
    if (this.fits(node)) this.index.add(node, hashOf(state));
    while (this.depthCounts.length <= depth) this.depthCounts.push(0);
    this.depthCounts[depth]++;
    if (depth > this.nextRows.get(this.deepest)) this.deepest = node;
    return node;
  }

  /** Adds a row of any width, given by its kept columns, unless the parent has it already. */
  addColumns(parent: number, columns: readonly number[]): number {
    let node = parent;
    for (const { bits, left } of piecesOf(columns)) {
      const same = (child: number): boolean => this.rowBits.get(child) === bits && this.rowLefts.get(child) === left;
      node = this.childrenOf(node).find(same) ?? this.add(node, bits, left);
    }
    return node;
  }

  /** The cells of the picture of a partial: the rows down to a node, and then any others. */
  cellsOf(node: number, more: readonly Row[] = []): Point[] {
    const cells: Point[] = [];
    const draw = ({ bits, left }: Row, row: number): void => {
      for (let rest = bits & PIECE_BITS; rest !== 0; rest &= rest - 1) {
        for (const column of this.lattice.unfold(left + lowestBit(rest))) cells.push([column, this.lattice.sign * row]);
      }
    };
    more.forEach((row, at) => draw(row, this.depthOf(node) + at));
    for (let each = node; !this.isRoot(each); each = this.parentOf(each))
      draw(this.rowOf(each), this.depthOf(each) - 1);
    return cells;
  }

  /** The state in which the tree of the other end has the same window. */
  facing({ phase, rows, origin, spread }: State): State {
    return { phase: modulo(rows.length + 1 - phase, this.lattice.phases), rows: rows.toReversed(), origin, spread };
  }
}

/** A word whose bit 0 stands for the column `origin`, as a Row. */
export function rowAt(word: number, origin: number): Row {
  return word === 0 ? { bits: 0, left: 0 } : { bits: word >>> lowestBit(word), left: origin + lowestBit(word) };
}

function piecesOf(columns: readonly number[]): Row[] {
  const pieces: Row[] = [];
  for (const column of columns.toSorted((a, b) => a - b)) {
    const last = pieces.at(-1);
    if (last && column < last.left + MAX_SPAN) last.bits |= 1 << (column - last.left);
    else pieces.push({ bits: 1, left: column });
  }
  if (pieces.length <= 1) return [pieces[0] ?? rowAt(0, 0)];
  return pieces.map(({ bits, left }, at) => ({ bits: bits | (at === 0 ? PIECE : LATER_PIECE), left }));
}

function hashOf({ phase, rows }: State): number {
  let hash = phase + 1;
  for (let at = 0; at < rows.length; at++) hash = mixHash(hash, rows[at]);
  return mixHash(hash, 0);
}
