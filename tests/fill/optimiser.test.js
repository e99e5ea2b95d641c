import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { DEFAULT_MASK_OPTIONS, makeMask } from '../../src/lib/fill/mask';
import { Optimiser } from '../../src/lib/fill/optimiser';
import { provenOptimum, squareOptimum } from '../../src/lib/fill/optimum';
import { checkedFilling, isStill, stillPart } from '../../src/lib/fill/stability';
import { Strip } from '../../src/lib/fill/strip';
import { FREE, IMPOSSIBLE, WASTE, WASTE_UNIT } from '../../src/lib/fill/waste';
import { parsePbm } from '../../src/lib/formats/images/pbm';
import { cellAt, crop, fromRows, population, toRows } from '../../src/lib/life/pattern';
import { anyMaskRows, bestKnown, isStillLife, liesInside, MASKS, squareRows } from '../support/fillings';

function optimised(mask, work, seed = 1) {
  const optimiser = new Optimiser(mask, seed);
  while (optimiser.work < work && !optimiser.ending) optimiser.step();
  return optimiser;
}

test('no window has a negative waste, and the waste of a still life counts its cells', () => {
  expect(Math.min(...WASTE)).toBe(0);
  const filling = optimised(fromRows(squareRows(12)), 1e5).filling();
  let total = 0;
  for (let y = -2; y < 14; y++) {
    for (let x = -2; x < 14; x++) {
      let window = 0;
      for (let i = 0; i < 9; i++) window |= cellAt(filling, x - 1 + (i % 3), y - 1 + Math.floor(i / 3)) << i;
      expect(WASTE[window]).toBeLessThan(IMPOSSIBLE);
      total += WASTE[window] / WASTE_UNIT;
    }
  }
  expect(total).toBe(2 * 16 * 16 - 4 * population(filling));
});

test('a strip with room in its beam finds what trying every filling finds', () => {
  const strip = Object.assign(new Strip(xoroshiro128plus(1)), { width: 8, height: 7 });
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(11), { maxLength: 3 }), (holes) => {
      const rowsOf = (bits) => [0, 4, 8].map((row) => [0, 1, 2, 3].map((x) => '.o'[(bits >> (row + x)) & 1]).join(''));
      const inside = holes.reduce((bits, hole) => bits & ~(1 << hole), 0xfff);
      let most = 0;
      for (let bits = inside; bits > 0; bits = (bits - 1) & inside) {
        const pattern = fromRows(rowsOf(bits));
        if (population(pattern) > most && isStill(pattern)) most = population(pattern);
      }
      const framed = crop(fromRows(rowsOf(inside)), { x: -2, y: -2, width: 8, height: 7 });
      strip.allowed.set(framed.cells.map((cell) => (cell ? FREE : 1)));
      strip.cells.fill(0);
      strip.refill(500);
      expect(population(strip)).toBe(most);
    }),
    { numRuns: 30 },
  );
});

test('after every step it holds a still life inside the mask, and never a smaller one', () => {
  fc.assert(
    fc.property(anyMaskRows(30), fc.nat(), (maskRows, seed) => {
      const optimiser = new Optimiser(fromRows(maskRows), seed);
      for (let step = 0, before = 0; step < 12; step++) {
        const rows = toRows(optimiser.filling());
        expect(isStillLife(rows) && liesInside(rows, maskRows)).toBe(true);
        expect(population(optimiser.filling())).toBe(optimiser.population);
        expect(optimiser.population).toBeGreaterThanOrEqual(before);
        before = optimiser.population;
        optimiser.step();
      }
    }),
  );
});

test('bands longer than a strip join up', () => {
  const rows = toRows(optimised(fromRows(Array(9).fill('o'.repeat(400))), 2e6).filling());
  expect(isStillLife(rows)).toBe(true);
  expect(population(fromRows(rows))).toBeGreaterThan(0.5 * 9 * 400);
});

test.each([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 20])('reaches the optimum of the square of side %i', (side) => {
  const optimiser = optimised(fromRows(squareRows(side)), 4e7);
  expect([optimiser.ending, optimiser.population]).toEqual(['optimum', squareOptimum(side)]);
});

test.each(Object.entries(bestKnown))('%s comes close to the best known', async (name, { optimum, bestKnown }) => {
  const image = parsePbm(readFileSync(`${MASKS}/${name}`));
  const optimiser = optimised(await makeMask({ kind: 'image', image }, DEFAULT_MASK_OPTIONS), 1.2e7);
  expect(optimiser.population).toBeGreaterThanOrEqual(0.993 * (optimum ?? bestKnown));
  expect(isStillLife(toRows(optimiser.filling()))).toBe(true);
});

test('knows the published optima, for solid squares only', () => {
  expect([10, 20, 30, 40, 50, 60, 61, 65, 100].map(squareOptimum)).toEqual([
    54, 210, 467, 824, 1280, 1835, 1897, 2151, 5061,
  ]);
  expect(provenOptimum(fromRows(['....', '.ooo', '.ooo', '.ooo']))).toBe(6);
  expect(provenOptimum(fromRows(['ooo', 'o.o', 'ooo']))).toBeUndefined();
  expect(provenOptimum(fromRows(['ooo', 'ooo']))).toBeUndefined();
});

test.each([[['o']], [['...']], [['oooooooo']], [['ooooo', 'o....', 'o....', 'o....']]])(
  'finds no room in %j',
  (rows) => {
    expect(optimised(fromRows(rows), 1e6)).toMatchObject({ ending: 'empty', population: 0 });
  },
);

test('finds a still life in a mask that has no room for a block', () => {
  const pond = ['.oo.', 'o..o', 'o..o', '.oo.'];
  expect(toRows(optimised(fromRows(pond), 1e4).filling())).toEqual(pond);
});

test('the still part of any cells is still and inside the mask, and a still life is kept whole', () => {
  fc.assert(
    fc.property(anyMaskRows(20), fc.nat(), (maskRows, seed) => {
      const [mask, random] = [fromRows(maskRows), xoroshiro128plus(seed)];
      const soup = { ...mask, cells: mask.cells.map(() => (random.next() >> 8) & 1) };
      const rows = toRows(stillPart(soup, mask));
      expect(isStillLife(rows) && liesInside(rows, maskRows)).toBe(true);
      const filling = optimised(mask, 1e4).filling();
      expect(toRows(stillPart(filling, mask))).toEqual(toRows(filling));
    }),
  );
});

test('a result names its torus only if it wraps, and one that is not still is a loud error', () => {
  const stripes = fromRows(['ooooo', '.....', 'ooooo', '.....']);
  expect(checkedFilling(fromRows(['oo.', 'oo.']), true).rule).toBe('B3/S23');
  expect(checkedFilling(stripes, true).rule).toBe('B3/S23:T5,4');
  expect(() => checkedFilling(stripes, false)).toThrow('self-check failed');
  expect(() => checkedFilling(fromRows(['.....', '.ooo.', '.....']), true)).toThrow('self-check failed');
});
