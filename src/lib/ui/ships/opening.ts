/** The three ways to a session: settings, a save file, and the browser's own storage. */
import { readShipSave, restoreSearch } from '../../formats/ships/save';
import { fromShipDocument } from '../../formats/ships/settings';
import { frontsOf } from '../../ships/partials/front';
import { ShipSearch } from '../../ships/search';
import type { ShipSettings } from '../../ships/settings';
import { SavedItem } from '../../storage/item';
import { openItem } from '../../storage/library';
import { titleOf } from './figures';
import { breathe, prepare, Session } from './session.svelte';

/** It is stored by its first save. */
export function newSession(settings: ShipSettings, name = titleOf(settings)): Session {
  const search = new ShipSearch(settings);
  // A partial is refused before there is an item to clear away.
  for (const partial of settings.partials) frontsOf(partial, settings);
  return new Session(SavedItem.create('ships', name), search, false);
}

export async function sessionOfSave(file: File): Promise<Session> {
  const item = SavedItem.create('ships', file.name);
  try {
    const { search } = await readShipSave(file, { onrecord: (payload) => item.write({ append: [payload] }) });
    await prepare(search);
    await item.write({ name: titleOf(search.settings) });
    const session = new Session(item, search, true);
    await session.save();
    return session;
  } catch (error) {
    await item.delete();
    throw error;
  }
}

export function storedSession(id: string): Promise<Session> {
  return openItem('ships', id, async (item) => {
    if (item.entry.chunks === 0)
      return new Session(item, new ShipSearch(fromShipDocument(await item.readDocument())), false);
    const search = await restoreSearch(recordsOf(item));
    await prepare(search);
    return new Session(item, search, true);
  });
}

async function* recordsOf(item: SavedItem): AsyncGenerator<Uint8Array> {
  for (let chunk = 0; chunk < item.entry.chunks; chunk++) {
    for (const record of await item.readChunk(chunk)) yield await breathe().then(() => record);
  }
}
