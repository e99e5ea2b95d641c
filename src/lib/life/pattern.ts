/** A box of cells at a place on the plane, a byte each. Everything outside the box is off. */
import { swapsAxes, transformCell, type Transform } from './transform';

export const OFF = 0;
export const ON = 1;
/** Only partial results hold unknown cells. */
export const UNKNOWN = 2;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Pattern extends Box {
  /** Row by row, from the top left. */
  cells: Uint8Array;
}

const CELL_CHARACTERS = '.o?';

export function emptyPattern(width: number, height: number, x = 0, y = 0): Pattern {
  return { x, y, width, height, cells: new Uint8Array(width * height) };
}

/** Rows of `o`, `.` and `?`. Short rows end in off cells. */
export function fromRows(rows: readonly string[]): Pattern {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const pattern = emptyPattern(width, rows.length);
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) pattern.cells[y * width + x] = CELL_CHARACTERS.indexOf(row[x]);
  });
  return pattern;
}

export function toRows({ width, height, cells }: Pattern): string[] {
  const rows: string[] = [];
  for (let y = 0; y < height; y++) {
    let row = '';
    for (let x = 0; x < width; x++) row += CELL_CHARACTERS[cells[y * width + x]];
    rows.push(row);
  }
  return rows;
}

/** The cell at (x, y) on the plane. */
export function cellAt(pattern: Pattern, x: number, y: number): number {
  const column = x - pattern.x;
  const row = y - pattern.y;
  if (column < 0 || row < 0 || column >= pattern.width || row >= pattern.height) return OFF;
  return pattern.cells[row * pattern.width + column];
}

export function population({ cells }: Pattern): number {
  let count = 0;
  for (let i = 0; i < cells.length; i++) if (cells[i] === ON) count++;
  return count;
}

/** With its unknown cells off, and trimmed. */
export function onlyOn(pattern: Pattern): Pattern {
  return trim({ ...pattern, cells: pattern.cells.map((state) => Number(state === ON)) });
}

/** The part of the plane inside `box`, which may be smaller or larger than the pattern. */
export function crop(pattern: Pattern, box: Box): Pattern {
  const result = emptyPattern(box.width, box.height, box.x, box.y);
  const [from, to] = [pattern.cells, result.cells];
  const left = Math.max(box.x, pattern.x);
  const count = Math.min(box.x + box.width, pattern.x + pattern.width) - left;
  for (let y = Math.max(box.y, pattern.y); y < Math.min(box.y + box.height, pattern.y + pattern.height); y++) {
    const source = (y - pattern.y) * pattern.width + left - pattern.x;
    const target = (y - box.y) * box.width + left - box.x;
    for (let x = 0; x < count; x++) to[target + x] = from[source + x];
  }
  return result;
}

/** The smallest box round the cells that are not off; 0 by 0 at the origin if there are none. */
export function boundingBox(pattern: Pattern): Box {
  const { width, height, cells } = pattern;
  let [left, right, top, bottom] = [width, -1, height, -1];
  for (let y = 0; y < height; y++) {
    let first = 0;
    while (first < width && cells[y * width + first] === OFF) first++;
    if (first === width) continue;
    let last = width - 1;
    while (last > right && cells[y * width + last] === OFF) last--;
    left = Math.min(left, first);
    right = last;
    top = Math.min(top, y);
    bottom = y;
  }
  if (right < 0) return { x: 0, y: 0, width: 0, height: 0 };
  return { x: pattern.x + left, y: pattern.y + top, width: right - left + 1, height: bottom - top + 1 };
}

/** The smallest box round two others. */
export function unionOf(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}

export function trim(pattern: Pattern): Pattern {
  return crop(pattern, boundingBox(pattern));
}

export function moved(pattern: Pattern, dx: number, dy: number): Pattern {
  return { ...pattern, x: pattern.x + dx, y: pattern.y + dy };
}

/** Turns or mirrors the box, keeping its top left corner in place. */
export function transformed(pattern: Pattern, transform: Transform): Pattern {
  const { width, height } = pattern;
  const [newWidth, newHeight] = swapsAxes(transform) ? [height, width] : [width, height];
  const result = emptyPattern(newWidth, newHeight, pattern.x, pattern.y);
  for (let i = 0; i < pattern.cells.length; i++) {
    if (pattern.cells[i] === OFF) continue;
    const to = transformCell(transform, i % width, Math.floor(i / width), width, height);
    result.cells[to[1] * newWidth + to[0]] = pattern.cells[i];
  }
  return result;
}

/** Whether two boxes hold the same cells, wherever they lie. Trim first to ignore margins. */
export function sameShape(a: Pattern, b: Pattern): boolean {
  return a.width === b.width && a.height === b.height && sameCells(a.cells, b.cells);
}

export function sameCells(a: Uint8Array, b: Uint8Array): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return a.length === b.length;
}

/** Whether two patterns are the same cells in the same place. */
export function samePattern(first: Pattern, second: Pattern): boolean {
  const [a, b] = [trim(first), trim(second)];
  return a.x === b.x && a.y === b.y && sameShape(a, b);
}
