import { failPuts, heldLocks } from '../support/storage.js';
import { clear, keys, set, setMany } from 'idb-keyval';
import { afterEach, expect, test, vi } from 'vitest';
import { readHeader, readRecords } from '../../src/lib/formats/common/records';
import { listEntries, store } from '../../src/lib/storage/database';
import { SavedItem } from '../../src/lib/storage/item';
import { deleteItem, duplicateItem, renameItem, withItem } from '../../src/lib/storage/library';
import fixture from '../fixtures/saved-item-v1.json';

const HEADER = { format: 'lifesmith-example', version: 1 };
const bytes = (...values) => Uint8Array.from(values);

async function recordsOf(item) {
  const file = await item.file(HEADER);
  const payloads = [];
  for await (const { payload } of readRecords(file, (await readHeader(file)).end)) payloads.push([...payload]);
  return payloads;
}

async function saved(name) {
  const item = SavedItem.create('search', name);
  await item.write({ document: { name }, append: [bytes(1), bytes(2, 3)], tail: [bytes(7)] });
  await item.close();
  return item.id;
}

afterEach(async () => {
  vi.restoreAllMocks();
  await clear(store);
});

test('reads an item stored in version 1', async () => {
  const hex = (text) => Uint8Array.from(Buffer.from(text, 'hex'));
  const parts = [
    [['entry', 'fixture'], fixture.entry],
    [['fixture', 'document'], fixture.document],
    [['fixture', 'chunk', 0], hex(fixture.chunk)],
    [['fixture', 'tail'], hex(fixture.tail)],
  ];
  await setMany(parts, store);
  expect((await listEntries()).entries).toEqual([fixture.entry]);
  expect(await withItem('fixture', (item) => item.readDocument())).toEqual(fixture.document);
  expect(await withItem('fixture', recordsOf)).toEqual([[1, 2, 3], [9]]);
});

test('chunks add up, the tail is replaced, and clear starts again', async () => {
  await withItem(await saved('a'), async (item) => {
    await item.write({ append: [bytes(4)], tail: [bytes(8)] });
    await item.write({ name: 'b' });
    expect(await recordsOf(item)).toEqual([[1], [2, 3], [4], [8]]);
    expect(await item.readChunk(1)).toEqual([bytes(4)]);
    await item.write({ clear: true, append: [bytes(5)] });
    expect(await recordsOf(item)).toEqual([[5]]);
  });
  expect(await keys(store)).toHaveLength(4);
});

test('a write that fails halfway stores nothing, stays readable, and goes out with the next', async () => {
  const item = await SavedItem.open(await saved('a'));
  const puts = failPuts((key) => key[0] === 'entry');
  expect(await item.write({ append: [bytes(4)], tail: [bytes(8)] })).toMatch(/storage is full/);
  expect(await recordsOf(item)).toEqual([[1], [2, 3], [4], [8]]);
  puts.mockRestore();
  expect(await withItem(await duplicateItem(item.id), recordsOf)).toEqual([[1], [2, 3], [7]]);
  expect(await item.write({})).toBeUndefined();
  await item.close();
  expect(await withItem(item.id, recordsOf)).toEqual([[1], [2, 3], [4], [8]]);
});

test('damaged and newer entries are listed apart, harm no other, and can be deleted', async () => {
  const [good, bad, newer] = [await saved('good'), await saved('bad'), await saved('newer')];
  await set(['entry', bad], 'rubbish', store);
  await set(['entry', newer], { version: 2 }, store);
  const { entries, damaged } = await listEntries();
  expect(entries.map(({ id }) => id)).toEqual([good]);
  expect(damaged).toHaveLength(2);
  await expect(SavedItem.open(bad)).rejects.toThrow(/damaged/);
  await expect(SavedItem.open(newer)).rejects.toThrow(/newer Lifesmith/);
  await deleteItem(bad);
  await deleteItem(newer);
  expect(await keys(store)).toHaveLength(4);
});

test('a chunk that is cut short is damage, not a torn end', async () => {
  const id = await saved('a');
  await set([id, 'chunk', 0], bytes(1, 0, 0), store);
  await expect(withItem(id, (item) => item.readChunk(0))).rejects.toThrow(/damaged/);
});

test('an item that another tab holds can be copied, but not opened, renamed or deleted', async () => {
  const id = await saved('a');
  await new Promise(setImmediate);
  heldLocks.add(`lifesmith:${id}`);
  for (const action of [SavedItem.open, deleteItem, (id) => renameItem(id, 'b')]) {
    await expect(action(id)).rejects.toThrow(/another tab/);
  }
  expect(await withItem(await duplicateItem(id), async (item) => item.entry.name)).toBe('a (copy)');
});

test('a deleted item is not brought back by a late write', async () => {
  const item = await SavedItem.open(await saved('a'));
  await item.delete();
  await item.write({ append: [bytes(1)] });
  expect(await keys(store)).toEqual([]);
});
