/** Each kind of ship that can be asked for, against the boxed search. A box as wide as the strip holds no other ships. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Packing } from '../../src/lib/engine/results/packing';
import { fromShipDocument, toShipDocument } from '../../src/lib/formats/ships/settings';
import { parseRule } from '../../src/lib/life/rule';
import { LifeObject } from '../../src/lib/objects/object';
import { parseVelocity } from '../../src/lib/ships/geometry/velocity';
import { verdictOf } from '../../src/lib/ships/results/verdict';
import { openRun } from '../support/run-search';
import { define } from '../support/searches';
import { codesOf, grow, hasShip, quietRule, searchFor, settingsFor } from './support';

const HEIGHT = 6;
const objectsOf = ({ catalogue }) => catalogue.ships.map((_, at) => new LifeObject(catalogue.periodicAt(at)));

/** The smallest solution in a box, if it has any. */
async function smallestBoxed(settings) {
  const definition = define({ height: HEIGHT, subperiods: true, ...settings });
  const { run, batches } = openRun(definition, { goal: 'minimise', options: { engine: 'cell' } });
  await run.run({ workers: 1 });
  const [packing, packed] = [new Packing(definition), batches.at(-1)];
  return packed && LifeObject.of(packing.first(packed, packing.count(packed) - 1), definition.rule, 12);
}

/** Rules with small ships at these speeds, and then some at random. */
const RULES = [
  ...['B3/S23', 'B2/S', 'B2-a/S12', 'B2ac3/S1', 'B2ek3-ij/S23', 'B2ce3aiy/S12aei3r'].map(parseRule),
  ...fc.sample(quietRule, Math.ceil(fc.readConfigureGlobal().numRuns / 25)),
];

function rulesFor(velocity, isGlide = false) {
  // Most rules have too many partials of period 4 to go through them quickly.
  return (velocity === '2c/4' && !isGlide ? [RULES[0], RULES[4]] : RULES).filter((rule) => {
    try {
      return searchFor(velocity, { rule });
    } catch (error) {
      return expect(error.message).toMatch(/faster than the rule/) && false;
    }
  });
}

/** The trees alone, to their end. */
function exhausted(velocity, options, learning) {
  const search = searchFor(velocity, options);
  search.growths.length = 2;
  search.makeBoxes = () => ({ work: 0, load: 0, owns: () => false, claim() {} });
  grow(search, { learning, until: (each) => !options.maxCells && hasShip(each) });
  return search;
}

/** The tree finds a ship wherever the box has one, and where it finds one that is short enough, so does the box. */
function expectAgreement(search, boxed, label) {
  const isFound = hasShip(search) || search.findings.metGroups;
  const fits = objectsOf(search).some(({ periodic }) => periodic.phases.every(({ height }) => height <= HEIGHT - 3));
  if (boxed || fits) expect([isFound, Boolean(boxed)], label).toEqual([true, true]);
  return Number(Boolean(boxed));
}

test.each([
  ['c/2', { noDrift: true }, 4, { generations: 2, motion: { dy: -1 } }],
  ['2c/4', { noDrift: true }, 5, { generations: 4, motion: { dy: -2 } }],
  ['2c/4', { noDrift: true, fullPeriod: true }, 5, { generations: 4, motion: { dy: -2 }, subperiods: false }],
  ['2c/4', { symmetry: 'glide-odd' }, 5, { generations: 2, motion: { dy: -1, transform: 'F|' } }],
  ['2c/4', { symmetry: 'glide-even' }, 4, { generations: 2, motion: { dy: -1, transform: 'F|' } }],
])('%s with %j in width %i agrees with the boxed search', async (velocity, options, width, box) => {
  let ships = 0;
  for (const [at, rule] of rulesFor(velocity, Boolean(options.symmetry)).entries()) {
    const boxed = await smallestBoxed({ ...box, width, rule: rule.name });
    const search = exhausted(
      velocity,
      { ...options, rule, maxWidth: width, grow: at % 2 ? 'tail' : 'head' },
      at % 3 === 1,
    );
    ships += expectAgreement(search, boxed, rule.name);
    if (options.fullPeriod) expect(objectsOf(search).filter(({ period }) => period !== 4)).toEqual([]);
  }
  expect(ships).toBeGreaterThan(0);
});

test.each([
  ['c/2', 'none', 4],
  ['2c/4', 'none', 5],
  ['c/2', 'odd', 7],
])(
  '%s with symmetry %s in width %i finds the smallest boxed ship at its own size',
  async (velocity, symmetry, width) => {
    const { forward, period } = parseVelocity(velocity);
    const box = { width, generations: period, motion: { dy: -forward }, symmetry: symmetry === 'odd' ? 'D2|' : 'C1' };
    let ships = 0;
    for (const [at, rule] of rulesFor(velocity).entries()) {
      const boxed = await smallestBoxed({ ...box, rule: rule.name });
      if (!boxed) continue;
      ships++;
      const options = { rule, symmetry, maxWidth: width, maxCells: boxed.population, grow: at % 2 ? 'tail' : 'head' };
      const search = exhausted(velocity, options, at % 3 === 1);
      expect([search.finished, hasShip(search) || search.findings.metGroups], rule.name).toEqual([true, true]);
      expect(search.catalogue.sizes.filter((size) => size > boxed.population)).toEqual([]);
    }
    expect(ships).toBeGreaterThan(0);
  },
);

test('a maximum of cells is exact, and is in the verdict', () => {
  const within = (maxCells) => exhausted('2c/4', { maxWidth: 5, maxCells });
  expect(codesOf(within(9))).toEqual(['xq4_6frc']);
  const none = within(8);
  expect(verdictOf(none.settings, none.findings)).toMatch(/^no 2c\/4 ship with at most 8 cells in some phase in B3/);
});

test('boxes find a ship that is wider than the tree has come', () => {
  const search = grow(searchFor('c/3', { maxCells: 25 }), { until: hasShip });
  expect(search.catalogue.sizes).toEqual([25]);
});

test('a diagonal glide finds the glider', () => {
  expect(codesOf(grow(searchFor('c/4d', { symmetry: 'glide-even', maxWidth: 5 })))).toEqual(['xq4_153']);
});

test('a pair of gliders is no ship with a mirror, and the verdict says what was passed over', () => {
  const search = grow(searchFor('c/4d', { symmetry: 'odd' }), { until: ({ findings }) => findings.metGroups });
  expect(codesOf(search)).toEqual([]);
  expect(verdictOf(search.settings, search.findings, 13)).toContain('only groups of smaller ships');
});

test('a maximum width of the wrong parity is rounded down', () => {
  expect(grow(searchFor('c/3', { symmetry: 'even', maxWidth: 7 })).coveredWidth).toBe(6);
  expect(grow(searchFor('2c/4', { symmetry: 'glide-odd', maxWidth: 4 })).coveredWidth).toBe(3);
});

test('settings are version 1 until they need version 2', async () => {
  const { default: stored } = await import('../fixtures/ships-v2.json');
  expect(toShipDocument(settingsFor('c/3', { fullPeriod: false })).version).toBe(1);
  expect(toShipDocument(fromShipDocument(stored))).toEqual(stored);
});
