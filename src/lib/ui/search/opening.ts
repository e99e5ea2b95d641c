/** The three ways to a session: a definition, a save file, and the browser's own storage. */
import type { Definition } from '../../engine/definition';
import { keepsSolutions, type Aim } from '../../engine/goal';
import { parseProgress, type Save } from '../../formats/search/save';
import { parseSession } from '../../formats/search/session';
import { damaged } from '../../storage/database';
import type { Saving } from '../saved/saving.svelte';
import { CHUNK_BYTES, Session } from './session.svelte';

export function newSession(saving: Saving, definition: Definition, { goal, batch, unlisted }: Aim): Session {
  return new Session(saving, { search: { definition, goal }, wishes: { batch, unlisted }, chunkEnds: [] });
}

export async function sessionOfSave(saving: Saving, { search, aim, state, solutions }: Save): Promise<Session> {
  const wishes = { batch: aim.batch, copied: Date.now() };
  const session = new Session(saving, { search, wishes, chunkEnds: [] }, state);
  for await (const packed of solutions()) {
    session.solutions.add(packed);
    // The progress goes in last, so a copy that is cut short can never pass for a whole one.
    if (session.solutions.waitingBytes >= CHUNK_BYTES)
      await saving.item.write({ append: session.solutions.takeChunk() });
  }
  return session;
}

export async function restoredSession(saving: Saving, draft?: unknown): Promise<Session> {
  const { item } = saving;
  const drafted = draft === undefined ? undefined : parseSession(draft);
  const [progress] = item.isStored ? await item.readTail() : [];
  if (drafted && !progress)
    return newSession(saving, drafted.search.definition, { ...drafted.search, ...drafted.wishes });
  const stored = parseSession(await item.readDocument());
  const state = progress && parseProgress(stored.search, progress);
  const kept = state && keepsSolutions(stored.search.goal) ? state.solutions : 0;
  if (stored.chunkEnds.length !== item.entry.chunks || (stored.chunkEnds.at(-1) ?? 0) !== kept) {
    throw damaged('a part of its results');
  }
  return new Session(saving, { ...stored, ...drafted, chunkEnds: stored.chunkEnds }, state);
}
