/** Every edit takes a definition and returns a new one, so undo is a list of definitions. */
import type { Box } from '../../life/pattern';
import { SYMMETRY_GROUPS, transformCell, type Point } from '../../life/transform';
import type { CellPlace, Definition, Size } from '../definition';

/** The cells that an edit acts on: a box inside the field, in one generation or in all. */
export interface Scope {
  box: Box;
  generation: number | 'all';
}

export function fieldBox({ width, height }: Pick<Size, 'width' | 'height'>): Box {
  return { x: 0, y: 0, width, height };
}

export function boxBetween([ax, ay]: Point, [bx, by]: Point): Box {
  return { x: Math.min(ax, bx), y: Math.min(ay, by), width: Math.abs(ax - bx) + 1, height: Math.abs(ay - by) + 1 };
}

export function inBox(box: Box, x: number, y: number): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

export function inScope({ box, generation }: Scope, place: CellPlace): boolean {
  return (generation === 'all' || generation === place.generation) && inBox(box, place.x, place.y);
}

export function forEachPosition(box: Box, visit: (x: number, y: number) => void): void {
  for (let y = box.y; y < box.y + box.height; y++) for (let x = box.x; x < box.x + box.width; x++) visit(x, y);
}

export function generationsOf({ generations }: Size, chosen: Scope['generation']): number[] {
  return chosen === 'all' ? Array.from({ length: generations }, (_, generation) => generation) : [chosen];
}

/** A position and its images under the symmetry. One on an axis appears more than once. */
export function imagesOf({ symmetry, width, height }: Definition, x: number, y: number): Point[] {
  return SYMMETRY_GROUPS[symmetry].map((transform) => transformCell(transform, x, y, width, height));
}

export function positionsIn(box: Box, wanted: (x: number, y: number) => boolean): Point[] {
  const positions: Point[] = [];
  forEachPosition(box, (x, y) => wanted(x, y) && positions.push([x, y]));
  return positions;
}
