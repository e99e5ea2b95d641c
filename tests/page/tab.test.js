import { connectWorker, newTab, unload } from '../support/tabs.js';
import { clear, set } from 'idb-keyval';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { listEntries, store } from '../../src/lib/storage/database';
import { SavedItem } from '../../src/lib/storage/item';
import { TOOLS } from '../support/tools.js';

vi.mock('../../src/lib/ui/web-worker', () => ({ connectWorker: (worker) => connectWorker(worker) }));

/** A tab that went just as each tool's work was edited from 1 to 5, and as the item of `entry` was renamed. */
const fixture = () => JSON.parse(readFileSync('tests/fixtures/tab-v1.json', 'utf8'));

function restoreTab() {
  newTab();
  for (const [key, text] of Object.entries(fixture().sessionStorage)) window.sessionStorage.setItem(key, text);
}

beforeEach(() => clear(store));

test.each(['search', 'ships', 'fill', 'view', 'arcade'])(
  '%s reads the last edit from a tab of version 1',
  async (name) => {
    restoreTab();
    const workspace = TOOLS[name].workspace();
    await workspace.comeBack();
    expect(await TOOLS[name].read(workspace)).toBe(5);
    expect((await listEntries()).entries).toHaveLength(1);
    await unload(workspace);
  },
);

test('a renaming that a reload cut short is completed', async () => {
  const { entry } = fixture();
  await set(['entry', entry.id], entry, store);
  restoreTab();
  const workspace = TOOLS.search.workspace();
  await workspace.comeBack();
  expect((await listEntries()).entries).toContainEqual({ ...entry, name: 'Renamed', revision: 1, source: '' });
  await unload(workspace);
});

test('a last edit goes to a copy if another tab has changed the item since', async () => {
  const { arcade } = TOOLS;
  newTab();
  const [before, after] = [arcade.workspace(), arcade.workspace()];
  await arcade.open(before, 0);
  arcade.flip(before, 0, 0);
  await unload(before);
  const item = await SavedItem.open(before.current.saving.id);
  await item.write({ updated: Date.now() + 60_000 });
  await item.close();
  await after.comeBack();
  expect(arcade.read(after)).toBe(1);
  await after.openSaved(item.id);
  expect(arcade.read(after)).toBe(0);
});

test('the viewer’s undo and redo outlast a reload in the same tick', async () => {
  const { view } = TOOLS;
  for (const [ways, number] of [
    [['undo'], 0],
    [['undo', 'redo'], 1],
  ]) {
    newTab();
    const [before, after] = [view.workspace(), view.workspace()];
    await view.open(before, 0);
    await view.flip(before, 0);
    for (const way of ways) {
      await before.current.saving.flush();
      void before.current.travel(way);
    }
    await unload(before);
    await after.comeBack();
    expect(await view.read(after)).toBe(number);
    await unload(after);
  }
});
