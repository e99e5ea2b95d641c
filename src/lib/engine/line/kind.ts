/** When to use the line engine: for ships, and first of all for narrow ones. */
import type { Point } from '../../life/transform';
import type { Definition } from '../definition';
import { RANK, type EngineKind, type EngineMaker, type Offer, type Plan } from '../engine';
import { obstacleOf, supportFor, supports } from '../features';
import { breadth, FROM_SIDE, moves, shiftOf } from '../planning/directions';
import { LineEngine } from './engine';
import { geometryOf, layoutObstacle } from './layout';
import { stripOf } from './sources';

/** It leaves the limits on columns to the caller's check. Which symmetries and motions it lays out is up to layout.ts. */
const SUPPORT = {
  ...supportFor('anisotropicRule', 'shift', 'transform', 'symmetry', 'subperiods', 'offCells', 'onCells'),
  ...supportFor('onInColumn', 'onInRow', 'maxCells', 'maxCellsPerColumn', 'maxColumnWidth', 'nearColumns'),
};

/** With thinned lists it is the first guess for wider lines too. They look ahead without regard to on cells or to sizes. */
const SUITS_THINNED_LISTS = {
  ...supportFor('anisotropicRule', 'shift', 'transform', 'symmetry', 'subperiods', 'offCells'),
  ...supportFor('onInColumn', 'onInRow'),
};

/** Up to this many cells a line, it is the first guess for a ship whatever its lists. @fitted shapes */
const NARROW = 8;
/** Met from the side, a ship of a longer period is quicker cell by cell. @fitted shapes */
const MAX_SIDE_ON_PERIOD = 3;
/** @fitted line-estimates */
const SHORTFALL = 6;

export const LINE: EngineKind = {
  traits: {
    probeBudget: 30,
    dearProbes: false,
    shortfall: SHORTFALL,
    cutBudget: 25,
    piecesPerShare: 192,
    outrunsEstimates: true,
    walksInOrder: true,
  },

  offer({ definition, options, directions, forced }) {
    const straight = directions.filter(([x, y]) => x === 0 || y === 0);
    const others = Object.values(FROM_SIDE).filter((along) => !straight.some((each) => String(each) === String(along)));
    const open = [...straight, ...(forced && !options.side ? others : [])].filter(
      (along) => !lineObstacle(definition, along),
    );
    if (open.length === 0) return { obstacle: lineObstacle(definition, straight[0])! };
    if (forced) return open.slice(0, 2).map((along) => offerAlong(along, RANK.usual));
    if (!moves(definition)) return [];
    if (open[0] !== directions[0] || !suitsLines(definition, open[0])) return [offerAlong(open[0], RANK.outsider)];
    return open.map((along, index) => offerAlong(along, index === 0 ? RANK.suited : RANK.longShot));
  },
};

export const makeLineEngine: EngineMaker = (problem, conditions, { sweep }, workerIndex) =>
  new LineEngine(problem, conditions, { sweep, workerIndex });

/** Why the line engine cannot take this definition in this direction, if it cannot. */
export function lineObstacle(definition: Definition, along: Point): string | undefined {
  return obstacleOf(SUPPORT, definition) ?? layoutObstacle(definition, along);
}

function suitsLines(definition: Definition, along: Point): boolean {
  const [dx, dy] = shiftOf(definition);
  const isSideOn = along[0] * dx + along[1] * dy === 0;
  if (isSideOn && definition.generations > MAX_SIDE_ON_PERIOD) return false;
  if (breadth(definition, along) <= NARROW) return true;
  return supports(SUITS_THINNED_LISTS, definition) && stripOf(geometryOf(definition, along)) !== undefined;
}

function offerAlong(along: Point, rank: Offer<Plan>['rank']): Offer<Plan> {
  return { plan: { engine: 'line', sweep: { along, middleOut: false } }, rank };
}
