/** In words, what a search has proved by covering every width up to some width. */
import { counted } from '../../life/wording';
import { MAX_SPAN, widthOf, type ShipSettings } from '../settings';
import { velocityName } from '../geometry/velocity';

export function widestOf({ maxWidth, symmetry }: ShipSettings): number {
  return maxWidth ?? widthOf(MAX_SPAN, symmetry);
}

/** `width` is the greatest that has been covered. */
export function verdictOf(settings: ShipSettings, ships: number, width = widestOf(settings)): string {
  const { velocity, partials } = settings;
  const kind = `${velocityName(velocity)} ship`;
  const scope = scopeOf(settings);
  const given = partials.length === 1 ? 'the given partial' : `the ${counted(partials.length, 'given partial')}`;
  const measured = 'measured over all phases';
  if (ships > 0) {
    const only = partials.length > 0 ? `, for extensions of ${given} only` : '';
    return `width ${width} is exhausted${only}, among ${kind}s${scope}, with width ${measured}; the list may leave out variants of its ships`;
  }
  if (partials.length === 0) return `no ${kind}${scope} has width ${width} or less, ${measured}`;
  return `no ${kind}${scope} extends ${given} within width ${width}, ${measured}; other ships are not ruled out`;
}

/** For a search that has not yet covered any width. */
export function verdictOfStart(settings: ShipSettings, ships: number): string {
  const found = counted(ships, `${velocityName(settings.velocity)} ship`);
  return `${found}${scopeOf(settings)} so far; no width is exhausted, so nothing is ruled out`;
}

function scopeOf({ symmetry, rule }: ShipSettings): string {
  return `${symmetry === 'none' ? '' : ` with ${symmetry} symmetry`} in ${rule.name}`;
}
