/**
 * The ways to search a definition, the most promising first. The guess is made from the definition's shape alone; the
 * planner measures the others if the search turns out long.
 *
 * The cost of a backtracker grows exponentially with the width of its lines and hardly with their number, so it sweeps
 * the long way of the free cells, and a ship from its front. Clause learning wins where much is given,
 * because there a backtracker meets the same contradiction far ahead over and over.
 */
import { InputError } from '../../life/errors';
import { swapsAxes, SYMMETRY_GROUPS, transformVector, type Point, type Transform } from '../../life/transform';
import { CellEngine, type CellSettings } from '../cell/engine';
import { conditionsOf } from '../problem/conditions';
import { cellCount, cycleOf, FROZEN, hasUncheckedCells, ON, type Definition } from '../definition';
import type { Engine } from '../engine';
import { LearningEngine } from '../learning/engine';
import { LineEngine } from '../line/engine';
import { lineObstacle } from '../line/layout';
import { hasCellOptions, type SearchOptions, type Side } from '../options';
import type { Problem } from '../problem/problem';
import type { Reduction } from '../symmetry/reduction';
import type { Goal } from '../search';
import type { Sweep } from '../sweep';

/** The learning engine has no order; its sweep only chooses the reduction. */
export type Plan = ({ engine: 'cell' } & CellSettings) | { engine: 'line' | 'learning'; sweep: Sweep };

const FROM_SIDE: Record<Side, Point> = { left: [1, 0], right: [-1, 0], top: [0, 1], bottom: [0, -1] };
const CORNERS: Record<Side, Point> = { left: [1, 1], right: [-1, -1], top: [-1, 1], bottom: [1, -1] };
/** Up to this many cells a line, the line engine is the first guess for a ship. */
const NARROW = 8;
/** From this period on, the learning engine is the first guess for an oscillator. */
const HIGH_PERIOD = 7;
/** On more cells than this, the learning engine is used only if asked for: it could outgrow a worker's memory. */
const MAX_LEARNING_CELLS = 2 ** 16;
/** A sweep that meets a ship head on counts as this much narrower. */
const HEAD_ON = 0.7;

/** Refuses a forced engine that cannot take the definition. */
export function plansFor(definition: Definition, goal: Goal, options: SearchOptions): Plan[] {
  const { engine = 'auto', side } = options;
  if (hasCellOptions(options) && (engine === 'auto' || engine === 'cell')) return [chosenPlan(options)];
  const directions = side ? [FROM_SIDE[side]] : directionsFor(definition);
  const cell = directions.map((along) => cellPlan(definition, along));
  if (engine === 'cell') return cell;
  const straight = directions.filter(([x, y]) => x === 0 || y === 0);
  const line = linePlans(
    definition,
    engine === 'line' && !side ? [...straight, ...Object.values(FROM_SIDE)] : straight,
  );
  if (engine === 'line')
    return line.length > 0 ? line.slice(0, 2) : refuse('line', lineObstacle(definition, straight[0])!);
  const lines = moves(definition) ? line : [];
  const learner: Plan = { engine: 'learning', sweep: cell[0].sweep };
  const partial = hasUncheckedCells(definition);
  if (engine === 'learning') return partial ? refuse('learning', 'it does not allow unchecked cells') : [learner];
  const learning = partial || cellCount(definition) > MAX_LEARNING_CELLS ? [] : [learner];
  const [first, ...others] = cell;
  if (suitsLearning(definition, goal)) return [...learning, first, ...lines.slice(0, 1), ...others];
  const narrow = lines[0]?.sweep.along === directions[0] && breadth(definition, directions[0]) <= NARROW;
  if (narrow) return [lines[0], first, ...learning, ...lines.slice(1), ...others];
  return [first, ...learning, ...lines.slice(0, 1), ...others];
}

export function makeEngine(problem: Problem, reduction: Reduction, plan: Plan, seat = 0): Engine {
  const conditions = conditionsOf(problem, reduction);
  if (plan.engine === 'learning') return new LearningEngine(problem, conditions);
  // Images that are compared in another direction would stay undecided, and keep every dead end from being remembered.
  const alike = String(plan.sweep.along) === String(reduction.sweep.along);
  const useful = alike ? conditions : { ...conditions, ordered: [] };
  return plan.engine === 'cell'
    ? new CellEngine(problem, useful, plan)
    : new LineEngine(problem, useful, { ...plan, seat });
}

export function samePlan(a: Plan, b: Plan): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function refuse(engine: string, cause: string): never {
  throw new InputError(`the ${engine} engine cannot take this search: ${cause}`);
}

/** The order that the user's search settings spell out. */
function chosenPlan(options: SearchOptions): Plan {
  const { order = 'lines', side = 'left', generationsFirst = true, wide = false, middleFirst } = options;
  const [x, y] = order === 'lines' ? FROM_SIDE[side] : CORNERS[side];
  const sweep: Sweep = { along: [x, order === 'knightship' ? 2 * y : y], middleOut: wide };
  return { engine: 'cell', sweep, grain: generationsFirst ? 'position' : 'generation', middleFirst, options };
}

function cellPlan(definition: Definition, along: Point): Plan {
  const [dx, dy] = shiftOf(definition);
  const grain = along[0] * dx + along[1] * dy < 0 ? 'line' : 'position';
  return { engine: 'cell', sweep: { along, middleOut: false }, grain };
}

function linePlans(definition: Definition, directions: Point[]): Plan[] {
  return directions
    .filter((along, i) => directions.findIndex((other) => String(other) === String(along)) === i)
    .filter((along) => lineObstacle(definition, along) === undefined)
    .map((along) => ({ engine: 'line', sweep: { along, middleOut: false } }));
}

function suitsLearning(definition: Definition, goal: Goal): boolean {
  const { parentsOnly, cells, generations } = definition;
  const given = parentsOnly || cells.includes(ON) || cells.includes(FROZEN);
  return given || goal === 'combine' || (generations >= HIGH_PERIOD && !moves(definition));
}

function moves(definition: Definition): boolean {
  return shiftOf(definition).some((shift) => shift !== 0);
}

function shiftOf(definition: Definition): Point {
  const { dx, dy } = cycleOf(definition);
  return definition.parentsOnly ? [0, 0] : [dx, dy];
}

/** Along both axes and one diagonal, against any motion, the cheapest first. */
function directionsFor(definition: Definition): Point[] {
  const [dx, dy] = shiftOf(definition);
  const transforms: Transform[] = [
    ...SYMMETRY_GROUPS[definition.symmetry],
    definition.parentsOnly ? 'Id' : definition.motion.transform,
  ];
  const rising = transforms.includes('F/') && !transforms.includes('F\\');
  const x = dx > 0 ? -1 : 1;
  const y = dy === 0 ? (rising ? -x : 1) : -Math.sign(dy);
  const directions: Point[] = [
    [x, 0],
    [0, y],
    [x, y],
  ];
  // Where rows are tied to columns, a straight sweep opens two fronts at once.
  if (transforms.some(swapsAxes)) return directions.toReversed();
  const speed = ([alongX, alongY]: Point): number => -(alongX * dx + alongY * dy) / Math.hypot(alongX, alongY);
  const fastest = Math.max(...directions.map(speed));
  const cost = (along: Point): number =>
    breadth(definition, along) * frontsOf(definition, along) * (speed(along) === fastest ? HEAD_ON : 1);
  const costs = new Map(directions.map((along) => [along, cost(along)]));
  return directions.sort((a, b) => costs.get(a)! - costs.get(b)!);
}

/** A sweep that the motion turns round is tied to its own far end, unless a mirror has folded that onto it already. */
function frontsOf({ motion, parentsOnly, symmetry }: Definition, along: Point): number {
  const isKept = String(transformVector(motion.transform, ...along)) === String(along);
  return parentsOnly || isKept || SYMMETRY_GROUPS[symmetry].includes(motion.transform) ? 1 : 2;
}

/** About how many free positions a sweep in this direction has to hold at once, less those that a mirror repeats. */
function breadth(definition: Definition, [alongX, alongY]: Point): number {
  const { width, height, cells, symmetry } = definition;
  const group = SYMMETRY_GROUPS[symmetry];
  const keptWidth = group.includes('F|') ? Math.ceil(width / 2) : width;
  const keptHeight = group.includes('F-') ? Math.ceil(height / 2) : height;
  const lines = new Map<number, number>();
  for (let y = 0; y < keptHeight; y++) {
    for (let x = 0; x < keptWidth; x++) {
      let cell = y * width + x;
      while (cell < cells.length && cells[cell] <= ON) cell += width * height;
      const line = alongX * x + alongY * y;
      lines.set(line, (lines.get(line) ?? 0) + Number(cell < cells.length));
    }
  }
  const counts = [...lines.values()].sort((a, b) => b - a);
  if (alongX === 0 || alongY === 0) return counts[0];
  // A neighbourhood spans five diagonals but only three rows. That pays only near a square, where few diagonals are long.
  return counts[0] + (counts.filter((count) => count === counts[0]).length - 2) / 2;
}
