/** Puts a unit's steps on the propagator's trail, keeping those that it has in common with the unit before. */
import { UNKNOWN } from '../../life/pattern';
import type { Problem } from '../problem/problem';
import { stepCell, stepState, type Unit } from '../units';
import type { Propagator } from './propagator';

export class Assumptions {
  /** The steps that hold. With the first n of them: the trail's size, and the last position whose key lacks one. */
  private readonly steps: number[] = [];
  private readonly sizes: number[];
  private readonly reaches = [-1];

  constructor(
    private readonly problem: Problem,
    private readonly propagator: Propagator,
    /** For each variable, the position past which every key of a dead end accounts for it. */
    private readonly keyedAfter: Int32Array,
  ) {
    this.sizes = [propagator.size];
  }

  /** The last position in the engine's order at which a step is neither behind the frontier nor in it. */
  get reach(): number {
    return this.reaches[this.steps.length];
  }

  /** False if the steps contradict the problem. */
  change(unit: Unit): boolean {
    const { steps, sizes, reaches, propagator } = this;
    if (propagator.contradiction !== undefined) return false;
    let kept = 0;
    while (kept < steps.length && steps[kept] === unit[kept]) kept++;
    steps.length = kept;
    propagator.undo(sizes[kept]);
    for (let index = kept; index < unit.length; index++) {
      const variable = this.problem.variableOf[stepCell(unit[index])];
      const position = propagator.values[variable] === UNKNOWN ? this.keyedAfter[variable] : -1;
      if (!propagator.assume(variable, stepState(unit[index]))) return false;
      steps.push(unit[index]);
      sizes[index + 1] = propagator.size;
      reaches[index + 1] = Math.max(reaches[index], position);
    }
    return true;
  }
}
