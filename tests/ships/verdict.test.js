import { expect, test } from 'vitest';
import { restoreSearch, SaveWriter } from '../../src/lib/formats/ships/save';
import { verdictOf } from '../../src/lib/ships/results/verdict';
import { front, grow, hasShip, searchFor, settingsFor, TURTLE } from './support';

/** The covered width and the number of ships before each task of a search, and at its end. */
function claimsOf(search) {
  const claims = [];
  const note = () => void claims.push([search.coveredWidth, search.catalogue.ships.length]);
  grow(search, { until: note });
  note();
  return claims;
}

test.each(['head', 'tail', 'both'])('growing the %s, a width is covered only once its ships are found', (end) => {
  const claims = claimsOf(searchFor('c/3', { symmetry: 'even', maxWidth: 12, grow: end }));
  expect([...new Set(claims.map(([width]) => width))]).toEqual([undefined, 2, 4, 6, 8, 10, 12]);
  // The narrowest is the turtle, at width 12.
  expect(claims.filter(([width, ships]) => width === 12 && ships === 0)).toEqual([]);
});

test('nothing is claimed of the widths before the first, until that is covered', () => {
  const claims = claimsOf(searchFor('c/3', { symmetry: 'even', width: 8, maxWidth: 10 }));
  expect([...new Set(claims.map(([width]) => width))]).toEqual([undefined, 8, 10]);
});

test('nothing is claimed before the queues are filled, nor of partials that are still being extended', () => {
  expect(searchFor('c/3', { maxWidth: 5 }).coveredWidth).toBeUndefined();
  const search = searchFor('c/3', { symmetry: 'even', partials: [front(TURTLE, 8)] });
  expect(grow(search, { until: hasShip }).coveredWidth).toBeUndefined();
});

test('a restored search is at the width that it had reached', async () => {
  const search = searchFor('c/3', { symmetry: 'odd', maxWidth: 9 });
  const writer = new SaveWriter(search, false);
  grow(search);
  expect((await restoreSearch(writer.takeRecords())).width).toBe(9);
});

test('every verdict says how width is measured', () => {
  for (const partials of [[], [front(TURTLE, 8)]]) {
    for (const ships of [0, 2]) {
      const verdict = verdictOf(settingsFor('c/3', { symmetry: 'even', partials }), ships, 10);
      expect(verdict).toMatch(/even symmetry in B3\/S23/);
      expect(verdict).toMatch(/width 10.*measured over all phases/);
    }
  }
});
