import { describe, expect, test } from 'vitest';
import { identify } from '../../src/lib/life/identify';
import { fromRows, transformed } from '../../src/lib/life/pattern';
import { LIFE, parseRule } from '../../src/lib/life/rule';
import { evolve } from '../../src/lib/life/step';
import { Catalogue } from '../../src/lib/ships/results/catalogue';
import { Lattice } from '../../src/lib/ships/geometry/lattice';
import { fromCells, onCells } from '../../src/lib/ships/geometry/picture';
import { Tree } from '../../src/lib/ships/tree/tree';
import { parseVelocity } from '../../src/lib/ships/geometry/velocity';
import { codesOf, GLIDER, grow, hasShip, LIGHTWEIGHT, searchFor, settingsFor, TURTLE } from './support';

const together = (a, b, dx, dy) => fromCells([...onCells(a), ...onCells(b).map(([x, y]) => [x + dx, y + dy])]);

test.each([
  ['c/4d', {}, [-1, -1, 4]],
  ['2c/4', {}, [0, -2, 4]],
  ['c/3', {}, [0, -1, 3]],
  ['c/3', { symmetry: 'even', grow: 'tail' }, [0, -1, 3]],
  ['c/1', { rule: parseRule('B2/S') }, [0, -1, 1]],
])('a %s ship is found from nothing with %o', (velocity, options, move) => {
  const search = grow(searchFor(velocity, options), { until: hasShip });
  const { dx, dy, period } = identify(search.catalogue.ships[0], search.settings.rule);
  expect([dx, dy, period]).toEqual(move);
});

test.each([
  ['c/3', 'even'],
  ['2c/4', 'none'],
  ['c/4d', 'none'],
])('a %s ship with symmetry %s is found by a join alone', (velocity, symmetry) => {
  const search = searchFor(velocity, { symmetry, grow: 'both' });
  for (const growth of search.growths) growth.end = () => {};
  expect(hasShip(grow(search, { until: hasShip }))).toBe(true);
});

test('a task keeps its later steps even if another has finished its node meanwhile', () => {
  const search = searchFor('c/4d', { width: 5 });
  Array.from(search.prepare());
  const [growth] = search.growths;
  const { id } = search.nextTask();
  const report = (bits, finished) => {
    const steps = [
      { level: 1, bits: 1, left: 0, open: false },
      { level: 2, bits, left: 0, open: true },
    ];
    search.accept({ id, steps, endings: [], work: 0, finished });
  };
  report(0b11, false);
  growth.done.set(0, 5);
  report(0b101, true);
  expect([growth.done.get(1), growth.tree.childrenOf(1).length]).toEqual([5, 2]);
});

describe('the catalogue', () => {
  test('takes a ship once, in whatever phase or mirror image', () => {
    const catalogue = new Catalogue(settingsFor('c/4d'));
    for (const ship of [GLIDER, evolve(GLIDER, LIFE, 1), transformed(GLIDER, 'F\\')]) catalogue.add(ship, true);
    expect(catalogue.ships).toEqual([GLIDER]);
  });

  test('takes no row of known ships, however close they fly', () => {
    const catalogue = new Catalogue(settingsFor('2c/4'));
    catalogue.add(together(LIGHTWEIGHT, LIGHTWEIGHT, 0, 9), false);
    for (let dx = 5; dx < 9; dx++) {
      const pair = together(LIGHTWEIGHT, LIGHTWEIGHT, dx, 1);
      if (identify(pair, LIFE, { maxPeriod: 4 })) catalogue.add(pair, true);
    }
    expect(catalogue.ships.map((ship) => identify(ship, LIFE).apgcode)).toEqual(['xq4_6frc']);
  });

  test('refuses loudly what is not a ship of its velocity', () => {
    const catalogue = new Catalogue(settingsFor('c/4'));
    for (const pattern of [TURTLE, fromRows([])]) expect(() => catalogue.add(pattern, true)).toThrow(/self-check/);
  });

  test.each([
    ['2c/4', 3],
    ['c/3', 5],
  ])('a %s search repeats none of its first %i ships', (velocity, count) => {
    const codes = codesOf(grow(searchFor(velocity), { until: (search) => search.catalogue.ships.length >= count }));
    expect(new Set(codes).size).toBe(codes.length);
    expect(codes.length).toBeGreaterThanOrEqual(count);
  });
});

describe('the tree', () => {
  const lattice = new Lattice(parseVelocity('c/2'));

  test('takes shifted copies of a partial as one node', () => {
    const tree = new Tree(lattice);
    const node = tree.add(tree.add(0, 0b101, 7), 0b11, 9);
    expect(tree.find(tree.stateAfter(tree.add(0, 0b101, -20), 0b11, -18))).toBe(node);
    expect(tree.find(tree.stateAfter(1, 0b11, 8))).toBe(-1);
  });

  test('packs a node into well under the 107 bytes that 10 million to a GiB allow', () => {
    const tree = new Tree(lattice);
    for (let node = 1; node < 200_000; node++) tree.add(node >> 4, 2 * node + 1, 0);
    expect(tree.bytes / tree.size).toBeLessThan(50);
    expect(tree.find(tree.stateOf(123_456))).toBe(123_456);
  });
});
