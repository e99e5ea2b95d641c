import '../support/storage.js';
import fc from 'fast-check';
import { clear, del, entries } from 'idb-keyval';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { exportLibrary, importLibrary } from '../../src/lib/storage/archive';
import { listEntries, store } from '../../src/lib/storage/database';
import { SavedItem } from '../../src/lib/storage/item';
import { renameItem, withItem } from '../../src/lib/storage/library';

const FIXTURE = readFileSync('tests/fixtures/library-v1.lifesmith');
const DOCUMENT = { generation: 2n ** 80n, cells: Uint8Array.of(0, 1) };

async function save(name) {
  const item = SavedItem.create('view', name);
  await item.write({ document: DOCUMENT, append: [Uint8Array.of(1, 2)], tail: [Uint8Array.of(9)] });
  await item.write({ append: [Uint8Array.of(3)] });
  await item.close();
  return item.id;
}

beforeEach(() => clear(store));

test('reads a library of version 1', async () => {
  expect(await importLibrary(new Blob([FIXTURE]))).toEqual({ added: 1, known: 0 });
  const [{ id, name }] = (await listEntries()).entries;
  const parts = await withItem(id, (item) => Promise.all([item.readDocument(), item.readChunk(1), item.readTail()]));
  expect([name, ...parts]).toEqual(['a', DOCUMENT, [Uint8Array.of(3)], [Uint8Array.of(9)]]);
});

test('everything comes back from its export', async () => {
  await save('a');
  await save('b');
  const before = await entries(store);
  const { file } = await exportLibrary();
  await clear(store);
  await importLibrary(file);
  expect(await entries(store)).toEqual(before);
});

test('a document may hold blobs, as the viewer’s does', async () => {
  const item = SavedItem.create('view', 'a');
  await item.write({ document: { start: new Blob(['3o!']), now: new Blob([]) } });
  await item.close();
  const { file } = await exportLibrary();
  await clear(store);
  await importLibrary(file);
  const { start, now } = await withItem(item.id, (imported) => imported.readDocument());
  expect([await start.text(), now.size]).toEqual(['3o!', 0]);
});

test('an import skips what is there already, and never replaces later work', async () => {
  await importLibrary(new Blob([FIXTURE]));
  expect(await importLibrary(new Blob([FIXTURE]))).toEqual({ added: 0, known: 1 });
  await withItem((await listEntries()).entries[0].id, (item) => item.write({ name: 'later', document: {} }));
  expect(await importLibrary(new Blob([FIXTURE]))).toEqual({ added: 1, known: 0 });
  expect(await importLibrary(new Blob([FIXTURE]))).toEqual({ added: 0, known: 1 });
  expect((await listEntries()).entries.map(({ name }) => name)).toEqual(['later', 'a']);
});

test('an import knows an item that has only been renamed since, and brings a name given elsewhere', async () => {
  const id = await save('a');
  const { file: before } = await exportLibrary();
  await renameItem(id, 'b');
  expect(await importLibrary(before)).toEqual({ added: 0, known: 1 });
  const { file: after } = await exportLibrary();
  await clear(store);
  await importLibrary(before);
  await importLibrary(after);
  expect((await listEntries()).entries.map(({ name }) => name).sort()).toEqual(['a', 'b']);
});

test('an item that lacks a part is left out, and counted', async () => {
  await save('whole');
  await del([await save('broken'), 'chunk', 0], store);
  const { file, leftOut } = await exportLibrary();
  await clear(store);
  expect([leftOut, (await importLibrary(file)).added]).toEqual([1, 1]);
});

test('a cut or changed file is refused, and adds nothing', async () => {
  const place = fc.nat(FIXTURE.length - 1);
  const cut = place.map((length) => FIXTURE.subarray(0, length));
  const changed = fc.tuple(place, fc.nat(7)).map(([at, bit]) => FIXTURE.with(at, FIXTURE[at] ^ (1 << bit)));
  await fc.assert(
    fc.asyncProperty(fc.oneof(cut, changed), async (bytes) => {
      await expect(importLibrary(new Blob([bytes]))).rejects.toMatchObject({ name: 'InputError' });
      expect(await entries(store)).toEqual([]);
    }),
  );
});
