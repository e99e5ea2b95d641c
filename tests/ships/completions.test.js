import { describe, expect, test } from 'vitest';
import { identify } from '../../src/lib/life/identify';
import { crop, fromRows, toRows, transformed, trim } from '../../src/lib/life/pattern';
import { LIFE } from '../../src/lib/life/rule';
import { evolve } from '../../src/lib/life/step';
import { fromCells, onCells } from '../../src/lib/ships/geometry/picture';
import { codesOf, front, grow, hasShip, rle, searchFor, startsWith, statesOf, TURTLE, WIDE_FRONT } from './support';

/** The big glider, c/4d, heading up and to the left. */
const BIG_GLIDER = rle(
  '3b3o$3bo2b3o$4bobo$2o7bo$obo4bo2bo$o8b2o$b2o$bo2bo5bob2o$bo9b2obo$3bobo6b2o2bo$4b2obo4b2o3bo$8bo7bo$7b4o3bobo$7bob2o3b4o$8bo3b2obo$13b2o$9bob3o$10bo2bo!',
);
const WEEKENDER = rle('bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!');

const without = (ship, rows) => front(ship, ship.height - rows);

/** A search whose trees never grow, and so never finish. */
function completeAlone(velocity, options, maxWork = 300_000_000) {
  const search = searchFor(velocity, options);
  search.nextTask = () => search.completions.claim(0);
  return grow(search, { until: () => hasShip(search) || search.work > maxWork });
}

/** One in which only the solver's boxes are tried, or only the bands. */
function completeBy(kind, velocity, options) {
  const search = searchFor(velocity, options);
  search.nextTask = () => {
    let task = search.completions.claim(0);
    while (task && (task.band ? 'a band' : 'a box') !== kind) task = search.completions.claim(0);
    return task;
  };
  return grow(search, { until: () => hasShip(search) || search.work > 300_000_000 });
}

const CUTS = [
  ['a mirrored ship', '2c/7', WEEKENDER, (ship) => without(ship, 3), {}],
  ['a later phase, turned', 'c/3', TURTLE, (ship) => transformed(without(trim(evolve(ship, LIFE, 1)), 4), 'R90'), {}],
  ['a back end', 'c/3', TURTLE, (ship) => crop(ship, { ...ship, y: ship.y + 3 }), { grow: 'tail' }],
  ['a diagonal ship cut along a row', 'c/4d', BIG_GLIDER, (ship) => without(ship, 4), { symmetry: 'odd' }],
  ['one cut across', 'c/4d', BIG_GLIDER, (ship) => fromCells(onCells(ship).filter(([x, y]) => x + y < 26)), {}],
];

describe.each(['a box', 'a band'])('in %s', (kind) => {
  test.each(CUTS)('%s is completed directly', (_, velocity, ship, cut, options) => {
    const search = completeBy(kind, velocity, { ...options, partials: [cut(ship)] });
    expect(codesOf(search)).toEqual([identify(ship, LIFE).apgcode]);
  });
});

test('a band follows an ending that is long and drifts', () => {
  const [ship] = completeBy('a band', 'c/3', { partials: [front(WIDE_FRONT, 9)] }).catalogue.ships;
  expect(startsWith(ship, front(WIDE_FRONT, 6))).toBe(true);
});

test.each([
  ['as it is', []],
  ['with wrong last rows', ['........ooooo...', '.......o.o..oo..']],
])('an asymmetric front is completed directly %s', (_, junk) => {
  const partial = fromRows([...toRows(front(WIDE_FRONT, 16)), ...junk]);
  const [ship] = completeAlone('c/3', { partials: [partial] }).catalogue.ships;
  expect(startsWith(ship, front(WIDE_FRONT, 12))).toBe(true);
});

test('no direct completion is wider than the maximum, so the verdict does not depend on them', () => {
  const options = (maxWidth) => ({ partials: [without(WIDE_FRONT, 4)], maxWidth });
  const verdicts = [2, 3, 4, 6, 9].map((maxWidth) => {
    const trees = searchFor('c/3', options(maxWidth));
    trees.nextTask = trees.nextExtension;
    return [completeAlone('c/3', options(maxWidth), 5_000_000), grow(trees, { until: hasShip })].map(hasShip);
  });
  expect(verdicts.filter(([direct, grown]) => direct && !grown)).toEqual([]);
  expect([verdicts[0], verdicts.at(-1)].join()).toBe('false,false,true,true');
});

test('tasks that are given back unsettled lose nothing', () => {
  // A row that is given back is looked beyond by up to a stage more.
  const [whole, broken] = [20, 16].map((lookahead) => searchFor('c/4d', { symmetry: 'odd', maxWidth: 11, lookahead }));
  let given = 0;
  // Every other time only the first way is kept, as if the budget had run out there.
  const edit = (report) => {
    const steps = report.steps.slice(0, report.steps.findIndex(({ open }) => open) + 1);
    if (steps.length === report.steps.length || given++ % 2 === 1) return report;
    return { ...report, steps, gaveUp: true };
  };
  grow(whole);
  grow(broken, { edit });
  const reached = statesOf(broken.growths[0]);
  expect(given).toBeGreaterThan(3);
  expect(broken.finished).toBe(true);
  expect([...statesOf(whole.growths[0])].filter((state) => !reached.has(state))).toEqual([]);
});
