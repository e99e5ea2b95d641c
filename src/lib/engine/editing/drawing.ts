/** Edits that set cells. They follow the symmetry. */
import type { Box } from '../../life/pattern';
import { BLANK, cellIndex, FROZEN, HIDDEN, isLoose, UNCHECKED, type Definition } from '../definition';
import { forEachPosition, generationsOf, imagesOf, type Scope } from './scope';

/** A document has one character for a period. */
const LONGEST_MARKED_PERIOD = 35;

export function paint(definition: Definition, { box, generation }: Scope, kind: number): Definition {
  return paintBoxes(definition, [box], generation, kind);
}

/**
 * Freezing belongs to a position, not to one generation of it. So frozen is always drawn in all generations, and blank,
 * unchecked or hidden drawn in one generation thaws the others.
 */
export function paintBoxes(
  definition: Definition,
  boxes: Box[],
  drawnIn: Scope['generation'],
  kind: number,
): Definition {
  const cells = definition.cells.slice();
  const area = definition.width * definition.height;
  const generations = generationsOf(definition, kind === FROZEN ? 'all' : drawnIn);
  for (const position of boxes.flatMap((box) => positionsOf(definition, box))) {
    if (kind === BLANK || kind === UNCHECKED || kind === HIDDEN) {
      for (let cell = position; cell < cells.length; cell += area) if (cells[cell] === FROZEN) cells[cell] = BLANK;
    }
    for (const generation of generations) cells[generation * area + position] = kind;
  }
  return { ...definition, cells };
}

/** Changes the cells of one kind, and leaves the others as they are. */
export function replaceKind(definition: Definition, scope: Scope, from: number, to: number): Definition {
  const cells = definition.cells.slice();
  const positions = positionsOf(definition, scope.box);
  for (const generation of generationsOf(definition, scope.generation)) {
    const start = cellIndex(definition, 0, 0, generation);
    for (const position of positions) if (cells[start + position] === from) cells[start + position] = to;
  }
  return { ...definition, cells };
}

/** What a mouse button does: it draws its kind, or blank where every cell has that kind already. */
export function toggle(definition: Definition, scope: Scope, kind: number): Definition {
  let alreadySet = true;
  for (const generation of generationsOf(definition, scope.generation)) {
    forEachPosition(
      scope.box,
      (x, y) => (alreadySet &&= definition.cells[cellIndex(definition, x, y, generation)] === kind),
    );
  }
  return paint(definition, scope, alreadySet ? BLANK : kind);
}

/** Takes the on and off cells of a result, given as a state for every cell. Undecided and loose cells keep their kind. */
export function adoptStates(definition: Definition, states: Uint8Array): Definition {
  const cells = definition.cells.map((kind, cell) => (states[cell] < BLANK && !isLoose(kind) ? states[cell] : kind));
  return { ...definition, cells };
}

export function isUndrawn({ cells, periods, ties, counts }: Definition): boolean {
  return cells.every((kind) => kind === BLANK) && !periods?.some(Boolean) && ties.length + counts.length === 0;
}

/** A file may freeze a position in one generation only. Here it shows in all that are blank. */
export function withFrozenSpread(definition: Definition): Definition {
  if (!definition.cells.includes(FROZEN)) return definition;
  const area = definition.width * definition.height;
  const isFrozen = new Uint8Array(area);
  definition.cells.forEach((kind, cell) => kind === FROZEN && (isFrozen[cell % area] = 1));
  const cells = definition.cells.map((kind, cell) => (kind === BLANK && isFrozen[cell % area] ? FROZEN : kind));
  return { ...definition, cells };
}

/** A period belongs to a position. 0 is the full one. */
export function paintPeriod(definition: Definition, boxes: Box[], period: number): Definition {
  const { periods: old, ...rest } = definition;
  const periods = old?.slice() ?? new Uint8Array(definition.width * definition.height);
  for (const position of boxes.flatMap((box) => positionsOf(definition, box))) periods[position] = period;
  return periods.some(Boolean) ? { ...rest, periods } : rest;
}

/** The cell numbers, in generation 0, of the box and its images. */
function positionsOf(definition: Definition, box: Box): number[] {
  const positions: number[] = [];
  forEachPosition(box, (x, y) => {
    for (const image of imagesOf(definition, x, y)) positions.push(cellIndex(definition, ...image, 0));
  });
  return positions;
}

/** The periods that a position can be given. */
export function shorterPeriods({ generations, parentsOnly }: Definition): number[] {
  const all = Array.from({ length: Math.min(generations - 1, LONGEST_MARKED_PERIOD) }, (_, each) => each + 1);
  return all.filter((period) => parentsOnly || generations % period === 0);
}
