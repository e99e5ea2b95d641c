// Workers describe the objects that they find. The plain way is to work each out again from its packed result.
import { expect, test } from 'vitest';
import { objectAt } from '../../src/lib/engine/distinct/objects';
import { Packing } from '../../src/lib/engine/results/packing';
import { SearchRun } from '../../src/lib/jobs/search/run';
import { fakeWorker } from '../support/run-search';
import { define } from '../support/searches';

const RANGE = { min: 'B3/S23', max: 'B368/S0238' };

test.each([
  ['still lifes', 'objects', { width: 6, height: 6, generations: 1 }],
  ['oscillators', 'objects', { width: 8, height: 6, generations: 2 }],
  ['rotors', 'rotors', { width: 8, height: 6, generations: 2 }],
  ['ships', 'objects', { width: 13, height: 7, generations: 4, motion: { dx: -2, dy: 0 } }],
  ['objects in a range of rules', 'objects', { version: 2, width: 4, height: 4, generations: 2, rule: RANGE }],
])('%s that several workers find each come with their own description', async (_, goal, settings) => {
  const definition = define(settings);
  const packing = new Packing(definition);
  const [sent, workedOut] = [[], []];
  const host = {
    describes: true,
    openWorker: () => fakeWorker((order) => ({ ...order, milliseconds: 0.3 })),
    onSolutions(packed, descriptions) {
      sent.push(...descriptions);
      for (let at = 0; at < packing.count(packed); at++) workedOut.push(objectAt(packing, packed, at).description);
    },
  };
  await new SearchRun({ definition, goal }, host).run({ workers: 3 });
  expect(sent.length).toBeGreaterThan(1);
  expect(sent).toEqual(workedOut);
});
