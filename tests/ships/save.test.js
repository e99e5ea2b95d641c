import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { frameRecord, startRecordFile } from '../../src/lib/formats/common/records';
import { readShipSave, restoreSearch, SaveWriter, SHIP_SAVE_HEADER } from '../../src/lib/formats/ships/save';
import { fromShipDocument, toShipDocument } from '../../src/lib/formats/ships/settings';
import { InputError } from '../../src/lib/life/errors';
import { codesOf, grow, hasShip, searchFor, statesOf } from './support';

const OPTIONS = { symmetry: 'even', maxWidth: 12 };
const fileOf = (records) => new Blob([startRecordFile(SHIP_SAVE_HEADER), ...records.map(frameRecord)]);
const after = (tasks) => () => tasks-- === 0;

/** The records of a whole search that was saved after every few tasks. */
function recordsOf(search, every) {
  const writer = new SaveWriter(search, false);
  const records = [];
  let tasks = 0;
  grow(search, { until: () => void (++tasks % every === 0 && records.push(...writer.takeRecords())) });
  return [...records, ...writer.takeRecords()];
}

test('a search that is stopped and resumed, again and again, finds what an unbroken one does', async () => {
  const unbroken = grow(searchFor('c/3', OPTIONS));
  let search = searchFor('c/3', OPTIONS);
  const records = [];
  let stops = 0;
  for (let finished = false; !finished; stops++) {
    const writer = new SaveWriter(search, stops > 0);
    ({ finished } = grow(search, { until: after(7) }));
    records.push(...writer.takeRecords());
    ({ search } = await readShipSave(fileOf(records)));
  }
  expect(stops).toBeGreaterThan(5);
  expect(codesOf(unbroken)).not.toEqual([]);
  expect(codesOf(search)).toEqual(codesOf(unbroken));
  expect([...statesOf(search.growths[0])]).toEqual([...statesOf(unbroken.growths[0])]);
});

test('a save that is cut anywhere loses no part of the search', async () => {
  const unbroken = searchFor('c/3', OPTIONS);
  const records = recordsOf(unbroken, 20);
  const file = fileOf(records);
  const start = fileOf(records.slice(0, 1)).size;
  const property = fc.asyncProperty(fc.noBias(fc.integer({ min: start, max: file.size })), async (size) => {
    const search = grow((await readShipSave(file.slice(0, size))).search);
    expect(codesOf(search)).toEqual(codesOf(unbroken));
    expect(statesOf(search.growths[0])).toEqual(statesOf(unbroken.growths[0]));
  });
  await fc.assert(property, { numRuns: 20 });
});

test('a save goes on with another width and lookahead, wider or narrower', async () => {
  const wide = searchFor('c/3', { symmetry: 'even', width: 16 });
  const writer = new SaveWriter(wide, false);
  grow(wide, { until: after(2) });
  const search = await restoreSearch(writer.takeRecords());
  search.change({ ...search.settings, width: undefined, maxWidth: 12, lookahead: 5 });
  expect(codesOf(grow(search))).toEqual(expect.arrayContaining(codesOf(grow(searchFor('c/3', OPTIONS)))));
  expect(() => search.change({ ...search.settings, symmetry: 'none' })).toThrow(/has the symmetry even, not none/);
});

test('a save holds only what is new since the last', () => {
  const search = searchFor('c/3', OPTIONS);
  const writer = new SaveWriter(grow(search), false);
  expect(writer.takeRecords().length).toBeGreaterThan(2);
  expect(writer.takeRecords()).toEqual([]);
});

test('mutated records give a search or an input error', async () => {
  const records = recordsOf(searchFor('c/3', OPTIONS), 100);
  const property = fc.asyncProperty(
    fc.nat(records.length - 1),
    fc.nat(),
    fc.nat(255),
    fc.boolean(),
    async (which, at, byte, cut) => {
      const record = records[which].slice(0, cut ? at % records[which].length : undefined);
      record[at % record.length] = byte;
      const outcome = await restoreSearch(records.with(which, record)).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(InputError);
    },
  );
  await fc.assert(property);
});

test('version 1 of the document opens, and is written back alike', () => {
  const document = JSON.parse(readFileSync('tests/fixtures/ships-v1.json', 'utf8'));
  expect(toShipDocument(fromShipDocument(document))).toEqual(document);
  expect(() => fromShipDocument({ ...document, version: 3 })).toThrow(/newer Lifesmith/);
  expect(() => fromShipDocument({ ...document, widht: 3 })).toThrow(/unknown key "widht"/);
});

test('version 1 of the save opens, and goes on to a ship', async () => {
  const { search } = await readShipSave(new Blob([readFileSync('tests/fixtures/ships-save-v1.lifesmith')]));
  expect([search.settings.maxWidth, search.nodes, hasShip(search)]).toEqual([10, 8, false]);
  expect(grow(search, { until: after(0) }).finished).toBe(true);
  search.change({ ...search.settings, maxWidth: 12 });
  expect(hasShip(grow(search))).toBe(true);
});
