/**
 * Smaller searches inside a search. A backtracker that starts at one side of a roomy box commits to a hopeless edge, but
 * ends at once in a small or symmetric box inside it. Each is a definition of its own that lies somewhere in the field,
 * so its solutions are solutions of the whole. That it has none proves nothing.
 *
 * They come in ladders, one for each added symmetry and shape of box, whose rungs are ever larger boxes.
 */
import { boundingBox, crop, type Box } from '../../life/pattern';
import {
  needsSquare,
  swapsAxes,
  SYMMETRY_GROUPS,
  transformVector,
  type Point,
  type Symmetry,
  type Transform,
} from '../../life/transform';
import {
  BLANK,
  blankDefinition,
  cellCount,
  cellIndex,
  FROZEN,
  givenState,
  HIDDEN,
  OFF,
  ON,
  type Definition,
} from '../definition';
import { fieldBox } from '../editing/scope';
import { fittingSymmetries } from '../editing/symmetries';
import { supportFor, supports, type Support } from '../features';
import { planeOf } from '../plane';
import { generationOf } from '../results/check';
import { bandLaddersOf } from './bands';
import { breadth, directionsFor, shiftOf } from './directions';

export interface SubSearch {
  definition: Definition;
  /** Where its corner lies in the field. */
  x: number;
  y: number;
  /** The box that it searches. */
  width: number;
  height: number;
  /** Its lines are clearly shorter than the whole search's, so it takes a vanishing share of that one's time. */
  isNarrow: boolean;
  /** It is one of a few, so its engine may keep what it has learned from turn to turn. */
  keepsEngine?: boolean;
}

/** What holds in the whole field if it holds in a field cut down to the box. */
const KEPT_BY_CROPPING = {
  ...supportFor('anisotropicRule', 'shift', 'transform', 'parents', 'symmetry', 'subperiods'),
  ...supportFor('offCells', 'onCells', 'frozenCells'),
  ...supportFor('onInColumn', 'onInRow', 'maxCells', 'maxCellsPerColumn', 'maxColumnWidth', 'nearColumns'),
  ...supportFor('ruleRange'),
};

/**
 * With the others the field stays whole, and is drawn as background round the box. A partial is not among them: which ones
 * there are depends on the box. Nor is a range with hidden cells, where one solution may be found under two rules.
 */
export const SUB_SEARCH_FEATURES: Support = {
  ...KEPT_BY_CROPPING,
  ...supportFor('looseCells', 'hiddenCells', 'periods', 'ties', 'counts', 'tiling', 'background', 'b0'),
  ruleRange: ({ cells }) => !cells.includes(HIDDEN),
};

const FIRST_SIDE = 3;
/** A rung has at most this share of the whole search's breadth, or else of its free area. */
const NARROW_SHARE = 0.8;
const AREA_SHARE = 0.5;
/** A larger rung is as hopeless as any. */
const MAX_CELLS = 2 ** 13;
/** A rung that keeps the whole field takes too long to build on more cells than this. */
const MAX_MASKED_CELLS = 2 ** 15;
/** Length costs a backtracker little, so boxes for ships are this many times as long as they are narrow. */
const SHIP_ASPECT = 3;
const OSCILLATOR_ASPECT = 2;

/** One axis of the field, with ranges from a start to just before an end. */
interface Axis {
  size: number;
  /** The cells that may be on. */
  room: Point;
  /** The cells that every sub-search must hold, if there are any. */
  core?: Point;
  /** The symmetry or the transform is about the field's centre, so a sub-search must share that. */
  centred: boolean;
}

export function laddersOf(definition: Definition): Generator<SubSearch>[] {
  const bands = bandLaddersOf(definition);
  if (bands.length > 0) return bands.map(inWholeField);
  const isCropped = supports(KEPT_BY_CROPPING, definition);
  if (!isCropped && cellCount(definition) > MAX_MASKED_CELLS) return [];
  const axes = axesOf(definition);
  const own = SYMMETRY_GROUPS[definition.symmetry];
  const square = { ...blankDefinition({ width: 1, height: 1, generations: 1 }), rule: definition.rule };
  const fitting = fittingSymmetries({ ...(isCropped ? square : definition), motion: motionOf(definition) });
  const symmetries = fitting.filter(
    (each) => !definition.background && own.every((transform) => SYMMETRY_GROUPS[each].includes(transform)),
  );
  const whole = {
    breadth: breadthOf(definition),
    area: (lengthOf(axes[0].room) * lengthOf(axes[1].room)) / own.length,
  };
  return [...new Set([definition.symmetry, ...symmetries])].flatMap((symmetry) =>
    aspectsFor(definition, axes, symmetry).map((aspect) => rungs(definition, axes, symmetry, aspect, whole)),
  );
}

function* inWholeField(ladder: Iterable<Definition>): Generator<SubSearch> {
  for (const definition of ladder) yield { definition, ...fieldBox(definition), isNarrow: true, keepsEngine: true };
}

/** How many free cells a sweep in the best direction holds at once. A mirror along a diagonal sweep halves them. */
export function breadthOf(definition: Definition): number {
  const [along] = directionsFor(definition);
  const halves = (each: Transform): boolean =>
    swapsAxes(each) && String(transformVector(each, ...along)) === String(along);
  return breadth(definition, along) / (SYMMETRY_GROUPS[definition.symmetry].some(halves) ? 2 : 1);
}

/** The cells of the whole field, from those of a sub-search. */
export function embedded(whole: Definition, { definition, x, y }: SubSearch, cells: Uint8Array): Uint8Array {
  const field = new Uint8Array(cellCount(whole));
  for (let row = 0; row < definition.height * definition.generations; row++) {
    const start = cellIndex(whole, x, y + (row % definition.height), Math.floor(row / definition.height));
    field.set(cells.subarray(row * definition.width, (row + 1) * definition.width), start);
  }
  return field;
}

function* rungs(
  definition: Definition,
  axes: Axis[],
  symmetry: Symmetry,
  aspect: Point,
  whole: { breadth: number; area: number },
): Generator<SubSearch> {
  const isCropped = supports(KEPT_BY_CROPPING, definition);
  const hasOnCells = definition.cells.includes(ON);
  for (const box of growingBoxes(definition, axes, symmetry, aspect)) {
    if (box.width * box.height * definition.generations > MAX_CELLS) return;
    const part = isCropped ? cropped(definition, box, symmetry) : masked(definition, box, symmetry);
    const isNarrow = breadthOf(part) <= NARROW_SHARE * whole.breadth;
    if (!isNarrow && box.width * box.height > AREA_SHARE * whole.area * SYMMETRY_GROUPS[symmetry].length) return;
    const fits = symmetry === definition.symmetry || !hasOnCells || fittingSymmetries(part).includes(symmetry);
    if (fits) yield { definition: part, ...box, ...(!isCropped && { x: 0, y: 0 }), isNarrow };
  }
}

/** Under a mirror an odd and an even width hold different patterns, so each side takes both in turn. */
function* growingBoxes(definition: Definition, axes: Axis[], symmetry: Symmetry, aspect: Point): Generator<Box> {
  const isSquare = needsSquare(symmetry) || swapsAxes(motionOf(definition).transform);
  const long = aspect[1] > aspect[0] ? 1 : 0;
  const extras = !isSquare && turnsAxis(SYMMETRY_GROUPS[symmetry], long) ? [0, 1] : [0];
  const seen = new Set<string>();
  for (let side = FIRST_SIDE; side < FIRST_SIDE + Math.max(axes[0].size, axes[1].size); side++) {
    for (const extra of extras) {
      const lengths = axes.map(
        ({ core }, at) => (core ? lengthOf(core) + side - FIRST_SIDE : side * aspect[at]) + (at === long ? extra : 0),
      );
      const [[x, width], [y, height]] = axes.map((axis, at) =>
        placed(axis, isSquare ? Math.max(...lengths) : lengths[at]),
      );
      const isNew = seen.size < seen.add(`${width} ${height}`).size;
      if (isNew && (!isSquare || width === height)) yield { x, y, width, height };
    }
  }
}

/** The start and the length of a range of about this length. */
function placed({ size, room, core, centred }: Axis, wanted: number): Point {
  if (centred) {
    const margin = Math.max(Math.min((size - wanted) >> 1, core?.[0] ?? size, size - (core?.[1] ?? 0)), 0);
    return [margin, size - 2 * margin];
  }
  const length = Math.min(wanted, lengthOf(room));
  const [from, to] = core ?? room;
  return [Math.min(Math.max((from + to - length) >> 1, room[0]), room[1] - length), length];
}

/** The shapes of box, as the ratio of width to height. Of two mirrors that a square makes alike, one is enough. */
function aspectsFor(definition: Definition, [across, down]: Axis[], symmetry: Symmetry): Point[] {
  const [dx, dy] = shiftOf(definition);
  if (across.core && down.core) return [[1, 1]];
  if (needsSquare(symmetry) || swapsAxes(motionOf(definition).transform) || (dx !== 0 && dy !== 0)) {
    return symmetry === 'D2/' && definition.symmetry === 'C1' && dx === 0 && dy === 0 ? [] : [[1, 1]];
  }
  if (dx !== 0 || dy !== 0)
    return [
      [SHIP_ASPECT, 1],
      [1, SHIP_ASPECT],
    ];
  const long: Point = lengthOf(across.room) >= lengthOf(down.room) ? [OSCILLATOR_ASPECT, 1] : [1, OSCILLATOR_ASPECT];
  if (symmetry === definition.symmetry || symmetry === 'D4+') return [[1, 1], long];
  return [symmetry === 'D2-' ? long : [1, 1]];
}

function axesOf(definition: Definition): Axis[] {
  const { width, height, limits, symmetry, tiling } = definition;
  const [room, core] = [(kind: number) => kind !== OFF, (kind: number) => givenState(kind) === ON].map((test) =>
    boxOf(definition, test),
  );
  const transforms = [...SYMMETRY_GROUPS[symmetry], motionOf(definition).transform];
  const axis = (at: number, size: number, lines: (number | undefined)[]): Axis => {
    const rangeOf = (box: Box): Point => (at === 0 ? [box.x, box.x + box.width] : [box.y, box.y + box.height]);
    const needed = lines.flatMap((line) => (line === undefined ? [] : [line, line + 1]));
    const ends = [...(core.width > 0 ? rangeOf(core) : []), ...needed];
    const hull = (all: number[]): Point => [Math.min(...all), Math.max(...all)];
    const whole = room.width > 0 ? hull([...rangeOf(room), ...ends]) : ([0, size] as Point);
    return { size, room: whole, core: ends.length > 0 ? hull(ends) : undefined, centred: turnsAxis(transforms, at) };
  };
  const leftEdge = limits.nearColumns === undefined ? undefined : 0;
  // Cut short, a wick would be a row of separate objects.
  const [columns, rows] = [tiling.x ? [0, width - 1] : [], tiling.y ? [0, height - 1] : []];
  return [axis(0, width, [limits.onInColumn, leftEdge, ...columns]), axis(1, height, [limits.onInRow, ...rows])];
}

/** The box round the positions that pass the test in some generation. */
function boxOf(definition: Definition, test: (kind: number) => boolean): Box {
  const passing = new Uint8Array(definition.width * definition.height);
  definition.cells.forEach((kind, cell) => test(kind) && (passing[cell % passing.length] = ON));
  return boundingBox(generationOf(definition, passing, 0));
}

function cropped(definition: Definition, box: Box, symmetry: Symmetry): Definition {
  const { width, height } = box;
  const { generations, limits } = definition;
  const cells = new Uint8Array(width * height * generations);
  for (let generation = 0; generation < generations; generation++) {
    cells.set(crop(generationOf(definition, definition.cells, generation), box).cells, generation * width * height);
  }
  const moved = {
    ...(limits.onInColumn !== undefined && { onInColumn: limits.onInColumn - box.x }),
    ...(limits.onInRow !== undefined && { onInRow: limits.onInRow - box.y }),
  };
  return { ...definition, width, height, symmetry, cells, limits: { ...limits, ...moved } };
}

/** Only positions that are blank or frozen throughout are drawn over, so that no demand is lost. */
function masked(definition: Definition, box: Box, symmetry: Symmetry): Definition {
  const { width, height, generations } = definition;
  const plane = planeOf(definition);
  const cells = definition.cells.slice();
  for (let position = 0; position < width * height; position++) {
    const [x, y] = [position % width, Math.floor(position / width)];
    if (x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height) continue;
    const column = Array.from({ length: generations }, (_, generation) => generation * width * height + position);
    if (!column.every((cell) => cells[cell] === BLANK || (cells[cell] === FROZEN && plane.isEmpty))) continue;
    column.forEach((cell, generation) => (cells[cell] = plane.backgroundAt(x, y, generation)));
  }
  return { ...definition, symmetry, cells };
}

function motionOf({ motion, parentsOnly }: Definition): Definition['motion'] {
  return parentsOnly ? { dx: 0, dy: 0, transform: 'Id' } : motion;
}

function turnsAxis(transforms: readonly Transform[], axis: number): boolean {
  return transforms.some((transform) => transformVector(transform, 1 - axis, axis)[axis] !== 1);
}

function lengthOf([start, end]: Point): number {
  return end - start;
}
