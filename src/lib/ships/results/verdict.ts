/** In words, what a search has proved by covering every width up to its maximum. */
import { counted } from '../../life/wording';
import { MAX_SPAN, widthOf, type ShipSettings } from '../settings';
import { velocityName } from '../geometry/velocity';

export function widestOf({ maxWidth, symmetry }: ShipSettings): number {
  return maxWidth ?? widthOf(MAX_SPAN, symmetry);
}

export function verdictOf(settings: ShipSettings, ships: number): string {
  const { velocity, symmetry, partials, rule } = settings;
  const mirror = symmetry === 'none' ? '' : ` with ${symmetry} symmetry`;
  const given = partials.length === 1 ? 'the given partial' : `the ${counted(partials.length, 'given partial')}`;
  if (ships > 0) {
    return `width ${widestOf(settings)} is exhausted${partials.length > 0 ? `, for extensions of ${given} only` : ''}`;
  }
  const subject = `no ${velocityName(velocity)} ship${mirror} in ${rule.name}`;
  if (partials.length === 0) return `${subject} has width ${widestOf(settings)} or less`;
  return `${subject} extends ${given} within width ${widestOf(settings)}; other ships are not ruled out`;
}
