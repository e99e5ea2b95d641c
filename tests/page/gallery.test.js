import { expect, test } from 'vitest';
import { Packing } from '../../src/lib/engine/results/packing';
import { Catalogue } from '../../src/lib/jobs/catalogue';
import { crop, fromRows } from '../../src/lib/life/pattern';
import { define } from '../support/searches.js';

const SOLUTIONS = [
  ['oo', 'oo', '..oo', '..oo'],
  ['', 'ooo'],
  ['.o', '.o', '.o'],
  ['', 'ooo', '', '', '', 'oo', 'oo'],
  ['oo', 'o', '...o', '..oo'],
];

function arrange(arrangement) {
  const definition = define({ width: 8, height: 8, generations: 2 });
  const packing = new Packing(definition);
  const catalogue = new Catalogue();
  catalogue.start(definition);
  for (const rows of SOLUTIONS) {
    const packed = new Uint8Array(packing.size);
    packing.write(crop(fromRows(rows), { x: 0, y: 0, width: 8, height: 8 }).cells, packed, 0);
    catalogue.add(packed);
  }
  const { order, counts, objects } = catalogue.arrange({ fold: false, rotor: 'any', sort: 'found', ...arrangement });
  return { order: [...order], counts: [...counts], objects };
}

test('sorting keeps the order of finding among equals', () => {
  expect(arrange({ sort: 'population' }).order).toEqual([1, 2, 4, 3, 0]);
  expect(arrange({ sort: 'rotorSize' }).order).toEqual([0, 4, 1, 2, 3]);
});

test('folding joins phases and placements, and counts both', () => {
  expect(arrange({ fold: true })).toEqual({ order: [0, 1, 3], counts: [2, 2, 1], objects: 3 });
});

test('a rotor stands for all its stators, and can be opened', () => {
  expect(arrange({ rotor: 'grouped' })).toMatchObject({ order: [0, 1], counts: [2, 3] });
  expect(arrange({ rotor: 'grouped', fold: true }).counts).toEqual([1, 2]);
  expect(arrange({ rotor: 2 }).order).toEqual([1, 2, 3]);
});
