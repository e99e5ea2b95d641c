/** Golly's bounded grids, which are centred on the origin: how they are spelled, and how their edges are joined. */
import { InputError } from './errors';
import type { Point } from './transform';
import { excerpt } from './wording';

/** A torus if it wraps, else a walled plane. A size of 0 leaves that axis open. */
export interface Bounds {
  wraps: boolean;
  width: number;
  height: number;
  /** It wraps, but not as a plain torus does. */
  seams?: Seams;
}

/** Of each pair, the first is for the top and bottom edges, which lie along x, and the second for the sides. */
interface Seams {
  shape: 'T' | 'K' | 'C' | 'S';
  shifts: Point;
  twists: [boolean, boolean];
}

const MAX_GRID_SIDE = 2_000_000_000;
const SIDE = '(\\d+)(\\*?)([-+]\\d{1,10})?';
const GRID = new RegExp(`^([PTKCS])${SIDE}(?:,${SIDE})?$`);

/** Reads what follows the colon of a rule. */
export function parseBounds(suffix: string): Bounds | undefined {
  const refusal = (cause: string): InputError => new InputError(`the grid :${excerpt(suffix)} ${cause}`);
  const match = GRID.exec(suffix.toUpperCase());
  if (!match) throw refusal('is unknown; write one like :T30,20, :P30,20, :K30*,20, :C30,20 or :S30');
  const [, shape, across, starAcross, shiftAcross = 0, down = across, starDown, shiftDown = 0] = match;
  const [width, height] = [Number(across), Number(down)];
  if (Math.max(width, height) > MAX_GRID_SIDE) throw refusal(`is past the limit of ${MAX_GRID_SIDE} cells a side`);
  const twists: Seams['twists'] = [
    shape === 'C' || (shape === 'K' && Boolean(starAcross)),
    shape === 'C' || (shape === 'K' && !starAcross),
  ];
  const given = [Number(shiftAcross), Number(shiftDown)];
  if ((starAcross || starDown) && (shape !== 'K' || starAcross === starDown))
    throw refusal('may have a star only on one side of a Klein bottle');
  if (given.some((shift, axis) => shift !== 0 && shape !== 'T' && !(shape === 'K' && twists[axis])))
    throw refusal('may have a shift only on a torus, or on the twisted edges of a Klein bottle');
  if (given.every(Boolean)) throw refusal('may have a shift on only one pair of edges');
  if (shape === 'S' && width !== height) throw refusal('is a sphere, which must be square');
  if (shape === 'P' || (shape === 'T' && !given.some(Boolean)))
    return width + height === 0 ? undefined : { wraps: shape === 'T', width, height };
  if (width === 0 || height === 0) throw refusal('needs both its sizes to be more than 0');
  // Along a twisted edge any shift is like 1 if the edge is even, and else like none.
  const shifts = [width, height].map((size, axis) =>
    shape === 'K' ? Number(given[axis] !== 0 && size % 2 === 0) : given[axis] % size,
  ) as Point;
  const isPlain = shape === 'T' && !shifts.some(Boolean);
  return { wraps: true, width, height, ...(!isPlain && { seams: { shape: shape as Seams['shape'], shifts, twists } }) };
}

export function boundsName({ wraps, width, height, seams }: Bounds): string {
  if (!seams) return `${wraps ? 'T' : 'P'}${width},${height}`;
  const { shape, shifts, twists } = seams;
  if (shape === 'S') return `S${width}`;
  const sides = [width, height].map((size, axis) => {
    const shift = shifts[axis] === 0 ? '' : `${shifts[axis] > 0 ? '+' : ''}${shifts[axis]}`;
    return `${size}${shape === 'K' && twists[axis] ? '*' : ''}${shift}`;
  });
  return shape + sides.join(',');
}

/** The first cell along an axis. */
export function gridStart(size: number): number {
  return 0 - Math.floor(size / 2);
}

/** The cell of a grid that wraps for which a place on the plane stands. */
export function placeOnGrid(bounds: Bounds, x: number, y: number): Point {
  const { width, height, seams } = bounds;
  const [left, top] = [gridStart(width), gridStart(height)];
  const [column, row] = (seams?.shape === 'S' ? onSphere : acrossSeams)(bounds, x - left, y - top);
  return [left + column, top + row];
}

const lapsOf = (place: number, size: number): number => (size === 0 ? 0 : Math.floor(place / size));
const within = (place: number, size: number): number => place - size * lapsOf(place, size);

function acrossSeams({ width, height, seams }: Bounds, x: number, y: number): Point {
  const { shifts = [0, 0], twists = [false, false] } = seams ?? {};
  /** Where a place along a pair of edges comes to by crossing them so many times. */
  const along = (place: number, size: number, axis: number, crossings: number): number => {
    if (!twists[axis]) return place + crossings * shifts[axis];
    return crossings % 2 === 0 ? place : size - 1 - place - shifts[axis];
  };
  const column = along(x, width, 0, lapsOf(y, height));
  const row = along(y, height, 1, lapsOf(x, width));
  return [within(column, width), within(row, height)];
}

/** The top edge is joined to the left, and the bottom to the right: the plane is tiled by quarter turns round two corners. */
function onSphere({ width: side }: Bounds, x: number, y: number): Point {
  const [column, row] = [within(x, 2 * side), within(y, 2 * side)];
  const back = (place: number): number => 2 * side - 1 - place;
  if (column < side) return row < side ? [column, row] : [back(row), column];
  return row < side ? [row, back(column)] : [back(column), back(row)];
}
