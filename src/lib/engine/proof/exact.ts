/**
 * The formula that a CNF file holds and a proof refutes. It is exact: it has a model just if the search has a solution,
 * and the cell variables of each model are a solution. No symmetry is broken.
 */
import { InputError } from '../../life/errors';
import type { Definition } from '../definition';
import { obstacleOf } from '../features';
import type { Repeat } from '../plane';
import { conditionsOf, repeatChain, repeatsAreComplete } from '../problem/conditions';
import { compile, type Problem } from '../problem/problem';
import { NO_REDUCTION } from '../symmetry/reduction';
import { encode, ENCODED, type Encoding } from '../learning/encoding';
import { ruleClauses, type RuleClauses } from '../learning/rule-clauses';

const MAX_CLAUSES = 5_000_000;
/** For each constraint. Counting a range's clauses is slow, so a large field is refused on this guess. */
const LEAST_CLAUSES_IN_RANGE = 200;

export interface ExactFormula extends Encoding {
  problem: Problem;
  /** The formula's rule constraints, written out. */
  rules: RuleClauses;
}

export function exactFormula(definition: Definition): ExactFormula {
  const obstacle = obstacleOf(ENCODED, definition);
  if (obstacle) throw new InputError(`this search has no exact CNF: ${obstacle}`);
  const problem = compile(definition);
  const { differ, ordered } = conditionsOf(problem, NO_REDUCTION);
  const repeats = repeatsAreComplete(definition) ? [] : everyRepeat(definition);
  const chains = [...differ, ...repeats.map((repeat) => repeatChain(problem, repeat))];
  const { formula, differences } = encode(problem, { differ: chains, ordered });
  if (definition.range) checkClauseCount(problem.centres.length * LEAST_CLAUSES_IN_RANGE);
  const rules = ruleClauses(formula);
  checkClauseCount(formula.clauseCount + rules.count);
  return { problem, formula, differences, rules };
}

function checkClauseCount(count: number): void {
  if (count <= MAX_CLAUSES) return;
  throw new InputError(`its CNF would have about ${count} clauses, past the limit of ${MAX_CLAUSES}`);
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
