/**
 * Which reductions (reduction.ts) a definition admits. A map may be used only if it takes solutions to solutions, so each
 * kind of map lists the features that it preserves, and when. A feature that it does not list rules it out.
 */
import { preservesRule } from '../../life/rule';
import {
  compose,
  swapsAxes,
  SYMMETRY_GROUPS,
  transformCell,
  TRANSFORMS,
  transformVector,
  type Point,
  type Transform,
} from '../../life/transform';
import { cellCount, countedPositions, cycleOf, type Count, type Definition, type Tiling } from '../definition';
import { featuresOf, supportFor, supports, type Feature, type Support } from '../features';
import type { Sweep } from '../sweep';
import { imageMap, NO_REDUCTION, type Reduction } from './reduction';

/** A solution slides only over cells that may be on, so cells drawn off do no harm. */
const SHIFT: Support<Point> = {
  ...supportFor('anisotropicRule', 'shift', 'parents', 'subperiods', 'offCells', 'ruleRange'),
  ...supportFor('maxCells', 'maxCellsPerColumn', 'maxColumnWidth'),
  symmetry: symmetryKeeps,
  transform: ({ motion }, shift) => keepsVector(motion.transform, shift),
  onInColumn: (_, [x]) => x === 0,
  nearColumns: (_, [x]) => x === 0,
  onInRow: (_, [, y]) => y === 0,
  counts: ({ counts }) => counts.every((count) => !count.in),
};

/** The use is the shift over a whole cycle. Every limit is about generation 0, which ageing replaces. */
const AGEING: Support<Point> = {
  ...supportFor('shift', 'subperiods', 'offCells', 'ruleRange'),
  anisotropicRule: ({ motion, rule }) => preservesRule(motion.transform, rule),
  symmetry: symmetryKeeps,
  transform: ({ symmetry }) => symmetry === 'C1',
};

const MIRROR: Support<Transform> = {
  ...supportFor('parents', 'subperiods', 'maxCells', 'ruleRange', 'b0'),
  anisotropicRule: ({ rule }, mirror) => preservesRule(mirror, rule),
  shift: ({ motion }, mirror) => keepsVector(mirror, [motion.dx, motion.dy]),
  transform: ({ motion: { transform } }, mirror) => compose(mirror, transform) === compose(transform, mirror),
  symmetry: ({ symmetry }, mirror) => {
    const group = SYMMETRY_GROUPS[symmetry];
    return !group.includes(mirror) && group.every((each) => group.includes(compose(compose(mirror, each), mirror)));
  },
  offCells: keepsDrawing,
  onCells: keepsDrawing,
  frozenCells: keepsDrawing,
  looseCells: keepsDrawing,
  periods: (definition, mirror) => keepsPositions(definition, mirror, definition.periods!),
  counts: (definition, mirror) =>
    definition.counts.every((count) => !count.in || keepsPositions(definition, mirror, regionOf(definition, count))),
  tiling: ({ tiling }, mirror) => isStraight(tiling) && (!swapsAxes(mirror) || Boolean(tiling.x && tiling.y)),
  onInColumn: ({ width, limits }, mirror) =>
    mirror === 'F-' || (mirror === 'F|' && limits.onInColumn === (width - 1) / 2),
  onInRow: ({ height, limits }, mirror) => mirror === 'F|' || (mirror === 'F-' && limits.onInRow === (height - 1) / 2),
  maxCellsPerColumn: (_, mirror) => !swapsAxes(mirror),
  maxColumnWidth: (_, mirror) => !swapsAxes(mirror),
  nearColumns: (_, mirror) => mirror === 'F-',
};

/** These follow one position through the generations, which a transform does not. */
const BY_POSITION: Feature[] = ['frozenCells', 'periods', 'counts'];

/** Phases need a pattern that stays in place, and nothing particular to one generation. The use is the mirror. */
const PHASES: Support<Transform | null> = {
  ...supportFor('anisotropicRule', 'symmetry', 'subperiods', 'ruleRange'),
  transform: (definition, mirror) =>
    definition.motion.transform === mirror && !featuresOf(definition).some((feature) => BY_POSITION.includes(feature)),
  periods: true,
  counts: ({ counts }) => counts.every((count) => count.of !== 'on' && !count.generations),
  tiling: ({ tiling }) => !tiling.x?.delay && !tiling.y?.delay,
  offCells: isDrawnAlike,
  onCells: isDrawnAlike,
  frozenCells: isDrawnAlike,
};

/** Peeling needs a pattern that stays in place, and cells that are all decided and all shown. */
const PEELING: Support = {
  ...supportFor('anisotropicRule', 'symmetry', 'subperiods', 'offCells', 'onCells', 'frozenCells'),
  ...supportFor('onInColumn', 'onInRow', 'maxCells', 'maxCellsPerColumn', 'maxColumnWidth', 'nearColumns'),
};

/** Each phase needs a map of every cell. A field past this is never searched through anyway. */
const MAX_PHASE_CELLS = 2 ** 18;

/** All that the definition allows and that an engine can use early when it follows this sweep. */
export function reductionFor(definition: Definition, sweep: Sweep, keepPopulation = false): Reduction {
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

export function allowsPeeling(definition: Definition): boolean {
  return definition.generations > 1 && supports(PEELING, definition);
}

/** For a definition that allows peeling. */
export function peelingFor(definition: Definition): Reduction {
  const peeling = TRANSFORMS.filter((each) => allowsMirror(definition, each));
  return { ...NO_REDUCTION, phases: allowsPhases(definition, null), peeling };
}

/** Whether a stored reduction really maps this definition's solutions to each other. */
export function suitsDefinition({ front, mirror, phases, peeling }: Reduction, definition: Definition): boolean {
  if (peeling && (front || mirror || !allowsPeeling(definition))) return false;
  return (
    (peeling ?? []).every((each) => allowsMirror(definition, each)) &&
    (!front || (front === 'time' ? allowsAgeing(definition) : allowsShift(definition, front))) &&
    (!mirror || (allowsMirror(definition, mirror) && (!Array.isArray(front) || keepsVector(mirror, front)))) &&
    (!phases || allowsPhases(definition, mirror))
  );
}

export function allowsShift(definition: Definition, shift: Point): boolean {
  return (shift[0] !== 0 || shift[1] !== 0) && supports(SHIFT, definition, shift);
}

/** Whether a solution's later generations make a solution wherever they fit, and sooner or later do not fit. */
function allowsAgeing(definition: Definition): boolean {
  const { dx, dy } = cycleOf(definition);
  return (dx !== 0 || dy !== 0) && supports<Point>(AGEING, definition, [dx, dy]);
}

export function allowsMirror(definition: Definition, mirror: Transform): boolean {
  const fits = definition.width === definition.height || !swapsAxes(mirror);
  return mirror.startsWith('F') && fits && supports(MIRROR, definition, mirror);
}

function allowsPhases(definition: Definition, mirror: Transform | null): boolean {
  return definition.generations > 1 && supports(PHASES, definition, mirror);
}

function keepsVector(transform: Transform, [x, y]: Point): boolean {
  const image = transformVector(transform, x, y);
  return image[0] === x && image[1] === y;
}

function symmetryKeeps({ symmetry }: Definition, vector: Point): boolean {
  return SYMMETRY_GROUPS[symmetry].every((transform) => keepsVector(transform, vector));
}

function keepsDrawing(definition: Definition, mirror: Transform): boolean {
  const { cells } = definition;
  return imageMap(definition, mirror, 0).every((source, cell) => cells[source] === cells[cell]);
}

function keepsPositions(definition: Definition, mirror: Transform, values: Uint8Array): boolean {
  const { width, height } = definition;
  return values.every((value, position) => {
    const [x, y] = transformCell(mirror, position % width, Math.floor(position / width), width, height);
    return values[y * width + x] === value;
  });
}

function regionOf(definition: Definition, count: Count): Uint8Array {
  const region = new Uint8Array(definition.width * definition.height);
  for (const position of countedPositions(definition, count)) region[position] = 1;
  return region;
}

function isStraight({ x, y }: Tiling): boolean {
  return [x, y].every((seam) => !seam?.shift && !seam?.delay);
}

function isDrawnAlike({ width, height, cells }: Definition): boolean {
  return cells.every((kind, cell) => kind === cells[cell % (width * height)]);
}
