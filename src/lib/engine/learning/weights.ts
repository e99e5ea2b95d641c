/**
 * How much each variable's part in a conflict counts towards deciding it early. Cells go before helper variables, and
 * cells with little freedom before those with much.
 *
 * Among ancestors that means the generations just before the target. But where generation 0 is as narrowly drawn as the
 * last, as with a reaction and a frozen catalyst, it decides all the others. To begin at the end would then be to guess
 * at outcomes, each of which has to be refuted through every generation.
 */
import { BLANK, FROZEN, HIDDEN, type Definition } from '../definition';
import { FIRST_FREE_VARIABLE, type Problem } from '../problem/problem';

const HELPER_WEIGHT = 0.5;
/** Each generation nearer to the target weighs this much more. @fitted ancestors */
const LATER_WEIGHT = 1.8;
const WEIGHTED_GENERATIONS = 4;
/** The last generation is a target if it has at most this share of the blank cells of generation 0. */
const TARGET_SHARE = 0.75;

export function weightsOf({ definition, firstDerived, variableOf }: Problem, allVariables: number): Float64Array {
  const { width, height, generations } = definition;
  const weights = new Float64Array(allVariables).fill(HELPER_WEIGHT).fill(1, FIRST_FREE_VARIABLE, firstDerived);
  if (!leadsBackFromTarget(definition)) return weights;
  // A frozen cell is in every generation, and ends with the weight of the last.
  variableOf.forEach((variable, cell) => {
    const stepsBack = generations - 1 - Math.floor(cell / (width * height));
    weights[variable] = LATER_WEIGHT ** Math.max(0, WEIGHTED_GENERATIONS - stepsBack);
  });
  return weights;
}

function leadsBackFromTarget({ parentsOnly, width, height, cells }: Definition): boolean {
  const area = width * height;
  const frozen = new Uint8Array(area);
  cells.forEach((kind, cell) => (frozen[cell % area] |= Number(kind === FROZEN)));
  const blanksIn = (plane: Uint8Array): number =>
    plane.filter((kind, at) => (kind === BLANK || kind === HIDDEN) && !frozen[at]).length;
  return parentsOnly && blanksIn(cells.subarray(-area)) <= TARGET_SHARE * blanksIn(cells.subarray(0, area));
}
