/** Rule constraints as plain clauses, for other solvers: one for each least set of states that contradicts the rule. */
import { wire } from '../cell/wiring';
import { CONFLICT, INDEX_SHIFT, TEN_SLOTS } from '../problem/implications';
import { CONSTRAINT_SIZE, FIRST_FREE_VARIABLE } from '../problem/problem';
import { literalOf, type Formula, type Literal } from './formula';

/** A clause over a constraint's slots: twice each slot, plus the state that it must not have. */
type Template = number[];

export interface RuleClauses extends Iterable<Literal[]> {
  count: number;
}

export function ruleClauses(formula: Formula): RuleClauses {
  const { table, steps, stepsAt, slots, firstCodes } = wire(formula, formula.rule);
  // The first code tells a constraint's shape and its constants, which is all that its clauses depend on.
  const templates = new Map<number, Template[]>();
  let count = 0;
  firstCodes.forEach((code, constraint) => {
    const isFree = (slot: number): boolean => slots[constraint * CONSTRAINT_SIZE + slot] >= FIRST_FREE_VARIABLE;
    if (!templates.has(code)) {
      templates.set(code, leastConflicts(table, steps.subarray(stepsAt[constraint]), code, TEN_SLOTS.filter(isFree)));
    }
    count += templates.get(code)!.length;
  });
  return {
    count,
    *[Symbol.iterator]() {
      for (const [constraint, code] of firstCodes.entries()) {
        for (const template of templates.get(code)!) {
          yield template.map((at) => literalOf(slots[constraint * CONSTRAINT_SIZE + (at >> 1)], (at & 1) === 0));
        }
      }
    },
  };
}

function leastConflicts(table: Int32Array, steps: Int32Array, firstCode: number, free: number[]): Template[] {
  const found: Template[] = [];
  const conflicts = (code: number): boolean => table[code >> INDEX_SHIFT] === CONFLICT;
  const extend = (code: number, states: Template, from: number): void => {
    if (conflicts(code)) {
      if (states.every((at) => !conflicts(code - steps[at]))) found.push(states);
      return;
    }
    for (let next = from; next < free.length; next++) {
      for (const at of [2 * free[next], 2 * free[next] + 1]) extend(code + steps[at], [...states, at], next + 1);
    }
  };
  extend(firstCode, [], 0);
  return found;
}
