/** Searches for what comes before a pattern. */
import { InputError } from '../../life/errors';
import { population, type Pattern } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import { BLANK, blankDefinition, cellPlace, OFF, ON, type Definition } from '../definition';
import { needsVersion2 } from '../features';
import { paint } from '../editing/drawing';
import { placePattern } from '../editing/placing';
import { fieldBox } from '../editing/scope';

const EDEN_MARGIN = 2;

/** Ancestors that stay within `margin` cells of the target's box, and become the target and nothing else. */
export function findPredecessor(target: Pattern, rule: Rule, margin: number, back: number): Definition {
  const field = fieldAround(target, rule, margin, back);
  return withTarget(paint(field, { box: fieldBox(field), generation: back }, OFF), target, margin);
}

/**
 * Only the cells within one of the target's box decide what that box becomes. They are all blank here, and nothing is
 * asked of the cells outside the box, so if this has no solution then no pattern of any size has the target in its
 * successor. The ring of off cells round them keeps births inside the field.
 */
export function gardenOfEdenTest(target: Pattern, rule: Rule): Definition {
  const field = fieldAround(target, rule, EDEN_MARGIN, 1);
  const cells = field.cells.map((_, cell) => edenKind(field, cell) ?? BLANK);
  return withTarget({ ...field, cells }, target, EDEN_MARGIN);
}

export function isGardenOfEdenTest(definition: Definition): boolean {
  const { parentsOnly, generations, symmetry, limits, cells } = definition;
  const isPlain = symmetry === 'C1' && Object.values(limits).every((limit) => limit === undefined);
  if (!parentsOnly || generations !== 2 || !isPlain || needsVersion2(definition) || !cells.includes(ON)) return false;
  return cells.every((kind, cell) => kind <= BLANK && kind === (edenKind(definition, cell) ?? kind));
}

/** The kind that the Garden of Eden test gives a cell; undefined inside the target. */
function edenKind(field: Definition, cell: number): number | undefined {
  const { x, y, generation } = cellPlace(field, cell);
  const depth = Math.min(x, y, field.width - 1 - x, field.height - 1 - y);
  if (generation === 0) return depth === 0 ? OFF : BLANK;
  return depth < EDEN_MARGIN ? BLANK : undefined;
}

function fieldAround(target: Pattern, rule: Rule, margin: number, back: number): Definition {
  if (population(target) === 0) throw new InputError('the pattern has no on cell');
  const size = { width: target.width + 2 * margin, height: target.height + 2 * margin, generations: back + 1 };
  return { ...blankDefinition(size), rule, parentsOnly: true };
}

function withTarget(field: Definition, target: Pattern, margin: number): Definition {
  const pattern = { ...target, x: margin, y: margin };
  return placePattern(field, { pattern, generation: field.generations - 1, gaps: 'off', evolve: false }).definition;
}
