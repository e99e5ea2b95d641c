/**
 * Follows the chains of problem/conditions.ts while a backtracker decides variables. Each chain has a cursor at its
 * first pair that is not known to be equal. It is pending until that pair is known to differ, and then costs nothing.
 */
import { UNKNOWN } from '../../life/pattern';
import type { Conditions } from '../problem/conditions';
import { ON } from '../definition';
import { FIRST_FREE_VARIABLE } from '../problem/problem';

/** They fit one word of flags. Leaving chains out only lets through candidates that the caller rejects. */
const MAX_CHAINS = 30;
/** A pending chain that hangs on more decided pairs than this makes a frontier too particular to be met again. */
const MAX_KEY_PAIRS = 64;
export const MAX_CHAIN_KEY_WORDS = 1 + MAX_CHAINS * (2 + MAX_KEY_PAIRS / 8);
const NEVER = 2 ** 30;

export class Chains {
  /** Bit i is set while chain i is pending. */
  pending: number;
  /** The length of the undo log, to give to `undo` later. */
  mark = 0;

  private readonly pairs: Int32Array;
  private readonly cursors: Int32Array;
  private readonly ends: Int32Array;
  private readonly firstOrdered: number;
  /** At each pair, the earliest position of a variable in the rest of its chain. */
  private readonly earliest: Int32Array;
  /** Pairs of a chain and the cursor that it had. */
  private readonly log: Int32Array;

  /** `positionOf` gives each variable's place in the engine's order. */
  constructor({ differ, ordered }: Conditions, positionOf: Int32Array) {
    const chains = [...differ.map((chain) => inOrder(chain, positionOf)), ...ordered].slice(0, MAX_CHAINS);
    this.firstOrdered = differ.length;
    this.pending = 2 ** chains.length - 1;
    this.pairs = new Int32Array(chains.reduce((sum, chain) => sum + chain.length, 0));
    this.earliest = new Int32Array(this.pairs.length);
    this.log = new Int32Array(this.pairs.length + 2 * chains.length);
    this.cursors = new Int32Array(chains.length);
    this.ends = new Int32Array(chains.length);
    chains.forEach((chain, index) => {
      const start = (this.cursors[index] = index === 0 ? 0 : this.ends[index - 1]);
      this.ends[index] = start + chain.length;
      this.pairs.set(chain, start);
      for (let i = chain.length - 1, earliest = NEVER; i >= 0; i--) {
        if (chain[i] >= FIRST_FREE_VARIABLE) earliest = Math.min(earliest, positionOf[chain[i]]);
        this.earliest[start + i] = earliest;
      }
    });
  }

  /** Whether every chain that must differ does. Only then is a partial worth looking at. */
  get allDiffer(): boolean {
    return (this.pending & ((1 << Math.min(this.firstOrdered, MAX_CHAINS)) - 1)) === 0;
  }

  /** Moves the cursors on. False if a chain is broken. */
  advance(values: Uint8Array): boolean {
    const { pairs, cursors } = this;
    for (let left = this.pending; left !== 0; left &= left - 1) {
      const chain = 31 - Math.clz32(left & -left);
      const end = this.ends[chain];
      let at = cursors[chain];
      while (at < end && values[pairs[at]] === values[pairs[at + 1]] && values[pairs[at]] !== UNKNOWN) at += 2;
      const settled = at === end || (values[pairs[at]] !== UNKNOWN && values[pairs[at + 1]] !== UNKNOWN);
      if (settled && (chain < this.firstOrdered ? at === end : at < end && values[pairs[at]] !== ON)) return false;
      if (!settled && at === cursors[chain]) continue;
      this.log[this.mark++] = chain;
      this.log[this.mark++] = cursors[chain];
      cursors[chain] = at;
      if (settled) this.pending ^= 1 << chain;
    }
    return true;
  }

  undo(mark: number): void {
    while (this.mark > mark) {
      this.mark -= 2;
      this.cursors[this.log[this.mark]] = this.log[this.mark + 1];
      this.pending |= 1 << this.log[this.mark];
    }
  }

  /**
   * Appends to a dead-end key all that the pending chains still depend on among the variables before `position`.
   * Gives the key's new length, or -1 if that is too much.
   */
  writeKey(key: Int32Array, length: number, position: number, values: Uint8Array): number {
    const { pairs, earliest } = this;
    key[length++] = this.pending;
    for (let left = this.pending; left !== 0; left &= left - 1) {
      const chain = 31 - Math.clz32(left & -left);
      const start = (key[length++] = this.cursors[chain]);
      for (let at = start; at < this.ends[chain] && earliest[at] < position; at += 2) {
        if (at - start >= 2 * MAX_KEY_PAIRS) return -1;
        if ((at - start) % 16 === 0) key[length++] = 0;
        key[length - 1] = (key[length - 1] << 4) | (values[pairs[at]] << 2) | values[pairs[at + 1]];
      }
    }
    return length;
  }
}

/** The pairs in the order in which the engine completes them. */
function inOrder(chain: Int32Array, positionOf: Int32Array): Int32Array {
  const position = (variable: number): number => (variable < FIRST_FREE_VARIABLE ? -1 : positionOf[variable]);
  const completed = (at: number): number => Math.max(position(chain[at]), position(chain[at + 1]));
  const starts = Array.from({ length: chain.length / 2 }, (_, pair) => pair * 2);
  starts.sort((a, b) => completed(a) - completed(b));
  return chain.map((_, i) => chain[starts[i >> 1] + (i & 1)]);
}
