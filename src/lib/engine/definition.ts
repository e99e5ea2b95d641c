/** What to look for. docs/search-definition.md says what a solution is; formats/search/definition.ts reads and writes this. */
import { InputError } from '../life/errors';
import { OFF, ON, UNKNOWN, type Box, type Pattern } from '../life/pattern';
import { LIFE, type Rule } from '../life/rule';
import { compose, transformVector, type Symmetry, type Transform } from '../life/transform';

/** The kinds of cell. Off and on are those of a pattern, and blank is its unknown. */
export { OFF, ON };
export const BLANK = 2;
export const UNCHECKED = 3;
export const FROZEN = 4;
/** The last three are loose: they need not be what the rule makes of the generation before. A hidden cell is blank. */
export const HIDDEN = 5;
export const LOOSE_OFF = 6;
export const LOOSE_ON = 7;
export type CellKind =
  | typeof OFF
  | typeof ON
  | typeof BLANK
  | typeof UNCHECKED
  | typeof FROZEN
  | typeof HIDDEN
  | typeof LOOSE_OFF
  | typeof LOOSE_ON;

export const MAX_SIDE = 2048;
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

/** The cells under `same` share one state, and those under `opposite` have the other. */
export interface Tie {
  same: CellPlace[];
  opposite: CellPlace[];
}

export const MEASURES = ['on', 'changes', 'fullPeriod', 'everOn'] as const;

/** Bounds on the on cells, or on the positions that change, have the full period or are ever on, in a region. */
export interface Count {
  of: (typeof MEASURES)[number];
  /** The region is their union. Without them it is the whole field. */
  in?: Box[];
  /** Without them, generation 0 for `on`, and otherwise all. */
  generations?: number[];
  min?: number;
  max?: number;
}

/** The next tile along an axis is moved across it by `shift`, and runs `delay` generations late. */
export interface Seam {
  shift: number;
  delay: number;
}

export interface Tiling {
  x?: Seam;
  y?: Seam;
}

/** All isotropic rules, or all totalistic ones, from the definition's `rule` up to `max`. */
export interface RuleRange {
  max: Rule;
  totalistic: boolean;
}

export interface Definition extends Size {
  /** With a range, its least rule. */
  rule: Rule;
  range?: RuleRange;
  motion: Motion;
  parentsOnly: boolean;
  symmetry: Symmetry;
  subperiods: boolean;
  limits: Limits;
  /** The kind of every cell, at `cellIndex`. */
  cells: Uint8Array;
  /** For every position, row by row: its period, or 0 for the full one. */
  periods?: Uint8Array;
  ties: Tie[];
  counts: Count[];
  tiling: Tiling;
  /** A tile of generation 0, repeated over the plane from (0, 0). */
  background?: Pattern;
  /** Its document said version 2, whether or not it needs to. That changes only how results are printed. */
  saysVersion2?: true;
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
    ties: [],
    counts: [],
    tiling: {},
    options: {},
  };
}

/** With unchecked cells a search gives partials, not solutions. */
export function hasUncheckedCells(definition: Definition): boolean {
  return definition.cells.includes(UNCHECKED);
}

export function isLoose(kind: number): boolean {
  return kind >= HIDDEN;
}

/** Off or on for a cell that is given, loose or not, and otherwise unknown. */
export function givenState(kind: number): number {
  if (kind <= ON) return kind;
  return kind >= LOOSE_OFF ? kind - LOOSE_OFF : UNKNOWN;
}

export function isTiled({ tiling }: Definition): boolean {
  return tiling.x !== undefined || tiling.y !== undefined;
}

/** The positions of a count's region, each once, as `y * width + x`. */
export function countedPositions({ width, height }: Size, count: Count): number[] {
  const positions = new Set<number>();
  for (const box of count.in ?? [{ x: 0, y: 0, width, height }]) {
    for (let y = box.y; y < box.y + box.height; y++) {
      for (let x = box.x; x < box.x + box.width; x++) positions.add(y * width + x);
    }
  }
  return [...positions];
}

export function countedGenerations({ generations }: Size, count: Count): number[] {
  return count.generations ?? Array.from({ length: count.of === 'on' ? 1 : generations }, (_, each) => each);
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

export function checkSize(size: Size): void {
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
