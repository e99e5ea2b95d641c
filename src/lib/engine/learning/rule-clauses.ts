/** Rule constraints as plain clauses, for other solvers: one for each least set of states that contradicts the rule. */
import { wire } from '../cell/wiring';
import { CONFLICT, INDEX_SHIFT, TEN_SLOTS } from '../problem/implications';
import { CONSTRAINT_SIZE, FIRST_FREE_VARIABLE } from '../problem/problem';
import { literalOf, not, TRUE, type Formula, type Literal } from './formula';

/** A clause over a constraint's slots: twice each slot, plus the state that it must not have. */
type Template = number[];

export interface RuleClauses extends Iterable<Literal[]> {
  count: number;
}

export function ruleClauses(formula: Formula): RuleClauses {
  const { table, steps, stepsAt, slots, firstCodes } = wire(formula);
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
  const varying = formula.transitions ? firstCodes.length - formula.gates.length : 0;
  for (let constraint = 0; constraint < varying; constraint++) count += transitionClauses(formula, constraint).length;
  return {
    count,
    *[Symbol.iterator]() {
      for (const [constraint, code] of firstCodes.entries()) {
        for (const template of templates.get(code)!) {
          const clause: Literal[] = [];
          for (const at of template) clause.push(2 * slots[constraint * CONSTRAINT_SIZE + (at >> 1)] + (at & 1));
          yield clause;
        }
      }
      for (let constraint = 0; constraint < varying; constraint++) yield* transitionClauses(formula, constraint);
    },
  };
}

/** For each way to fill a neighbourhood whose transition may vary: its successor is what that transition's variable says. */
function transitionClauses({ constraints, transitions }: Formula, constraint: number): Literal[][] {
  const cells = [...constraints.subarray(constraint * CONSTRAINT_SIZE, (constraint + 1) * CONSTRAINT_SIZE)];
  const successor = cells.pop()!;
  const free = [...new Set(cells.filter((variable) => variable >= FIRST_FREE_VARIABLE))];
  const clauses: Literal[][] = [];
  for (let states = 0; states < 2 ** free.length; states++) {
    const stateOf = (variable: number): number =>
      free.includes(variable) ? (states >> free.indexOf(variable)) & 1 : variable;
    const transition =
      transitions![cells.reduce((neighbourhood, variable) => 2 * neighbourhood + stateOf(variable), 0)];
    if (transition <= TRUE) continue;
    const otherwise = free.map((variable) => literalOf(variable, stateOf(variable) === 0));
    const next = stateOf(successor);
    if (next < FIRST_FREE_VARIABLE) clauses.push([...otherwise, next ? transition : not(transition)]);
    else
      clauses.push(
        [...otherwise, not(transition), literalOf(next)],
        [...otherwise, transition, literalOf(next, false)],
      );
  }
  return clauses;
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
