/** Edits that change the size of the field and keep its drawing. */
import type { Box } from '../../life/pattern';
import {
  swapsAxes,
  SYMMETRY_GROUPS,
  transformCell,
  transformVector,
  type Point,
  type Transform,
} from '../../life/transform';
import {
  BLANK,
  blankDefinition,
  cellIndex,
  FROZEN,
  inField,
  OFF,
  ON,
  UNCHECKED,
  type Definition,
  type Limits,
  type Motion,
} from '../definition';
import { checkDefinition } from '../validity';
import type { Side } from '../options';
import { fieldBox, forEachPosition } from './scope';

export type Margins = Record<Side, number>;

export const OUTWARD: Record<Side, Point> = { left: [-1, 0], right: [1, 0], top: [0, -1], bottom: [0, 1] };
export const SIDES = Object.keys(OUTWARD) as Side[];

export function marginsOf(width: (side: Side) => number): Margins {
  return { left: width('left'), right: width('right'), top: width('top'), bottom: width('bottom') };
}

export function withMargins({ x, y, width, height }: Box, { left, right, top, bottom }: Margins): Box {
  return { x: x - left, y: y - top, width: width + left + right, height: height + top + bottom };
}

/**
 * Adds lines on one side, or removes them if `lines` is negative. The sides that the symmetry ties to it move too, and
 * so do as many more as keep the field square, if the motion needs that.
 */
export function moveEdge(definition: Definition, side: Side, lines: number): Definition {
  const { symmetry, motion, parentsOnly } = definition;
  const frameMoving = (chosen: Side[]): Box => {
    const sides = chosen.flatMap((each) => SYMMETRY_GROUPS[symmetry].map((transform) => sideImage(each, transform)));
    return withMargins(
      fieldBox(definition),
      marginsOf((each) => (sides.includes(each) ? lines : 0)),
    );
  };
  if (parentsOnly || !swapsAxes(motion.transform)) return reframe(definition, frameMoving([side]));
  const frames = [[side], [side, sideImage(side, motion.transform)], SIDES].map(frameMoving);
  return reframe(
    definition,
    frames.find(({ width, height }) => width === height)!,
  );
}

/**
 * A new width and height, with blank cells where there were none. The drawing stays at the top left, or on the axis
 * that the symmetry or the motion turns about; where that axis would fall between two places, its middle line is
 * repeated or taken out.
 */
export function resizeField(definition: Definition, width: number, height: number): Definition {
  const { generations, symmetry, motion, parentsOnly } = definition;
  const transforms = [...SYMMETRY_GROUPS[symmetry], parentsOnly ? 'Id' : motion.transform];
  const reverses = (axis: number): boolean => transforms.some((each) => transformVector(each, 1, 1)[axis] < 0);
  const columns = sourceLines(definition.width, width, reverses(0));
  const rows = sourceLines(definition.height, height, reverses(1));
  const { cells } = blankDefinition({ width, height, generations });
  const nearest = (lines: number[]) => (line: number) =>
    lines.includes(line) ? lines.indexOf(line) : line < lines[0] ? 0 : lines.length - 1;
  const resized = {
    ...definition,
    width,
    height,
    cells,
    limits: movedLimits(definition, nearest(columns), nearest(rows)),
  };
  checkDefinition(resized);
  for (let generation = 0; generation < generations; generation++) {
    forEachPosition(fieldBox(resized), (x, y) => {
      if (!inField(definition, columns[x], rows[y])) return;
      cells[cellIndex(resized, x, y, generation)] =
        definition.cells[cellIndex(definition, columns[x], rows[y], generation)];
    });
  }
  return resized;
}

/** A new generation is blank, but frozen and unchecked positions stay so, and so does what all the old ones agree on. */
export function withGenerations(definition: Definition, generations: number): Definition {
  const { width, height, cells: old } = definition;
  const { cells } = blankDefinition({ width, height, generations });
  const area = width * height;
  cells.set(old.subarray(0, cells.length));
  for (let position = 0; position < area && cells.length > old.length; position++) {
    const kinds = new Set<number>();
    for (let cell = position; cell < old.length; cell += area) kinds.add(old[cell]);
    const agreed = kinds.size === 1 && (definition.generations > 1 || kinds.has(UNCHECKED)) ? old[position] : BLANK;
    for (let cell = old.length + position; cell < cells.length; cell += area)
      cells[cell] = kinds.has(FROZEN) ? FROZEN : agreed;
  }
  return { ...definition, generations, cells };
}

/**
 * The field becomes `frame`, given in the old coordinates. A new cell takes the kind of the nearest old one; beside an
 * on cell, which is drawing and not margin, it takes the commonest other kind along the edges.
 */
function reframe(definition: Definition, frame: Box): Definition {
  const { width, height } = frame;
  const { cells } = blankDefinition({ width, height, generations: definition.generations });
  const limits = movedLimits(
    definition,
    (x) => clamp(x - frame.x, width),
    (y) => clamp(y - frame.y, height),
  );
  const framed = { ...definition, width, height, cells, limits, motion: motionIn(definition, frame) };
  checkDefinition(framed);
  for (let generation = 0; generation < definition.generations; generation++) {
    const margin: number[] = [];
    forEachPosition(frame, (x, y) => {
      const cell = cellIndex(framed, x - frame.x, y - frame.y, generation);
      cells[cell] =
        definition.cells[cellIndex(definition, clamp(x, definition.width), clamp(y, definition.height), generation)];
      if (!inField(definition, x, y)) margin.push(cell);
    });
    const filler = commonestBackground(margin.map((cell) => cells[cell]));
    for (const cell of margin) if (cells[cell] === ON) cells[cell] = filler;
  }
  return framed;
}

function commonestBackground(kinds: number[]): number {
  const count = (kind: number): number => kinds.filter((each) => each === kind).length;
  return [BLANK, FROZEN, UNCHECKED, OFF].reduce((best, kind) => (count(kind) > count(best) ? kind : best));
}

/** A transform turns about the centre of the field. Where the centre moves, the shift makes up for it. */
function motionIn({ motion, width, height, parentsOnly }: Definition, frame: Box): Motion {
  if (parentsOnly) return motion;
  const before = transformCell(motion.transform, frame.x, frame.y, width, height);
  const after = transformCell(motion.transform, 0, 0, frame.width, frame.height);
  return { ...motion, dx: motion.dx + before[0] - frame.x - after[0], dy: motion.dy + before[1] - frame.y - after[1] };
}

function movedLimits({ limits }: Definition, column: (x: number) => number, row: (y: number) => number): Limits {
  const moved = { ...limits };
  if (limits.onInColumn !== undefined) moved.onInColumn = column(limits.onInColumn);
  if (limits.onInRow !== undefined) moved.onInRow = row(limits.onInRow);
  return moved;
}

/** For each new line, the old line that it shows, which may lie outside the old field. */
function sourceLines(before: number, after: number, centred: boolean): number[] {
  const growth = after - before;
  return Array.from({ length: after }, (_, line) => {
    if (!centred) return line;
    return line - (2 * line < after ? Math.floor(growth / 2) : Math.ceil(growth / 2));
  });
}

function sideImage(side: Side, transform: Transform): Side {
  const [x, y] = transformVector(transform, ...OUTWARD[side]);
  return SIDES.find((each) => OUTWARD[each][0] === x && OUTWARD[each][1] === y)!;
}

function clamp(line: number, length: number): number {
  return Math.max(0, Math.min(length - 1, line));
}
