/** The three ways to a session: a definition, a save file, and the browser's own storage. */
import { keepsSolutions, type Search } from '../../engine/search';
import { parseProgress, type Save } from '../../formats/search/save';
import { parseSession, type Wishes } from '../../formats/search/session';
import { damaged } from '../../storage/database';
import { SavedItem } from '../../storage/item';
import { openItem } from '../../storage/library';
import { CHUNK_BYTES, Session } from './session.svelte';

/** It is stored by its first save. */
export function newSession(name: string, search: Search, wishes: Wishes = {}): Session {
  return new Session(SavedItem.create('search', name), { search, wishes, chunkEnds: [] });
}

export async function sessionOfSave(name: string, save: Save): Promise<Session> {
  const item = SavedItem.create('search', name);
  const session = new Session(item, { search: save.search, wishes: { copied: Date.now() }, chunkEnds: [] }, save.state);
  try {
    for await (const packed of save.solutions()) {
      session.solutions.add(packed);
      // The progress goes in last, so a copy that is cut short can never pass for a whole one.
      if (session.solutions.waitingBytes >= CHUNK_BYTES) await item.write({ append: session.solutions.takeChunk() });
    }
  } catch (error) {
    await item.delete();
    throw error;
  }
  return session;
}

export function storedSession(id: string): Promise<Session> {
  return openItem('search', id, async (item) => {
    const stored = parseSession(await item.readDocument());
    const [progress] = await item.readTail();
    const state = progress && parseProgress(stored.search, progress);
    const kept = state && keepsSolutions(stored.search.goal) ? state.solutions : 0;
    if (stored.chunkEnds.length !== item.entry.chunks || (stored.chunkEnds.at(-1) ?? 0) !== kept) {
      throw damaged('a part of its results');
    }
    return new Session(item, stored, state);
  });
}
