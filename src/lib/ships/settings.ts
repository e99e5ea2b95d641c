/** What a ship search is asked to do. */
import { InputError } from '../life/errors';
import { sameShape, type Pattern } from '../life/pattern';
import { isIsotropic, type Rule } from '../life/rule';
import { ENDS, type End, type ShipSymmetry } from './geometry/lattice';
import { checkSpeed, directionOf, velocityName, type Velocity } from './geometry/velocity';

export const GROW_CHOICES = ['head', 'tail', 'both'] as const;
export type Grow = (typeof GROW_CHOICES)[number];

/** A partial as the user gave it, in any phase and heading. */
export interface GivenPartial {
  pattern: Pattern;
  /** Which end of a ship it is. */
  end: End;
  /** Rows of cells to take off its valid part. */
  trim: number;
}

export interface ShipSettings {
  velocity: Velocity;
  rule: Rule;
  symmetry: ShipSymmetry;
  grow: Grow;
  partials: GivenPartial[];
  /** The width to start from; by default the narrowest. */
  width?: number;
  maxWidth?: number;
  /** In lattice rows; by default each extender chooses. */
  lookahead?: number;
}

/** The span of a width is the number of columns that are kept: all of them, or with a mirror one half. */
export const MAX_SPAN = 30;
export const MAX_LOOKAHEAD = 500;
export const MAX_PARTIALS = 200;

const MIDDLE_COLUMNS = { odd: -1, even: 0, gutter: 1 };

export function widthOf(span: number, symmetry: ShipSymmetry): number {
  return symmetry === 'none' ? span : 2 * span + MIDDLE_COLUMNS[symmetry];
}

/** The greatest span within a width. */
export function spanOf(width: number, symmetry: ShipSymmetry): number {
  return symmetry === 'none' ? width : Math.floor((width - MIDDLE_COLUMNS[symmetry]) / 2);
}

export function endsOf(grow: Grow): readonly End[] {
  return grow === 'both' ? ENDS : [grow];
}

/** The mirrors that a ship of this velocity can have. */
export function mirrorsOf(velocity: Velocity): ShipSymmetry[] {
  const mirrors = { orthogonal: ['odd', 'even', 'gutter'], diagonal: ['odd', 'gutter'], oblique: [] } as const;
  return [...mirrors[directionOf(velocity)]];
}

/** Checks all but the cells of the partials, which ships/partials/front.ts does. */
export function checkSettings(settings: ShipSettings): void {
  const { velocity, rule, symmetry, width, maxWidth, lookahead, partials, grow } = settings;
  if (!isIsotropic(rule)) throw new InputError('the rule is not isotropic; ships are sought only in isotropic rules');
  checkSpeed(velocity, rule);
  checkSymmetry(velocity, symmetry);
  checkWidth('width', width, symmetry);
  checkWidth('maximum width', maxWidth, symmetry);
  if (width !== undefined && maxWidth !== undefined && width > maxWidth) {
    throw new InputError(`the width ${width} is more than the maximum width ${maxWidth}`);
  }
  if (lookahead !== undefined && !isWhole(lookahead, 1, MAX_LOOKAHEAD)) {
    throw new InputError(`the lookahead must be a whole number of rows from 1 to ${MAX_LOOKAHEAD}`);
  }
  if (partials.length > MAX_PARTIALS) throw new InputError(`a search takes at most ${MAX_PARTIALS} partials`);
  const stray = partials.find(({ end }) => !endsOf(grow).includes(end));
  if (stray) throw new InputError(`a partial of this search is a ${stray.end}, so ${stray.end}s must grow`);
}

/** Why a tree that was grown with one set of settings cannot go on with another, if it cannot. */
export function clashOf(before: ShipSettings, after: ShipSettings): string | undefined {
  const facts = ({ velocity, rule, symmetry }: ShipSettings): Record<string, string> => ({
    velocity: velocityName(velocity),
    rule: rule.name,
    symmetry,
  });
  const [was, is] = [facts(before), facts(after)];
  const key = Object.keys(was).find((each) => was[each] !== is[each]);
  if (key) return `the saved search has the ${key} ${was[key]}, not ${is[key]}`;
  // While only one end has partials, the other does not record the ships that it makes alone.
  const isNewEnd = ({ end }: GivenPartial): boolean => before.partials.every((other) => other.end !== end);
  if (before.partials.length > 0 && after.partials.some(isNewEnd)) {
    return 'the saved search has partials of one end only; to add one of the other end, start a new search';
  }
  const stays = (partial: GivenPartial): boolean => after.partials.some((other) => samePartial(partial, other));
  return before.partials.every(stays) ? undefined : 'a partial cannot be taken out of a tree that has grown from it';
}

export function samePartial(a: GivenPartial, b: GivenPartial): boolean {
  return a.end === b.end && a.trim === b.trim && sameShape(a.pattern, b.pattern);
}

function checkSymmetry(velocity: Velocity, symmetry: ShipSymmetry): void {
  if (symmetry === 'none' || mirrorsOf(velocity).includes(symmetry)) return;
  const cause =
    directionOf(velocity) === 'oblique'
      ? 'an oblique ship has no mirror; use none'
      : 'the mirror of a diagonal ship runs through cells; use none, odd or gutter';
  throw new InputError(`${symmetry} symmetry does not suit ${velocityName(velocity)}: ${cause}`);
}

function checkWidth(name: string, width: number | undefined, symmetry: ShipSymmetry): void {
  if (width === undefined) return;
  const [least, most] = [widthOf(1, symmetry), widthOf(MAX_SPAN, symmetry)];
  if (!isWhole(width, least, most)) {
    throw new InputError(`with symmetry ${symmetry}, the ${name} must be a whole number from ${least} to ${most}`);
  }
  if (widthOf(spanOf(width, symmetry), symmetry) !== width) {
    const parity = symmetry === 'even' ? 'even' : 'odd';
    throw new InputError(
      `with ${symmetry} symmetry the ${name} spans both halves, so it must be ${parity}, not ${width}`,
    );
  }
}

function isWhole(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}
