/**
 * The formula says that generation 0 differs from generation k, for each subperiod k. A later phase needs the same of
 * generations t and t + k. That follows backward through time: where two cells differ, so did their neighbourhoods,
 * which is shown by trying every state of one of those.
 */
import { literalOf, not, type Literal } from '../learning/formula';
import { possibleRepeats } from '../problem/conditions';
import { variableAt, type Problem } from '../problem/problem';
import type { Extension } from './extension';

type Pair = [number, number];

/** For pairs of variables, by `keyOf`: a literal that holds only if they differ. */
export type Differences = Map<string, Literal>;

export const keyOf = (pair: Pair): string => String(pair.toSorted((a, b) => a - b));

/** For a pattern that stays in place. `pattern` gives the literal that says that a variable is on. */
export class LaterPhases {
  /** The generations to compare, each after those that follow from it by the rule. */
  private readonly steps: Pair[] = [];

  /** It adds to `differences` those of all later phases. */
  constructor(
    private readonly extension: Extension,
    private readonly problem: Problem,
    private readonly differences: Differences,
    private readonly pattern: (literal: Literal) => Literal,
  ) {
    const { generations } = problem.definition;
    for (const { generation: gap } of possibleRepeats(problem.definition)) {
      // Half a period on, the two generations have only changed places.
      const last = 2 * gap === generations ? gap : 0;
      for (let first = generations - 1; first > last; first--) this.steps.push([first, first + gap]);
    }
    for (const step of this.steps) {
      for (const { pair } of this.pairsIn(step)) {
        const [one, other] = pair.map((variable) => pattern(literalOf(variable)));
        differences.set(keyOf(pair), extension.choice([one, not(one)], [not(other), other]));
      }
    }
  }

  /** The formula must hold of the pattern by now. It yields after each cell. */
  *explain(): Generator<void> {
    const differs = (pair: Pair): Literal => this.differences.get(keyOf(pair))!;
    for (const [first, second] of this.steps) {
      for (const { x, y, pair } of this.pairsIn([first + 1, second + 1])) {
        const around = this.pairsIn([first, second], [x - 1, x + 1], [y - 1, y + 1]).map((each) => each.pair);
        const cells = around.map(([variable]) => this.pattern(literalOf(variable)));
        yield this.extension.addByTrying([not(differs(pair)), ...around.map(differs)], cells);
      }
      this.extension.add(this.pairsIn([first, second]).map(({ pair }) => differs(pair)));
    }
  }

  /** The variables of two generations, each pair once, between these columns and rows or else in the whole field. */
  private pairsIn(
    generations: Pair,
    [left, right] = [0, this.problem.definition.width - 1],
    [top, bottom] = [0, this.problem.definition.height - 1],
  ): { x: number; y: number; pair: Pair }[] {
    const { problem } = this;
    const pairs = new Map<string, { x: number; y: number; pair: Pair }>();
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const pair = generations.map((each) =>
          variableAt(problem, x, y, each % problem.definition.generations),
        ) as Pair;
        if (pair[0] !== pair[1]) pairs.set(keyOf(pair), { x, y, pair });
      }
    }
    return [...pairs.values()];
  }
}
