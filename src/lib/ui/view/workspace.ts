/** The open pattern. One that was only looked at makes way for the next, as its file or link still has it. */
import { fromViewDocument } from '../../formats/patterns/view-document';
import { fromViewDraft } from '../../formats/patterns/view-draft';
import type { Saving } from '../saved/saving.svelte';
import { Workspace, type Opening } from '../saved/workspace.svelte';
import { register } from '../saved/workspaces.svelte';
import { filesOf, Journal } from './journal';
import { fileOf, FIRST_PATTERN } from './library';
import { ViewSession } from './session.svelte';

export class ViewWorkspace extends Workspace<ViewSession> {
  constructor() {
    const first = (): Opening<ViewSession> => openingOf(fileOf(FIRST_PATTERN), FIRST_PATTERN.name);
    super({ name: 'view', noun: 'pattern', first, restore: restoredSession, dropsUntouched: true });
  }

  openFile(file: Blob, name: string): Promise<void> {
    return this.open(openingOf(file, name));
  }

  openBlank(): Promise<void> {
    return this.openFile(this.blank(), 'New pattern');
  }

  openSoup(side: number, density: number, seed: number): Promise<void> {
    const blank = this.blank();
    return this.open({
      name: 'Random soup',
      make: (saving) => sessionOf(saving, blank).load((worker) => worker.soup(side, density, seed)),
    });
  }

  /** An empty world with the rule of the open one. */
  private blank(): Blob {
    return new Blob([`x = 0, y = 0, rule = ${this.current?.figures?.rule ?? 'Life'}\n!`]);
  }
}

function sessionOf(saving: Saving, start: Blob): ViewSession {
  return new ViewSession(saving, new Journal({ start, revision: 0 }));
}

function openingOf(file: Blob, name: string): Opening<ViewSession> {
  return { name, source: file, make: (saving) => sessionOf(saving, file).load() };
}

async function restoredSession(saving: Saving, draft?: unknown): Promise<ViewSession> {
  const { item } = saving;
  const drafted = draft === undefined ? undefined : fromViewDraft(draft);
  if (drafted?.base) return new ViewSession(saving, new Journal(filesOf(drafted.base), drafted.edits), drafted).load();
  const stored = fromViewDocument(await item.readDocument());
  return new ViewSession(
    saving,
    new Journal({ ...stored, revision: item.revision }, drafted?.edits),
    drafted ?? stored,
  ).load();
}

export const workspace = register(new ViewWorkspace());
