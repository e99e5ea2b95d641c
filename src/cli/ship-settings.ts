/** From the flags of `ships`, and a saved search if there is one, to settings. */
import { readPartials, type ReadPartial } from '../lib/formats/ships/partials';
import { InputError } from '../lib/life/errors';
import { LIFE, parseRule } from '../lib/life/rule';
import type { ShipSymmetry } from '../lib/ships/geometry/lattice';
import { adoptPartial, describePartial, partialSummary } from '../lib/ships/partials/front';
import {
  checkSettings,
  clashOf,
  samePartial,
  type GivenPartial,
  type Grow,
  type ShipSettings,
} from '../lib/ships/settings';
import { parseVelocity } from '../lib/ships/geometry/velocity';
import { readInput } from './input';
import { tell } from './output';

export interface SettingFlags {
  rule?: string;
  symmetry?: ShipSymmetry;
  partial?: string[];
  trim?: number;
  width?: number;
  maxWidth?: number;
  lookahead?: number;
  grow?: Grow;
}

/** What the flags leave out is as it was saved, except the maximum width: a search that has ended can go wider. */
export async function settingsOf(velocity: string, flags: SettingFlags, saved?: ShipSettings): Promise<ShipSettings> {
  const { maxWidth } = flags;
  const savedWidthFits = (saved?.width ?? 0) <= (maxWidth ?? Infinity);
  const settings: ShipSettings = {
    velocity: parseVelocity(velocity),
    rule: flags.rule === undefined ? (saved?.rule ?? LIFE) : parseRule(flags.rule),
    symmetry: flags.symmetry ?? saved?.symmetry ?? 'none',
    grow: flags.grow ?? saved?.grow ?? 'head',
    width: flags.width ?? (savedWidthFits ? saved?.width : maxWidth),
    maxWidth,
    lookahead: flags.lookahead ?? saved?.lookahead,
    partials: [...(saved?.partials ?? [])],
  };
  const clash = saved && clashOf(saved, settings);
  if (clash) throw new InputError(clash);
  checkSettings(settings);
  if (flags.trim !== undefined && !flags.partial) throw new InputError('--trim needs a --partial to trim');
  for (const path of flags.partial ?? []) {
    const adoptAll = async (file: Blob): Promise<GivenPartial[]> =>
      (await readPartials(file)).map((read) => adopt(read, path, settings, flags));
    for (const partial of await readInput(path, adoptAll)) {
      if (!settings.partials.some((other) => samePartial(partial, other))) settings.partials.push(partial);
    }
  }
  return settings;
}

function adopt(
  { pattern, rule, notices }: ReadPartial,
  path: string,
  settings: ShipSettings,
  flags: SettingFlags,
): GivenPartial {
  const searched = settings.rule.name;
  if (rule.name !== searched) {
    const choice = `say which to use, with --rule ${rule.name} or --rule ${searched}`;
    if (flags.rule === undefined)
      throw new InputError(`the partial is in the rule ${rule.name}, not ${searched}; ${choice}`);
    notices.push(`the partial is in the rule ${rule.name}, and is taken in ${searched}`);
  }
  const partial = adoptPartial(pattern, settings, flags.trim);
  if (process.stderr.isTTY) notices.push(partialSummary(describePartial(partial, settings)));
  for (const notice of notices) tell(`${path}: ${notice}`);
  return partial;
}
