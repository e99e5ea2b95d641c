import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Fuzzy, SHADES } from '../../src/lib/fill/fuzzy';
import { DEFAULT_FUZZY } from '../../src/lib/fill/fuzzy-settings';
import { DEFAULT_MASK_OPTIONS, makeMask } from '../../src/lib/fill/mask';
import { parsePbm } from '../../src/lib/formats/images/pbm';
import { FillJob } from '../../src/lib/jobs/fill';
import { fromRows, population, toRows } from '../../src/lib/life/pattern';
import { anyMaskRows, cellsOf, isStillLife, liesInside, MASKS, nextGeneration, squareRows } from '../support/fillings';

const image = parsePbm(readFileSync(`${MASKS}/letter-b-40.pbm`));
const letter = await makeMask({ kind: 'image', image }, DEFAULT_MASK_OPTIONS);
const ALL_ONES = { insideIncrement: 1, insideThreshold: 1, outsideIncrement: 1, outsideThreshold: 1 };

function after(steps, mask, settings, seed = 1) {
  const job = new FillJob({ mask, method: 'fuzzy', seed, fuzzy: { ...DEFAULT_FUZZY, ...settings } });
  job.run(Infinity, steps);
  return job;
}

test.each([1, 2])('its defaults settle a letter, inside it and densely (seed %i)', (seed) => {
  const job = after(100_000, letter, {}, seed);
  const { pattern, rule } = job.result();
  expect([job.progress().ending, rule]).toEqual(['settled', 'B3/S23']);
  expect(isStillLife(toRows(pattern)) && liesInside(toRows(pattern), toRows(letter))).toBe(true);
  expect(population(pattern) / population(letter)).toBeGreaterThan(0.42);
  expect(job.view().fuzzy.inside).toEqual({
    live: population(pattern),
    intermediate: 0,
    dead: 838 - population(pattern),
  });
});

test('it settles too when the outside is not held dead', () => {
  const job = after(100_000, letter, { holdOutside: false });
  const { pattern, rule } = job.result();
  expect(job.progress().ending).toBe('settled');
  expect(isStillLife(toRows(pattern), rule.includes(':T'))).toBe(true);
  expect(liesInside(toRows(pattern), toRows(letter))).toBe(false);
});

test('whenever it is stopped, its result is still under the rule that it names', () => {
  fc.assert(
    fc.property(anyMaskRows(14), fc.nat(400), fc.nat(), (maskRows, steps, seed) => {
      const { pattern, rule } = after(steps, fromRows(maskRows), {}, seed).result();
      expect(isStillLife(toRows(pattern), rule.includes(':T'))).toBe(true);
      expect(liesInside(toRows(pattern), maskRows)).toBe(true);
    }),
  );
});

test('with all parameters at 1, a step is a generation of Life on the torus', () => {
  fc.assert(
    fc.property(anyMaskRows(14), fc.nat(), (maskRows, seed) => {
      const fuzzy = new Fuzzy(fromRows(maskRows), seed, { ...DEFAULT_FUZZY, ...ALL_ONES, holdOutside: false });
      for (let step = 0; step < 5; step++) {
        const expected = nextGeneration(toRows(fuzzy.filling()), true);
        fuzzy.step();
        expect(cellsOf(toRows(fuzzy.filling())).map(String).sort()).toEqual(expected);
      }
    }),
  );
});

test('a mask that reaches the edges gives a still life on the torus', () => {
  const { pattern, rule } = after(100_000, fromRows(squareRows(12)), {}).result();
  expect(rule).toBe('B3/S23:T12,12');
  expect(isStillLife(toRows(pattern), true)).toBe(true);
});

test('the table, the counters and the colours agree', () => {
  const { inside, outside, inspections, changes, shades } = after(20, letter, {}).view().fuzzy;
  const count = (shade) => shades.filter((each) => each === shade).length;
  expect(outside).toEqual({ live: 0, intermediate: 0, dead: 1600 - 838 });
  expect([count(SHADES.live), count(SHADES.rising) + count(SHADES.fading)]).toEqual([inside.live, inside.intermediate]);
  expect(inside.intermediate).toBeGreaterThan(0);
  expect(inspections).toBe(20 * 1600);
  expect(changes).toBeGreaterThan(0);
});

test('kicks keep their rhythm, and only come when few cells are intermediate', () => {
  const rhythm = { kickSteps: 5, restSteps: 20 };
  expect(after(100, letter, { ...rhythm, kickBelow: 0.5 }).view().fuzzy).toMatchObject({ kicks: 4, firstKick: 20 });
  expect(after(100, letter, { ...rhythm, kickBelow: 0 }).view().fuzzy.kicks).toBe(0);
});

test('holding the outside dead clears it at once', () => {
  const job = after(50, letter, { holdOutside: false });
  expect(job.view().fuzzy.outside.dead).toBeLessThan(1600 - 838);
  job.adjust(DEFAULT_FUZZY);
  expect(job.view().fuzzy.outside.dead).toBe(1600 - 838);
});
