/**
 * The HashLife step. Nothing travels faster than a cell a generation, so a square of level n decides its own centre,
 * a square of level n - 1, for the next 2^(n-2) generations. That centre is its *result*, and is kept in its record.
 *
 * Seen as 4 by 4 parts, a square holds nine overlapping squares of half its side. Their results tile the middle 3 by 3
 * parts, half the time later. Those hold four overlapping squares, whose results tile the centre at the full time.
 * For a step shorter than the square allows, the first round only cuts out the nine centres. The recursion ends at
 * 32 by 32 cells, which are stepped as 32 words.
 *
 * A result is written only once it is complete, so a step can be abandoned at any point by an exception: when time is
 * up, or the store is full. Taken again, it finds all finished work remembered and is soon back where it was. The
 * `trail` names the squares that the unfinished levels have asked about, so that a collection can spare their results.
 */
import { kernelsFor, type Kernel } from '../life/kernel';
import { flashes, type Rule } from '../life/rule';
import { FULL_RESULT, LEAF_LEVEL, NE, NW, RECORD, SE, SHORT_POWER, SHORT_RESULT, SW, UNSET, type Store } from './store';
import { expanded, MAX_LEVEL, shrunk, type Tree } from './tree';

const BASE_LEVEL = LEAF_LEVEL + 1;
/** The generations that a square of the base level decides. */
const BASE_STEP = 8;
const QUESTIONS_A_LEVEL = 13;
const SQUARES_BETWEEN_CLOCK_CHECKS = 256;
/** In place of the power, for a single step from an odd generation where the background flashes. */
const ODD_STEP = -2;
const TIME_UP = new Error('time is up');

const rows = new Int32Array(32);
const leafWords = new Int32Array(RECORD);

export class Stepper {
  readonly trail = new Int32Array((MAX_LEVEL + 3) * QUESTIONS_A_LEVEL);
  private readonly evenKernel: Kernel;
  private readonly oddKernel: Kernel;
  private readonly flashes: boolean;
  private power = 0;
  private phase = 0;
  private deadline = 0;
  private countdown = 0;

  /** The store's results, if it has any, must be those of this rule. */
  constructor(
    protected readonly store: Store,
    rule: Rule,
  ) {
    [this.evenKernel, this.oddKernel] = kernelsFor(rule);
    this.flashes = flashes(rule);
  }

  /**
   * The tree 2^power generations later, or undefined if the clock passes `deadline` first. May throw StoreFull. Where the
   * background flashes, only a single step may begin at an odd generation, whose `phase` is 1.
   */
  step(tree: Tree, power: number, deadline: number, phase = 0): Tree | undefined {
    this.power = power;
    this.phase = this.flashes ? phase : 0;
    this.deadline = deadline;
    this.countdown = SQUARES_BETWEEN_CLOCK_CHECKS + 4 * (tree.level + power);
    // The pattern fills at most the middle quarter of the side, and grows by at most an eighth each way.
    const { node, level } = expanded(this.store, tree, Math.max(tree.level + 2, power + 3));
    try {
      const next = shrunk(this.store, { node: this.result(node, level, 0), level: level - 1 });
      this.trail.fill(0);
      return next;
    } catch (error) {
      if (error === TIME_UP) return undefined;
      throw error;
    }
  }

  /** The centre after 2^power generations, or as many as the square decides if that is fewer. */
  private result(node: number, level: number, question: number): number {
    if (level - 2 <= this.power) return this.fullResult(node, level, question);
    const { store } = this;
    if (node === 0) return 0;
    this.trail[level * QUESTIONS_A_LEVEL + question] = node;
    const step = this.phase === 0 ? this.power : ODD_STEP;
    if (store.words[node + SHORT_POWER] === step) return store.words[node + SHORT_RESULT];
    const result = level === BASE_LEVEL ? this.stepCells(node, 1 << this.power) : this.stepShort(node, level - 1);
    store.words[node + SHORT_RESULT] = result;
    store.words[node + SHORT_POWER] = step;
    return result;
  }

  private fullResult(node: number, level: number, question: number): number {
    this.trail[level * QUESTIONS_A_LEVEL + question] = node;
    const known = this.store.words[node + FULL_RESULT];
    if (known !== UNSET) return known;
    const result = level === BASE_LEVEL ? this.stepCells(node, BASE_STEP) : this.stepFull(node, level - 1);
    this.store.words[node + FULL_RESULT] = result;
    return result;
  }

  /** `level` is that of the node's quarters. This is the hot path, so the nine squares are spelled out and not listed. */
  private stepFull(node: number, level: number): number {
    this.watchClock();
    const { store } = this;
    const { words } = store;
    const nw = words[node + NW];
    const ne = words[node + NE];
    const sw = words[node + SW];
    const se = words[node + SE];
    const north = store.branch(words[nw + NE], words[ne + NW], words[nw + SE], words[ne + SW]);
    const west = store.branch(words[nw + SW], words[nw + SE], words[sw + NW], words[sw + NE]);
    const middle = store.branch(words[nw + SE], words[ne + SW], words[sw + NE], words[se + NW]);
    const east = store.branch(words[ne + SW], words[ne + SE], words[se + NW], words[se + NE]);
    const south = store.branch(words[sw + NE], words[se + NW], words[sw + SE], words[se + SW]);
    const a = this.fullResult(nw, level, 0);
    const b = this.fullResult(north, level, 1);
    const c = this.fullResult(ne, level, 2);
    const d = this.fullResult(west, level, 3);
    const e = this.fullResult(middle, level, 4);
    const f = this.fullResult(east, level, 5);
    const g = this.fullResult(sw, level, 6);
    const h = this.fullResult(south, level, 7);
    const i = this.fullResult(se, level, 8);
    const laterNw = store.branch(a, b, d, e);
    const laterNe = store.branch(b, c, e, f);
    const laterSw = store.branch(d, e, g, h);
    const laterSe = store.branch(e, f, h, i);
    return store.branch(
      this.fullResult(laterNw, level, 9),
      this.fullResult(laterNe, level, 10),
      this.fullResult(laterSw, level, 11),
      this.fullResult(laterSe, level, 12),
    );
  }

  /** The first round takes no time, so the nine squares are never stored: only their centres are. */
  private stepShort(node: number, level: number): number {
    this.watchClock();
    const { store } = this;
    const { words } = store;
    const nw = words[node + NW];
    const ne = words[node + NE];
    const sw = words[node + SW];
    const se = words[node + SE];
    const a = this.centre(words[nw + NW], words[nw + NE], words[nw + SW], words[nw + SE], level);
    const b = this.centre(words[nw + NE], words[ne + NW], words[nw + SE], words[ne + SW], level);
    const c = this.centre(words[ne + NW], words[ne + NE], words[ne + SW], words[ne + SE], level);
    const d = this.centre(words[nw + SW], words[nw + SE], words[sw + NW], words[sw + NE], level);
    const e = this.centre(words[nw + SE], words[ne + SW], words[sw + NE], words[se + NW], level);
    const f = this.centre(words[ne + SW], words[ne + SE], words[se + NW], words[se + NE], level);
    const g = this.centre(words[sw + NW], words[sw + NE], words[sw + SW], words[sw + SE], level);
    const h = this.centre(words[sw + NE], words[se + NW], words[sw + SE], words[se + SW], level);
    const i = this.centre(words[se + NW], words[se + NE], words[se + SW], words[se + SE], level);
    return store.branch(
      this.result(store.branch(a, b, d, e), level, 0),
      this.result(store.branch(b, c, e, f), level, 1),
      this.result(store.branch(d, e, g, h), level, 2),
      this.result(store.branch(e, f, h, i), level, 3),
    );
  }

  /** The centre of the square of this level that has these quarters. */
  private centre(nw: number, ne: number, sw: number, se: number, level: number): number {
    const { store } = this;
    const { words } = store;
    if (level > BASE_LEVEL) return store.branch(words[nw + SE], words[ne + SW], words[sw + NE], words[se + NW]);
    return this.centreOfCells(nw, ne, sw, se);
  }

  protected centreOfCells(nw: number, ne: number, sw: number, se: number): number {
    return centreOfLeaves(this.store, nw, ne, sw, se);
  }

  /** Each generation is right for one row less at the top and the bottom, and only the middle sixteen are wanted. */
  protected stepCells(node: number, generations: number): number {
    const { words } = this.store;
    spread(words, words[node + NW], words[node + NE], rows, 0);
    spread(words, words[node + SW], words[node + SE], rows, 16);
    for (let margin = generations - 1; margin >= 0; margin--) {
      // An empty row between two empty rows stays empty.
      let first = 8 - margin;
      let end = 24 + margin;
      if (rows[first - 1] === 0 && rows[first] === 0) while (first < end && rows[first + 1] === 0) first++;
      if (rows[end] === 0 && rows[end - 1] === 0) while (first < end && rows[end - 2] === 0) end--;
      const kernel = (generations - margin + this.phase) & 1 ? this.evenKernel : this.oddKernel;
      kernel(rows, first, end);
    }
    return middleLeaf(this.store, rows);
  }

  private watchClock(): void {
    if (--this.countdown > 0) return;
    this.countdown = SQUARES_BETWEEN_CLOCK_CHECKS;
    if (performance.now() > this.deadline) throw TIME_UP;
  }
}

export function centreOfLeaves(store: Store, nw: number, ne: number, sw: number, se: number): number {
  const { words } = store;
  for (let i = 0; i < RECORD / 2; i++) {
    leafWords[i] = ((words[4 + i - nw] >>> 8) & 0x00ff00ff) | ((words[4 + i - ne] << 8) & 0xff00ff00);
    leafWords[4 + i] = ((words[i - sw] >>> 8) & 0x00ff00ff) | ((words[i - se] << 8) & 0xff00ff00);
  }
  return store.leaf(leafWords);
}

/** The middle of 32 rows of 32 cells. */
export function middleLeaf(store: Store, rows: Int32Array): number {
  for (let i = 0; i < RECORD; i++) leafWords[i] = ((rows[8 + 2 * i] >>> 8) & 0xffff) | ((rows[9 + 2 * i] >>> 8) << 16);
  return store.leaf(leafWords);
}

/** Lays two leaves side by side into sixteen of the rows. */
export function spread(words: Int32Array, west: number, east: number, rows: Int32Array, top: number): void {
  for (let i = 0; i < RECORD; i++) {
    const left = words[i - west];
    const right = words[i - east];
    rows[top + 2 * i] = (left & 0xffff) | (right << 16);
    rows[top + 2 * i + 1] = (left >>> 16) | (right & 0xffff0000);
  }
}
