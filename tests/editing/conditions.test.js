import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rotateThroughTime, shiftBlock, transformBlock } from '../../src/lib/engine/editing/blocks';
import { adoptStates, paintPeriod, shorterPeriods } from '../../src/lib/engine/editing/drawing';
import { lossesBetween } from '../../src/lib/engine/editing/losses';
import { rangeAbove } from '../../src/lib/engine/editing/range';
import { boxesOf, parseGenerations } from '../../src/lib/engine/editing/regions';
import { resizeField, withGenerations } from '../../src/lib/engine/editing/resizing';
import { fieldBox, inBox } from '../../src/lib/engine/editing/scope';
import { joinTie, tieToCopy, tieTogether, untie } from '../../src/lib/engine/editing/ties';
import { withoutSparseness, withSparseness } from '../../src/lib/engine/editing/windows';
import { describeResizing, moveEdge, resizedNear } from '../../src/lib/engine/setups/living';
import { checkDefinition } from '../../src/lib/engine/validity';
import { toDocument } from '../../src/lib/formats/search/definition';
import { parseAnyRule } from '../../src/lib/life/rule';
import { inPageWords } from '../../src/lib/ui/search/editor/names';
import { drawingOf, drawn } from '../support/drawings';
import { listAll } from '../support/run-search';
import { define } from '../support/searches';

const field = (settings) => define({ version: 2, width: 4, height: 3, generations: 2, ...settings });
const whole = (definition, generation = 'all') => ({ box: fieldBox(definition), generation });
const box = (x, y, width = 1, height = 1) => ({ x, y, width, height });
const STILL = { transform: 'Id', dx: 0, dy: 0, delay: 0, isOpposite: false };

const RICH = field({
  periods: ['1...', '....', '...1'],
  ties: [{ same: [[0, 1, 0]], opposite: [[3, 1, 1]] }],
  counts: [{ of: 'on', in: [[2, 0, 2, 1]], generations: [1], min: 1 }],
  limits: { onInColumn: 3 },
});

describe('a change of size', () => {
  test('moves periods, ties, counts and limits with the drawing', () => {
    expect(toDocument(moveEdge(RICH, 'left', 1))).toMatchObject({
      periods: ['11...', '.....', '....1'],
      ties: [{ same: [[1, 1, 0]], opposite: [[4, 1, 1]] }],
      counts: [{ in: [[3, 0, 2, 1]], generations: [1] }],
      limits: { onInColumn: 4 },
    });
  });

  test('tells all that it drops', () => {
    const losses = (changed) => lossesBetween(RICH, changed).join(', ');
    expect(losses(resizeField(RICH, 3, 3))).toBe('1 marked period, 2 tied cells, 1 counted cell, 1 limit');
    expect(losses(withGenerations(RICH, 1))).toBe('2 tied cells, 1 count, 2 counted cells');
    expect(losses(resizeField(RICH, 6, 6))).toBe('');
    const drawing = drawn('?oo ?.?');
    expect(describeResizing(drawing, resizeField(drawing, 1, 1))).toContain('dropped 2 on cells, 1 other drawn cell');
    expect(describeResizing(drawing, withGenerations(drawing, 1))).toContain('dropped 1 other drawn cell');
  });

  test('drops a period that no longer divides', () => {
    const four = field({ generations: 4, periods: ['12..', '....', '....'] });
    expect(toDocument(withGenerations(four, 3)).periods[0]).toBe('1...');
  });

  test('continues whole lines of a period, or of frozen or hidden cells', () => {
    const wick = field({ periods: ['1111', '.1..', '....'], cells: { '*': ['????', '?f?.', 'uuuu'] } });
    expect(toDocument(resizeField(wick, 5, 3))).toMatchObject({
      periods: ['11111', '.1...', '.....'],
      cells: { '*': ['?????', '?f?.?', 'uuuuu'] },
    });
  });

  test('under a mirror makes no on cell by way of an odd width, and says so where it must', () => {
    const even = drawn('???oo???', { symmetry: 'D2|' });
    expect([9, 10].map((width) => drawingOf(resizeField(even, width, 1)))).toEqual(['???o?o???', '????oo????']);
    const odd = drawn('?o?', { symmetry: 'D2|' });
    expect(describeResizing(odd, resizeField(odd, 4, 1))).toContain('both sides of the axis');
  });

  test('keeps the background under the drawing', () => {
    const striped = field({ background: ['o', '.'] });
    expect(toDocument(moveEdge(striped, 'top', 1)).background).toEqual(['.', 'o']);
  });

  test('goes on to the next size that suits', () => {
    const flashing = field({ rule: 'B013/S23' });
    const { definition, refusal } = resizedNear(flashing, (generations) => ({ ...flashing, generations }), 3, 1);
    expect([definition.generations, refusal]).toEqual([4, expect.stringContaining('even')]);
  });

  test('keeps every window of a sparse search', () => {
    const sparse = withSparseness(RICH, { window: 2, most: 1 });
    for (const changed of [resizeField(sparse, 6, 5), shiftBlock(sparse, whole(sparse), 1, 0)]) {
      const [rest, sparseness] = withoutSparseness(changed);
      expect([rest.counts.length, sparseness]).toEqual([1, { window: 2, most: 1 }]);
    }
    expect(withoutSparseness({ ...sparse, counts: sparse.counts.slice(0, -1) })[1]).toBeUndefined();
  });
});

describe('moving a block', () => {
  test('leaves no frozen cell behind in another generation', () => {
    const frozen = drawn('f?? f?o');
    expect(drawingOf(shiftBlock(frozen, whole(frozen, 0), 1, 0))).toBe('?f? ?fo');
    expect(drawingOf(shiftBlock(drawn('?? f?'), whole(drawn('??'), 0), 1, 0))).toBe('?f ?f');
  });

  test('in one generation takes only the ties and counts of that one', () => {
    expect(toDocument(shiftBlock(RICH, whole(RICH, 0), 1, 0))).toMatchObject({
      periods: ['.1..', '....', '1...'],
      ties: [{ same: [[1, 1, 0]], opposite: [[3, 1, 1]] }],
      counts: [{ in: [[2, 0, 2, 1]] }],
    });
  });

  test('through time takes ties and counts', () => {
    expect(toDocument(rotateThroughTime(RICH, fieldBox(RICH), 1))).toMatchObject({
      ties: [{ same: [[0, 1, 1]], opposite: [[3, 1, 0]] }],
      counts: [{ generations: [0] }],
    });
  });

  const square = { width: 4, height: 4, rule: 'B34/S34' };
  const marks = {
    ties: [{ same: [[0, 1, 0]], opposite: [[2, 1, 1]] }],
    counts: [{ of: 'on', in: [[2, 0, 2, 1]], max: 1 }],
    periods: ['1...', '....', '....', '....'],
    limits: { onInColumn: 3 },
  };
  test.each([
    ['a slanting wick', { ...square, ...marks, tiling: { x: { shift: 1 } } }],
    [
      'a delayed wick',
      { ...square, ...marks, generations: 3, tiling: { y: { delay: 1, shift: 1 } }, subperiods: true },
    ],
    [
      'a background',
      {
        width: 4,
        height: 4,
        generations: 2,
        parentsOnly: true,
        background: ['oo.', 'oo.', '...'],
        limits: { onInRow: 0 },
      },
    ],
  ])('a flip of the whole of %s has the flipped solutions', async (_, settings) => {
    const definition = field(settings);
    const solutions = await listAll(definition);
    expect(solutions.length).toBeGreaterThan(0);
    const flips = {
      'F|': (rows) => rows.map((row) => [...row].reverse().join('')),
      'F-': (rows) => rows.toReversed(),
      'F\\': (rows) => rows.map((_, y) => rows.map((row) => row[y]).join('')),
    };
    for (const [transform, flip] of Object.entries(flips)) {
      const flipped = solutions.map((text) => text.replace(/[^|]+/g, (plane) => flip(plane.split('/')).join('/')));
      expect(await listAll(transformBlock(definition, whole(definition), transform))).toEqual(flipped.sort());
    }
  });
});

describe('ties', () => {
  const tiesOf = (definition) => toDocument(definition).ties;
  const left = { box: box(0, 0, 2, 1), generation: 0 };

  test('to a mirrored, moved and later copy', () => {
    const copy = { ...STILL, transform: 'F|', dx: 2, delay: 1, isOpposite: true };
    expect(tiesOf(tieToCopy(field(), left, copy))).toEqual([
      { same: [[0, 0, 0]], opposite: [[3, 0, 1]] },
      { same: [[1, 0, 0]], opposite: [[2, 0, 1]] },
    ]);
  });

  test('to its own mirror image names each pair once', () => {
    expect(tiesOf(tieToCopy(field(), left, { ...STILL, transform: 'F|' }))).toHaveLength(1);
  });

  test('a copy may cross a seam, but not leave the field', () => {
    expect(() => tieToCopy(field(), left, { ...STILL, dx: 3 })).toThrow('outside the field');
    expect(() => tieToCopy(field(), left, STILL)).toThrow('ties nothing');
    expect(tiesOf(tieToCopy(field({ tiling: { x: {} } }), left, { ...STILL, dx: 3 }))[1].same[1]).toEqual([0, 0, 0]);
  });

  test('are joined, left and undone', () => {
    const place = { x: 1, y: 0, generation: 0 };
    const tied = tieTogether(field(), left);
    expect(tiesOf(joinTie(tied, 0, [place], 'opposite'))).toEqual([{ same: [[0, 0, 0]], opposite: [[1, 0, 0]] }]);
    expect(tiesOf(joinTie(tied, 0, [place]))).toEqual([{ same: [[0, 0, 0]] }]);
    expect(toDocument(untie(tied, { box: box(1, 0), generation: 'all' }))).toEqual(toDocument(field({ version: 1 })));
  });
});

test('periods follow the symmetry, and only those that divide are offered', () => {
  const painted = paintPeriod(field({ symmetry: 'D2|', generations: 6 }), [box(0, 1)], 3);
  expect([toDocument(painted).periods[1], shorterPeriods(painted)]).toEqual(['3..3', [1, 2, 3]]);
  expect(paintPeriod(painted, [box(3, 1)], 0).periods).toBeUndefined();
});

test('a result leaves loose cells loose', () => {
  expect(drawingOf(adoptStates(drawn('?01u', { version: 2 }), Uint8Array.of(1, 0, 1, 2)))).toBe('o01u');
});

test('rectangles cover just their region', () => {
  const property = fc.property(fc.array(fc.boolean(), { minLength: 20, maxLength: 20 }), (marks) => {
    const boxes = boxesOf(box(0, 0, 5, 4), (x, y) => marks[5 * y + x]);
    const covers = marks.map((_, at) => boxes.filter((each) => inBox(each, at % 5, Math.floor(at / 5))).length);
    expect(covers).toEqual(marks.map(Number));
  });
  fc.assert(property);
});

test('generations are read as people type them', () => {
  const read = (text) => parseGenerations(text, { generations: 5 });
  expect(['3, 0 0', '1 – 3', 'All', ' '].map(read)).toEqual([[0, 3], [1, 2, 3], [0, 1, 2, 3, 4], undefined]);
  for (const text of ['5', 'two', '3-1', '-1']) expect(() => read(text)).toThrow('from 0 to 4');
});

test.each(['B3/S23', 'B2a/S1', 'B013/S23', 'B0/S8'])('the first range offered above %s is valid', (name) => {
  const rule = parseAnyRule(name);
  expect(() => checkDefinition({ ...field(), rule, range: rangeAbove(rule) })).not.toThrow();
});

test.each([
  { limits: { onInColumn: 9 } },
  { limits: { onInRow: 9 } },
  { rule: { min: 'B3/S23', max: 'B3/S2' } },
  { rule: { min: 'B3/S23', max: 'B3/S23' }, background: ['o', '.'] },
  { tiling: { x: { delay: 1 } }, parentsOnly: true },
  { tiling: { x: { delay: 1 } }, motion: { dx: 1 } },
  { tiling: { y: {} }, background: ['o', '.'] },
  { counts: [{ of: 'on' }] },
])('the page names no key in refusing %j', (settings) => {
  expect(() => field(settings)).toThrow(
    expect.toSatisfy(({ message }) => !/\b[a-z]+[A-Z]|[a-z]\.\w|\bd[xy]\b|"/.test(inPageWords(message))),
  );
});
