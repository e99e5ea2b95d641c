// The line engine passes over the lines that a new unit shares with the last. The plain way is to take each afresh.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeEngine, plansFor } from '../../src/lib/engine/planning/plans';
import { compile } from '../../src/lib/engine/problem/problem';
import { reductionOf } from '../../src/lib/engine/search';
import { joined, makeStep, plainUnits, stepCell, stepState, WHOLE_SEARCH } from '../../src/lib/engine/units';
import { define } from '../support/searches';

const LIGHTWEIGHTS = { width: 12, height: 6, generations: 4, motion: { dx: -2, dy: 0 } };
const THIRDS = { width: 18, height: 12, generations: 3, symmetry: 'D2-', motion: { dx: -1, dy: 0 } };

function engineFor(settings) {
  const definition = define(settings);
  const [plan] = plansFor(definition, 'list', { engine: 'line' });
  return makeEngine(compile(definition), reductionOf({ definition, goal: 'list' }, plan), plan);
}

/** What is left at each of its first solutions, in plain units. They reach deep, and many begin alike. */
function unitsOf(settings) {
  const engine = engineFor(settings);
  const units = [];
  engine.take(WHOLE_SEARCH);
  for (let found = 0; found < 6 && engine.search(Infinity) === 'found'; found++) {
    units.push(...[...plainUnits(engine.path())].filter((unit) => unit.length > 20));
  }
  return units;
}

/** Its later lines then follow one that mostly fails. */
const flipped = (unit, at) => unit.with(at, makeStep(stepCell(unit[at]), 1 - stepState(unit[at]), false));

/** The first solutions of a unit, each with its path. */
function firstOf(engine, unit, most, afresh) {
  const found = [];
  engine.take(unit, afresh);
  while (found.length < most && engine.search(Infinity) === 'found') {
    found.push(`${engine.values().join('')} ${joined(unit, engine.path())}`);
  }
  return found;
}

test.each([
  ['thinned lists', THIRDS],
  ['a table', LIGHTWEIGHTS],
  ['still lifes', { width: 8, height: 5, generations: 1 }],
])('with %s, units in any order give what they give afresh, also under a falling bound', (_, settings) => {
  const units = unitsOf(settings);
  const turn = fc.record({ jump: fc.oneof(fc.nat(2), fc.nat()), most: fc.nat(4), lowers: fc.nat(30), flip: fc.nat() });
  let solutions = 0;
  fc.assert(
    fc.property(fc.array(turn, { minLength: 60, maxLength: 80 }), (turns) => {
      const [quick, plain] = [engineFor(settings), engineFor(settings)];
      let [at, maxCells] = [0, 64];
      for (const { jump, most, lowers, flip } of turns) {
        at = (at + jump) % units.length;
        if (lowers === 0) maxCells = Math.ceil(0.7 * maxCells);
        for (const engine of [quick, plain]) engine.narrow({ maxCells });
        const broken = flipped(units[at], flip % units[at].length);
        for (const unit of flip % 3 === 0 ? [units[at], broken, broken] : [units[at]]) {
          const expected = firstOf(plain, unit, most, true);
          expect(firstOf(quick, unit, most, false)).toEqual(expected);
          solutions += expected.length;
        }
      }
    }),
    { numRuns: 8 },
  );
  expect(solutions).toBeGreaterThan(0);
});

test('units that begin alike take less work one after another', () => {
  const units = unitsOf(THIRDS).filter((unit) => unit.length > 150);
  const [quick, plain] = [false, true].map((afresh) => {
    const engine = engineFor(THIRDS);
    for (const unit of units) firstOf(engine, unit, 1, afresh);
    return engine.work;
  });
  expect(quick).toBeLessThan(0.8 * plain);
});
