/**
 * Decides variables and follows what the rule then forces, with undo. Each constraint keeps the code of its state
 * (implications.ts), offset to the table of its shape, so a decision costs one addition and one lookup per constraint.
 * Those whose entries force something wait in a queue.
 */
import { maskIfAny } from '../../life/bits';
import { UNKNOWN } from '../../life/pattern';
import { ON } from '../definition';
import { CONFLICT, forcedBits, INDEX_SHIFT, ON_SHIFT } from '../problem/implications';
import { CONSTRAINT_SIZE, FIRST_FREE_VARIABLE, type Problem } from '../problem/problem';
import { wire, type Wiring } from './wiring';
import { desk, STEPS, USE_SIZE, Workings } from './workings';

/** The codes of up to so many constraints are quicker to copy back than to undo. @fitted boxes */
const MAX_COPIED_CODES = 2048;

export class Propagator {
  /** Off, on or unknown, for each variable. */
  readonly values: Uint8Array;
  /** The decided variables, in the order of their deciding. */
  readonly trail: Int32Array;
  size = 0;
  readonly wiring: Wiring;
  readonly workings: Workings;
  /** A cell at which the given cells alone lead to a contradiction. If there is one, nothing may be decided. */
  readonly contradiction: number | undefined = undefined;

  /** The part of the desk that holds its codes, and copies of it from when the trail had the sizes in `copiedAt`. */
  private readonly codes: Int32Array;
  private readonly copies: (Int32Array | undefined)[];
  private readonly copiedAt: Int32Array;
  private copyCount = 0;

  constructor(problem: Problem) {
    this.wiring = wire(problem);
    this.workings = new Workings(this.wiring);
    this.values = new Uint8Array(problem.variables).fill(UNKNOWN, FIRST_FREE_VARIABLE);
    this.values[ON] = ON;
    this.trail = new Int32Array(problem.variables);
    // A list that began empty would change its kind, and V8 would compile the engine again.
    this.copies = Array<undefined>(problem.variables).fill(undefined);
    this.copiedAt = new Int32Array(problem.variables);
    this.codes = desk.lay(this.workings).words.subarray(this.workings.codesAt, this.workings.startsAt);
    this.contradiction =
      problem.contradiction ?? (this.settleGivenCells() ? undefined : problem.centres[this.brokenConstraint]);
  }

  /** Decides an unknown variable. After a contradiction (false), undo to a size from before the call. */
  decide(variable: number, state: number): boolean {
    const { workings, values, trail } = this;
    const { words } = desk.lay(workings);
    let head = workings.queueAt | 0;
    let tail = head;
    for (;;) {
      values[variable] = state;
      trail[this.size++] = variable;
      const start = (workings.startsAt + variable) | 0;
      const step = (STEPS + state) | 0;
      let entries = 0;
      for (let at = words[start], end = words[(start + 1) | 0]; at < end; at = (at + USE_SIZE) | 0) {
        const address = words[at];
        const entry = words[(words[address] = (words[address] + words[at | step]) | 0) >> INDEX_SHIFT];
        entries |= entry;
        words[tail] = address;
        tail = (tail - maskIfAny(entry)) | 0;
      }
      if (entries === CONFLICT) return false;

      let forced = 0;
      while (head < tail && (forced = forcedAt(words, words[head])) === 0) head = (head + 1) | 0;
      if (forced === 0) return true;
      const bit = 31 - Math.clz32(forced);
      variable = words[(workings.slotsBase + Math.imul(words[head], CONSTRAINT_SIZE) + (bit & (ON_SHIFT - 1))) | 0];
      state = bit >> 4;
    }
  }

  /** As `decide`, for a variable that may be known already. */
  assume(variable: number, state: number): boolean {
    return this.values[variable] === UNKNOWN ? this.decide(variable, state) : this.values[variable] === state;
  }

  /** Makes the next `undo` to the present size quick. */
  expectUndo(): void {
    if (this.codes.length > MAX_COPIED_CODES) return;
    desk.lay(this.workings);
    (this.copies[this.copyCount] ??= new Int32Array(this.codes.length)).set(this.codes);
    this.copiedAt[this.copyCount++] = this.size;
  }

  /** Forgets all but the first `size` variables of the trail. */
  undo(size: number): void {
    const { copiedAt, copyCount } = this;
    desk.lay(this.workings);
    while (this.copyCount > 0 && copiedAt[this.copyCount - 1] >= size) this.copyCount--;
    if (this.copyCount < copyCount) this.restore(this.copies[this.copyCount]!, copiedAt[this.copyCount]);
    while (this.size > size) this.uncount(this.trail[--this.size]);
  }

  private restore(codes: Int32Array, size: number): void {
    const { values, trail } = this;
    for (let at = size, end = this.size; at < end; at++) values[trail[at]] = UNKNOWN;
    this.codes.set(codes);
    this.size = size;
  }

  private uncount(variable: number): void {
    const { words } = desk.arrays;
    const start = this.workings.startsAt + variable;
    const step = STEPS + this.values[variable];
    for (let at = words[start], end = words[start + 1]; at < end; at = (at + USE_SIZE) | 0) {
      words[words[at]] -= words[at | step];
    }
    this.values[variable] = UNKNOWN;
  }

  private settleGivenCells(): boolean {
    const { codes, wiring } = this;
    for (let constraint = 0; constraint < codes.length; constraint++) {
      for (let entry: number; (entry = this.entryOf(codes[constraint])) !== 0;) {
        const bit = 31 - Math.clz32(forcedBits(entry, codes[constraint]));
        const variable = wiring.slots[constraint * CONSTRAINT_SIZE + (bit & (ON_SHIFT - 1))];
        if (entry === CONFLICT || !this.decide(variable, bit >> 4)) return false;
      }
    }
    return true;
  }

  private entryOf(code: number): number {
    return this.wiring.table[code >> INDEX_SHIFT];
  }

  private get brokenConstraint(): number {
    return this.codes.findIndex((code) => this.entryOf(code) === CONFLICT);
  }
}

function forcedAt(words: Int32Array, address: number): number {
  const code = words[address];
  return forcedBits(words[code >> INDEX_SHIFT], code);
}
