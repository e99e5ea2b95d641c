/**
 * A search as DIMACS CNF, for any SAT solver. It is exact: it has a model just if the search has a solution, and the
 * cell variables of each model are a solution. No symmetry is broken. docs/learning-engine.md describes the comments.
 */
import { conditionsOf, repeatChain, repeatsAreComplete } from '../../engine/problem/conditions';
import type { Repeat } from '../../engine/plane';
import { cellCount, type Definition } from '../../engine/definition';
import { obstacleOf } from '../../engine/features';
import { encode, ENCODED } from '../../engine/learning/encoding';
import { literalOf, variableOf, type Literal } from '../../engine/learning/formula';
import { ruleClauses } from '../../engine/learning/rule-clauses';
import { compile, FIRST_FREE_VARIABLE, shownVariables, type Problem } from '../../engine/problem/problem';
import { describeRule } from '../../engine/results/scope';
import { NO_REDUCTION } from '../../engine/symmetry/reduction';
import { InputError } from '../../life/errors';

const CNF_VERSION = 1;
const MAX_CNF_CLAUSES = 5_000_000;
/** For each constraint. Counting a range's clauses is slow, so a large field is refused on this guess. */
const LEAST_CLAUSES_IN_RANGE = 200;

export function makeCnf(definition: Definition): string {
  const obstacle = obstacleOf(ENCODED, definition);
  if (obstacle) throw new InputError(`this search has no exact CNF: ${obstacle}`);
  const problem = compile(definition);
  const { differ, ordered } = conditionsOf(problem, NO_REDUCTION);
  const repeats = repeatsAreComplete(definition) ? [] : everyRepeat(definition);
  const chains = [...differ, ...repeats.map((repeat) => repeatChain(problem, repeat))];
  const { formula } = encode(problem, { differ: chains, ordered });
  if (definition.range) checkClauseCount(problem.centres.length * LEAST_CLAUSES_IN_RANGE);
  const rules = ruleClauses(formula);
  const count = formula.clauseCount + rules.count;
  checkClauseCount(count);
  const lines = [...comments(problem), `p cnf ${formula.variables - FIRST_FREE_VARIABLE} ${count}`];
  for (const clauses of [formula.clauses(), rules]) {
    for (const clause of clauses) lines.push([...Array.from(clause, numberOf), 0].join(' '));
  }
  return `${lines.join('\n')}\n`;
}

function checkClauseCount(count: number): void {
  if (count <= MAX_CNF_CLAUSES) return;
  throw new InputError(`its CNF would have about ${count} clauses, past the limit of ${MAX_CNF_CLAUSES}`);
}

/** Each later generation with each shift that it can reach, at one cell a generation. */
function everyRepeat(definition: Definition): Repeat[] {
  const { width, height, generations } = definition;
  const repeats: Repeat[] = [];
  for (let generation = 1; generation < generations; generation++) {
    const [across, down] = [width, height].map((side) => Math.min(generation, side - 1));
    for (let dy = -down; dy <= down; dy++) {
      for (let dx = -across; dx <= across; dx++) repeats.push({ generation, dx, dy });
    }
    checkClauseCount(2 * repeats.length * width * height);
  }
  return repeats;
}

function numberOf(literal: Literal): number {
  const variable = variableOf(literal);
  const number = variable - FIRST_FREE_VARIABLE + 1;
  return literal === literalOf(variable) ? number : -number;
}

function comments(problem: Problem): string[] {
  const { definition, variableOf: variableOfCell } = problem;
  const { width, height } = definition;
  const name = (variable: number): string => '.o'[variable] ?? String(numberOf(literalOf(variable)));
  const rows = Array.from({ length: cellCount(definition) / width }, (_, row) => {
    const cells = Array.from(variableOfCell.subarray(row * width, (row + 1) * width), name);
    return `c generation ${Math.floor(row / height)} row ${row % height}: ${cells.join(' ')}`;
  });
  const cellVariables = shownVariables(problem).map(name);
  return [
    `c lifesmith-cnf ${CNF_VERSION}, rule ${describeRule(definition)}`,
    ...rows,
    `c ind ${[...cellVariables, 0].join(' ')}`,
  ];
}
