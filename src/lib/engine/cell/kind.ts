/** When to use the cell engine: it is the usual guess, and the only engine for an order that the user spells out. */
import type { Point } from '../../life/transform';
import type { Definition } from '../definition';
import { RANK, type EngineKind, type EngineMaker, type Plan } from '../engine';
import { obstacleOf, supportFor } from '../features';
import { hasCellOptions, type SearchOptions, type Side } from '../options';
import { FROM_SIDE, shiftOf } from '../planning/directions';
import type { Sweep } from '../sweep';
import { CellEngine, type CellSettings } from './engine';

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

export const CELL: EngineKind<CellPlan> = {
  traits: {
    probeBudget: 12,
    dearProbes: false,
    shortfall: SHORTFALL,
    cutBudget: 1,
    outrunsEstimates: false,
    walksInOrder: true,
  },

  offer({ definition, options, directions }) {
    const obstacle = obstacleOf(SUPPORT, definition);
    if (obstacle) return { obstacle };
    const plans = hasCellOptions(options)
      ? [spelledOut(options)]
      : directions.map((along) => planAlong(definition, along));
    return plans.map((plan, index) => ({ plan, rank: index === 0 ? RANK.usual : RANK.lastResort }));
  },
};

export const makeCellEngine: EngineMaker<CellPlan> = (problem, conditions, plan) =>
  new CellEngine(problem, conditions, plan);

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
