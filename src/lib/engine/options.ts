/** The known entries of a definition's `options`. They change how the answers come, never which answers there are. */
import * as v from 'valibot';

export const ENGINES = ['cell', 'line', 'learning'] as const;
export type EngineName = (typeof ENGINES)[number];

const wholeNumber = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

/** Choosing any of these selects the cell engine, and turns the planner off. */
const CELL_OPTIONS = {
  /** Line by line from `side`, along the diagonals, or along the lines of a knightship (2 × row + column). */
  order: v.picklist(['lines', 'diagonal', 'knightship']),
  /** All generations of a cell before the next cell (the default), or one whole generation after another. */
  generationsFirst: v.boolean(),
  /** The inner cells of a line before its outer ones. */
  wide: v.boolean(),
  /** Start at the middle line and work outward on both sides. */
  middleFirst: v.boolean(),
  /** Within a line, first the cells close to on cells of the line before. */
  nearPrevious: v.boolean(),
  /** The state to try first: `adjacent` is on where the generation before or after is on. */
  firstState: v.picklist(['off', 'on', 'adjacent']),
  /** Branch on the cell, among the next `impactWindow`, that forces the most others. */
  impact: v.boolean(),
  impactWindow: wholeNumber(1, 10_000),
  /** Stop looking at the first cell that forces this many. */
  impactThreshold: wholeNumber(1, 10_000),
  /** Try on first where it forces more cells than off. */
  impactOnFirst: v.boolean(),
};

const KNOWN_OPTIONS = {
  engine: v.picklist(['auto', ...ENGINES]),
  /** The side of the field to start from. */
  side: v.picklist(['left', 'right', 'top', 'bottom']),
  ...CELL_OPTIONS,
  /** The set-up that made the search. It tells the editor what a change of size must keep. */
  setUp: v.picklist(['complete', 'catalyst', 'sparker']),
};

export type SearchOptions = { [Key in keyof typeof KNOWN_OPTIONS]?: v.InferOutput<(typeof KNOWN_OPTIONS)[Key]> };
export type Side = NonNullable<SearchOptions['side']>;

export const DEFAULT_IMPACT_WINDOW = 50;
export const DEFAULT_IMPACT_THRESHOLD = 4;

function isKnown([key, value]: [string, unknown]): boolean {
  return Object.hasOwn(KNOWN_OPTIONS, key) && v.is(KNOWN_OPTIONS[key as keyof SearchOptions], value);
}

export function knownOptions(options: Record<string, unknown>): SearchOptions {
  return Object.fromEntries(Object.entries(options).filter(isKnown));
}

/** The keys that this release keeps but cannot use, for the key or for its value. */
export function ignoredOptions(options: Record<string, unknown>): string[] {
  return Object.entries(options).flatMap((entry) => (isKnown(entry) ? [] : [entry[0]]));
}

export function hasCellOptions(options: SearchOptions): boolean {
  return Object.entries(options).some(([key, value]) => key in CELL_OPTIONS && value !== undefined);
}

/** The engine that the options ask for, by name or by spelling out a cell order. */
export function forcedEngine(options: SearchOptions): EngineName | undefined {
  const { engine = 'auto' } = options;
  if (engine !== 'auto') return engine;
  return hasCellOptions(options) ? 'cell' : undefined;
}
