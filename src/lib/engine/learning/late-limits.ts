/**
 * The limits that encoding.ts writes out take about 2 KiB for each cell of generation 0, which a large field cannot
 * afford. There they are kept late: when the solver has a model that breaks one, it gets a clause against that breach.
 */
import type { Problem } from '../problem/problem';
import type { CountingLimits } from './encoding';
import { literalOf, not, type Literal } from './formula';

/** A clause that every solution within the limits meets and this model does not, if the model breaks one. */
export function clauseAgainst(
  problem: Problem,
  { maxCells = Infinity, maxCellsPerColumn = Infinity, maxColumnWidth = Infinity, nearColumns }: CountingLimits,
  holds: (literal: Literal) => boolean,
): Literal[] | undefined {
  const { width, height } = problem.definition;
  const cell = (x: number, y: number): Literal => literalOf(problem.liveOf[y * width + x]);
  const all: Literal[] = [];
  for (let x = 0; x < width; x++) {
    const rows: number[] = [];
    for (let y = 0; y < height; y++) {
      if (!holds(cell(x, y))) continue;
      if (all.push(cell(x, y)) > maxCells) return all.map(not);
      if (rows.push(y) > maxCellsPerColumn) return rows.map((row) => not(cell(x, row)));
      if (y - rows[0] >= maxColumnWidth) return [not(cell(x, rows[0])), not(cell(x, y))];
      const near = nearColumns === undefined || x === 0 ? undefined : cellsNear(problem, x, y, nearColumns);
      if (near && !near.some(holds)) return [not(cell(x, y)), ...near];
    }
  }
  return undefined;
}

function cellsNear(problem: Problem, x: number, y: number, reach: number): Literal[] {
  const near: Literal[] = [];
  const lastRow = Math.min(y + reach, problem.definition.height - 1);
  for (let column = Math.max(x - reach, 0); column < x; column++) {
    for (let row = Math.max(y - reach, 0); row <= lastRow; row++)
      near.push(literalOf(problem.liveOf[row * problem.definition.width + column]));
  }
  return near;
}
