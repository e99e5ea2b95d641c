/** Edits that tie cells together. */
import { InputError } from '../../life/errors';
import type { Box } from '../../life/pattern';
import { transformCell, type Transform } from '../../life/transform';
import { cellIndex, cellPlace, type CellPlace, type Definition, type Tie } from '../definition';
import { modulo } from '../../life/bits';
import { OUTSIDE, planeOf } from '../plane';
import { generationsOf, inScope, positionsIn, type Scope } from './scope';

/** Where a copy of a block lies: turned within its own box, then moved, and so many generations later. */
export interface Copy {
  transform: Transform;
  dx: number;
  dy: number;
  delay: number;
  isOpposite: boolean;
}

export function placesIn(definition: Definition, { box, generation }: Scope): CellPlace[] {
  const positions = positionsIn(box, () => true);
  return generationsOf(definition, generation).flatMap((each) =>
    positions.map(([x, y]) => ({ x, y, generation: each })),
  );
}

/** Puts cells on one side of the tie with this number, which may be the next new one. Without a side they leave it. */
export function joinTie(definition: Definition, index: number, places: CellPlace[], side?: keyof Tie): Definition {
  const numberOf = ({ x, y, generation }: CellPlace): number => cellIndex(definition, x, y, generation);
  const joining = new Set(places.map(numberOf));
  const { same = [], opposite = [] } = definition.ties[index] ?? {};
  const stays = (place: CellPlace): boolean => !joining.has(numberOf(place));
  const tie = { same: same.filter(stays), opposite: opposite.filter(stays) };
  if (side) tie[side] = [...tie[side], ...places];
  const kept = tie.same.length + tie.opposite.length > 0 ? [tie] : [];
  return { ...definition, ties: [...definition.ties.slice(0, index), ...kept, ...definition.ties.slice(index + 1)] };
}

export function tieTogether(definition: Definition, scope: Scope): Definition {
  const same = placesIn(definition, scope);
  if (same.length < 2) throw new InputError('a tie needs two cells or more; select them first');
  return { ...definition, ties: [...definition.ties, { same, opposite: [] }] };
}

/** Ties each cell of the block to its own place in a copy. */
export function tieToCopy(definition: Definition, scope: Scope, copy: Copy): Definition {
  const pairs = new Map<string, Tie>();
  for (const place of placesIn(definition, scope)) {
    const generation = place.generation + copy.delay;
    const isPastAnEnd = generation < 0 || generation >= definition.generations;
    if (isPastAnEnd && definition.parentsOnly) continue;
    const [x, y] = positionInCopy(scope.box, copy, place);
    const cell = planeOf(definition).cellAt(x, y, modulo(generation, definition.generations));
    if (cell === OUTSIDE) throw new InputError('the copy reaches outside the field');
    const own = cellIndex(definition, place.x, place.y, place.generation);
    const image = cellPlace(definition, cell);
    if (own === cell && copy.isOpposite) throw new InputError(`cell (${x}, ${y}) would be the opposite of itself`);
    const tie = copy.isOpposite ? { same: [place], opposite: [image] } : { same: [place, image], opposite: [] };
    if (own !== cell) pairs.set(String([Math.min(own, cell), Math.max(own, cell)]), tie);
  }
  if (pairs.size === 0) throw new InputError('this copy ties nothing; move it, turn it or choose another generation');
  return { ...definition, ties: [...definition.ties, ...pairs.values()] };
}

function positionInCopy(box: Box, { transform, dx, dy }: Copy, { x, y }: CellPlace): [number, number] {
  const [column, row] = transformCell(transform, x - box.x, y - box.y, box.width, box.height);
  return [box.x + column + dx, box.y + row + dy];
}

export function untie(definition: Definition, scope: Scope): Definition {
  const outside = (places: CellPlace[]): CellPlace[] => places.filter((place) => !inScope(scope, place));
  const ties = definition.ties.map(({ same, opposite }) => ({ same: outside(same), opposite: outside(opposite) }));
  return { ...definition, ties: binding(ties) };
}

/** The ties that still have two cells. */
export function binding(ties: Tie[]): Tie[] {
  return ties
    .filter(({ same, opposite }) => same.length + opposite.length > 1)
    .map((tie) => (tie.same.length > 0 ? tie : { same: tie.opposite, opposite: [] }));
}
