import { expect, test } from 'vitest';
import { describeScope } from '../../src/lib/engine/results/scope';
import { describeCount, statementOf, verdictOf } from '../../src/lib/engine/results/verdict';
import { fromDocument } from '../../src/lib/formats/search/definition';

const defined = (settings) =>
  fromDocument({ format: 'lifesmith-search', version: 1, width: 3, height: 3, generations: 2, ...settings }).definition;
const NONE = { solutions: 0, skipped: false };
const SOME = { solutions: 5, skipped: false, smallest: 18 };

const RESTRICTIONS = [
  [{ cells: { 0: ['o??', '???', '???'] } }, '1 cell drawn on'],
  [{ cells: { 0: ['..?', '???', '???'] } }, '2 cells drawn off'],
  [{ cells: { '*': ['fff', '???', '???'] } }, '3 frozen cells'],
  [{ limits: { maxCells: 0 } }, 'at most 0 cells in generation 0'],
  [{ limits: { maxCellsPerColumn: 2 } }, 'at most 2 cells per column'],
  [{ limits: { maxColumnWidth: 2 } }, 'each column’s cells within 2 rows'],
  [{ limits: { nearColumns: 1 } }, 'within 1 of a cell to its left'],
  [{ limits: { onInColumn: 0 } }, 'an on cell in column 0'],
  [{ limits: { onInRow: 2 } }, 'an on cell in row 2'],
];

test.each(RESTRICTIONS)('every verdict names %j in words', (settings, words) => {
  for (const parentsOnly of [false, true]) {
    const definition = defined({ ...settings, parentsOnly });
    const verdicts = ['list', 'count', 'minimise', 'combine'].flatMap((goal) =>
      [NONE, SOME].map((tally) => verdictOf({ definition, goal }, tally)),
    );
    for (const text of [...verdicts, describeScope(definition)]) {
      expect(text).toContain(words);
      expect(text).not.toMatch(/[a-z][A-Z]|(none|smallest) (with)?in this box/);
    }
  }
});

test('a plain box has a plain verdict', () => {
  const definition = defined({});
  expect(verdictOf({ definition, goal: 'list' }, NONE)).toBe('There is none in this box and symmetry.');
  expect(verdictOf({ definition, goal: 'minimise' }, SOME)).toMatch(
    /^18 cells is the smallest in this box and symmetry/,
  );
});

test('a symmetry narrows a search for predecessors, and its target does not', () => {
  const parents = { parentsOnly: true, cells: { 1: ['...', 'ooo', '...'] } };
  const none = (settings) => verdictOf({ definition: defined(settings), goal: 'list' }, NONE);
  expect(none(parents)).toContain('none within this box');
  expect(none({ ...parents, symmetry: 'C2' })).toContain('none with symmetry C2, within this box');
});

test('only a goal that meets every solution counts them', () => {
  expect(['list', 'count', 'minimise', 'combine'].map((goal) => describeCount(goal, 18))).toEqual([
    '18 solutions',
    '18 solutions',
    'at least 18 solutions',
    'at least 18 solutions',
  ]);
  expect(describeCount('combine', 0)).toBe('0 solutions');
});

test('neither skipped work nor one unit is stated as an exhaustive search', () => {
  const search = { definition: defined({}), goal: 'list' };
  expect(statementOf(search, NONE)).toMatch(/^Searched exhaustively/);
  expect(statementOf(search, { ...NONE, skipped: true })).toMatch(/^Searched in part/);
  expect(statementOf({ ...search, part: { split: 'a', unit: 1, units: 2 } }, NONE)).toMatch(/^Searched in part/);
});
