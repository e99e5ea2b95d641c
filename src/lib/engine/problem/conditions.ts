/**
 * What a solution must meet beyond the rule, as chains: lists of pairs of variables, stored flat. They cover the
 * non-empty generation 0, `onInColumn`, `onInRow`, subperiods and the reduction. Engines read the other four limits
 * from the definition.
 */
import { preservesRule } from '../../life/rule';
import { cycleOf, HIDDEN, OFF, ON, type Definition } from '../definition';
import { frontHalfOf, sideSlides } from '../distinct/placing';
import { planeOf, type Repeat } from '../plane';
import { FIRST_FREE_VARIABLE, variableAt, type Problem } from './problem';
import { renamed } from './stilled';
import { blockingCells, comparingOrder, imageMaps, slideMap, type Reduction } from '../symmetry/reduction';

export interface Conditions {
  /** In each, some pair differs. "One of these is on" is a chain of pairs with variable 0. An empty one never holds. */
  differ: Int32Array[];
  /** In each, the first pair that differs, if any does, is on and off in that order. */
  ordered: Int32Array[];
}

export function conditionsOf(problem: Problem, reduction: Reduction): Conditions {
  const { definition, variableOf, liveOf } = problem;
  const { width, height, limits } = definition;
  const someOn = (cells: number[], variables = liveOf): Int32Array => chainOf(pairsOf(cells, variables, () => OFF));
  const first = Array.from({ length: width * height }, (_, cell) => cell);
  const differ = [someOn(first), ...possibleRepeats(definition).map((repeat) => repeatChain(problem, repeat))];
  if (limits.onInColumn !== undefined) differ.push(someOn(first.filter((cell) => cell % width === limits.onInColumn)));
  if (limits.onInRow !== undefined)
    differ.push(someOn(first.slice(limits.onInRow * width, (limits.onInRow + 1) * width)));
  if (reduction.front) differ.push(someOn(blockingCells(slideMap(definition, reduction.front)), variableOf));
  if (problem.distinction && !reduction.peeling) {
    for (const side of sideSlides(definition, reduction))
      differ.push(someOn(blockingCells(slideMap(definition, side)), variableOf));
    const half = frontHalfOf(definition, reduction);
    if (half) differ.push(chainOf(pairsOf(half, variableOf, (cell) => variableOf[cell % (width * height)])));
  }
  return { differ: differ.filter((chain) => !differsAlready(chain)), ordered: orderedChains(problem, reduction) };
}

/** The same chains that must differ, in a problem that has fewer variables (stilled.ts). */
export function renamedChains(differ: Int32Array[], names: Int32Array): Int32Array[] {
  return differ.map((chain) => chainOf(renamed(chain, names))).filter((chain) => !differsAlready(chain));
}

/**
 * The subperiods to rule out. A pattern that repeats early moves at the same speed as over its whole cycle, so each
 * divisor of the cycle has one possible shift. The list is complete if `repeatsAreComplete`.
 */
export function possibleRepeats(definition: Definition): Repeat[] {
  const { generations, parentsOnly, subperiods } = definition;
  if (parentsOnly || subperiods) return [];
  const plane = planeOf(definition);
  if (!plane.isClosed) return plane.bannedRepeats();
  const { generations: cycle, dx, dy } = cycleOf(definition);
  const repeats = Array.from({ length: generations - 1 }, (_, index) => index + 1)
    .map((generation) => ({ generation, dx: (dx * generation) / cycle, dy: (dy * generation) / cycle }))
    .filter((each) => cycle % each.generation === 0 && Number.isInteger(each.dx) && Number.isInteger(each.dy));
  return repeats.filter((each) => !repeats.some((later) => later !== each && later.generation % each.generation === 0));
}

/** Under a rule that the motion's transform changes, the cycle never closes, and any shift may be a subperiod. */
export function repeatsAreComplete(definition: Definition): boolean {
  const { rule, motion, parentsOnly, subperiods } = definition;
  return parentsOnly || subperiods || !planeOf(definition).isClosed || preservesRule(motion.transform, rule);
}

/** The chain that differs unless the repeat happens. Hidden cells have no say. */
export function repeatChain(problem: Problem, { generation, dx, dy }: Repeat): Int32Array {
  const { definition } = problem;
  const { width, height, generations, cells } = definition;
  const plane = planeOf(definition);
  const pairs: number[] = [];
  const compare = (x: number, y: number, first: number): void => {
    const later = (first + generation) % generations;
    const isHidden = (cell: number): boolean => cell >= 0 && cells[cell] === HIDDEN;
    if (isHidden(plane.cellAt(x, y, first)) || isHidden(plane.cellAt(x + dx, y + dy, later))) return;
    pairs.push(variableAt(problem, x, y, first), variableAt(problem, x + dx, y + dy, later));
  };
  for (const first of plane.phasesAtStart()) {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        compare(x, y, first);
        if (dx !== 0 || dy !== 0) compare(x - dx, y - dy, first);
      }
    }
  }
  return chainOf(pairs);
}

function orderedChains({ definition, variableOf }: Problem, reduction: Reduction): Int32Array[] {
  const maps = reduction.peeling ? [] : imageMaps(definition, reduction);
  const order = maps.length > 0 ? comparingOrder(definition, reduction) : [];
  return maps.map((map) => chainOf(pairsOf(order, variableOf, (cell) => variableOf[map[cell]])));
}

/** The variable of each cell, followed by its partner. */
function pairsOf(cells: ArrayLike<number>, variableOf: Int32Array, partnerOf: (cell: number) => number): Int32Array {
  const pairs = new Int32Array(2 * cells.length);
  for (let i = 0; i < cells.length; i++) {
    pairs[2 * i] = variableOf[cells[i]];
    pairs[2 * i + 1] = partnerOf(cells[i]);
  }
  return pairs;
}

/** Leaves out pairs that cannot be the first to differ: a variable with itself, and a pair that came before. */
function chainOf(pairs: ArrayLike<number>): Int32Array {
  const seen = new Set<number>();
  const chain: number[] = [];
  for (let i = 0; i < pairs.length; i += 2) {
    const key = Math.min(pairs[i], pairs[i + 1]) * 2 ** 20 + Math.max(pairs[i], pairs[i + 1]);
    if (pairs[i] === pairs[i + 1] || seen.has(key)) continue;
    seen.add(key);
    chain.push(pairs[i], pairs[i + 1]);
  }
  return new Int32Array(chain);
}

function differsAlready(chain: Int32Array): boolean {
  return chain.some((variable, i) => variable === ON && chain[i ^ 1] < FIRST_FREE_VARIABLE);
}
