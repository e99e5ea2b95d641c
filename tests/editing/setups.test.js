import { describe, expect, test } from 'vitest';
import { generationOf } from '../../src/lib/engine/results/check';
import { marginsOf } from '../../src/lib/engine/editing/sides';
import { completePartial } from '../../src/lib/engine/setups/partial';
import { meaningOfNone } from '../../src/lib/engine/results/verdict';
import { findPredecessor, gardenOfEdenTest } from '../../src/lib/engine/setups/predecessor';
import { newStator, oscillatorOf } from '../../src/lib/engine/setups/stator';
import { guessVelocity } from '../../src/lib/engine/setups/velocity';
import { firstSolutionIn, makeSolutionRle, makeSolutionText } from '../../src/lib/formats/search/solution-text';
import { fromRows, population, sameShape, transformed, trim } from '../../src/lib/life/pattern';
import { LIFE, parseRule } from '../../src/lib/life/rule';
import { evolve } from '../../src/lib/life/step';
import { TRANSFORMS, transformVector } from '../../src/lib/life/transform';
import { drawingOf } from '../support/drawings';
import { firstSolution } from './support';

const shape = (rows) => fromRows(rows.split('/'));
const solved = (definition) => trim(generationOf(definition, firstSolution(definition), 0));
const GLIDER = shape('.o./..o/ooo');

describe('new stator', () => {
  const beaconAndBlock = shape('oo.....oo/o......oo/...o/..oo');
  const oscillator = oscillatorOf(beaconAndBlock, LIFE);

  test('keeps the rotor, freezes the rest and asks for fewer cells', () => {
    const definition = newStator(
      oscillator,
      marginsOf((side) => (side === 'right' ? -4 : 0)),
    );
    expect(drawingOf(definition)).toBe('fffff/f.fff/ff.ff/fffff fffff/fofff/ffoff/fffff');
    expect(definition.limits).toEqual({ maxCells: 9 });
    expect(population(solved(definition))).toBe(6);
  });

  test('refuses a box that cuts the rotor', () => {
    expect(() =>
      newStator(
        oscillator,
        marginsOf((side) => (side === 'left' ? -2 : 0)),
      ),
    ).toThrow('cuts through');
  });

  test.each([
    ['oo/oo', 'still life'],
    ['.o./..o/ooo', 'spaceship'],
    ['oo', 'not an oscillator'],
    ['o?o', 'undecided'],
  ])('refuses %s', (rows, cause) => expect(() => oscillatorOf(shape(rows), LIFE)).toThrow(cause));
});

describe('complete this partial', () => {
  const room = { length: 3, margin: 1, redo: 0 };

  test.each(TRANSFORMS)('a front turned by %s is completed', (transform) => {
    const [dx, dy] = transformVector(transform, -2, 0);
    const front = transformed(shape('.o./o../o../ooo'), transform);
    const ship = solved(completePartial(front, LIFE, { period: 4, dx, dy, ...room }));
    expect(population(ship)).toBe(9);
    expect(evolve(ship, LIFE, 4)).toEqual({ ...ship, x: ship.x + dx, y: ship.y + dy });
  });

  test('a diagonal front may be cut along a diagonal', () => {
    const ship = solved(completePartial(shape('..o/ooo'), LIFE, { period: 4, dx: 1, dy: 1, ...room, length: 1 }));
    expect(sameShape(ship, GLIDER)).toBe(true);
  });

  test('undecided cells are blank, and open their side', () => {
    const definition = completePartial(shape('.o?/o.?/.o?'), LIFE, { period: 1, dx: 0, dy: 0, ...room, length: 1 });
    expect(drawingOf(definition)).toBe('...??/..o??/.o.??/..o??/...??');
  });

  test('the last lines can be searched again', () => {
    const definition = completePartial(shape('ooo'), LIFE, { period: 2, dx: -1, dy: 0, length: 1, margin: 0, redo: 1 });
    expect(drawingOf(definition)).toBe('...../.oo??/..... ?????/?????/?????');
  });

  test('the band is as wide as the last lines, and lies ahead of a back end', () => {
    const wedge = shape('ooooooo/...o/...o/...o');
    const firstOf = (partial, completion) =>
      drawingOf(completePartial(partial, LIFE, { period: 1, dx: 0, ...room, length: 1, ...completion })).split('/');
    expect(firstOf(wedge, { dy: -1 }).slice(-2)).toEqual(['....o....', '...???...']);
    expect(firstOf(transformed(wedge, 'R180'), { dy: -1, isBack: true })[0]).toBe('...???...');
  });

  test.each(TRANSFORMS)('a slanting front turned by %s is open only where it is cut', (transform) => {
    // Two gliders, one above the other. The lower has lost its last row, so nothing is missing at the right.
    const front = transformed(shape('ooo/o../.o./.../.../.../.../ooo/o..'), transform);
    const [dx, dy] = transformVector(transform, -1, -1);
    const definition = completePartial(front, LIFE, { period: 4, dx, dy, ...room, length: 1 });
    expect(drawingOf(definition).split(' ')[0].match(/\?/g)).toHaveLength(5);
    expect(population(solved(definition))).toBe(10);
  });

  test('the velocity is guessed from the part that comes back', () => {
    const front = shape('.......oo.o...../....oo.o.oo.ooo./.oooo..oo......o/o....o...o...oo./.oo');
    expect(guessVelocity(front, LIFE)).toEqual({ period: 3, dx: 0, dy: -1 });
    expect(guessVelocity({ ...front, cells: front.cells.map((on, i) => (i % 16 < 14 ? on : 0)) }, LIFE)).toEqual({
      period: 3,
      dx: 0,
      dy: -1,
    });
    expect(guessVelocity(shape('o'), LIFE)).toBeUndefined();
  });
});

describe('find a predecessor', () => {
  test('the ancestor becomes the target and nothing else', () => {
    const definition = findPredecessor(GLIDER, LIFE, 1, 2);
    expect(sameShape(evolve(solved(definition), LIFE, 2), GLIDER)).toBe(true);
    expect(meaningOfNone(definition)).toContain('none within this box');
  });

  test('the Garden of Eden test asks nothing outside the target', () => {
    const definition = gardenOfEdenTest(shape('o'), LIFE);
    expect(drawingOf(definition)).toBe('...../.???./.???./.???./..... ?????/?????/??o??/?????/?????');
    expect(firstSolution(definition)).toBeDefined();
  });

  test('only that test, unaltered, proves a Garden of Eden', () => {
    const definition = gardenOfEdenTest(shape('o'), parseRule('B/S'));
    expect(firstSolution(definition)).toBeUndefined();
    expect(meaningOfNone(definition)).toContain('Garden of Eden');
    const altered = [{ symmetry: 'C2' }, { limits: { maxCells: 2 } }, { cells: definition.cells.with(6, 0) }];
    for (const change of altered)
      expect(meaningOfNone({ ...definition, ...change })).toMatch(/^Predecessors: none.* within this box/);
  });
});

test('solutions are written with their generations side by side', () => {
  const generations = [shape('o./?o'), shape('../.o')];
  expect(makeSolutionText(generations)).toBe('*. ... ..\n?* ... .*\n.\n.\n');
  expect(makeSolutionRle(generations, LIFE)).toBe('x = 12, y = 2, rule = B3/S23\no$?o9bo!\n');
});

test('the first solution of a results file is read back, and plaintext is left alone', () => {
  expect(firstSolutionIn('*X ... ..\r\n?* ... .*\r\n.\r\n.\r\n** ... **\r\n** ... **\r\n.\r\n.\r\n')).toBe('*?\n?*');
  expect(firstSolutionIn('**\n**\n.\n.\n**\n**')).toBeUndefined();
});
