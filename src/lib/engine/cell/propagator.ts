/**
 * Decides variables and follows what the rule then forces, with undo. Each constraint keeps the code of its state
 * (implications.ts), offset to the table of its shape, so a decision costs one addition and one lookup per constraint.
 * Those whose entries force something wait in a queue.
 */
import { maskIfAny } from '../../life/bits';
import { UNKNOWN } from '../../life/pattern';
import { ON } from '../definition';
import { Desk, type Tenant } from '../desk';
import { CONFLICT, forcedBits, INDEX_SHIFT, ON_SHIFT } from '../problem/implications';
import { CONSTRAINT_SIZE, FIRST_FREE_VARIABLE, type Problem } from '../problem/problem';
import { slotOfUse, STEP_BITS, USE_SHIFT, wire, type Wiring } from './wiring';

/** The codes of up to so many constraints are quicker to copy back than to undo. @fitted boxes */
const MAX_COPIED_CODES = 2048;
const FAILED = -1;

/** A use has a constraint, the variable's steps for off and for on, and its slot. */
const STEPS = 1;
export const SLOT = 3;
export const USE_SIZE = 4;

/** Besides the arrays of the wiring: for each variable, where its uses begin. */
type Workings = Record<'table' | 'codes' | 'starts' | 'uses' | 'slots' | 'queue', Int32Array>;

/** A field with more variables is too large for the desk. */
export const DESK_VARIABLES = 2 ** 14;
export const DESK_ENTRIES = 2 ** 17;
const DESK_USES = CONSTRAINT_SIZE * DESK_VARIABLES;

const desk = new Desk<Workings>(
  () => ({
    table: new Int32Array(DESK_ENTRIES),
    codes: new Int32Array(2 * DESK_VARIABLES),
    starts: new Int32Array(DESK_VARIABLES),
    uses: new Int32Array(USE_SIZE * DESK_USES),
    slots: new Int32Array(2 * DESK_USES),
    queue: new Int32Array(DESK_USES),
  }),
  ['codes'],
);

export class Propagator implements Tenant<Workings> {
  /** Off, on or unknown, for each variable. */
  readonly values: Uint8Array;
  /** The decided variables, in the order of their deciding. */
  readonly trail: Int32Array;
  size = 0;
  readonly wiring: Wiring;
  readonly home: Workings;
  /** A cell at which the given cells alone lead to a contradiction. If there is one, nothing may be decided. */
  readonly contradiction: number | undefined = undefined;

  /** The part of the desk that holds its codes, and copies of it from when the trail had the sizes in `copiedAt`. */
  private readonly codes: Int32Array;
  private readonly copies: Int32Array[] = [];
  private readonly copiedAt: Int32Array;
  private copyCount = 0;

  constructor(problem: Problem) {
    this.wiring = wire(problem);
    this.home = workingsOf(this.wiring);
    this.values = new Uint8Array(problem.variables).fill(UNKNOWN, FIRST_FREE_VARIABLE);
    this.values[ON] = ON;
    this.trail = new Int32Array(problem.variables);
    this.copiedAt = new Int32Array(problem.variables);
    this.codes = this.workings.codes.subarray(0, this.home.codes.length);
    this.contradiction =
      problem.contradiction ?? (this.settleGivenCells() ? undefined : problem.centres[this.brokenConstraint]);
  }

  /** Valid until another propagator is used. */
  get workings(): Workings {
    return desk.lay(this);
  }

  lengthsInUse(): { queue: number } {
    return { queue: 0 };
  }

  /** Decides an unknown variable. After a contradiction (false), undo to a size from before the call. */
  decide(variable: number, state: number): boolean {
    const { table, codes, slots, queue } = this.workings;
    let tail = this.count(variable, state, 0);
    for (let head = 0; head < tail;) {
      const code = codes[queue[head]];
      const forced = forcedBits(table[code >> INDEX_SHIFT], code);
      if (forced === 0) {
        head = (head + 1) | 0;
        continue;
      }
      const bit = 31 - Math.clz32(forced);
      tail = this.count(slots[(Math.imul(queue[head], CONSTRAINT_SIZE) + (bit & (ON_SHIFT - 1))) | 0], bit >> 4, tail);
    }
    return tail !== FAILED;
  }

  /** As `decide`, for a variable that may be known already. */
  assume(variable: number, state: number): boolean {
    return this.values[variable] === UNKNOWN ? this.decide(variable, state) : this.values[variable] === state;
  }

  /** Makes the next `undo` to the present size quick. */
  expectUndo(): void {
    if (this.codes.length > MAX_COPIED_CODES) return;
    desk.lay(this);
    (this.copies[this.copyCount] ??= new Int32Array(this.codes.length)).set(this.codes);
    this.copiedAt[this.copyCount++] = this.size;
  }

  /** Forgets all but the first `size` variables of the trail. */
  undo(size: number): void {
    const { copiedAt, copyCount } = this;
    desk.lay(this);
    while (this.copyCount > 0 && copiedAt[this.copyCount - 1] >= size) this.copyCount--;
    if (this.copyCount < copyCount) this.restore(this.copies[this.copyCount], copiedAt[this.copyCount]);
    while (this.size > size) this.uncount(this.trail[--this.size]);
  }

  /** Queues the constraints that then force something. Gives the new end of the queue, or FAILED. */
  private count(variable: number, state: number, tail: number): number {
    const { table, codes, starts, uses, queue } = desk.arrays;
    const step = (STEPS + state) | 0;
    const end = starts[(variable + 1) | 0];
    let entries = 0;
    this.values[variable] = state;
    this.trail[this.size++] = variable;
    for (let at = starts[variable]; at < end; at = (at + USE_SIZE) | 0) {
      const constraint = uses[at];
      const entry = table[(codes[constraint] = (codes[constraint] + uses[at | step]) | 0) >> INDEX_SHIFT];
      entries |= entry;
      queue[tail] = constraint;
      tail = (tail - maskIfAny(entry)) | 0;
    }
    return entries === CONFLICT ? FAILED : tail;
  }

  private restore(codes: Int32Array, size: number): void {
    const { values, trail } = this;
    for (let at = size, end = this.size; at < end; at++) values[trail[at]] = UNKNOWN;
    this.codes.set(codes);
    this.size = size;
  }

  private uncount(variable: number): void {
    const { codes, starts, uses } = desk.arrays;
    const step = STEPS + this.values[variable];
    for (let at = starts[variable], end = starts[variable + 1]; at < end; at = (at + USE_SIZE) | 0) {
      codes[uses[at]] -= uses[at | step];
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

function workingsOf({ table, firstCodes, starts, uses: packed, steps, slots }: Wiring): Workings {
  const uses = new Int32Array(USE_SIZE * packed.length);
  for (let index = 0, at = 0; index < packed.length; index++, at += USE_SIZE) {
    const use = packed[index];
    uses[at] = use >> USE_SHIFT;
    uses[at + STEPS] = steps[use & STEP_BITS];
    uses[at + STEPS + 1] = steps[(use & STEP_BITS) + 1];
    uses[at + SLOT] = slotOfUse(use);
  }
  const queue = new Int32Array(packed.length + 1);
  return { table, codes: firstCodes.slice(), starts: starts.map((start) => USE_SIZE * start), uses, slots, queue };
}
