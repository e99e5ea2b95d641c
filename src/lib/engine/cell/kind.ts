/** When to use the cell engine: it is the usual guess, and the only engine for an order that the user spells out. */
import { SYMMETRY_GROUPS, type Point } from '../../life/transform';
import { OFF, type Definition } from '../definition';
import { RANK, type Brief, type Engine, type EngineKind, type EngineMaker, type Offer, type Plan } from '../engine';
import { featuresOf, obstacleOf, supportFor, type Feature } from '../features';
import { objectiveOf } from '../goal';
import { hasCellOptions, type SearchOptions, type Side } from '../options';
import { breadth, FROM_SIDE, shiftOf } from '../planning/directions';
import type { Problem } from '../problem/problem';
import type { Sweep } from '../sweep';
import { allowsPeeling } from '../symmetry/admission';
import type { Reduction } from '../symmetry/reduction';
import { CellEngine, type CellSettings } from './engine';
import { RotorFirstEngine } from './rotor-first';

type CellPlan = Plan & CellSettings;

const SUPPORT = {
  ...supportFor('anisotropicRule', 'shift', 'transform', 'parents', 'symmetry', 'subperiods'),
  ...supportFor('offCells', 'onCells', 'frozenCells', 'uncheckedCells'),
  ...supportFor('looseCells', 'hiddenCells', 'periods', 'ties', 'counts', 'tiling', 'background', 'b0'),
  ...supportFor('onInColumn', 'onInRow', 'maxCells', 'maxCellsPerColumn', 'maxColumnWidth', 'nearColumns'),
};

const CORNERS: Record<Side, Point> = { left: [1, 1], right: [-1, -1], top: [-1, 1], bottom: [1, -1] };
/** @fitted cell-estimates */
const SHORTFALL = 3;

/** Each case has a tag in the keys of dead ends. */
const MAX_PEELED_POSITIONS = 1000;
/** From so many free cells on, less their mirror images, it goes rotor first. @fitted shapes */
const LEAST_PEELED_CELLS = 160;
/** Unless one side is more than so many times the other. @fitted shapes */
const MAX_ASPECT = 2;
const NOT_FOR_ROTOR_FIRST: Feature[] = ['onCells', 'frozenCells', 'subperiods', 'onInColumn', 'onInRow', 'nearColumns'];

export const CELL: EngineKind<CellPlan> = {
  traits: {
    probeBudget: 12,
    dearProbes: false,
    shortfall: SHORTFALL,
    cutBudget: 50,
    piecesPerShare: 192,
    outrunsEstimates: false,
    walksInOrder: true,
  },

  offer(brief) {
    const { definition, options, directions } = brief;
    const obstacle = obstacleOf(SUPPORT, definition);
    if (obstacle) return { obstacle };
    if (hasCellOptions(options)) return [{ plan: spelledOut(options), rank: RANK.usual }];
    const sweeps = directions.map((along, index) => ({
      plan: planAlong(definition, along),
      rank: index === 0 ? RANK.usual : RANK.lastResort,
    }));
    return [...rotorFirstOffers(brief), ...agarOffers(brief), ...sweeps];
  },
};

export const makeCellEngine: EngineMaker<CellPlan> = (problem, conditions, plan) =>
  new CellEngine(problem, conditions, plan);

export function makeRotorFirstEngine(problem: Problem, reduction: Reduction, plan: Plan): Engine {
  return new RotorFirstEngine(problem, reduction, plan as CellPlan);
}

function rotorFirstOffers({ definition, goal, options, directions }: Brief): Offer<CellPlan>[] {
  const hasBound = goal === 'combine' || objectiveOf(goal) !== undefined;
  const isTooLarge = definition.width * definition.height > MAX_PEELED_POSITIONS;
  if (options.side || hasBound || isTooLarge || !allowsPeeling(definition)) return [];
  const plan = { ...planAlong(definition, directions[0]), rotorFirst: true };
  return [{ plan, rank: suitsRotorFirst(definition) ? RANK.madeForIt : RANK.rival }];
}

/** A sweep round a torus carries its start along, so there it is better to choose one generation, which decides the rest. */
function agarOffers({ definition, options, directions }: Brief): Offer<CellPlan>[] {
  if (options.side || !definition.tiling.x || !definition.tiling.y) return [];
  const plan: CellPlan = { ...planAlong(definition, directions[0]), grain: 'generation' };
  return [{ plan, rank: isSquarish(definition) ? RANK.usual : RANK.rival }];
}

function isSquarish(definition: Definition): boolean {
  const sides = [breadth(definition, [1, 0]), breadth(definition, [0, 1])];
  return Math.max(...sides) <= MAX_ASPECT * Math.min(...sides);
}

/** A long box is better swept, with its dead ends, and a small one is over before its cases are compiled. */
function suitsRotorFirst(definition: Definition): boolean {
  const { cells, symmetry } = definition;
  return (
    !featuresOf(definition).some((feature) => NOT_FOR_ROTOR_FIRST.includes(feature)) &&
    isSquarish(definition) &&
    cells.filter((kind) => kind !== OFF).length >= LEAST_PEELED_CELLS * SYMMETRY_GROUPS[symmetry].length
  );
}

function spelledOut(options: SearchOptions): CellPlan {
  const { order = 'lines', side = 'left', generationsFirst = true, wide = false, middleFirst } = options;
  const [x, y] = order === 'lines' ? FROM_SIDE[side] : CORNERS[side];
  const sweep: Sweep = { along: [x, order === 'knightship' ? 2 * y : y], middleOut: wide };
  return { engine: 'cell', sweep, grain: generationsFirst ? 'position' : 'generation', middleFirst, options };
}

function planAlong(definition: Definition, along: Point): CellPlan {
  const [dx, dy] = shiftOf(definition);
  const grain = along[0] * dx + along[1] * dy < 0 ? 'line' : 'position';
  return { engine: 'cell', sweep: { along, middleOut: false }, grain };
}
