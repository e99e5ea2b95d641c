/** The three ways to a session: settings, a save file, and the browser's own storage. */
import { readHeader } from '../../formats/common/records';
import { readShipSave, restoreSearch } from '../../formats/ships/save';
import { fromShipDocument, toShipDocument } from '../../formats/ships/settings';
import { frontsOf } from '../../ships/partials/front';
import { ShipSearch } from '../../ships/search';
import type { ShipSettings } from '../../ships/settings';
import type { SavedItem } from '../../storage/item';
import { breathe } from '../breathe';
import type { Saving } from '../saved/saving.svelte';
import { titleOf } from './figures';
import { prepare, Session } from './session.svelte';

/** Refuses settings, or a partial, that cannot be searched. */
export function newSession(saving: Saving, settings: ShipSettings): Session {
  const search = new ShipSearch(settings);
  for (const partial of settings.partials) frontsOf(partial, settings);
  return new Session(saving, search, false);
}

/** A checkpoint of the page's has its name in its header. One of the command line's is named for what it seeks. */
export async function sessionOfSave(saving: Saving, file: Blob): Promise<Session> {
  const { search } = await readShipSave(file, { onrecord: (payload) => saving.item.write({ append: [payload] }) });
  const { name } = (await readHeader(file)).header as { name?: unknown };
  await prepare(search);
  saving.name = typeof name === 'string' ? name : titleOf(search.settings);
  return new Session(saving, search, true);
}

export async function restoredSession(saving: Saving, draft?: unknown): Promise<Session> {
  const { item } = saving;
  const settings = fromShipDocument(draft ?? (await item.readDocument()));
  if (item.entry.chunks === 0) return newSession(saving, settings);
  const search = await restoreSearch(recordsOf(item));
  const session = new Session(saving, search, true);
  // The tree takes up new settings a moment after the document does.
  const [ofTree, ofDocument] = [search.settings, settings].map((each) => JSON.stringify(toShipDocument(each)));
  await session.takeUp(ofTree === ofDocument ? search.settings : settings);
  return session;
}

async function* recordsOf(item: SavedItem): AsyncGenerator<Uint8Array> {
  for (let chunk = 0; chunk < item.entry.chunks; chunk++) {
    for (const record of await item.readChunk(chunk)) yield await breathe().then(() => record);
  }
}
