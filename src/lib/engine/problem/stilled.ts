/**
 * A problem in which more positions are still. It is what `compile` would give, but is made by renaming the variables of
 * the whole problem, in a fraction of the time: each worker and each unit does it for dozens of rotor cases. It is only for
 * definitions that allow peeling, which have no gates and no sums.
 */
import { OFF, ON } from '../definition';
import { siftConstraints } from './constraints';
import { FIRST_FREE_VARIABLE, type Problem } from './problem';

export interface Stilled {
  problem: Problem;
  /** For each variable of the whole problem, the one that it has become. */
  names: Int32Array;
}

/** `periods` has a 1 for each still position, and for its images under the symmetry. */
export function stilled(whole: Problem, periods: Uint8Array): Stilled {
  const { names, contradiction } = mergePhases(whole, periods);
  const kept: number[] = [];
  for (let variable = 0; variable < names.length; variable++) {
    names[variable] = names[variable] === variable ? kept.push(variable) - 1 : names[names[variable]];
  }
  // A spread would give each case a hidden class of its own, and V8 would compile its readers again and again.
  const definition = Object.assign({}, whole.definition, { periods });
  const problem = Object.assign({}, whole, {
    definition,
    variables: kept.length,
    firstDerived: kept.length,
    variableOf: renamed(whole.variableOf, names),
    cellOf: new Int32Array(kept.map((variable) => whole.cellOf[variable])),
    roles: new Uint8Array(kept.map((variable) => whole.roles[variable])),
    rest: new Uint8Array(kept.length),
    liveOf: renamed(whole.liveOf, names),
    ...siftConstraints(definition, renamed(whole.constraints, names), whole.centres.slice()),
    contradiction: whole.contradiction ?? contradiction,
  });
  return { problem, names };
}

export function renamed(variables: Int32Array, names: Int32Array): Int32Array {
  const result = new Int32Array(variables.length);
  for (let i = 0; i < result.length; i++) result[i] = names[variables[i]];
  return result;
}

/** The variables of a still position all take the name of the least, which is its constant if it has one. */
function mergePhases(
  { variables, variableOf }: Problem,
  periods: Uint8Array,
): { names: Int32Array; contradiction?: number } {
  const area = periods.length;
  const names = new Int32Array(variables).map((_, variable) => variable);
  let contradiction: number | undefined;
  for (let position = 0; position < area; position++) {
    if (periods[position] === 0) continue;
    let least = variables;
    for (let cell = position; cell < variableOf.length; cell += area) least = Math.min(least, variableOf[cell]);
    for (let cell = position; cell < variableOf.length; cell += area) {
      if (variableOf[cell] >= FIRST_FREE_VARIABLE) names[variableOf[cell]] = least;
      else if (variableOf[cell] === ON && least === OFF) contradiction ??= cell;
    }
  }
  return { names, contradiction };
}
