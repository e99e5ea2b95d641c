import { describe, expect, test } from 'vitest';
import { bandLaddersOf } from '../../src/lib/engine/planning/bands';
import { verdictOf } from '../../src/lib/engine/results/verdict';
import { setUpOf } from '../../src/lib/engine/setups/kinds';
import { moveEdge, resized, resizedNear } from '../../src/lib/engine/setups/living';
import { offerOf, subjectOf, withSymmetry } from '../../src/lib/engine/setups/set-ups';
import { Preparation } from '../../src/lib/engine/problem/prepare';
import { parsePasted } from '../../src/lib/formats/patterns/pasted';
import { fromDocument, toDocument } from '../../src/lib/formats/search/definition';
import { identify } from '../../src/lib/life/identify';
import {
  crop,
  fromRows,
  population,
  samePattern,
  sameShape,
  toRows,
  transformed,
  trim,
} from '../../src/lib/life/pattern';
import { LIFE } from '../../src/lib/life/rule';
import { evolve } from '../../src/lib/life/step';
import { TRANSFORMS, transformVector } from '../../src/lib/life/transform';
import { drawingOf, drawn } from '../support/drawings';
import { openRun } from '../support/run-search';

const shape = (rows) => fromRows(rows.split('/'));
const HI = shape('o..o.ooo/o..o..o./oooo..o./o..o..o./o..o.ooo');
const GLIDER = shape('.o./..o/ooo');
const BEACON = shape('oo....oo/o.....oo/...o/..oo');
const FRONT = shape('.ooo/o..o/...o');

/** It goes through its document, as it does when it is saved or shared. */
function setUp(kind, pattern, choices) {
  const { usual, draw } = offerOf(kind, pattern, LIFE);
  return fromDocument(toDocument(withSymmetry(kind, draw({ ...usual, ...choices })).definition)).definition;
}

const changed = (definition, changes) =>
  resized(
    definition,
    Object.fromEntries(['width', 'height', 'generations'].map((key) => [key, definition[key] + (changes[key] ?? 0)])),
  );

async function firstOf(definition) {
  const { run, results } = openRun(definition);
  await run.run({ workers: 1, stopAt: 1 });
  return shape(results[0].split('|')[0]);
}

/** Generation 0 without the cells that were drawn on. */
const foundIn = (definition, first) => ({
  ...first,
  cells: first.cells.map((on, at) => Number(on && definition.cells[at] !== 1)),
});

describe('a parent', () => {
  test('in a larger box and further back still becomes the target and nothing else', async () => {
    const parent = changed(setUp('parent', HI), { width: 2, height: 1, generations: 1 });
    expect(sameShape(evolve(await firstOf(parent), LIFE, 2), HI)).toBe(true);
  });

  test('grows on both sides, also from no margin, and comes back', () => {
    const parent = setUp('parent', shape('oo'), { margin: 0 });
    const larger = changed(parent, { width: 2, height: 2, generations: 1 });
    expect(drawingOf(larger)).toBe('????/????/???? ????/????/???? ..../.oo./....');
    expect(drawingOf(resized(larger, parent))).toBe('?? oo');
    expect(drawingOf(moveEdge(parent, 'top', 1))).toBe('??/?? ../oo');
    expect(() => changed(parent, { width: -1 })).toThrow('cut through the target');
    expect(() => changed(parent, { generations: -1 })).toThrow('2 generations or more');
  });

  test('that is sparse stays so in every window', async () => {
    const first = await firstOf(changed(setUp('parent', HI, { sparse: true }), { width: 2, height: 2 }));
    expect(sameShape(evolve(first, LIFE, 1), HI)).toBe(true);
    const windows = Array.from(first.cells, (_, at) => ({
      x: at % first.width,
      y: Math.floor(at / first.width),
      width: 3,
      height: 3,
    }));
    expect(Math.max(...windows.map((window) => population(crop(first, window))))).toBeLessThanOrEqual(4);
  });

  test('is not made of a Garden of Eden test', () => {
    const eden = setUp('parent', HI, { eden: true });
    for (const change of [{ width: 1 }, { generations: 1 }]) expect(() => changed(eden, change)).toThrow('every size');
  });

  test('is not seen in a search that runs forward', () => {
    expect(setUpOf(drawn('oo? o??', { parentsOnly: true }))).toBeUndefined();
  });
});

describe('a stator', () => {
  test('gets frozen cells, also beside the rotor', () => {
    const tight = setUp('stator', shape('ooo'), { left: 0, right: 0, top: 0, bottom: 0 });
    expect(drawingOf(changed(tight, { width: 2 }))).toBe('ff.ff/fofof/ff.ff ffoff/f.f.f/ffoff');
  });

  test('keeps its rotor at a multiple of the period', () => {
    const stator = setUp('stator', BEACON);
    const { definition, refusal } = resizedNear(stator, (generations) => ({ ...stator, generations }), 3, 1);
    expect(refusal).toContain('rotor has period 2');
    expect([drawingOf(definition), definition.subperiods]).toEqual([`${drawingOf(stator)} ${drawingOf(stator)}`, true]);
  });

  test('in too tight a box is no slip', () => {
    const definition = setUp('stator', BEACON, { left: -1, top: -1 });
    const preparation = new Preparation(definition);
    preparation.run(Infinity);
    const { contradiction } = preparation.result();
    expect(contradiction).toBeDefined();
    expect(verdictOf({ definition, goal: 'minimise' }, { solutions: 0 }, contradiction)).toMatch(
      /^No stator fits in this box/,
    );
  });
});

describe('a partial', () => {
  test.each(TRANSFORMS)('of three rows, turned by %s, shows its velocity', (transform) => {
    const [dx, dy] = transformVector(transform, 0, -2);
    expect(offerOf('complete', transformed(FRONT, transform), LIFE).usual).toMatchObject({ period: 4, dx, dy });
  });

  test('that shows none is refused until it is given one', () => {
    expect(() => setUp('complete', shape('o.o'))).toThrow('could not be guessed');
    expect(setUp('complete', shape('o.o'), { period: 2 }).generations).toBe(2);
  });

  test('grows at its open end, wherever that is', async () => {
    const short = setUp('complete', transformed(FRONT, 'F-'), { length: 0, redo: 1 });
    expect(identify(await firstOf(changed(short, { height: 4 })), LIFE)).toMatchObject({ period: 4, dy: 2 });
  });

  test('is scouted in smaller bands of the same field', () => {
    const definition = setUp('complete', FRONT, { length: 3 });
    const blanks = ({ cells }) =>
      cells.subarray(0, definition.width * definition.height).filter((kind) => kind === 2).length;
    expect(bandLaddersOf(definition).map((ladder) => Array.from(ladder, blanks))).toEqual([
      [8, 16],
      [6, 12, 18],
      [4, 8, 12],
    ]);
  });
});

describe('a catalyst', () => {
  async function expectEater(definition) {
    const first = await firstOf(definition);
    const eater = foundIn(definition, first);
    expect(identify(eater, LIFE).kind).toBe('still life');
    expect(samePattern(evolve(first, LIFE, definition.generations - 1), eater)).toBe(true);
  }

  test.each(['Id', 'R90', 'F\\'])('for a glider turned by %s is an eater', (transform) =>
    expectEater(setUp('catalyst', transformed(GLIDER, transform))),
  );

  test('stays one in a larger box and more time', () => {
    const small = setUp('catalyst', GLIDER, { width: 4, height: 4, generations: 5 });
    const larger = changed(small, { width: 3, height: 3, generations: 5 });
    expect(drawingOf(larger)).toBe(drawingOf(setUp('catalyst', GLIDER)));
    expect(larger.ties.map(JSON.stringify).sort()).toEqual(setUp('catalyst', GLIDER).ties.map(JSON.stringify).sort());
  });

  test('of a reaction that goes on changes its course, and is back', async () => {
    const herschel = shape('o../ooo/o.o/..o');
    const definition = setUp('catalyst', herschel, { cells: 5 });
    const first = await firstOf(definition);
    const catalyst = trim(foundIn(definition, first));
    const alone = { ...first, cells: first.cells.map((_, at) => Number(definition.cells[at] === 1)) };
    expect(identify(catalyst, LIFE).kind).toBe('still life');
    expect(samePattern(crop(evolve(first, LIFE, 20), catalyst), catalyst)).toBe(true);
    const [together, apart] = [first, alone].map((each) => toRows(crop(evolve(each, LIFE, 20), first)).join('/'));
    expect(together.replaceAll('.', '').length - population(catalyst)).not.toBe(apart.replaceAll('.', '').length);
    expect(changed(definition, { generations: 20 }).width).toBeGreaterThan(definition.width);
  });

  test('lies where the pattern has undecided cells', () => {
    expect(setUp('catalyst', shape('.o.../..o../ooo../......??/......?.')).ties).toHaveLength(3);
  });

  test('is refused where there is nothing to find', () => {
    expect(() => setUp('catalyst', GLIDER, { x: 0, y: 0, width: 3, height: 3 })).toThrow('no cell more than 2 away');
    expect(() => setUp('catalyst', shape('oo'), { eats: true })).toThrow('dies out by itself');
  });
});

describe('a sparker', () => {
  test('throws a domino at period 4', async () => {
    const first = trim(await firstOf(setUp('sparker', shape('oo'))));
    expect(identify(first, LIFE)).toMatchObject({ kind: 'oscillator', period: 4 });
    expect(toRows(first)[0]).toMatch(/^\.+oo\.+$/);
    expect(evolve(first, LIFE, 1).y).toBeGreaterThan(first.y);
  });

  test('is what the set-up makes, after any change of size', () => {
    const choices = { margin: 3, depth: 3 };
    const larger = changed(setUp('sparker', shape('o/o'), choices), { width: 2, height: 2, generations: 2 });
    expect(toDocument(larger)).toEqual(toDocument(setUp('sparker', shape('o/o'), { margin: 4, depth: 5, period: 6 })));
    expect(() => changed(larger, { width: 1 })).toThrow('both sides at once');
  });

  test('needs a spark that dies', () => expect(() => setUp('sparker', shape('oo/oo'))).toThrow('still there'));
});

test('the pattern on show leaves out the blank field round it', () => {
  const subject = (kind, rows, isResult = false) => toRows(subjectOf(kind, shape(rows), isResult)).join('/');
  expect(subject('parent', '?????/?o.o?/?????')).toBe('o.o');
  expect(subject('stator', '?o?o?')).toBe('o.o');
  expect(subject('complete', '??o.?o??')).toBe('o.?o');
  expect(subject('complete', 'o.??', true)).toBe('o.??');
});

test.each([
  ['#', '.'],
  ['#', ' '],
  ['X', '.'],
  ['X', ' '],
  ['█', ' '],
  ['█', '░'],
  ['O', ' '],
])('block letters in %j and %j are read, with a notice', (ink, paper) => {
  const text = ['.ooo.o', 'o....o', '', '..o..o']
    .map((row) => `  ${row.replaceAll('.', paper).replaceAll('o', ink)}`)
    .join('\r\n');
  const { pattern, notices } = parsePasted(text, LIFE);
  expect([toRows(pattern), notices]).toEqual([
    ['.ooo.o', 'o....o', '......', '..o..o'],
    [expect.stringContaining(ink)],
  ]);
});
