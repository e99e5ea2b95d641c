/** What can be done to an item that is not open. */
import { RunError } from '../life/errors';
import { asCopy, erase, keyOf, keysUnder, newId, readEntry, transact } from './database';
import { SavedItem } from './item';
import { lockItem } from './locks';
import { freeName } from './names';
import { readRenaming, writeRenaming } from './tab';

/** Lends the item to `use`, and closes it afterwards. */
export async function withItem<Result>(id: string, use: (item: SavedItem) => Promise<Result>): Promise<Result> {
  const item = await SavedItem.open(id);
  try {
    return await use(item);
  } finally {
    await item.close();
  }
}

export async function renameItem(id: string, name: string): Promise<void> {
  writeRenaming({ id, name });
  const rename = (item: SavedItem): Promise<string | undefined> =>
    item.write({ name, revision: item.revision + 1, source: '', updated: item.entry.updated });
  const problem = await withItem(id, rename).finally(() => writeRenaming(undefined));
  if (problem) throw new RunError(problem);
}

/** Completes a renaming that a reload cut short. */
export async function finishRenaming(): Promise<void> {
  const renaming = readRenaming();
  if (renaming) await renameItem(renaming.id, renaming.name);
}

/** Also deletes an item too damaged to open. */
export async function deleteItem(id: string): Promise<void> {
  const unlock = await lockItem(id);
  await transact((saved) => erase(saved, id)).finally(unlock);
}

/**
 * Copies an item with all its progress, and resolves to the id of the copy, which is not running. It needs no lock:
 * one transaction reads and writes, so it sees a whole save even while another tab runs the original.
 */
export async function duplicateItem(id: string): Promise<string> {
  const original = await readEntry(id);
  const copy = newId();
  const name = await freeName({ tool: original.tool, id: copy, name: `${original.name} (copy)` });
  await transact((saved) => {
    const entry = saved.get(keyOf.entry(id));
    entry.onsuccess = () =>
      saved.put({ ...asCopy(entry.result), id: copy, name, updated: Date.now() }, keyOf.entry(copy));
    const parts = saved.openCursor(keysUnder(id));
    parts.onsuccess = () => {
      if (!parts.result) return;
      saved.put(parts.result.value, [copy, ...(parts.result.key as IDBValidKey[]).slice(1)]);
      parts.result.continue();
    };
  });
  return copy;
}
