// Dead ends that go with a save.
import { beforeAll, expect, test } from 'vitest';
import { fromProgressDocument, toProgressDocument } from '../../src/lib/formats/search/progress';
import { splitSearch } from '../../src/lib/jobs/split';
import { listAll, openRun } from '../support/run-search';
import { define } from '../support/searches';

const definition = define({ width: 9, height: 5, generations: 3 });
const search = { definition, goal: 'list' };
const options = { engine: 'cell' };
const before = [];
let stored;

beforeAll(async () => {
  const meddle = (order) => ({ ...order, milliseconds: 1 });
  const { run } = openRun(definition, { options, results: before, meddle });
  const stopAtWork = setInterval(() => run.progress.work > 40_000 && run.pause(), 0);
  await run.run({ workers: 1 }).finally(() => clearInterval(stopAtWork));
  stored = JSON.parse(JSON.stringify(toProgressDocument(run.state, search)));
}, 120_000);

async function resumed(document, settings = options) {
  const { run, results } = openRun(definition, {
    options: settings,
    state: fromProgressDocument(search, document),
    results: [...before],
  });
  await run.run({ workers: 1 });
  return { results: results.sort(), work: run.progress.work };
}

test('they spare work on resuming, and change no result', async () => {
  const [kept, dropped] = [await resumed(stored), await resumed({ ...stored, deadEnds: undefined })];
  expect(kept.results).toEqual(await listAll(definition, { options }));
  expect(dropped.results).toEqual(kept.results);
  expect(kept.work).toBeLessThan(dropped.work);
});

test('they are dropped if they are damaged, or belong to another search, plan or reduction', () => {
  const { entries, checksum } = stored.deadEnds;
  const read = (changes, other = search) => fromProgressDocument(other, { ...stored, ...changes }).deadEnds;
  expect(read({})).toBeInstanceOf(Int32Array);
  for (const deadEnds of [{ checksum, entries: entries.slice(4) }, { checksum: checksum + 1, entries }, 'junk', null]) {
    expect(read({ deadEnds })).toBeUndefined();
  }
  expect(read({ plan: { ...stored.plan, grain: 'line' } })).toBeUndefined();
  expect(read({ reduction: { ...stored.reduction, phases: false } })).toBeUndefined();
  const inHighLife = define({ rule: 'B36/S23', width: 9, height: 5, generations: 3 });
  expect(read({}, { ...search, definition: inHighLife })).toBeUndefined();
});

test('the units of a split carry the weighty ones, and change no result', async () => {
  const state = fromProgressDocument(search, stored);
  const states = await splitSearch(search, state, 3);
  const results = [...before];
  for (const [index, unit] of states.entries()) {
    expect(unit.deadEnds.length).toBeGreaterThan(0);
    expect(unit.deadEnds.length).toBeLessThan(state.deadEnds.length / 2);
    expect(unit.deadEnds).toEqual(state.deadEnds.subarray(0, unit.deadEnds.length));
    await listAll(definition, { state: unit, options, results, part: { split: 'a', unit: index + 1, units: 3 } });
  }
  expect(results.sort()).toEqual(await listAll(definition, { options }));
});

test('another plan does not get them', () => {
  const state = fromProgressDocument(search, stored);
  expect(openRun(definition, { state, options }).run.state.deadEnds).toEqual(state.deadEnds);
  expect(openRun(definition, { state, options: { side: 'top' } }).run.state.deadEnds).toBeUndefined();
});
