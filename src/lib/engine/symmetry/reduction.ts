/**
 * Where shifts, mirror images or other phases of a solution are solutions too, one of each family is searched for, its
 * representative, and the rest are emitted with it. A unit owes exactly the solutions whose representative lies in it.
 *
 * The representative cannot slide toward the front without leaving the cells that may be on, and of its mirror images and
 * phases it is the greatest, reading cells in the order of `sweep` with all generations of a position together.
 *
 * A ship slides through time: its generations 1 to p are a solution too, if they still fit the field. That takes it
 * forward by less than a cell, so one representative stands for every place and every phase.
 */
import { preservesRule } from '../../life/rule';
import {
  compose,
  inverse,
  swapsAxes,
  SYMMETRY_GROUPS,
  transformCell,
  TRANSFORMS,
  transformVector,
  type Point,
  type Transform,
} from '../../life/transform';
import {
  cellCount,
  cellIndex,
  cycleOf,
  FROZEN,
  hasUncheckedCells,
  inField,
  OFF,
  ON,
  type Definition,
} from '../definition';
import { sweepPositions, type Sweep } from '../sweep';

export interface Reduction {
  /** What a solution slides by: this shift, away from the front, or one generation. */
  front: Point | 'time' | null;
  /** A mirror that is no symmetry of the search. With it, it forms a group. */
  mirror: Transform | null;
  phases: boolean;
  sweep: Sweep;
}

export const NO_REDUCTION: Reduction = {
  front: null,
  mirror: null,
  phases: false,
  sweep: { along: [0, 1], middleOut: false },
};

/** Each phase needs a map of every cell. A field past this is never searched through anyway. */
const MAX_PHASE_CELLS = 2 ** 18;

/** All that the definition allows and that an engine can use early when it follows this sweep. */
export function reductionFor(definition: Definition, sweep: Sweep, keepPopulation = false): Reduction {
  if (hasUncheckedCells(definition)) return NO_REDUCTION;
  const [x, y] = sweep.along;
  const front: Point = [Math.sign(x), Math.sign(y)];
  const { dx, dy } = cycleOf(definition);
  const headOn = x * dy === y * dx && x * dx + y * dy < 0;
  const mirror = TRANSFORMS.find((each) => keepsVector(each, sweep.along) && allowsMirror(definition, each)) ?? null;
  const affordable = cellCount(definition) * definition.generations <= MAX_PHASE_CELLS;
  return {
    front:
      !keepPopulation && headOn && allowsAgeing(definition) ? 'time' : allowsShift(definition, front) ? front : null,
    mirror,
    phases: !keepPopulation && affordable && allowsPhases(definition, mirror),
    sweep,
  };
}

/** Whether a stored reduction really maps this definition's solutions to each other. */
export function suitsDefinition({ front, mirror, phases }: Reduction, definition: Definition): boolean {
  if (!front && !mirror && !phases) return true;
  return (
    !hasUncheckedCells(definition) &&
    (!front || (front === 'time' ? allowsAgeing(definition) : allowsShift(definition, front))) &&
    (!mirror || (allowsMirror(definition, mirror) && (!Array.isArray(front) || keepsVector(mirror, front)))) &&
    (!phases || allowsPhases(definition, mirror))
  );
}

/** Where each cell goes when a solution slides toward the front: -1 if it is off, or would leave the cells that may be on. */
export function slideMap(definition: Definition, front: Point | 'time'): Int32Array {
  const { width, height, generations, motion, cells } = definition;
  const map = new Int32Array(cells.length).fill(-1);
  const link = (cell: number, x: number, y: number, generation: number): void => {
    const target = cellIndex(definition, x, y, generation);
    if (inField(definition, x, y) && cells[cell] !== OFF && cells[target] !== OFF) map[cell] = target;
  };
  for (let position = 0; position < width * height; position++) {
    const [x, y] = [position % width, Math.floor(position / width)];
    const turned = transformCell(motion.transform, x, y, width, height);
    for (let generation = 0, cell = position; generation < generations; generation++, cell += width * height) {
      if (front !== 'time') link(cell, x - front[0], y - front[1], generation);
      else if (generation > 0) link(cell, x, y, generation - 1);
      else link(cell, turned[0] + motion.dx, turned[1] + motion.dy, generations - 1);
    }
  }
  return map;
}

/** The cells of which an on one keeps a solution from sliding. */
export function blockingCells(map: Int32Array): number[] {
  const blocking: number[] = [];
  for (let cell = 0; cell < map.length; cell++) if (map[cell] < 0) blocking.push(cell);
  return blocking;
}

/** For each mirror image and phase but the solution itself, the cell from which each of its cells comes. */
export function imageMaps(definition: Definition, { mirror, phases }: Reduction): Int32Array[] {
  const maps: Int32Array[] = [];
  for (const transform of mirror ? (['Id', mirror] as const) : (['Id'] as const)) {
    for (let phase = transform === 'Id' ? 1 : 0; phase < (phases ? definition.generations : 1); phase++) {
      maps.push(imageMap(definition, transform, phase));
    }
  }
  return maps;
}

/** Every cell, in the order in which images are compared. */
export function comparingOrder(definition: Definition, { sweep }: Reduction): Int32Array {
  const { width, height, generations } = definition;
  const order = new Int32Array(cellCount(definition));
  sweepPositions(definition, sweep).forEach((position, index) => {
    for (let each = 0; each < generations; each++) order[index * generations + each] = each * width * height + position;
  });
  return order;
}

function imageMap(definition: Definition, transform: Transform, phase: number): Int32Array {
  const { width, height, generations, motion } = definition;
  const map = new Int32Array(cellCount(definition));
  for (let generation = 0; generation < generations; generation++) {
    const wraps = generation + phase >= generations;
    const back = inverse(wraps ? compose(motion.transform, transform) : transform);
    for (let position = 0; position < width * height; position++) {
      const from = transformCell(back, position % width, Math.floor(position / width), width, height);
      const source = cellIndex(definition, from[0], from[1], (generation + phase) % generations);
      map[generation * width * height + position] = source;
    }
  }
  return map;
}

function keepsVector(transform: Transform, [x, y]: Point): boolean {
  const image = transformVector(transform, x, y);
  return image[0] === x && image[1] === y;
}

function allowsShift({ cells, symmetry, motion, parentsOnly, limits }: Definition, shift: Point): boolean {
  const transforms = [...SYMMETRY_GROUPS[symmetry], parentsOnly ? 'Id' : motion.transform] as const;
  return (
    (shift[0] !== 0 || shift[1] !== 0) &&
    !cells.includes(ON) &&
    !cells.includes(FROZEN) &&
    transforms.every((transform) => keepsVector(transform, shift)) &&
    (shift[0] === 0 || (limits.onInColumn === undefined && limits.nearColumns === undefined)) &&
    (shift[1] === 0 || limits.onInRow === undefined)
  );
}

/** Whether a solution's later generations make a solution wherever they fit, and sooner or later do not fit. */
function allowsAgeing(definition: Definition): boolean {
  const { cells, symmetry, motion, parentsOnly, limits, rule } = definition;
  const { dx, dy } = cycleOf(definition);
  const keepsSymmetry =
    motion.transform === 'Id'
      ? SYMMETRY_GROUPS[symmetry].every((transform) => keepsVector(transform, [dx, dy]))
      : symmetry === 'C1' && preservesRule(motion.transform, rule);
  return (
    !parentsOnly &&
    (dx !== 0 || dy !== 0) &&
    !cells.includes(ON) &&
    !cells.includes(FROZEN) &&
    Object.values(limits).every((limit) => limit === undefined) &&
    keepsSymmetry
  );
}

function allowsMirror(definition: Definition, mirror: Transform): boolean {
  const { width, height, symmetry, motion, parentsOnly, rule, cells } = definition;
  const group = SYMMETRY_GROUPS[symmetry];
  const keepsMotion =
    keepsVector(mirror, [motion.dx, motion.dy]) &&
    compose(mirror, motion.transform) === compose(motion.transform, mirror);
  return (
    mirror.startsWith('F') &&
    !group.includes(mirror) &&
    (width === height || !swapsAxes(mirror)) &&
    group.every((each) => group.includes(compose(compose(mirror, each), mirror))) &&
    (parentsOnly || keepsMotion) &&
    keepsLimits(definition, mirror) &&
    preservesRule(mirror, rule) &&
    imageMap(definition, mirror, 0).every((source, cell) => cells[source] === cells[cell])
  );
}

function keepsLimits({ width, height, limits }: Definition, mirror: Transform): boolean {
  const { onInColumn, onInRow, maxCellsPerColumn, maxColumnWidth, nearColumns } = limits;
  if (mirror === 'F-') return onInRow === undefined || onInRow === height - 1 - onInRow;
  if (mirror === 'F|')
    return nearColumns === undefined && (onInColumn === undefined || onInColumn === width - 1 - onInColumn);
  return [onInColumn, onInRow, maxCellsPerColumn, maxColumnWidth, nearColumns].every((limit) => limit === undefined);
}

/** Phases need a pattern that stays in place, and nothing that is particular to one generation. */
function allowsPhases(definition: Definition, mirror: Transform | null): boolean {
  const { width, height, generations, motion, parentsOnly, limits, cells } = definition;
  const turnsAsMirror = motion.transform === mirror && !cells.includes(FROZEN);
  return (
    generations > 1 &&
    !parentsOnly &&
    motion.dx === 0 &&
    motion.dy === 0 &&
    (motion.transform === 'Id' || turnsAsMirror) &&
    Object.values(limits).every((limit) => limit === undefined) &&
    cells.every((kind, cell) => kind === cells[cell % (width * height)])
  );
}
