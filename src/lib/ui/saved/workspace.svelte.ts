/**
 * The life of a tool's work in one tab, the same for all tools: opening, forking, renaming, deleting, and coming
 * back after a reload. It lives outside the route, so that work runs on while the user is elsewhere.
 *
 * The rule is that what a person drew, named or computed is never replaced or deleted unless they ask. So new work
 * always gets an item of its own, and is made before the old is touched. The old is then paused, saved and closed; if
 * storage will not take it, it is offered as a file.
 */
import pLimit from 'p-limit';
import { InputError } from '../../life/errors';
import { listEntries, readEntry, type Entry, type ToolName } from '../../storage/database';
import { SavedItem } from '../../storage/item';
import { deleteItem, duplicateItem, finishRenaming, renameItem } from '../../storage/library';
import { isBusy, isLocked } from '../../storage/locks';
import { readNote, writeNote, type Unsaved } from '../../storage/tab';
import { attempt, notices } from '../notices.svelte';
import { downloadFile } from '../page/output';
import { Saving, type Work } from './saving.svelte';
import { digestOf, type Source } from './source';

/** New work. */
export interface Opening<Open extends Work> {
  name: string;
  /** What it is made from. While an item from the same source is untouched, that one is opened instead. */
  source?: Source;
  /** It may refuse, and then nothing changes. */
  make(saving: Saving): Open | Promise<Open>;
}

export interface Tool<Open extends Work> {
  name: ToolName;
  /** What the user calls a piece of its work. */
  noun: string;
  /** What a first visit shows. */
  first(): Opening<Open>;
  /** Reads the item if it is stored, and lays over it what `Work.draft` gave. */
  restore(saving: Saving, draft?: unknown): Promise<Open>;
  /** Work that was only looked at is listed while it is open, and then makes way. */
  dropsUntouched?: boolean;
}

/** A write that is stamped this long after a page has gone was made by another tab. */
const LAST_WRITE_MS = 1000;

export class Workspace<Open extends Work = Work> {
  current = $state.raw<Open>();
  /** The id of an item that was asked for, but that another tab has. */
  elsewhere = $state<string>();
  /** Whether work is being opened. */
  loading = $state(false);
  /** The fragment of the address as this tool last set it, or as it was when a reload cut an edit short. */
  address = '';

  /** Openings take time, and must end in the order in which they were asked for. */
  private readonly queue = pLimit(1);

  constructor(readonly tool: Tool<Open>) {}

  open(opening: Opening<Open>): Promise<void> {
    return this.inTurn(() => this.begin(opening));
  }

  openSaved(id: string): Promise<void> {
    return this.inTurn(async () => {
      try {
        await this.resume(id);
      } catch (error) {
        if (this.current || !isBusy(error)) throw error;
        this.elsewhere = id;
      }
    });
  }

  /** Goes on with this tab's work, or else the latest that no other tab has, or else an example. */
  comeBack(): Promise<void> {
    return this.inTurn(async () => {
      const own = readNote(this.tool.name)?.id;
      if (this.current || (own && (await this.tryToResume(own)))) return;
      const [latest] = await this.entries();
      if (latest && !(await isLocked(latest.id)) && (await this.tryToResume(latest.id))) return;
      await this.showFirst();
    });
  }

  /** Brings back the edits that a reload cut short. Every opening does that first. */
  recover(): Promise<void> {
    return this.inTurn(async () => {});
  }

  /** Resolves once all that has been asked for so far is open and saved. */
  settled(): Promise<void> {
    return this.queue(async () => this.current?.saving.flush());
  }

  /** Goes on in new work, and leaves the open work as it is. It takes effect at once, as the next edit builds on it. */
  fork(name: string, make: (saving: Saving) => Open): void {
    const work = attached(make(this.newSaving(name)));
    const left = this.leave(true);
    void attempt(() => this.show(work));
    void work.saving.edited();
    // Saving the new work last makes it the latest, to which a later visit comes back.
    void this.queue(() => left.then(() => work.saving.save()));
  }

  async rename(id: string, name: string): Promise<void> {
    await (this.isOpen(id) ? this.current!.saving.rename(name) : this.inTurn(() => renameItem(id, name)));
  }

  duplicate(id: string): Promise<string> {
    return this.inTurn(async () => {
      if (this.isOpen(id)) await this.current!.saving.flush();
      return duplicateItem(id);
    });
  }

  /** What the user had set up in open work stays on show, and is saved anew only if it is edited. */
  delete(id: string): Promise<void> {
    return this.inTurn(async () => {
      if (!this.isOpen(id)) return deleteItem(id);
      const work = this.current!;
      await work.pause();
      await work.saving.close(true);
      const saving = this.newSaving(work.saving.name);
      // A draft may speak of revisions, so the count goes on.
      saving.revision = saving.storedRevision = work.saving.revision;
      const rest = await this.tool.restore(saving, work.draft()).catch(() => undefined);
      await (rest ? this.show(attached(rest)) : this.showFirst());
      work.close?.();
    });
  }

  /** Call this as the page goes. */
  noteUnsaved(): void {
    const { current, address } = this;
    if (!current) return;
    const { id, name, latestRevision: revision, isBehind } = current.saving;
    const unsaved = isBehind ? { name, revision, time: Date.now(), address, draft: current.draft() } : undefined;
    writeNote(this.tool.name, { id, unsaved });
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.queue(async () => {
      this.loading = true;
      if (!this.current) await this.takeUpNote().catch((error) => notices.error(error, 'the last edit'));
      return task().finally(() => (this.loading = false));
    });
  }

  private async takeUpNote(): Promise<void> {
    await finishRenaming().catch(() => {});
    const { id, unsaved } = readNote(this.tool.name) ?? {};
    if (!id || !unsaved) return;
    writeNote(this.tool.name, { id });
    const item = await this.itemFor(id, unsaved);
    const saving = new Saving(item);
    const isAhead = !item.isStored || unsaved.revision > item.revision;
    if (isAhead) saving.takeUp(unsaved);
    const work = await this.restored(saving, isAhead ? unsaved.draft : undefined);
    this.address = unsaved.address;
    await Promise.all([this.show(work, item.entry.running), isAhead && saving.edited()]);
  }

  /** If the item is gone, or another tab has got to it meanwhile, the edits go to a new one. */
  private async itemFor(id: string, { name, time }: Unsaved): Promise<SavedItem> {
    const entry = await readEntry(id).catch(() => undefined);
    const isOwn = entry && entry.updated < time + LAST_WRITE_MS;
    return (isOwn && (await SavedItem.open(id).catch(() => undefined))) || SavedItem.create(this.tool.name, name);
  }

  private async begin({ name, source, make }: Opening<Open>): Promise<void> {
    const digest = await digestOf(name, source);
    const same = digest && (await this.untouchedFrom(digest));
    if (same && (await this.tryToResume(same))) return this.current!.saving.save();
    const saving = this.newSaving(name);
    saving.source = digest;
    let work: Open;
    try {
      work = attached(await make(saving));
    } catch (error) {
      await saving.close(true);
      throw error;
    }
    await this.replaceWith(work, () => saving.save());
  }

  private async untouchedFrom(digest: string): Promise<string | undefined> {
    if (this.current?.saving.source === digest) return this.current.saving.id;
    const same = (await this.entries()).find(({ id, source }) => source === digest && !this.isOpen(id));
    return same && !(await isLocked(same.id)) ? same.id : undefined;
  }

  private async resume(id: string): Promise<void> {
    if (this.isOpen(id)) return;
    const work = await this.restored(new Saving(await SavedItem.open(id)));
    await this.replaceWith(work);
  }

  /** Nobody asked for this item, so a failure is not reported. The list of saved items names a damaged one. */
  private tryToResume(id: string): Promise<boolean> {
    return this.resume(id).then(
      () => true,
      () => false,
    );
  }

  private async restored(saving: Saving, draft?: unknown): Promise<Open> {
    try {
      if (saving.item.entry.tool !== this.tool.name) throw new InputError('it belongs to another tool');
      return attached(await this.tool.restore(saving, draft));
    } catch (error) {
      await saving.item.close();
      throw error;
    }
  }

  private async showFirst(): Promise<void> {
    const first = this.tool.first();
    if (this.tool.dropsUntouched && !this.current) return this.begin(first);
    await this.show(attached(await first.make(this.newSaving(first.name))));
  }

  /** The old work takes edits for as long as it is on show, so it is closed only after that. */
  private async replaceWith(work: Open, save?: () => Promise<void>): Promise<void> {
    const carriesOn = work.saving.item.entry.running;
    const wasRunning = this.current?.running;
    if (wasRunning) await this.current!.pause();
    await this.current?.saving.flush();
    await save?.();
    const left = this.leave(wasRunning, wasRunning);
    await Promise.all([this.show(work, carriesOn), left]);
  }

  protected show(work: Open, carriesOn = false): unknown {
    this.current = work;
    this.elsewhere = undefined;
    writeNote(this.tool.name, { id: work.saving.id });
    return work.opened?.(carriesOn);
  }

  private async leave(isAnnounced = false, wasRunning = this.current?.running): Promise<void> {
    const work = this.current;
    if (!work) return;
    const { saving } = work;
    if (work.running) await work.pause();
    await saving.flush();
    if (this.tool.dropsUntouched && saving.source) await saving.close(true).catch(() => saving.close());
    else {
      await saving.close();
      if (saving.problem) await offerRescue(work);
      else if (isAnnounced && saving.isStored) {
        notices.remark(`“${saving.name}” is ${wasRunning ? 'paused, and kept' : 'kept as it was,'} under Saved`);
      }
    }
    work.close?.();
  }

  private newSaving(name: string): Saving {
    return new Saving(SavedItem.create(this.tool.name, name));
  }

  private isOpen(id: string): boolean {
    return this.current?.saving.id === id;
  }

  /** The newest first. None if storage fails, which the first save then reports. */
  private async entries(): Promise<Entry[]> {
    const { entries } = await listEntries().catch(() => ({ entries: [] }));
    return entries.filter(({ tool }) => tool === this.tool.name);
  }
}

function attached<Open extends Work>(work: Open): Open {
  work.saving.attach(work);
  return work;
}

async function offerRescue(work: Work): Promise<void> {
  const text = `“${work.saving.name}” could not be saved, and is lost unless you take its file`;
  try {
    const file = await work.file();
    notices.remark(text, { stays: true, action: { label: 'Download the file', run: () => downloadFile(file) } });
  } catch (error) {
    notices.error(error, `the file of “${work.saving.name}”`);
  }
}
