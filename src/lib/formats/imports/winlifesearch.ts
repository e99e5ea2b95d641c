/**
 * WinLifeSearch dumps. Both layouts hold a `P` line of settings, a rule, and the grid that the user drew:
 *
 *   V 102 (0.61, 0.71 K)   P line, R line, grid, progress, E
 *   V 56  (0.71 J)         columns rows generations, grid, R line unless the rule is Life, P line, progress, E
 *
 * The grid has one line for each row of each generation. Its numbers are our own kinds of cell.
 */
import { blankDefinition, FROZEN, hasUncheckedCells, type Definition, type Limits } from '../../engine/definition';
import { InputError, onLine } from '../../life/errors';
import { parseAnyRule } from '../../life/rule';
import type { Transform } from '../../life/transform';
import { counted, excerpt } from '../../life/wording';
import type { ReadDefinition } from '../search/definition';
import { imported, linesOf, notUnderstood, SYMMETRY_CODES, wholeNumber, type Line } from './common';

/** Places on the `P` line, from 1. */
const PLACES = {
  rows: 2,
  columns: 3,
  generations: 4,
  parentsOnly: 15,
  subperiods: 16,
  nearColumns: 17,
  maxCells: 18,
  onInRow: 19,
  onInColumn: 20,
  maxCellsPerColumn: 21,
  maxColumnWidth: 22,
  symmetry: 29,
  quarterTurns: 30,
  flip: 31,
  dx: 32,
  dy: 33,
};
type Settings = Record<keyof typeof PLACES, number>;

/** How many places each version writes. */
const PLACE_COUNTS: Record<string, number> = { 102: 43, 56: 34 };
/** The symmetry flags of lifesrc, which WinLifeSearch writes but never sets. */
const UNUSED_PLACES = [7, 8, 9, 10, 11];

/** By flip, then by quarter turns. */
const TRANSFORM_CODES: Transform[][] = [
  ['Id', 'R90', 'R180', 'R270'],
  ['F|', 'F\\', 'F-', 'F/'],
];

export function isWinLifeSearch(text: string): boolean {
  return /^\s*V[ \t]+\d+[ \t]*([\r\n]|$)/.test(text);
}

export function parseWinLifeSearch(text: string): ReadDefinition {
  const [first, ...lines] = linesOf(text).filter((line) => line.text !== '');
  const version = first.text.slice(1).trim();
  if (!(version in PLACE_COUNTS)) {
    throw new InputError(
      `this WinLifeSearch dump has version ${excerpt(version)}; only 102 and 56 are read`,
      first.number,
    );
  }
  const end = lines.findIndex((line) => line.text === 'E');
  if (end < 0) throw cutShort(lines);
  const body = lines.slice(0, end);
  const stray = body.find((line) => !isNumeric(line) && !/^[PRSXFOT](\s|$)/.test(line.text));
  if (stray) throw new InputError(`"${excerpt(stray.text)}" does not belong in a WinLifeSearch dump`, stray.number);

  const definition = readSettings(body, version);
  const grid = body.filter(isNumeric);
  if (version === '56') checkSizeLine(definition, grid.shift());
  readGrid(definition, grid);
  return imported('WinLifeSearch', definition, differences(definition, version));
}

function isNumeric({ text }: Line): boolean {
  return /^[-\d]/.test(text);
}

function numbersOn({ text, number }: Line, skip = 0): number[] {
  return text
    .split(/\s+/)
    .slice(skip)
    .map((word) => wholeNumber(word, number));
}

function cutShort(lines: Line[]): InputError {
  const last = lines.at(-1);
  const place = last && isNumeric(last) ? 'inside the grid' : 'early';
  return new InputError(`the file ends ${place}, before the closing E; it was cut short`, last?.number);
}

function onlyLine(lines: Line[], letter: string): Line | undefined {
  const [line, repeat] = lines.filter(({ text }) => text[0] === letter);
  if (repeat) throw new InputError(`the dump has a second ${letter} line`, repeat.number);
  return line;
}

function readSettings(lines: Line[], version: string): Definition {
  const line = onlyLine(lines, 'P');
  if (!line) throw new InputError('the dump has no P line, which holds its settings');
  const values = numbersOn(line, 1);
  const isUnknown = (place: number): boolean => place > PLACE_COUNTS[version] || UNUSED_PLACES.includes(place);
  const unknown = values.findIndex((value, index) => value !== 0 && isUnknown(index + 1));
  if (unknown >= 0) throw notUnderstood('WinLifeSearch', `value ${unknown + 1} of the P line`, line.number);
  const settings = Object.fromEntries(Object.entries(PLACES).map(([key, place]) => [key, values[place - 1] ?? 0]));
  const definition = onLine(line.number, () => fromSettings(settings as Settings));
  const ruleLine = onlyLine(lines, 'R');
  if (ruleLine) definition.rule = onLine(ruleLine.number, () => parseAnyRule(ruleLine.text.slice(1)));
  return definition;
}

function fromSettings(settings: Settings): Definition {
  const { columns, rows, generations, flip, quarterTurns, dx, dy } = settings;
  const symmetry = SYMMETRY_CODES[settings.symmetry];
  if (!symmetry) throw new InputError(`the symmetry code is ${settings.symmetry}, but must be 0 to 9`);
  const transform = TRANSFORM_CODES[flip]?.[quarterTurns];
  if (!transform) throw new InputError(`${quarterTurns} quarter turns with flip ${flip} is not a translation`);
  return {
    ...blankDefinition({ width: columns, height: rows, generations }),
    motion: { dx, dy, transform },
    parentsOnly: settings.parentsOnly !== 0,
    subperiods: settings.subperiods !== 0,
    symmetry,
    limits: limitsOf(settings),
  };
}

/** There, 0 means no limit, and rows and columns count from 1. */
function limitsOf(settings: Settings): Limits {
  const limits: Limits = {};
  for (const key of [
    'onInColumn',
    'onInRow',
    'maxCells',
    'maxCellsPerColumn',
    'maxColumnWidth',
    'nearColumns',
  ] as const) {
    if (settings[key] < 0) throw new InputError(`the limit ${key} is ${settings[key]}, but cannot be negative`);
    if (settings[key] > 0) limits[key] = settings[key] - (key.startsWith('onIn') ? 1 : 0);
  }
  return limits;
}

function checkSizeLine({ width, height, generations }: Definition, line: Line | undefined): void {
  const expected = [width, height, generations].join(' ');
  if (line && numbersOn(line).join(' ') === expected) return;
  throw new InputError(`the columns, rows and generations should be "${expected}", as on the P line`, line?.number);
}

function readGrid({ width, height, generations, cells }: Definition, grid: Line[]): void {
  if (grid.length !== height * generations) {
    const expected = `${counted(generations, 'generation')} of ${counted(height, 'row')}`;
    throw new InputError(
      `the grid has ${counted(grid.length, 'line')}, but should have ${expected}`,
      grid.at(-1)?.number,
    );
  }
  grid.forEach((line, row) => {
    const kinds = numbersOn(line);
    if (kinds.length !== width) {
      throw new InputError(`the row has ${counted(kinds.length, 'cell')}, but the field is ${width} wide`, line.number);
    }
    const stray = kinds.find((kind) => kind < 0 || kind > FROZEN);
    if (stray !== undefined) throw new InputError(`a cell is ${stray}, but must be 0 to ${FROZEN}`, line.number);
    cells.set(kinds, row * width);
  });
}

/** Where WinLifeSearch departs from our meaning of the same settings, so that the counts can differ. */
function differences(definition: Definition, version: string): (string | false)[] {
  const { motion, parentsOnly, limits } = definition;
  return [
    !parentsOnly &&
      (motion.dx !== 0 || motion.dy !== 0) &&
      'with a shift, WinLifeSearch can accept births outside the field and ships of a shorter period, so it may list more',
    version === '102' &&
      limits.nearColumns !== undefined &&
      'WinLifeSearch loses solutions under the limit on distance from earlier columns, so it may list fewer',
    version === '56' &&
      hasUncheckedCells(definition) &&
      'WinLifeSearch 0.71 J also unchecks the cells that lead to an unchecked one; here only the marked cells are unchecked',
  ];
}
