/**
 * The rule constraints of a formula, propagated by table.
 *
 * As in the cell engine, each constraint keeps a code of its state, and one look-up says what follows
 * (implications.ts). No reason is recorded but the constraint. When conflict analysis asks, `explain` finds the cells
 * that mattered by taking slots out of the code for as long as the table still says CONFLICT.
 */
import { lowestBit } from '../../life/bits';
import { STEP_BITS, USE_SHIFT, wire, type Wiring } from '../cell/wiring';
import { CONFLICT, forcedBits, INDEX_SHIFT, ON_SHIFT } from '../problem/implications';
import { CONSTRAINT_SIZE, FIRST_FREE_VARIABLE } from '../problem/problem';
import type { Formula } from './formula';
import { FAILS, HOLDS, NONE, OPEN, type Reason, type Trail } from './trail';

export class RuleConstraints {
  /** The trail before this position is counted in the codes. */
  head = 0;
  private readonly wiring: Wiring;
  private readonly codes: Int32Array;
  /** Scratch for `explain`: a trail position above a slot. */
  private readonly candidates = new Int32Array(CONSTRAINT_SIZE);

  constructor(
    formula: Formula,
    protected readonly trail: Trail,
  ) {
    this.wiring = wire(formula);
    this.codes = this.wiring.firstCodes.slice();
  }

  /** Assigns what the constants alone force. False if they contradict the rule. */
  start(): boolean {
    return this.codes.every((code, constraint) => this.force(constraint, this.wiring.table[code >> INDEX_SHIFT]));
  }

  /** Counts the rest of the trail into the codes and assigns what follows. Returns a conflict or NONE. */
  propagate(): Reason {
    const { trail, codes } = this;
    const { starts, uses, steps, table } = this.wiring;
    let conflict = NONE;
    while (conflict === NONE && this.head < trail.size) {
      const literal = trail.literals[this.head++];
      const state = ~literal & 1;
      for (let at = starts[literal >> 1], end = starts[(literal >> 1) + 1]; at < end; at++) {
        const use = uses[at];
        const constraint = use >> USE_SHIFT;
        const entry = table[(codes[constraint] += steps[(use & STEP_BITS) | state]) >> INDEX_SHIFT];
        if (entry !== 0 && conflict === NONE && !this.force(constraint, entry)) conflict = ~constraint;
      }
    }
    return conflict;
  }

  private force(constraint: number, entry: number): boolean {
    if (entry === CONFLICT) return false;
    const { trail } = this;
    const { slots } = this.wiring;
    for (let bits = forcedBits(entry, this.codes[constraint]); bits !== 0; bits &= bits - 1) {
      const bit = lowestBit(bits);
      const literal = 2 * slots[constraint * CONSTRAINT_SIZE + (bit & (ON_SHIFT - 1))] + (bit < ON_SHIFT ? 1 : 0);
      const value = trail.values[literal];
      if (value === FAILS) return false;
      if (value === OPEN) trail.assign(literal, ~constraint);
    }
    return true;
  }

  /** Takes the trail from `size` on out of the codes. */
  undo(size: number): void {
    const { codes } = this;
    const { starts, uses, steps } = this.wiring;
    const { literals } = this.trail;
    for (let position = size; position < this.head; position++) {
      const literal = literals[position];
      const state = ~literal & 1;
      for (let at = starts[literal >> 1], end = starts[(literal >> 1) + 1]; at < end; at++) {
        const use = uses[at];
        codes[use >> USE_SHIFT] -= steps[(use & STEP_BITS) | state];
      }
    }
    if (this.head > size) this.head = size;
  }

  /**
   * Why the constraint forced the literal at trail position `before`, or, at the trail's end, why it is in conflict.
   * Writes failing literals to `out` from `count` on, and returns the new count. Facts and variables marked above 0
   * cost the caller nothing, so they are relied on and not written. Of the others, the latest are the first left out.
   */
  explain(constraint: number, before: number, marks: Int8Array, out: Int32Array, count: number): number {
    const { candidates } = this;
    const { table, slots, steps, stepsAt, firstCodes } = this.wiring;
    const { values, positions, levels } = this.trail;
    const first = constraint * CONSTRAINT_SIZE;
    const firstStep = stepsAt[constraint];
    let code = firstCodes[constraint];
    let freeCode = code;
    let found = 0;
    for (let slot = 0; slot < CONSTRAINT_SIZE; slot++) {
      const variable = slots[first + slot];
      const value = values[2 * variable];
      if (value === OPEN || variable < FIRST_FREE_VARIABLE) continue;
      const position = positions[variable];
      if (position > before) continue;
      // The forced literal is counted in its opposite state, which makes its reason a conflict like any other.
      const on = position === before ? value === FAILS : value === HOLDS;
      const step = steps[firstStep + 2 * slot + (on ? 1 : 0)];
      code += step;
      if (position === before || marks[variable] > 0 || levels[variable] === 0) {
        freeCode += step;
        continue;
      }
      const candidate = (position << 4) | slot;
      let at = found++;
      for (; at > 0 && candidates[at - 1] < candidate; at--) candidates[at] = candidates[at - 1];
      candidates[at] = candidate;
    }
    if (table[freeCode >> INDEX_SHIFT] === CONFLICT) return count;
    for (let at = 0; at < found; at++) {
      const slot = candidates[at] & 15;
      const literal = 2 * slots[first + slot];
      const holds = values[literal] === HOLDS;
      const without = code - steps[firstStep + 2 * slot + (holds ? 1 : 0)];
      if (table[without >> INDEX_SHIFT] === CONFLICT) code = without;
      else out[count++] = holds ? literal ^ 1 : literal;
    }
    return count;
  }
}
