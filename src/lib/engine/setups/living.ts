/**
 * Changes of size that keep the meaning of a set-up. They work on the drawing as it stands, so what was drawn by hand
 * since is kept too. Any other search is resized plainly.
 */
import { InputError, isInputError } from '../../life/errors';
import type { Box } from '../../life/pattern';
import { SYMMETRY_GROUPS, type Point } from '../../life/transform';
import { BLANK, cellIndex, FROZEN, OFF, ON, type CellPlace, type Definition, type Size } from '../definition';
import { lossesBetween, onCellsOf } from '../editing/losses';
import { linesFrom, remapped, type Remap } from '../editing/remapping';
import { frameWithEdgeMoved, reframe, resizeField, withGenerations } from '../editing/resizing';
import { fieldBox, generationsOf, positionsIn } from '../editing/scope';
import { sideImage, SIDES, withMargins } from '../editing/sides';
import type { Side } from '../options';
import { fittedToReaction } from './catalyst';
import { setUpOf, type SetUpKind } from './kinds';
import { isGardenOfEdenTest } from './predecessor';

interface Meaning {
  /** What its on cells are. */
  subject: string;
  /** The kinds of the cells in new rows and columns. */
  margin(definition: Definition): Remap['kindAfter'];
  withGenerations(definition: Definition, generations: number): Definition;
}

const kindAt = (definition: Definition, { x, y, generation }: CellPlace): number =>
  definition.cells[cellIndex(definition, x, y, generation)];
const likeNearest: Meaning['margin'] = (definition) => (from) =>
  kindAt(definition, from) === ON ? OFF : kindAt(definition, from);

const MEANINGS: Record<SetUpKind, Meaning> = {
  stator: { subject: 'rotor', margin: () => () => FROZEN, withGenerations: repeatRotor },
  parent: { subject: 'target', margin: roundTarget, withGenerations: (field, count) => keepEnds(field, count, 0) },
  complete: { subject: 'partial', margin: likeNearest, withGenerations },
  catalyst: {
    subject: 'reaction',
    margin: likeNearest,
    withGenerations: (field, count) => fittedToReaction(keepEnds(field, count, 2)),
  },
  sparker: {
    subject: 'spark',
    margin: likeNearest,
    withGenerations(field, count) {
      if (count < 2) throw new InputError('a sparker needs a period of 2 or more');
      return remapped(field, { generations: linesFrom(0, count, field.generations), kindAfter: likeNearest(field) });
    },
  },
};

const MOST_SIZES_TRIED = 64;

export function resized(definition: Definition, { width, height, generations }: Size): Definition {
  const kind = setUpOf(definition);
  const inBox = (field: Definition): Definition => {
    if (width === field.width && height === field.height) return field;
    return kind ? inFrame(field, frameOf(field, width, height)) : resizeField(field, width, height);
  };
  const inTime = (field: Definition): Definition => {
    if (generations === field.generations) return field;
    refuseEdenTest(field);
    return kind ? MEANINGS[kind].withGenerations(field, generations) : withGenerations(field, generations);
  };
  // Shrinking comes first, so that no field on the way is past the limit.
  return generations < definition.generations ? inBox(inTime(definition)) : inTime(inBox(definition));
}

/**
 * Resizes with `sizeAt(wanted)`. Where that does not suit, as an odd width does not suit a mirrored even rotor, it goes
 * on in steps of `step` to the first that does, and tells why.
 */
export function resizedNear(
  definition: Definition,
  sizeAt: (length: number) => Size,
  wanted: number,
  step: number,
): { definition: Definition; refusal?: string } {
  let first: InputError | undefined;
  for (let tried = 0; tried < MOST_SIZES_TRIED; tried++) {
    try {
      return { definition: resized(definition, sizeAt(wanted + tried * step)), refusal: first?.message };
    } catch (error) {
      if (!isInputError(error)) throw error;
      first ??= error;
    }
  }
  throw first;
}

/** Adds lines on one side, or removes them if `lines` is negative. */
export function moveEdge(definition: Definition, side: Side, lines: number): Definition {
  return inFrame(definition, frameWithEdgeMoved(definition, side, lines));
}

/** What the user should know of a change of size, if anything. A set-up gives up only its own margins and generations. */
export function describeResizing(before: Definition, after: Definition): string | undefined {
  const gained = before.generations === after.generations && onCellsOf(after) > onCellsOf(before);
  if (gained) return 'the middle line now lies on both sides of the axis, with its on cells';
  const losses = lossesBetween(before, after).filter((loss) => !setUpOf(before) || /on cell|limit/.test(loss));
  return losses.length > 0 ? `dropped ${losses.join(', ')}, which Undo brings back` : undefined;
}

function inFrame(definition: Definition, frame: Box): Definition {
  const kind = setUpOf(definition);
  if (!kind) return reframe(definition, frame);
  refuseEdenTest(definition);
  const { subject, margin } = MEANINGS[kind];
  const framed = reframe(definition, frame, margin(definition));
  if (onCellsOf(framed) < onCellsOf(definition)) throw new InputError(`that box would cut through the ${subject}`);
  return framed;
}

function refuseEdenTest(definition: Definition): void {
  if (!isGardenOfEdenTest(definition)) return;
  throw new InputError(
    'a Garden of Eden test covers parents of every size already; to go further back, set up a predecessor',
  );
}

/** The box changes at its open side, where generation 0 has undecided cells, or else at both. */
function frameOf(definition: Definition, width: number, height: number): Box {
  const isOpen = (side: Side): boolean =>
    edgeOf(definition, side).some(([x, y]) => kindAt(definition, { x, y, generation: 0 }) > ON);
  const shareOf = (first: Side, second: Side, lines: number): number =>
    isOpen(first) === isOpen(second) ? Math.trunc(lines / 2) : isOpen(first) ? lines : 0;
  const [across, down] = [width - definition.width, height - definition.height];
  const [left, top] = [shareOf('left', 'right', across), shareOf('top', 'bottom', down)];
  const margins = { left, top, right: across - left, bottom: down - top };
  const keepsSymmetry = SYMMETRY_GROUPS[definition.symmetry].every((transform) =>
    SIDES.every((side) => margins[side] === margins[sideImage(side, transform)]),
  );
  if (!keepsSymmetry) throw new InputError('under this symmetry the box grows and shrinks on both sides at once');
  return withMargins(fieldBox(definition), margins);
}

function edgeOf({ width, height }: Definition, side: Side): Point[] {
  const [x, y] = [side === 'right' ? width - 1 : 0, side === 'bottom' ? height - 1 : 0];
  const isColumn = side === 'left' || side === 'right';
  return positionsIn({ x, y, width: isColumn ? 1 : width, height: isColumn ? height : 1 }, () => true);
}

/** Nothing may lie round the target, unless its surroundings were left free. */
function roundTarget(definition: Definition): Remap['kindAfter'] {
  const last = definition.generations - 1;
  const rim = SIDES.flatMap((side) => edgeOf(definition, side));
  const free = rim.filter(([x, y]) => kindAt(definition, { x, y, generation: last }) > ON).length;
  return ({ generation }) => (generation === last && 2 * free <= rim.length ? OFF : BLANK);
}

/** Blank generations come and go after the first `head`, so the last stays last. */
function keepEnds(definition: Definition, count: number, head: number): Definition {
  const least = Math.max(2, head + 2);
  if (count < least) throw new InputError(`this search needs ${least} generations or more`);
  const added = count - definition.generations;
  const generations = linesFrom(0, count, count).map(({ from }) => ({
    from: from < head ? from : Math.max(head, from - added),
    isAdded: from >= head && from < head + added,
  }));
  return remapped(definition, {
    generations,
    kindAfter: (from) => (kindAt(definition, from) === FROZEN ? FROZEN : BLANK),
  });
}

function repeatRotor(definition: Definition, count: number): Definition {
  const { width, height, cells } = definition;
  const repeatsAfter = (steps: number): boolean =>
    cells.every((kind, cell) => kind === cells[(cell + steps * width * height) % cells.length]);
  const period = generationsOf(definition, 'all').findIndex((generation) => repeatsAfter(generation + 1)) + 1;
  if (count % period !== 0) throw new InputError(`the rotor has period ${period}, so the period is a multiple of that`);
  const generations = linesFrom(0, count, count).map(({ from }) => ({
    from: from % definition.generations,
    isAdded: from >= definition.generations,
  }));
  const repeated = remapped(definition, { generations, kindAfter: (from) => kindAt(definition, from) });
  return { ...repeated, subperiods: count > period };
}
