/** What a ship search is asked to do. */
import { InputError } from '../life/errors';
import { sameShape, type Pattern } from '../life/pattern';
import { isIsotropic, type Rule } from '../life/rule';
import { ENDS, isGlide, isMirror, type End, type Layout, type ShipSymmetry } from './geometry/lattice';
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
  /** Without a symmetry, the rows are held in one strip. */
  noDrift?: boolean;
  /** Of a ship's smallest phase. */
  maxCells?: number;
  /** Partials with fewer cells go first. A maximum implies it. */
  smallestFirst?: boolean;
  /** A ship of a lower period at the same speed does not count. */
  fullPeriod?: boolean;
}

/** The span of a width is the number of columns that are kept: all of them, or with a mirror one half. */
export const MAX_SPAN = 30;
export const MAX_LOOKAHEAD = 500;
export const MAX_PARTIALS = 200;

const MIDDLE_COLUMNS = { odd: -1, even: 0, gutter: 1 };

export const MAX_CELLS = 10_000;

export function layoutOf({ symmetry, noDrift }: Pick<ShipSettings, 'symmetry' | 'noDrift'>): Layout {
  return symmetry === 'none' && noDrift ? 'strip' : symmetry;
}

export function countsCells({ maxCells, smallestFirst }: ShipSettings): boolean {
  return maxCells !== undefined || Boolean(smallestFirst);
}

/** The span of a glide is its width, and a column that has no mirror image in it is of no use. */
export function widthOf(span: number, layout: Layout): number {
  if (isGlide(layout)) return span - ((span + Number(layout === 'glide-odd')) % 2);
  return isMirror(layout) ? 2 * span + MIDDLE_COLUMNS[layout] : span;
}

/** The greatest span within a width. */
export function spanOf(width: number, layout: Layout): number {
  if (isMirror(layout)) return Math.floor((width - MIDDLE_COLUMNS[layout]) / 2);
  return Number.isFinite(width) ? widthOf(width, layout) : width;
}

export function leastWidth(layout: Layout): number {
  return widthOf(layout === 'glide-even' ? 2 : 1, layout);
}

/** A width of the wrong parity is rounded down. */
export function fittedWidth(width: number, layout: Layout): number {
  return widthOf(spanOf(width, layout), layout);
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
  checkParity(width, symmetry);
  checkWidth('maximum width', maxWidth, symmetry);
  if (settings.maxCells !== undefined && !isWhole(settings.maxCells, 1, MAX_CELLS)) {
    throw new InputError(`the most cells must be a whole number from 1 to ${MAX_CELLS}`);
  }
  if (layoutOf(settings) === 'strip' && partials.length > 0) {
    throw new InputError('a partial has no place in a strip, so its rows must be allowed to drift');
  }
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
  const facts = (settings: ShipSettings): Record<string, string> => ({
    'the velocity': velocityName(settings.velocity),
    'the rule': settings.rule.name,
    'the symmetry': settings.symmetry,
    'rows that': layoutOf(settings) === 'strip' ? 'are held in a strip' : 'may drift',
    'ships of': settings.maxCells === undefined ? 'any size' : `at most ${settings.maxCells} cells`,
    'the order': countsCells(settings) ? 'smallest first' : 'shortest first',
    'periods that': settings.fullPeriod ? 'must be full' : 'may be lower',
  });
  const [was, is] = [facts(before), facts(after)];
  const key = Object.keys(was).find((each) => was[each] !== is[each]);
  if (key) return `the saved search has ${key} ${was[key]}, not ${key.endsWith('that') ? 'ones that ' : ''}${is[key]}`;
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
  const cause = symmetry === 'none' ? undefined : obstacleTo(velocity, symmetry);
  if (cause) throw new InputError(`${symmetry} symmetry does not suit ${velocityName(velocity)}: ${cause}`);
}

function obstacleTo(velocity: Velocity, symmetry: ShipSymmetry): string | undefined {
  const { forward, sideways, period } = velocity;
  const direction = directionOf(velocity);
  if (direction === 'oblique') return 'an oblique ship has no mirror; use none';
  if (!isGlide(symmetry)) {
    const runsThroughCells = 'the mirror of a diagonal ship runs through cells; use none, odd or gutter';
    return mirrorsOf(velocity).includes(symmetry) ? undefined : runsThroughCells;
  }
  if (period % 2 === 1 || (direction === 'orthogonal' && forward % 2 === 1)) {
    const twice = velocityName({ forward: 2 * forward, sideways: 2 * sideways, period: 2 * period });
    return `half of its period is no whole step; use ${twice}`;
  }
  const suitable = forward % 2 === 1 ? 'glide-even' : 'glide-odd';
  return direction === 'diagonal' && symmetry !== suitable
    ? `its axis can lie in one way only; use ${suitable}`
    : undefined;
}

function checkWidth(name: string, width: number | undefined, symmetry: ShipSymmetry): void {
  const [least, most] = [leastWidth(symmetry), widthOf(MAX_SPAN, symmetry)];
  if (width === undefined || (isWhole(width, least, Infinity) && fittedWidth(width, symmetry) <= most)) return;
  throw new InputError(`with symmetry ${symmetry}, the ${name} must be a whole number from ${least} to ${most}`);
}

function checkParity(width: number | undefined, symmetry: ShipSymmetry): void {
  if (width === undefined || fittedWidth(width, symmetry) === width) return;
  const parity = width % 2 === 1 ? 'even' : 'odd';
  throw new InputError(`with ${symmetry} symmetry the width spans both halves, so it must be ${parity}, not ${width}`);
}

function isWhole(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}
