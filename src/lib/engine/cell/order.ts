/** The order in which the cell engine takes the variables. */
import { swapsAxes, transformCell } from '../../life/transform';
import { cycleOf, HIDDEN, inField, type Definition } from '../definition';
import { CONSTRAINT_SIZE, FIRST_FREE_VARIABLE, ROLE, type Problem } from '../problem/problem';
import { sweepPositions, type Sweep } from '../sweep';

export interface Ordering {
  sweep: Sweep;
  /** What comes together: all generations of a position, a line in one generation, or a whole generation. */
  grain: 'position' | 'line' | 'generation';
  /** The middle line first, and then outward on both sides. */
  middleFirst?: boolean;
  /** Every position, in place of the sweep's. */
  positions?: number[];
}

export interface Order {
  /** The shown variables, then the hidden ones, then the unchecked ones. */
  variables: Int32Array;
  shownCount: number;
  /** Of the shown and the hidden ones. */
  searchedCount: number;
  /** A derived variable is not in the order. It has the position of its last input. */
  positionOf: Int32Array;
  /** For each variable, the cell by which it came into the order, which is not a hidden one if it has another. */
  cellOf: Int32Array;
}

/** In lines for each cell from the middle of a diagonal. @fitted boxes */
const OUTER_LEAD = 0.15;

/** Whether the frontier is other than a straight line. Few such frontiers are met twice. */
export function isRagged({ sweep, positions }: Ordering): boolean {
  return positions !== undefined || !sweep.along.includes(0);
}

export function orderVariables(problem: Problem, ordering: Ordering): Order {
  const positionOf = new Int32Array(problem.variables).fill(-1);
  const cellOf = new Int32Array(problem.variables).fill(-1);
  const byRole: number[][] = Object.values(ROLE).map(() => []);
  const { cells } = problem.definition;
  for (const cell of orderCells(problem.definition, ordering)) {
    const variable = problem.variableOf[cell];
    if (variable < FIRST_FREE_VARIABLE || cellOf[variable] >= 0) continue;
    cellOf[variable] = cells[cell] === HIDDEN ? problem.cellOf[variable] : cell;
    byRole[problem.roles[variable]].push(variable);
  }
  const [shown, hidden, unchecked] = [ROLE.shown, ROLE.hidden, ROLE.unchecked].map((role) => byRole[role]);
  const variables = new Int32Array(shown.concat(hidden, unchecked));
  variables.forEach((variable, position) => (positionOf[variable] = position));
  placeDerived(problem, positionOf);
  return { variables, shownCount: shown.length, searchedCount: shown.length + hidden.length, positionOf, cellOf };
}

function placeDerived({ constraints, gates, firstDerived }: Problem, positionOf: Int32Array): void {
  for (let at = constraints.length - gates.length * CONSTRAINT_SIZE; at < constraints.length; at += CONSTRAINT_SIZE) {
    const [inputs, output] = [constraints.subarray(at, at + 9), constraints[at + 9]];
    if (output >= firstDerived) positionOf[output] = Math.max(...inputs.map((input) => positionOf[input]));
  }
}

function orderCells(definition: Definition, { sweep, grain, middleFirst, positions }: Ordering): number[] {
  const { width, height, generations, parentsOnly, motion } = definition;
  const [alongX, alongY] = sweep.along;
  const area = width * height;
  const lineOf = (cell: number): number => alongX * (cell % width) + alongY * (Math.floor(cell / width) % height);
  /** The place in the line, from its middle. */
  const sideOf = (cell: number): number =>
    alongX * ((Math.floor(cell / width) % height) - (height - 1) / 2) - alongY * ((cell % width) - (width - 1) / 2);
  // Parents are sought backward from the generation that is known.
  const timeOf = (cell: number): number => Math.floor(cell / area) * (parentsOnly ? -1 : 1);
  const cells: number[] = [];
  for (const position of withImages(definition, positions ?? sweepPositions(definition, sweep))) {
    for (let i = 0; i < generations; i++) cells.push((parentsOnly ? generations - 1 - i : i) * area + position);
  }
  if (middleFirst) {
    const rank = fromMiddle(definition, sweep, lineOf);
    // A glide ties the two ends of a line together.
    const across = motion.transform === 'Id' ? sideOf : (cell: number): number => -Math.abs(sideOf(cell));
    cells.sort((a, b) => rank(a) - rank(b) || across(a) - across(b));
  }
  if (grain === 'generation') return cells.sort((a, b) => timeOf(a) - timeOf(b));
  if (grain === 'position') return cells;
  // A moving pattern has come part of the way in each generation, so its lines are interleaved to match.
  const speed = parentsOnly ? 0 : -(alongX * motion.dx + alongY * motion.dy) / generations;
  // On a diagonal the outer cells go a little ahead, which shows sooner whether a ship touches the sides as it must.
  const lead = alongX !== 0 && alongY !== 0 ? OUTER_LEAD : 0;
  const progress = (cell: number): number => lineOf(cell) + speed * timeOf(cell) - lead * Math.abs(sideOf(cell));
  return cells.sort((a, b) => progress(a) - progress(b) || timeOf(a) - timeOf(b));
}

/**
 * How far a cell's line is from the middle one. Nothing is forced until as many lines are begun as the rule and the motion
 * span, so those count as one.
 */
function fromMiddle(
  { width, height, motion }: Definition,
  { along }: Sweep,
  lineOf: (cell: number) => number,
): (cell: number) => number {
  const middle = (along[0] * (width - 1) + along[1] * (height - 1)) / 2;
  const span = 3 + Math.abs(along[0] * motion.dx + along[1] * motion.dy);
  return (cell) => Math.max(Math.abs(lineOf(cell) - middle - 0.25), span / 2);
}

/** An oscillator that flips or turns half round goes on at another position, so each is followed by its image. */
function withImages(definition: Definition, positions: number[]): number[] {
  const { width, height, motion, parentsOnly } = definition;
  const { dx, dy } = cycleOf(definition);
  if (parentsOnly || dx !== 0 || dy !== 0 || motion.transform === 'Id' || swapsAxes(motion.transform)) return positions;
  const taken = new Set<number>();
  for (const position of positions) {
    const turned = transformCell(motion.transform, position % width, Math.floor(position / width), width, height);
    const [x, y] = [turned[0] + motion.dx, turned[1] + motion.dy];
    taken.add(position);
    if (inField(definition, x, y)) taken.add(y * width + x);
  }
  return [...taken];
}
