/** What to look for. docs/search-definition.md says what a solution is; formats/search/definition.ts reads and writes this. */
import { InputError } from '../life/errors';
import { OFF, ON } from '../life/pattern';
import { LIFE, type Rule } from '../life/rule';
import { compose, needsSquare, swapsAxes, transformVector, type Symmetry, type Transform } from '../life/transform';

/** The kinds of cell. Off and on are those of a pattern, and blank is its unknown. */
export { OFF, ON };
export const BLANK = 2;
export const UNCHECKED = 3;
export const FROZEN = 4;
export type CellKind = typeof OFF | typeof ON | typeof BLANK | typeof UNCHECKED | typeof FROZEN;

export const MAX_SIDE = 512;
export const MAX_GENERATIONS = 128;
/** The cap on width × height × generations. It keeps every engine within its memory. */
const MAX_CELLS = 2 ** 18;

/** The last generation evolves into generation 0, transformed and then moved. */
export interface Motion {
  dx: number;
  dy: number;
  transform: Transform;
}

/** All are about generation 0. */
export interface Limits {
  onInColumn?: number;
  onInRow?: number;
  maxCells?: number;
  maxCellsPerColumn?: number;
  maxColumnWidth?: number;
  nearColumns?: number;
}

export interface Size {
  width: number;
  height: number;
  generations: number;
}

export interface Definition extends Size {
  rule: Rule;
  motion: Motion;
  parentsOnly: boolean;
  symmetry: Symmetry;
  subperiods: boolean;
  limits: Limits;
  /** The kind of every cell, at `cellIndex`. */
  cells: Uint8Array;
  /** As the user gave them, unknown entries included. options.ts reads the known ones. */
  options: Record<string, unknown>;
}

export interface CellPlace {
  x: number;
  y: number;
  generation: number;
}

/** Cells are numbered row by row, generation after generation. Saved work units use these numbers. */
export function cellIndex({ width, height }: Size, x: number, y: number, generation: number): number {
  return (generation * height + y) * width + x;
}

export function cellPlace({ width, height }: Size, cell: number): CellPlace {
  return { x: cell % width, y: Math.floor(cell / width) % height, generation: Math.floor(cell / (width * height)) };
}

export function cellCount({ width, height, generations }: Size): number {
  return width * height * generations;
}

export function inField({ width, height }: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** A blank field of this size, with every other setting at its default. */
export function blankDefinition({ width, height, generations }: Size): Definition {
  const size = { width, height, generations };
  checkSize(size);
  return {
    ...size,
    rule: LIFE,
    motion: { dx: 0, dy: 0, transform: 'Id' },
    parentsOnly: false,
    symmetry: 'C1',
    subperiods: false,
    limits: {},
    cells: new Uint8Array(cellCount(size)).fill(BLANK),
    options: {},
  };
}

/** With unchecked cells a search gives partials, not solutions. */
export function hasUncheckedCells(definition: Definition): boolean {
  return definition.cells.includes(UNCHECKED);
}

/** After how many generations the motion's transforms have cancelled, and how far the pattern has moved by then. */
export function cycleOf({ generations, motion }: Definition): { generations: number; dx: number; dy: number } {
  const cycle = { generations: 0, dx: 0, dy: 0 };
  let turned: Transform = 'Id';
  do {
    const [x, y] = transformVector(motion.transform, cycle.dx, cycle.dy);
    Object.assign(cycle, { generations: cycle.generations + generations, dx: x + motion.dx, dy: y + motion.dy });
    turned = compose(turned, motion.transform);
  } while (turned !== 'Id');
  return cycle;
}

function checkSize(size: Size): void {
  const bounds = { width: MAX_SIDE, height: MAX_SIDE, generations: MAX_GENERATIONS };
  for (const key of ['width', 'height', 'generations'] as const) {
    if (!Number.isInteger(size[key]) || size[key] < 1 || size[key] > bounds[key]) {
      throw new InputError(`${key} is ${size[key]}; it must be a whole number from 1 to the limit of ${bounds[key]}`);
    }
  }
  if (cellCount(size) > MAX_CELLS) {
    throw new InputError(`width × height × generations is ${cellCount(size)} cells, past the limit of ${MAX_CELLS}`);
  }
}

/** Refuses settings that do not go together. A drawing that contradicts itself is valid, and has no solution. */
export function checkDefinition(definition: Definition): void {
  checkSize(definition);
  const { width, height, symmetry, motion, parentsOnly, limits } = definition;
  const notSquare = `needs a square field, and this one is ${width} by ${height}`;
  if (width !== height && needsSquare(symmetry)) throw new InputError(`symmetry ${symmetry} ${notSquare}`);
  if (width !== height && !parentsOnly && swapsAxes(motion.transform)) {
    throw new InputError(`transform ${motion.transform} ${notSquare}`);
  }
  if ((limits.onInColumn ?? 0) >= width) {
    throw new InputError(`onInColumn is ${limits.onInColumn}, but the columns are 0 to ${width - 1}`);
  }
  if ((limits.onInRow ?? 0) >= height) {
    throw new InputError(`onInRow is ${limits.onInRow}, but the rows are 0 to ${height - 1}`);
  }
}
