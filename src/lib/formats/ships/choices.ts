/** The settings of a ship search, from a user's choices, the document that was given and the search that was saved. */
import { InputError, refusal } from '../../life/errors';
import { LIFE, parseRule } from '../../life/rule';
import type { ShipSymmetry } from '../../ships/geometry/lattice';
import { adoptPartial } from '../../ships/partials/front';
import {
  checkSettings,
  clashOf,
  fittedWidth,
  samePartial,
  type GivenPartial,
  type Grow,
  type ShipSettings,
} from '../../ships/settings';
import type { GivenSettings } from './file';
import type { ReadPartial } from './partials';

export interface ShipChoices extends Pick<ShipSettings, 'noDrift' | 'maxCells' | 'smallestFirst' | 'fullPeriod'> {
  rule?: string;
  symmetry?: ShipSymmetry;
  trim?: number;
  width?: number;
  maxWidth?: number;
  lookahead?: number;
  grow?: Grow;
}

/**
 * What the choices leave out is as it was given, or else as it was saved. A saved maximum width is dropped, so that a
 * search that has ended can go wider.
 */
export function settingsOf(choices: ShipChoices, given: GivenSettings, saved?: ShipSettings): ShipSettings {
  const maxWidth = choices.maxWidth ?? given.maxWidth;
  const symmetry = choices.symmetry ?? given.symmetry ?? saved?.symmetry ?? 'none';
  const oldWidth = given.width ?? saved?.width;
  const settings: ShipSettings = {
    velocity: given.velocity,
    rule: choices.rule === undefined ? (given.rule ?? saved?.rule ?? LIFE) : parseRule(choices.rule),
    symmetry,
    grow: choices.grow ?? given.grow ?? saved?.grow ?? 'head',
    width: choices.width ?? ((oldWidth ?? 0) <= (maxWidth ?? Infinity) ? oldWidth : fittedWidth(maxWidth!, symmetry)),
    maxWidth,
    lookahead: choices.lookahead ?? given.lookahead ?? saved?.lookahead,
    noDrift: choices.noDrift ?? given.noDrift ?? saved?.noDrift,
    maxCells: choices.maxCells ?? given.maxCells ?? saved?.maxCells,
    smallestFirst: choices.smallestFirst ?? given.smallestFirst ?? saved?.smallestFirst,
    fullPeriod: choices.fullPeriod ?? given.fullPeriod ?? saved?.fullPeriod,
    partials: [...(saved?.partials ?? [])],
  };
  for (const partial of given.partials ?? []) addPartial(settings, partial);
  const clash = saved && clashOf(saved, settings);
  if (clash) throw refusal('different-search', clash);
  checkSettings(settings);
  return settings;
}

/** Adds a partial that was read to the settings, and to its notices whatever the user should know. */
export function takePartial(settings: ShipSettings, read: ReadPartial, choices: ShipChoices): GivenPartial {
  const [own, searched] = [read.rule.name, settings.rule.name];
  if (own !== searched) {
    const choice = `say which to use, with --rule ${own} or --rule ${searched}`;
    if (choices.rule === undefined)
      throw new InputError(`the partial is in the rule ${own}, not ${searched}; ${choice}`);
    read.notices.push(`the partial is in the rule ${own}, and is taken in ${searched}`);
  }
  const partial = adoptPartial(read.pattern, settings, choices.trim);
  addPartial(settings, partial);
  checkSettings(settings);
  return partial;
}

function addPartial({ partials }: ShipSettings, partial: GivenPartial): void {
  if (!partials.some((other) => samePartial(partial, other))) partials.push(partial);
}
