/**
 * Edits that rearrange a block of cells. They move exactly the cells chosen, whatever the symmetry. Ties go with their
 * cells, and a count goes if all its generations do. Being frozen and having a period belong to a position, so they
 * move in all generations at once. When the whole drawing moves, so do the background and the tiling.
 */
import { InputError } from '../../life/errors';
import { emptyPattern, transformed, type Box, type Pattern } from '../../life/pattern';
import { swapsAxes, transformCell, transformVector, type Point, type Transform } from '../../life/transform';
import {
  BLANK,
  cellIndex,
  countedGenerations,
  countedPositions,
  FROZEN,
  type CellPlace,
  type Count,
  type Definition,
  type Limits,
  type Tie,
  type Tiling,
} from '../definition';
import { modulo } from '../../life/bits';
import { planeOf } from '../plane';
import { withFrozenSpread } from './drawing';
import { boxesOf } from './regions';
import { fieldBox, forEachPosition, generationsOf, inBox, inScope, type Scope } from './scope';
import { withoutSparseness, withSparseness } from './windows';

type Move = (x: number, y: number) => Point;

/** What leaves the block on one side comes back on the other. */
export function shiftBlock(definition: Definition, scope: Scope, dx: number, dy: number): Definition {
  const { width, height } = scope.box;
  const shifted = rearrange(definition, scope, (x, y) => [modulo(x + dx, width), modulo(y + dy, height)]);
  const { background } = definition;
  return background && isWhole(definition, scope) ? { ...shifted, background: movedTile(background, dx, dy) } : shifted;
}

export function transformBlock(definition: Definition, scope: Scope, transform: Transform): Definition {
  const { width, height } = scope.box;
  if (swapsAxes(transform) && width !== height) {
    throw new InputError(`only a square can be transposed, and this is ${width} by ${height}`);
  }
  const turned = rearrange(definition, scope, (x, y) => transformCell(transform, x, y, width, height));
  if (!isWhole(definition, scope)) return turned;
  const { background, tiling } = definition;
  if (!background) return { ...turned, tiling: turnedTiling(tiling, transform) };
  const [inField, inTile] = [scope.box, background].map((box) => transformCell(transform, 0, 0, box.width, box.height));
  const tile = movedTile(transformed(background, transform), inField[0] - inTile[0], inField[1] - inTile[1]);
  return { ...turned, tiling: turnedTiling(tiling, transform), background: tile };
}

/** With `steps` 1, each generation's drawing goes to the next, and that of the last to generation 0. */
export function rotateThroughTime(definition: Definition, box: Box, steps: number): Definition {
  const later = (generation: number): number => modulo(generation + steps, definition.generations);
  const cells = definition.cells.slice();
  for (const generation of generationsOf(definition, 'all')) {
    forEachPosition(box, (x, y) => {
      cells[cellIndex(definition, x, y, later(generation))] = definition.cells[cellIndex(definition, x, y, generation)];
    });
  }
  const [old, sparseness] = withoutSparseness(definition);
  const counts = old.counts.map((count) => {
    const generations = countedGenerations(old, count);
    const isInside = countedPositions(old, count).every((at) => inBox(box, at % old.width, Math.floor(at / old.width)));
    return isInside && generations.length < old.generations ? { ...count, generations: generations.map(later) } : count;
  });
  const ties = movedTies(old.ties, (place) =>
    inBox(box, place.x, place.y) ? { ...place, generation: later(place.generation) } : place,
  );
  const rotated = withSparseness({ ...old, cells, counts, ties }, sparseness);
  if (!old.background || !isWhole(old, { box, generation: 'all' })) return rotated;
  return { ...rotated, background: planeOf(definition).tiles[modulo(-steps, old.generations)] };
}

/** The tile of a background that has been moved over the plane. */
export function movedTile(tile: Pattern, dx: number, dy: number): Pattern {
  const { width, height } = tile;
  const moved = emptyPattern(width, height);
  forEachPosition(moved, (x, y) => {
    moved.cells[modulo(y + dy, height) * width + modulo(x + dx, width)] = tile.cells[y * width + x];
  });
  return moved;
}

function isWhole({ width, height, generations }: Definition, { box, generation }: Scope): boolean {
  return box.width === width && box.height === height && (generation === 'all' || generations === 1);
}

/** `within` works in the block's own coordinates. */
function rearrange(definition: Definition, scope: Scope, within: Move): Definition {
  const { box } = scope;
  const [old, sparseness] = withoutSparseness(withFrozenSpread(definition));
  const move: Move = (x, y) => {
    if (!inBox(box, x, y)) return [x, y];
    const [column, row] = within(x - box.x, y - box.y);
    return [box.x + column, box.y + row];
  };
  const moves = (count: Count): boolean =>
    scope.generation === 'all' || countedGenerations(old, count).every((each) => each === scope.generation);
  const movePlace = (place: CellPlace): CellPlace => {
    const [x, y] = inScope(scope, place) ? move(place.x, place.y) : [place.x, place.y];
    return { ...place, x, y };
  };
  const carried = {
    cells: movedCells(old, scope, move),
    ties: movedTies(old.ties, movePlace),
    counts: old.counts.map((count) => (count.in && moves(count) ? movedCount(old, count, move) : count)),
    ...(old.periods && { periods: movedValues(old, old.periods, move) }),
    ...(isWhole(old, scope) && { limits: movedLimits(old, move) }),
  };
  return withSparseness({ ...old, ...carried }, sparseness);
}

function movedCells(old: Definition, scope: Scope, move: Move): Uint8Array {
  const cells = old.cells.slice();
  const all = generationsOf(old, 'all');
  forEachPosition(scope.box, (x, y) => {
    const to = move(x, y);
    const isFrozen = all.some((generation) => old.cells[cellIndex(old, x, y, generation)] === FROZEN);
    for (const generation of all) {
      const cell = cellIndex(old, ...to, generation);
      const kind = old.cells[inScope(scope, { x, y, generation }) ? cellIndex(old, x, y, generation) : cell];
      cells[cell] = kind !== BLANK && kind !== FROZEN ? kind : isFrozen ? FROZEN : BLANK;
    }
  });
  return cells;
}

/** `values` has one for each position. */
function movedValues(field: Definition, values: Uint8Array, move: Move): Uint8Array {
  const moved = values.slice();
  forEachPosition(fieldBox(field), (x, y) => (moved[cellIndex(field, ...move(x, y), 0)] = values[y * field.width + x]));
  return moved;
}

function movedCount(field: Definition, count: Count, move: Move): Count {
  const region = new Uint8Array(field.width * field.height);
  for (const position of countedPositions(field, count)) region[position] = 1;
  const moved = movedValues(field, region, move);
  return { ...count, in: boxesOf(fieldBox(field), (x, y) => moved[y * field.width + x] === 1) };
}

function movedTies(ties: Tie[], move: (place: CellPlace) => CellPlace): Tie[] {
  return ties.map(({ same, opposite }) => ({ same: same.map(move), opposite: opposite.map(move) }));
}

/** A required column may have become a row. */
function movedLimits({ limits, width, height }: Definition, move: Move): Limits {
  const { onInColumn, onInRow, ...moved }: Limits = limits;
  const swaps = width > 1 && height > 1 && move(0, 0)[0] !== move(0, 1)[0];
  const [across, down] = move(onInColumn ?? 0, onInRow ?? 0);
  const [column, row] = swaps ? [onInRow, onInColumn] : [onInColumn, onInRow];
  return { ...moved, ...(column !== undefined && { onInColumn: across }), ...(row !== undefined && { onInRow: down }) };
}

function turnedTiling(tiling: Tiling, transform: Transform): Tiling {
  const turned: Tiling = {};
  for (const axis of ['x', 'y'] as const) {
    const seam = tiling[axis];
    if (!seam) continue;
    const [along, across] = (axis === 'x' ? [0, 1] : [1, 0]).map((y) => transformVector(transform, 1 - y, y));
    const sign = along[0] + along[1];
    turned[along[0] === 0 ? 'y' : 'x'] = {
      shift: (sign * (across[0] + across[1]) * seam.shift) | 0,
      delay: (sign * seam.delay) | 0,
    };
  }
  return turned;
}
