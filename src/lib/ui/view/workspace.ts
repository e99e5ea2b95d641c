/** The open pattern. One that was only looked at makes way for the next, as its file or link still has it. */
import { fromViewDocument } from '../../formats/patterns/view-document';
import { fromViewDraft } from '../../formats/patterns/view-draft';
import { readEntry } from '../../storage/database';
import type { Saving } from '../saved/saving.svelte';
import { Workspace, type Opening } from '../saved/workspace.svelte';
import { register } from '../saved/workspaces.svelte';
import { filesOf, Journal } from './journal';
import { fileOf, FIRST_PATTERN } from './library';
import { ViewSession } from './session.svelte';

/** How far the browser's Back button reaches among patterns that have made way. */
const MOST_REMEMBERED = 20;

export class ViewWorkspace extends Workspace<ViewSession> {
  private lookedAt: { id: string; name: string; file: Blob }[] = [];

  constructor() {
    const first = (): Opening<ViewSession> => openingOf(fileOf(FIRST_PATTERN), FIRST_PATTERN.name);
    super({ name: 'view', noun: 'pattern', first, restore: restoredSession, dropsUntouched: true });
  }

  openFile(file: Blob, name: string): Promise<void> {
    return this.open(openingOf(file, name));
  }

  openPasted(file: Blob): Promise<void> {
    return this.openFile(file, 'Pasted pattern');
  }

  /** The browser's history may still name a pattern that has made way. */
  override async openSaved(id: string): Promise<void> {
    const known = this.lookedAt.find((each) => each.id === id);
    const isGone = known && !(await readEntry(id).catch(() => undefined));
    return isGone ? this.openFile(known.file, known.name) : super.openSaved(id);
  }

  openBlank(): Promise<void> {
    return this.openFile(blankIn(this.rule.split(':')[0]), 'New pattern');
  }

  openSoup(side: number, density: number, seed: number): Promise<void> {
    const blank = blankIn(this.rule);
    return this.open({
      name: 'Random soup',
      make: (saving) => sessionOf(saving, blank).load((worker) => worker.soup(side, density, seed)),
    });
  }

  protected override show(session: ViewSession, carriesOn?: boolean): unknown {
    const { id, name, source } = session.saving;
    if (source) this.lookedAt = [{ id, name, file: session.journal.start }, ...this.lookedAt].slice(0, MOST_REMEMBERED);
    return super.show(session, carriesOn);
  }

  /** With its grid, if it has one. */
  private get rule(): string {
    return this.current?.figures?.rule ?? 'Life';
  }
}

function blankIn(rule: string): Blob {
  return new Blob([`x = 0, y = 0, rule = ${rule}\n!`]);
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
