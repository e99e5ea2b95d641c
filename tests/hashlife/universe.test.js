import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePattern } from '../../src/lib/formats/patterns/file';
import { parseGenerations } from '../../src/lib/hashlife/generations';
import { extentOf, populationOf } from '../../src/lib/hashlife/measure';
import { crop, moved, trim } from '../../src/lib/life/pattern';
import { boardOver, reachOf } from '../../src/lib/life/reach';
import { LIFE, parseRule } from '../../src/lib/life/rule';
import { evolve } from '../../src/lib/life/step';
import { gridStart } from '../../src/lib/life/grid';
import { parseWorld } from '../../src/lib/life/world';
import { cellsOf, universeOf } from '../support/trees';
import { anyRule, anySoup, soupOf, stepBounded } from '../support/worlds';

const GLIDER = parsePattern('bo$2bo$3o!').pattern;
const ACORN = parsePattern('bo$3bo$2o2b3o!').pattern;
const current = (universe) => cellsOf(universe.store, universe.now.tree);
const populationNow = (universe) => populationOf(universe.store, universe.now.tree.node);

function onBitboard(pattern, rule, generations) {
  const board = boardOver(reachOf(pattern, generations, { rule }), { rule }).add(pattern);
  for (let i = 0; i < generations; i++) board.step();
  return board.toPattern();
}

/** Compares by text, which is quicker than cell by cell. */
const spelled = ({ cells, ...box }) => `${JSON.stringify(box)} ${Buffer.from(cells).toString('base64')}`;

test('any series of steps and rules agrees with the plain stepper', () => {
  const legs = fc.array(fc.tuple(anyRule, fc.nat(20), fc.nat(9)), { minLength: 1, maxLength: 3 });
  const property = fc.property(anySoup, legs, (soup, series) => {
    const universe = universeOf(soup, { rule: LIFE });
    let expected = soup;
    for (const [rule, first, second] of series) {
      universe.jumpTo({ ...universe.now, world: { rule } });
      for (const generations of [first, second]) universe.runTo(universe.now.generation + BigInt(generations));
      expected = evolve(expected, rule, first + second);
      expect(spelled(current(universe))).toBe(spelled(expected));
    }
  });
  fc.assert(property, { numRuns: 60 });
});

test('a ceiling that forces collections all the time, and constant interruptions, change nothing', () => {
  let collections = 0;
  const property = fc.property(anySoup, anyRule, fc.integer({ min: 60, max: 140 }), (soup, rule, generations) => {
    const universe = universeOf(soup, { rule }, 0.02);
    try {
      while (!universe.runTo(BigInt(generations), 0));
    } catch (error) {
      expect(error.message).toMatch(/memory ceiling/);
    }
    collections += universe.collections;
    expect(spelled(current(universe))).toBe(spelled(onBitboard(soup, rule, Number(universe.now.generation))));
  });
  fc.assert(property, { numRuns: 40 });
  expect(collections).toBeGreaterThan(100);
});

test.each([64, 0.09])('acorn ends with 633 cells under a ceiling of %d MiB', (memory) => {
  const universe = universeOf(ACORN, { rule: LIFE }, memory);
  universe.runTo(5206n);
  expect(populationNow(universe)).toBe(633n);
});

test('an abandoned step leaves the caches right for steps of other sizes', () => {
  const universe = universeOf(ACORN, { rule: LIFE });
  for (let slice = 0; slice < 12; slice++) expect(universe.runTo(2n ** 40n, 0)).toBe(false);
  universe.runTo(5206n);
  expect(populationNow(universe)).toBe(633n);
});

test('a glider is in the right place after 10^100 generations', () => {
  const universe = universeOf(GLIDER, { rule: LIFE });
  universe.runTo(10n ** 100n);
  const place = 10n ** 100n / 4n;
  expect(extentOf(universe.store, universe.now.tree)).toEqual({ x: place, y: place, width: 3n, height: 3n });
});

test('the limit of 10^300 generations can be reached and not passed', () => {
  const universe = universeOf(GLIDER, { rule: LIFE });
  expect(universe.runTo(10n ** 300n)).toBe(true);
  expect(() => universe.runTo(10n ** 300n + 1n)).toThrow(/limit/);
});

test('populations past 2^53 are exact', () => {
  // Under this rule one cell becomes 8 copies of itself for each isolated 1 among the generation's binary digits.
  const universe = universeOf(parsePattern('o!').pattern, { rule: parseRule('B1357/S1357') });
  universe.runTo(BigInt(`0b${'10'.repeat(30)}`));
  expect(populationNow(universe)).toBe(8n ** 30n);
});

test('a pattern that outgrows the ceiling stops at a whole generation', () => {
  const rule = parseRule('B2/S');
  const universe = universeOf(ACORN, { rule }, 0.05);
  expect(() => universe.runTo(10n ** 9n)).toThrow(/memory ceiling of 0.05 MiB/);
  expect(universe.now.generation).toBeGreaterThan(50n);
  expect(spelled(current(universe))).toBe(spelled(onBitboard(ACORN, rule, Number(universe.now.generation))));
});

test('tori and walled planes agree with stepping cell by cell', () => {
  const side = fc.integer({ min: 1, max: 40 });
  const property = fc.property(
    side,
    side,
    soupOf(5, 5),
    anyRule,
    fc.boolean(),
    fc.nat(30),
    (width, height, soup, rule, wraps, generations) => {
      let expected = crop(soup, { x: gridStart(width), y: gridStart(height), width, height });
      const universe = universeOf(expected, { rule, bounds: { wraps, width, height } });
      universe.runTo(BigInt(generations));
      for (let i = 0; i < generations; i++) expected = stepBounded(expected, rule, wraps);
      expect(spelled(current(universe))).toBe(spelled(trim(expected)));
    },
  );
  fc.assert(property, { numRuns: 60 });
});

test('a torus skips whole laps of its cycle, and a tube is open along its length', () => {
  const torus = universeOf(GLIDER, parseWorld('B3/S23:T31,20'));
  torus.runTo(4n * 31n * 20n * 10n ** 90n + 4n);
  expect(current(torus)).toEqual(moved(GLIDER, 1, 1));
  const tube = universeOf(GLIDER, parseWorld('B3/S23:T0,10'));
  tube.runTo(4000n);
  expect(current(tube)).toEqual(moved(GLIDER, 1000, 0));
});

test('generations are read as people type them', () => {
  expect(['0', ' 1,000,000', '2^64', '10**3', '3e9'].map(parseGenerations)).toEqual([
    0n,
    1000000n,
    2n ** 64n,
    1000n,
    3000000000n,
  ]);
  for (const text of ['', '-1', '1.5', '1,00', '2^', '10^301', '9^999999999'])
    expect(() => parseGenerations(text)).toThrow();
});
