/**
 * What a definition asks beyond still or oscillating patterns in a blank box under an isotropic rule. It is worked out
 * here alone. Each engine, reduction and dead-end key lists the features that it is sound for, and is not used with any
 * other. So a new key, limit or kind of cell is first a compile error here, and then refused until someone vouches for it.
 */
import { hasB0, isIsotropic } from '../life/rule';
import {
  BLANK,
  FROZEN,
  HIDDEN,
  isTiled,
  LOOSE_OFF,
  LOOSE_ON,
  OFF,
  ON,
  UNCHECKED,
  type CellKind,
  type Definition,
  type Limits,
} from './definition';

/** Each with its name in a message. */
const OF_VERSION_1 = {
  anisotropicRule: 'a rule that is not isotropic',
  shift: 'a shift',
  transform: 'a transform',
  parents: 'a search for parents',
  symmetry: 'a symmetry',
  subperiods: 'shorter periods',
  offCells: 'cells drawn off',
  onCells: 'cells drawn on',
  frozenCells: 'frozen cells',
  uncheckedCells: 'unchecked cells',
  onInColumn: 'a column that must have an on cell',
  onInRow: 'a row that must have an on cell',
  maxCells: 'a limit on the population',
  maxCellsPerColumn: 'a limit on the cells of a column',
  maxColumnWidth: 'a limit on the spread of a column',
  nearColumns: 'cells that must be near others',
};
const OF_VERSION_2 = {
  looseCells: 'loose cells',
  hiddenCells: 'hidden cells',
  periods: 'regions of a shorter period',
  ties: 'ties',
  counts: 'counts',
  tiling: 'a tiling',
  background: 'a background',
  b0: 'a rule with B0',
  ruleRange: 'a range of rules',
};
export const FEATURES = { ...OF_VERSION_1, ...OF_VERSION_2 };
export type Feature = keyof typeof FEATURES;

/** The features that something is sound for: always, or where a test of the definition and of how it is used passes. */
export type Support<Use = unknown> = { [Each in Feature]?: true | ((definition: Definition, use: Use) => boolean) };

const OF_KIND: Record<CellKind, Feature[]> = {
  [BLANK]: [],
  [OFF]: ['offCells'],
  [ON]: ['onCells'],
  [FROZEN]: ['frozenCells'],
  [UNCHECKED]: ['uncheckedCells'],
  [HIDDEN]: ['looseCells', 'hiddenCells'],
  [LOOSE_OFF]: ['looseCells'],
  [LOOSE_ON]: ['looseCells'],
};

const none = (): Feature[] => [];
const when = (holds: boolean, feature: Feature): Feature[] => (holds ? [feature] : []);

/** A search for parents ignores its motion and `subperiods`. */
const OF_KEY: Record<keyof Definition, (definition: Definition) => Feature[]> = {
  width: none,
  height: none,
  generations: none,
  options: none,
  saysVersion2: none,
  rule: ({ rule }) => [...when(!isIsotropic(rule), 'anisotropicRule'), ...when(hasB0(rule), 'b0')],
  range: ({ range }) => when(range !== undefined, 'ruleRange'),
  periods: ({ periods }) => when(periods?.some((period) => period > 0) ?? false, 'periods'),
  ties: ({ ties }) => when(ties.length > 0, 'ties'),
  counts: ({ counts }) => when(counts.length > 0, 'counts'),
  tiling: (definition) => when(isTiled(definition), 'tiling'),
  background: ({ background }) => when(background !== undefined, 'background'),
  parentsOnly: ({ parentsOnly }) => when(parentsOnly, 'parents'),
  motion: ({ motion: { dx, dy, transform }, parentsOnly }) =>
    parentsOnly ? [] : [...when(dx !== 0 || dy !== 0, 'shift'), ...when(transform !== 'Id', 'transform')],
  subperiods: ({ subperiods, parentsOnly }) => when(subperiods && !parentsOnly, 'subperiods'),
  cells: ({ cells }) => [...new Set(cells)].flatMap((kind) => OF_KIND[kind as CellKind]),
  symmetry: ({ symmetry }) => when(symmetry !== 'C1', 'symmetry'),
  limits: ({ limits }) => (Object.keys(limits) as (keyof Limits)[]).filter((name) => limits[name] !== undefined),
};

const known = new WeakMap<Definition, Feature[]>();

export function featuresOf(definition: Definition): Feature[] {
  if (!known.has(definition))
    known.set(
      definition,
      Object.values(OF_KEY).flatMap((of) => of(definition)),
    );
  return known.get(definition)!;
}

export function needsVersion2(definition: Definition): boolean {
  return featuresOf(definition).some((feature) => feature in OF_VERSION_2);
}

/** The features of the definition that are not supported. */
function unsupported<Use>(support: Support<Use>, definition: Definition, use?: Use): Feature[] {
  return featuresOf(definition).filter((feature) => {
    const verdict = support[feature];
    return verdict !== true && !verdict?.(definition, use as Use);
  });
}

export function supports(support: Support, definition: Definition): boolean;
export function supports<Use>(support: Support<Use>, definition: Definition, use: Use): boolean;
export function supports<Use>(support: Support<Use>, definition: Definition, use?: Use): boolean {
  return unsupported(support, definition, use).length === 0;
}

/** The support for just these features, whatever the use. */
export function supportFor(...features: Feature[]): Support {
  return Object.fromEntries(features.map((feature) => [feature, true]));
}

/** Why something that has this support cannot take the definition, if it cannot. */
export function obstacleOf(support: Support, definition: Definition): string | undefined {
  const missing = unsupported(support, definition);
  return missing.length > 0 ? `it does not allow ${FEATURES[missing[0]]}` : undefined;
}
