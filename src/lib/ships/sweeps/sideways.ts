/**
 * Grows an orthogonal ship without symmetry from its left side, column by column. Its rows float as the columns of a tree
 * do: any three adjacent columns have their on cells within a span of lattice rows.
 *
 * A shift in space and time puts the first on cell of the first column in the middle row of generation 0. So each ship
 * is met in one phase and place.
 */
import { CellEngine } from '../../engine/cell/engine';
import { blankDefinition, cellPlace, type Definition } from '../../engine/definition';
import { conditionsOf } from '../../engine/problem/conditions';
import { cellsOf, compile, FIRST_FREE_VARIABLE } from '../../engine/problem/problem';
import { NO_REDUCTION } from '../../engine/symmetry/reduction';
import { OFF, ON, trim } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import type { Velocity } from '../geometry/velocity';
import type { Boxed, Sweep } from '../task';
import { Narrowness, type Spot } from './narrowness';
import { Smallness } from './smallness';

const REACH = 2;

export function sweepSideways(box: Boxed['box'], span: number, { period, forward }: Velocity, rule: Rule): Sweep {
  const { width, height, subperiods, limits } = box;
  const blank = blankDefinition({ width, height, generations: period });
  const spotOf = (cell: number): Omit<Spot, 'variable'> => {
    const { x, y, generation } = cellPlace(blank, cell);
    return { line: x, place: period * (y - (height >> 1)) + forward * generation };
  };
  const cells = blank.cells.map((kind, cell) => {
    const { line, place } = spotOf(cell);
    if (line === 0 && place <= 0) return place < 0 ? OFF : cell < width * height ? ON : kind;
    return line <= REACH && Math.abs(place) >= span ? OFF : kind;
  });
  const definition: Definition = {
    ...blank,
    cells,
    rule,
    subperiods,
    motion: { dx: 0, dy: -forward, transform: 'Id' },
  };
  const problem = compile(definition);
  const spots = Array.from(problem.cellOf, (cell, variable) => ({ variable, ...spotOf(cell) })).slice(
    FIRST_FREE_VARIABLE,
  );
  const engine = new CellEngine(problem, conditionsOf(problem, NO_REDUCTION), {
    sweep: { along: [1, 0], middleOut: false },
    grain: 'position',
    restrain: (propagator) => [
      new Narrowness(propagator, spots, REACH, span),
      new Smallness(propagator, problem, limits.maxCells!),
    ],
  });
  const read = (): ReturnType<Sweep['read']> => {
    const first = cellsOf(problem, engine.values()).slice(0, width * height);
    return { ships: [trim({ x: 0, y: 0, width, height, cells: first })] };
  };
  return { engine, read };
}
