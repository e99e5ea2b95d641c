/** What a survey varies: keys of a search's document, each with a list of values. */
import { InputError, within } from '../../life/errors';
import { excerpt } from '../../life/wording';

export type Value = string | number | boolean;

export interface Axis {
  /** All of them take the same value. There are several where the user joined them, as in `width+height`. */
  keys: string[];
  values: Value[];
}

export const MAX_ENTRIES = 100_000;

/** Not a key of a definition: so many lines are added on each side of the field, round its drawing. */
export const MARGIN = 'margin';

type KeyTypes = Record<string, 'number' | 'string' | 'boolean'>;

const typed = (type: KeyTypes[string], keys: string): KeyTypes =>
  Object.fromEntries(keys.split(' ').map((key) => [key, type]));

/** `N` stands for the number of a count, from 0. */
export const BOX_KEYS: KeyTypes = {
  ...typed('number', `width height ${MARGIN} generations`),
  ...typed('string', 'symmetry rule'),
  ...typed('number', 'motion.dx motion.dy'),
  ...typed('string', 'motion.transform rule.min rule.max options.engine'),
  ...typed('boolean', 'subperiods parentsOnly rule.totalistic'),
  ...typed('number', 'limits.maxCells limits.maxCellsPerColumn limits.maxColumnWidth limits.nearColumns'),
  ...typed('number', 'limits.onInColumn limits.onInRow counts.N.min counts.N.max'),
  ...typed('number', 'tiling.x.shift tiling.x.delay tiling.y.shift tiling.y.delay'),
};

export const SHIP_KEYS: KeyTypes = {
  ...typed('string', 'velocity symmetry rule'),
  ...typed('number', 'maxWidth width maxCells lookahead'),
  ...typed('boolean', 'noDrift fullPeriod smallestFirst'),
  ...typed('string', 'grow'),
};

const TYPE_WORDS = { number: 'a whole number', string: 'text', boolean: 'true or false' };

export function typeOfKey(key: string, types: KeyTypes): KeyTypes[string] {
  const general = key.replace(/^counts\.(0|[1-9]\d{0,4})\./, 'counts.N.');
  if (Object.hasOwn(types, general) && !key.includes('.N.')) return types[general];
  throw new InputError(`"${excerpt(key)}" cannot be varied; the keys are ${Object.keys(types).join(', ')}`);
}

export function nameOfAxis({ keys }: Axis): string {
  return keys.join('+');
}

export function keysOf(axes: readonly Axis[]): string[] {
  return axes.flatMap(({ keys }) => keys);
}

/** The items of `a,b,c`. A comma in brackets, as in `(2,1)c/6`, parts nothing. */
export function splitList(text: string): string[] {
  return text.split(/,(?![^()]{0,20}\))|[\r\n]/);
}

/** The items of a file, one a line. Empty lines and comments are passed over. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/).filter((line) => !/^\s*(#|$)/.test(line));
}

/** `name` is a key, or several joined with `+`. An item of a numeric key may be a span: `4..12`, or `4..12/2` in steps. */
export function parseAxis(name: string, items: readonly string[], types: KeyTypes): Axis {
  const keys = name.split('+').map((key) => key.trim());
  const [type] = keys.map((key) => typeOfKey(key, types));
  const values = new Set<Value>();
  for (const item of items.map((each) => each.trim()).filter((each) => each !== '')) {
    for (const value of within(name, () => valuesOf(item, type))) values.add(value);
    checkCount(values.size);
  }
  return { keys, values: [...values] };
}

function valuesOf(item: string, type: KeyTypes[string]): Value[] {
  if (type === 'string') return [item];
  if (type === 'boolean' && /^(true|false)$/.test(item)) return [item === 'true'];
  const span = type === 'number' && /^([-+]?\d{1,15})(?:\s*\.\.\s*([-+]?\d{1,15})(?:\/(\d{1,15}))?)?$/.exec(item);
  if (!span) {
    throw new InputError(
      `"${excerpt(item)}" is not ${TYPE_WORDS[type]}${type === 'number' ? ', or a span such as 4..12' : ''}`,
    );
  }
  const [first, last, step] = [span[1], span[2] ?? span[1], span[3] ?? 1].map(Number);
  if (last < first || step === 0) throw new InputError(`the span ${item} is empty; it must run upward`);
  const length = Math.floor((last - first) / step) + 1;
  checkCount(length);
  return Array.from({ length }, (_, at) => first + at * step);
}

/** As `parseAxis` reads it, with runs of numbers as spans. */
export function writeValues(values: readonly Value[]): string {
  const follows = (at: number): boolean => typeof values[at] === 'number' && values[at - 1] === values[at] - 1;
  const pieces = values.map((value, at) => {
    if (follows(at) && follows(at + 1)) return '';
    return at === 0 ? value : `${follows(at) && follows(at - 1) ? '..' : ', '}${value}`;
  });
  return pieces.join('');
}

export function checkAxes(axes: readonly Axis[], types: KeyTypes): void {
  const keys = keysOf(axes);
  const repeated = keys.find((key, at) => keys.indexOf(key) < at);
  if (repeated) throw new InputError(`${excerpt(repeated)} is varied twice`);
  for (const axis of axes) {
    const kinds = axis.keys.map((key) => typeOfKey(key, types));
    if (axis.values.length === 0) throw new InputError(`${nameOfAxis(axis)} has no values`);
    if (new Set(axis.values).size < axis.values.length) throw new InputError(`${nameOfAxis(axis)} has a value twice`);
    const unfit = kinds.findIndex((type) => axis.values.some((value) => typeof value !== type));
    if (unfit >= 0) throw new InputError(`each value of ${axis.keys[unfit]} must be ${TYPE_WORDS[kinds[unfit]]}`);
  }
  const part = keys.find((key) => key.startsWith('rule.'));
  if (part && keys.includes('rule')) throw new InputError(`rule and ${part} cannot both be varied`);
  checkCount(entryCount(axes));
}

function checkCount(entries: number): void {
  if (entries <= MAX_ENTRIES) return;
  throw new InputError(`the survey would have at least ${entries} entries, past the limit of ${MAX_ENTRIES}`);
}

export function entryCount(axes: readonly Axis[]): number {
  return axes.reduce((count, { values }) => count * values.length, 1);
}

/** Entries are numbered like the cells of a table: the last axis runs fastest. Gives the place on each axis. */
export function placesOf(axes: readonly Axis[], entry: number): number[] {
  return axes.map(({ values }, at) => Math.floor(entry / entryCount(axes.slice(at + 1))) % values.length);
}

export function entryAt(axes: readonly Axis[], places: readonly number[]): number {
  return places.reduce((entry, place, at) => entry * axes[at].values.length + place, 0);
}

export function valuesAt(axes: readonly Axis[], entry: number): Record<string, Value> {
  const places = placesOf(axes, entry);
  return Object.fromEntries(axes.flatMap(({ keys, values }, at) => keys.map((key) => [key, values[places[at]]])));
}

/** Such as `width=5, symmetry=C2`. */
export function describeEntry(axes: readonly Axis[], entry: number): string {
  const places = placesOf(axes, entry);
  return axes.map((axis, at) => `${nameOfAxis(axis)}=${axis.values[places[at]]}`).join(', ');
}
