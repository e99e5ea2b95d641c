/**
 * A compiled problem as a formula, for the learning engine and for CNF files. The problem's variables keep their
 * numbers. Helper variables follow them, and are only ever implied one way, so a solution may have several models.
 */
import { transitionsOf } from '../../life/transitions';
import type { Limits, RuleRange } from '../definition';
import { supportFor } from '../features';
import type { Conditions } from '../problem/conditions';
import { EITHER } from '../problem/implications';
import { FIRST_FREE_VARIABLE, type Problem } from '../problem/problem';
import type { Sum } from '../problem/sums';
import { CLAUSE_ALLOWANCE, Counter, type Term } from './counter';
import { FALSE, Formula, literalOf, not, TRUE, type Literal } from './formula';

/** The features for which the formula is exact. */
export const ENCODED = {
  ...supportFor('anisotropicRule', 'shift', 'transform', 'parents', 'symmetry', 'subperiods'),
  ...supportFor('offCells', 'onCells', 'frozenCells'),
  ...supportFor('looseCells', 'hiddenCells', 'periods', 'ties', 'counts', 'tiling', 'background', 'b0', 'ruleRange'),
  ...supportFor('onInColumn', 'onInRow', 'maxCells', 'maxCellsPerColumn', 'maxColumnWidth', 'nearColumns'),
};

/** The limits that are not chains. */
export type CountingLimits = Omit<Limits, 'onInColumn' | 'onInRow'>;

export interface Encoding {
  formula: Formula;
  /** Counts generation 0, if its population is bounded. */
  population?: Counter;
  /** The helper variables that say that two cells differ, and the variables of those cells. */
  differences: Difference[];
}

export interface Difference {
  literal: Literal;
  low: number;
  high: number;
}

export function encode(
  problem: Problem,
  conditions: Conditions,
  { maxCells, maxCellsPerColumn, maxColumnWidth, nearColumns }: CountingLimits = problem.definition.limits,
): Encoding {
  const { range, width } = problem.definition;
  const formula = new Formula(problem.law);
  formula.variables = problem.variables;
  formula.gates = problem.gates;
  if (range) formula.transitions = addTransitions(formula, range);
  formula.addConstraints(problem.constraints);
  if (problem.contradiction !== undefined) formula.addClause([]);
  const differences = conditions.differ.flatMap((chain) => requireDifference(formula, chain));
  for (const chain of conditions.ordered) requireOrder(formula, chain);
  const addends = problem.sums.reduce((count, sum) => count + sum.addends.length, 1);
  for (const sum of problem.sums) boundSum(formula, sum, (CLAUSE_ALLOWANCE * sum.addends.length) / addends);

  if ((maxCells ?? maxCellsPerColumn ?? maxColumnWidth ?? nearColumns) === undefined) return { formula, differences };
  const columns = columnsOf(problem, problem.liveOf);
  for (const column of columns) {
    if (maxCellsPerColumn !== undefined) limitCount(formula, [column], maxCellsPerColumn, CLAUSE_ALLOWANCE / width);
    if (maxColumnWidth !== undefined) limitSpread(formula, column, maxColumnWidth);
  }
  if (nearColumns !== undefined) requireNearness(formula, columns, nearColumns);
  if (maxCells === undefined) return { formula, differences };
  return { formula, differences, population: limitCount(formula, columns, maxCells, CLAUSE_ALLOWANCE) };
}

/** A variable for each transition that may vary. */
function addTransitions(formula: Formula, { totalistic }: RuleRange): Int32Array {
  const literals = Int32Array.from(formula.law.table, (next) => literalOf(next === EITHER ? 0 : next));
  transitionsOf(totalistic).forEach((first, each) => {
    if (formula.law.table[each] === EITHER) literals[each] = first === each ? formula.addVariable() : literals[first];
  });
  return literals;
}

/** At least so many on is at most all the rest off. */
function boundSum(formula: Formula, { addends, min, max }: Sum, allowance: number): void {
  const total = addends.reduce((sum, { weight }) => sum + weight, 0);
  const bound = (on: boolean, most: number): void => {
    const terms = addends.map(({ variable, ...term }) => ({ ...term, literal: literalOf(variable, on) }));
    for (const clause of new Counter(formula, terms, most, allowance).atMost(most)) formula.addClause(clause);
  };
  if (max < total) bound(true, max);
  if (min <= 0) return;
  if (addends.every(({ weight }) => weight >= min))
    formula.addClause(addends.map(({ variable }) => literalOf(variable)));
  else bound(false, total - min);
}

export function boundObjective(formula: Formula, problem: Problem, most: number): Counter {
  return limitCount(formula, columnsOf(problem, problem.objective!), most, CLAUSE_ALLOWANCE);
}

/** A variable for each position, column by column. */
function columnsOf(problem: Problem, variables: ArrayLike<number>): Literal[][] {
  const { width, height } = problem.definition;
  return Array.from({ length: width }, (_, x) =>
    Array.from({ length: height }, (_, y) => literalOf(variables[y * width + x])),
  );
}

function requireDifference(formula: Formula, chain: Int32Array): Difference[] {
  const differences: Literal[] = [];
  const helpers: Difference[] = [];
  for (let at = 0; at < chain.length; at += 2) {
    const low = Math.min(chain[at], chain[at + 1]);
    const high = Math.max(chain[at], chain[at + 1]);
    if (low < FIRST_FREE_VARIABLE) {
      differences.push(literalOf(high, literalOf(low) === FALSE));
      continue;
    }
    const differs = formula.addVariable();
    for (const on of [true, false]) formula.addClause([not(differs), literalOf(low, on), literalOf(high, on)]);
    differences.push(differs);
    helpers.push({ literal: differs, low, high });
  }
  formula.addClause(differences);
  return helpers;
}

/** Gives for each pair a new literal that holds if all pairs up to that one are equal. */
export function requireOrder(formula: Formula, chain: Int32Array): Literal[] {
  const ties: Literal[] = [];
  let equalSoFar = TRUE;
  for (let at = 0; at < chain.length; at += 2) {
    const [first, second] = [literalOf(chain[at]), literalOf(chain[at + 1])];
    const stillEqual = formula.addVariable();
    formula.addClause([not(equalSoFar), first, not(second)]);
    formula.addClause([not(equalSoFar), first, stillEqual]);
    formula.addClause([not(equalSoFar), not(second), stillEqual]);
    ties.push((equalSoFar = stillEqual));
  }
  return ties;
}

function limitCount(formula: Formula, columns: Literal[][], most: number, allowance: number): Counter {
  const terms = new Map<Literal, Term>();
  columns.forEach((column, x) => {
    column.forEach((literal, y) => {
      if (!terms.has(literal)) terms.set(literal, { literal, weight: 0, x, y });
      terms.get(literal)!.weight++;
    });
  });
  const counter = new Counter(formula, [...terms.values()], most, allowance);
  for (const clause of counter.atMost(most)) formula.addClause(clause);
  return counter;
}

/** No two on cells of the column are `spread` or more rows apart. */
function limitSpread(formula: Formula, column: Literal[], spread: number): void {
  let onAbove = FALSE;
  for (let y = 0; y + spread < column.length; y++) {
    const onSoFar = formula.addVariable();
    formula.addClause([not(onAbove), onSoFar]);
    formula.addClause([not(column[y]), onSoFar]);
    formula.addClause([not(onSoFar), not(column[y + spread])]);
    onAbove = onSoFar;
  }
}

function requireNearness(formula: Formula, columns: Literal[][], reach: number): void {
  const nearInColumn = columns.map((column) => someWithin(formula, column, reach, reach));
  columns[0].forEach((_, y) => {
    const row = nearInColumn.map((column) => column[y]);
    const nearBefore = reach > 0 ? someWithin(formula, row, reach - 1, 0) : [];
    for (let x = 1; x < columns.length; x++) formula.addClause([not(columns[x][y]), nearBefore[x - 1] ?? FALSE]);
  });
}

/**
 * For each place, a literal that implies that one from `before` places back to `after` places on holds. The line is cut
 * into blocks as long as that window, so each window is the end of one block and the start of the next, at any length.
 */
function someWithin(formula: Formula, line: Literal[], before: number, after: number): Literal[] {
  const padding = (count: number): Literal[] => Array(Math.min(count, line.length)).fill(FALSE);
  const padded = [...padding(before), ...line, ...padding(after)];
  const window = padded.length - line.length + 1;
  const fromStart = [...padded];
  const toEnd = [...padded];
  for (let at = 1; at < padded.length; at++) {
    if (at % window !== 0) fromStart[at] = either(formula, fromStart[at - 1], padded[at]);
    const back = padded.length - at;
    if (back % window !== 0) toEnd[back - 1] = either(formula, toEnd[back], padded[back - 1]);
  }
  return line.map((_, at) => either(formula, toEnd[at], fromStart[at + window - 1]));
}

/** A literal that implies that one of the two holds. */
function either(formula: Formula, first: Literal, second: Literal): Literal {
  if (first === FALSE || first === second) return second;
  if (second === FALSE) return first;
  const some = formula.addVariable();
  formula.addClause([not(some), first, second]);
  return some;
}
