/** In words, what a search has proved by covering every width up to some width. */
import { counted } from '../../life/wording';
import { fittedWidth, layoutOf, MAX_SPAN, widthOf, type ShipSettings } from '../settings';
import { velocityName } from '../geometry/velocity';

export function widestOf({ maxWidth, symmetry }: ShipSettings): number {
  return maxWidth === undefined ? widthOf(MAX_SPAN, symmetry) : fittedWidth(maxWidth, symmetry);
}

/** What a search has come to. */
export interface Findings {
  ships: number;
  /** It met ships that have the symmetry only together. */
  metGroups?: boolean;
  /** It sought a new end for a partial, which it cannot do exhaustively. */
  mends?: boolean;
}

/** `width` is the greatest that has been covered. */
export function verdictOf(settings: ShipSettings, findings: Findings, width = widestOf(settings)): string {
  const { ships, metGroups, mends } = findings;
  const { velocity, partials } = settings;
  const kind = `${velocityName(velocity)} ship`;
  const scope = scopeOf(settings);
  const given = partials.length === 1 ? 'the given partial' : `the ${counted(partials.length, 'given partial')}`;
  const measured = 'measured over all phases';
  if (mends) {
    return `${counted(ships, kind)}${scope} found within width ${width}; a new end is not sought exhaustively, so nothing is ruled out`;
  }
  if (ships === 0 && metGroups) {
    return `width ${width} is exhausted, among ${kind}s${scope}, with only groups of smaller ships; a single ship that shares rows with a group is not ruled out`;
  }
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

/** The words that follow "ships", with a space before them. */
export function scopeOf(settings: ShipSettings): string {
  const { symmetry, rule, maxCells, fullPeriod, velocity } = settings;
  const words = [
    fullPeriod && `of period exactly ${velocity.period}`,
    maxCells !== undefined && `with at most ${counted(maxCells, 'cell')} in some phase`,
    symmetry !== 'none' && `with ${symmetry} symmetry`,
    layoutOf(settings) === 'strip' && 'without drift',
    `in ${rule.name}`,
  ];
  return ` ${words.filter(Boolean).join(' ')}`;
}
