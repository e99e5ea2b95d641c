/** Lines across a direction, which may be diagonal. */
import type { Point } from '../../life/transform';

/** The number of the line on which a position lies. */
export function along([towardX, towardY]: Point, x: number, y: number): number {
  return towardX * x + towardY * y;
}

/** The farthest line that has one of the positions. */
export function reachOf(positions: Point[], direction: Point): number {
  return positions.reduce((farthest, [x, y]) => Math.max(farthest, along(direction, x, y)), -Infinity);
}
