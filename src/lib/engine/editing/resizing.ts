/** Edits that change the size of the field and keep its drawing. */
import type { Box } from '../../life/pattern';
import { swapsAxes, SYMMETRY_GROUPS, transformCell, transformVector } from '../../life/transform';
import {
  BLANK,
  cellIndex,
  FROZEN,
  givenState,
  HIDDEN,
  LOOSE_OFF,
  OFF,
  ON,
  UNCHECKED,
  type CellPlace,
  type Definition,
  type Motion,
} from '../definition';
import type { Side } from '../options';
import { withFrozenSpread } from './drawing';
import { linesFrom, remapped, type Line, type Remap } from './remapping';
import { fieldBox, generationsOf, positionsIn } from './scope';
import { marginsOf, sideImage, SIDES, withMargins } from './sides';

/** The kinds that a margin may be made of. Among equally common ones the first is taken. */
const GROUNDS = [BLANK, FROZEN, UNCHECKED, HIDDEN, LOOSE_OFF, OFF];
/** A shorter line of one kind may be chance. */
const SHORTEST_RULED_LINE = 3;

/**
 * The frame with lines added on one side, or removed if `lines` is negative. The sides that the symmetry ties to it move
 * too, and so do as many more as keep the field square, if the motion needs that.
 */
export function frameWithEdgeMoved(definition: Definition, side: Side, lines: number): Box {
  const { symmetry, motion, parentsOnly } = definition;
  const frameMoving = (chosen: Side[]): Box => {
    const sides = chosen.flatMap((each) => SYMMETRY_GROUPS[symmetry].map((transform) => sideImage(each, transform)));
    return withMargins(
      fieldBox(definition),
      marginsOf((each) => (sides.includes(each) ? lines : 0)),
    );
  };
  if (parentsOnly || !swapsAxes(motion.transform)) return frameMoving([side]);
  const frames = [[side], [side, sideImage(side, motion.transform)], SIDES].map(frameMoving);
  return frames.find(({ width, height }) => width === height)!;
}

/** The field becomes `frame`, given in the old coordinates. A new position is like the nearest old one. */
export function reframe(definition: Definition, frame: Box, kindAfter = nearestKind(definition, frame)): Definition {
  const columns = linesFrom(frame.x, frame.width, definition.width);
  const rows = linesFrom(frame.y, frame.height, definition.height);
  return remapped({ ...definition, motion: motionIn(definition, frame) }, { columns, rows, kindAfter, inherits: true });
}

/** An on cell is drawing and not margin, so beside one comes the commonest other kind along the edges that move. */
function nearestKind(definition: Definition, frame: Box): Remap['kindAfter'] {
  const { width, height, cells } = definition;
  const edges = positionsIn(
    fieldBox(definition),
    (x, y) =>
      (x === 0 && frame.x < 0) ||
      (y === 0 && frame.y < 0) ||
      (x === width - 1 && frame.x + frame.width > width) ||
      (y === height - 1 && frame.y + frame.height > height),
  );
  const grounds = generationsOf(definition, 'all').map((generation) => {
    const count = (kind: number): number =>
      edges.filter(([x, y]) => cells[cellIndex(definition, x, y, generation)] === kind).length;
    return GROUNDS.reduce((best, kind) => (count(kind) > count(best) ? kind : best));
  });
  return ({ x, y, generation }) => {
    const kind = cells[cellIndex(definition, x, y, generation)];
    return givenState(kind) === ON ? grounds[generation] : kind;
  };
}

/**
 * A new width and height. New cells are blank and of the full period, but beside a whole row or column of one period,
 * or of one kind other than on and off, they are like it. The drawing stays at the top left, or on the axis that the
 * symmetry or the motion turns about.
 */
export function resizeField(definition: Definition, width: number, height: number): Definition {
  const { symmetry, motion, parentsOnly, periods } = definition;
  const transforms = [...SYMMETRY_GROUPS[symmetry], parentsOnly ? 'Id' : motion.transform];
  const reverses = (axis: number): boolean => transforms.some((each) => transformVector(each, 1, 1)[axis] < 0);
  const ruledKinds = generationsOf(definition, 'all').map((generation) =>
    ruledIn(definition, definition.cells.subarray(cellIndex(definition, 0, 0, generation))),
  );
  const ruledPeriod = periods && ruledIn(definition, periods);
  return remapped(definition, {
    columns: reverses(0) ? centredLines(definition.width, width) : linesFrom(0, width, definition.width),
    rows: reverses(1) ? centredLines(definition.height, height) : linesFrom(0, height, definition.height),
    kindAfter: ({ x, y, generation }) =>
      GROUNDS.find((kind) => kind !== OFF && kind === ruledKinds[generation](x, y)) ?? BLANK,
    periodAfter: (x, y) => ruledPeriod!(x, y) ?? 0,
  });
}

/** The value at a position, if its whole row or its whole column has it. */
function ruledIn({ width, height }: Definition, values: Uint8Array): (x: number, y: number) => number | undefined {
  const isRuled = (start: number, step: number, length: number): boolean => {
    for (let i = 1; i < length; i++) if (values[start + i * step] !== values[start]) return false;
    return length >= SHORTEST_RULED_LINE;
  };
  const rows = Array.from({ length: height }, (_, y) => isRuled(y * width, 1, width));
  const columns = Array.from({ length: width }, (_, x) => isRuled(x, width, height));
  return (x, y) => (rows[y] || columns[x] ? values[y * width + x] : undefined);
}

/** An axis that comes to lie on a line gets a new one there. One that leaves its line has that line on both sides. */
function centredLines(before: number, after: number): Line[] {
  const growth = after - before;
  const half = linesFrom(-Math.floor(growth / 2), Math.ceil(after / 2), before);
  const otherHalf = half.slice(0, after >> 1).map(({ from, isAdded }) => ({ from: before - 1 - from, isAdded }));
  if (before % 2 === 0 && after % 2 === 1) half.at(-1)!.isAdded = true;
  return [...half, ...otherHalf.reverse()];
}

/** A new generation is blank, but frozen and unchecked positions stay so, and so does what all the old ones agree on. */
export function withGenerations(definition: Definition, generations: number): Definition {
  const { cells } = withFrozenSpread(definition);
  const kindAfter = ({ x, y }: CellPlace): number => {
    const kinds = new Set(generationsOf(definition, 'all').map((each) => cells[cellIndex(definition, x, y, each)]));
    const [kind] = kinds;
    if (kinds.has(FROZEN)) return FROZEN;
    return kinds.size === 1 && (definition.generations > 1 || kind > BLANK) ? kind : BLANK;
  };
  return remapped(definition, { generations: linesFrom(0, generations, definition.generations), kindAfter });
}

/** A transform turns about the centre of the field. Where the centre moves, the shift makes up for it. */
function motionIn({ motion, width, height, parentsOnly }: Definition, frame: Box): Motion {
  if (parentsOnly) return motion;
  const before = transformCell(motion.transform, frame.x, frame.y, width, height);
  const after = transformCell(motion.transform, 0, 0, frame.width, frame.height);
  return { ...motion, dx: motion.dx + before[0] - frame.x - after[0], dy: motion.dy + before[1] - frame.y - after[1] };
}
