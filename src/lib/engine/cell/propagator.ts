/**
 * Decides variables and follows what the rule then forces, with undo. Each constraint keeps the code of its state
 * (implications.ts), offset to the table of its shape, so a decision costs one addition and one lookup per constraint.
 */
import { UNKNOWN } from '../../life/pattern';
import { ON } from '../definition';
import { CONFLICT, forcedBits, INDEX_SHIFT, ON_SHIFT } from '../problem/implications';
import { CONSTRAINT_SIZE, FIRST_FREE_VARIABLE, type Problem } from '../problem/problem';
import { STEP_BITS, USE_SHIFT, wire, type Wiring } from './wiring';

export class Propagator {
  /** Off, on or unknown, for each variable. */
  readonly values: Uint8Array;
  /** The decided variables, in the order of their deciding. */
  readonly trail: Int32Array;
  size = 0;
  readonly codes: Int32Array;
  readonly wiring: Wiring;
  /** A cell at which the given cells alone lead to a contradiction. If there is one, nothing may be decided. */
  readonly contradiction: number | undefined;

  /** The variables on the trail before this index are counted in `codes`. */
  private counted = 0;
  private failed = 0;

  constructor(problem: Problem) {
    this.values = new Uint8Array(problem.variables).fill(UNKNOWN, FIRST_FREE_VARIABLE);
    this.values[ON] = ON;
    this.trail = new Int32Array(problem.variables);
    this.wiring = wire(problem);
    this.codes = this.wiring.firstCodes.slice();
    this.contradiction = problem.contradiction ?? (this.settleGivenCells() ? undefined : problem.centres[this.failed]);
  }

  /** Decides an unknown variable. After a contradiction (false), undo to a size from before the call. */
  decide(variable: number, state: number): boolean {
    this.values[variable] = state;
    this.trail[this.size++] = variable;
    return this.propagate();
  }

  /** As `decide`, for a variable that may be known already. */
  assume(variable: number, state: number): boolean {
    return this.values[variable] === UNKNOWN ? this.decide(variable, state) : this.values[variable] === state;
  }

  /** Forgets all but the first `size` variables of the trail. */
  undo(size: number): void {
    const { values, trail, codes, counted } = this;
    const { starts, uses, steps } = this.wiring;
    for (let i = this.size - 1; i >= size; i--) {
      const variable = trail[i];
      if (i < counted) {
        const state = values[variable];
        for (let at = starts[variable], end = starts[variable + 1]; at < end; at++) {
          const use = uses[at];
          codes[use >> USE_SHIFT] -= steps[(use & STEP_BITS) | state];
        }
      }
      values[variable] = UNKNOWN;
    }
    this.size = this.counted = size;
  }

  private settleGivenCells(): boolean {
    const holds = this.codes.every((code, constraint) =>
      this.force(constraint, this.wiring.table[code >> INDEX_SHIFT]),
    );
    return holds && this.propagate();
  }

  private propagate(): boolean {
    const { values, trail, codes } = this;
    const { starts, uses, steps, table } = this.wiring;
    let holds = true;
    let counted = this.counted;
    while (holds && counted < this.size) {
      const variable = trail[counted++];
      const state = values[variable];
      for (let at = starts[variable], end = starts[variable + 1]; at < end; at++) {
        const use = uses[at];
        const constraint = use >> USE_SHIFT;
        const entry = table[(codes[constraint] += steps[(use & STEP_BITS) | state]) >> INDEX_SHIFT];
        if (entry !== 0 && holds) holds = this.force(constraint, entry);
      }
    }
    this.counted = counted;
    return holds;
  }

  /** Puts on the trail what a table entry forces. */
  private force(constraint: number, entry: number): boolean {
    this.failed = constraint;
    if (entry === CONFLICT) return false;
    const { values } = this;
    const { slots } = this.wiring;
    for (let bits = forcedBits(entry, this.codes[constraint]); bits !== 0;) {
      const bit = 31 - Math.clz32(bits);
      bits ^= 1 << bit;
      const state = bit >> 4;
      const variable = slots[constraint * CONSTRAINT_SIZE + (bit & (ON_SHIFT - 1))];
      if (values[variable] === UNKNOWN) {
        values[variable] = state;
        this.trail[this.size++] = variable;
      } else if (values[variable] !== state) {
        return false;
      }
    }
    return true;
  }
}
