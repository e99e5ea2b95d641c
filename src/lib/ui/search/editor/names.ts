import type { Limits } from '../../../engine/definition';
import { InputError, isInputError } from '../../../life/errors';
import type { Symmetry, Transform } from '../../../life/transform';

export const SYMMETRY_NAMES: Record<Symmetry, string> = {
  C1: 'None',
  'D2|': 'Left-right mirror',
  'D2-': 'Top-bottom mirror',
  'D2\\': 'Diagonal mirror',
  'D2/': 'Antidiagonal mirror',
  C2: 'Half turn',
  C4: 'Quarter turn',
  'D4+': 'Both straight mirrors',
  D4X: 'Both diagonal mirrors',
  D8: 'Eightfold',
};

export const TRANSFORM_NAMES: Record<Transform, string> = {
  Id: 'None',
  'F|': 'Flip left-right',
  'F-': 'Flip top-bottom',
  'F\\': 'Flip on the diagonal',
  'F/': 'Flip on the antidiagonal',
  R90: 'Turn anticlockwise',
  R180: 'Half turn',
  R270: 'Turn clockwise',
};

export const LIMIT_NAMES: Record<keyof Limits, string> = {
  maxCells: 'Most cells',
  maxCellsPerColumn: 'Most per column',
  maxColumnWidth: 'Column span',
  nearColumns: 'Near columns',
  onInColumn: 'On in column',
  onInRow: 'On in row',
};

const quoted = (name: string): string => `“${name}”`;

/** What the page calls each key of a definition. */
const KEY_WORDS: [RegExp, (...match: string[]) => string][] = [
  ...Object.entries(LIMIT_NAMES).map(([key, name]): [RegExp, () => string] => [
    RegExp(`\\b${key}\\b`, 'g'),
    () => quoted(name),
  ]),
  [/\brule\.(min|max)\b/g, (_, end) => quoted(end === 'min' ? 'At least' : 'At most')],
  [/\btiling\.([xy])\b/g, (_, axis) => quoted(axis === 'x' ? 'Repeats across' : 'Repeats down')],
  [/\bparentsOnly\b/g, () => quoted('Find parents only')],
  [/\bd([xy])\b/g, (_, axis) => quoted(axis === 'x' ? 'Moves right' : 'Moves down')],
  [/\b(count|tie)s\.(\d+)/g, (_, noun, index) => `${noun} ${Number(index) + 1}`],
  [/\bfullPeriod\b/g, () => 'a count of the full period'],
  [/"min" or "max"/g, () => `${quoted('Least')} or ${quoted('Most')}`],
  [/"generations"/g, () => quoted('In generations')],
  [/\band rule is a range/g, () => `so it cannot go with ${quoted('Let the search choose')}`],
  [/^(background|tiling|motion): (it )?/g, (_, key, it) => (it ? `the ${key} ` : '')],
];

/** The core names what is wrong as a document spells it. The user of the page knows it by its label. */
export function inPageWords(message: string): string {
  return KEY_WORDS.reduce((text, [key, words]) => text.replace(key, words), message);
}

/** Does something to a definition, and words its refusal for the page. */
export function withPageWords<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw isInputError(error) ? new InputError(inPageWords(error.message)) : error;
  }
}
