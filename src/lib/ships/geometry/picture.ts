/**
 * Between ordinary patterns and lattice rows. A picture is a Pattern that shows the lattice: y is the row, numbered
 * from the front, and x is the column, with both halves of a mirrored ship drawn out.
 */
import { emptyPattern, ON, type Pattern } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import { evolve } from '../../life/step';
import type { Point } from '../../life/transform';
import type { Lattice } from './lattice';

export function onCells({ x, y, width, cells }: Pattern): Point[] {
  const points: Point[] = [];
  for (let at = cells.indexOf(ON); at >= 0; at = cells.indexOf(ON, at + 1)) {
    points.push([x + (at % width), y + Math.floor(at / width)]);
  }
  return points;
}

export function fromCells(points: readonly Point[]): Pattern {
  if (points.length === 0) return emptyPattern(0, 0);
  let [left, top] = points[0];
  let [right, bottom] = points[0];
  for (const [x, y] of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  const pattern = emptyPattern(right - left + 1, bottom - top + 1, left, top);
  for (const [x, y] of points) pattern.cells[(y - top) * pattern.width + x - left] = ON;
  return pattern;
}

/** Generations 0 to `last` of a pattern. */
export function historyOf(pattern: Pattern, rule: Rule, last: number): Pattern[] {
  const history = [evolve(pattern, rule, 0)];
  while (history.length <= last) history.push(evolve(history[history.length - 1], rule, 1));
  return history;
}

/** The picture of a pattern that heads up, or up and to the left. */
export function toPicture(pattern: Pattern, rule: Rule, lattice: Lattice): Pattern {
  const cells = historyOf(pattern, rule, lattice.velocity.period - 1).flatMap((phase, generation) =>
    onCells(phase).map(([x, y]): Point => {
      const [row, column] = lattice.locate(x, y, generation);
      return [column, lattice.sign * row];
    }),
  );
  return fromCells(cells);
}

/** One generation of what a picture shows. */
export function fromPicture(picture: Pattern, lattice: Lattice, generation = 0): Pattern {
  const lines = Array.from({ length: picture.height }, (_, at) =>
    lattice.lineOf((lattice.sign * (picture.y + at)) | 0),
  );
  const cells = onCells(picture).flatMap(([column, row]) => {
    const place = lines[row - picture.y];
    return place.generation === generation ? [lattice.cellOn(place.line, column)] : [];
  });
  return fromCells(cells.filter(([x]) => Number.isInteger(x)));
}

/** The generation that shows most of a picture, which for a very short partial may be the only one with any cells. */
export function fullestPhase(picture: Pattern, lattice: Lattice): Pattern {
  const counts = new Array<number>(lattice.velocity.period).fill(0);
  for (let at = 0; at < picture.height; at++) {
    const row = picture.cells.subarray(at * picture.width, (at + 1) * picture.width);
    counts[lattice.lineOf((lattice.sign * (picture.y + at)) | 0).generation] += row.reduce(
      (sum, cell) => sum + cell,
      0,
    );
  }
  return fromPicture(picture, lattice, counts.indexOf(Math.max(...counts)));
}
