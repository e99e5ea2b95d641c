import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Packing } from '../../src/lib/engine/results/packing';
import { Catalogue } from '../../src/lib/jobs/catalogue';
import { crop, fromRows } from '../../src/lib/life/pattern';
import { parseNameLists } from '../../src/lib/storage/name-lists';
import { define } from '../support/searches.js';

const SOLUTIONS = [
  ['oo', 'oo', '..oo', '..oo'],
  ['', 'ooo'],
  ['.o', '.o', '.o'],
  ['', 'ooo', '', '', '', 'oo', 'oo'],
  ['oo', 'o', '...o', '..oo'],
];

async function arrange(arrangement) {
  const definition = define({ width: 8, height: 8, generations: 2 });
  const packing = new Packing(definition);
  const catalogue = new Catalogue();
  catalogue.start(definition);
  for (const rows of SOLUTIONS) {
    const packed = new Uint8Array(packing.size);
    packing.write(crop(fromRows(rows), { x: 0, y: 0, width: 8, height: 8 }).cells, packed, 0);
    catalogue.add(packed);
  }
  const { order, counts, shownBy } = await catalogue.arrange({ view: 'solutions', sort: 'found', ...arrangement });
  return { order: [...order], counts: [...counts], shownBy: [...shownBy] };
}

test('sorting keeps the order of finding among equals', async () => {
  expect((await arrange({ sort: 'population' })).order).toEqual([1, 2, 4, 3, 0]);
  expect((await arrange({ sort: 'rotorSize' })).order).toEqual([0, 4, 1, 2, 3]);
});

test('an object counts the solutions that hold it, and is shown by the smallest of them', async () => {
  expect(await arrange({ view: 'objects' })).toEqual({ order: [0, 1], counts: [2, 3], shownBy: [4, 1] });
  expect((await arrange({ only: 1 })).order).toEqual([1, 2, 3]);
});

test('a rotor stands for all its stators, and can be opened', async () => {
  expect(await arrange({ view: 'rotors' })).toMatchObject({ order: [0, 1], counts: [1, 1] });
  expect((await arrange({ view: 'objects', only: 1 })).order).toEqual([1]);
});

test('listed objects can be hidden', async () => {
  expect((await arrange({ view: 'objects', hidesListed: true })).order).toEqual([]);
});

test('stored lists of names open', () => {
  const stored = JSON.parse(readFileSync('tests/fixtures/name-lists-v1.json', 'utf8'));
  expect(parseNameLists(stored)).toEqual([{ name: 'mine.txt', text: 'xp2_7 traffic light\n' }]);
});
