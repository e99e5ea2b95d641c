/**
 * The saving of one piece of work, from its opening to its closing. It is always in one of these states:
 *
 *   new      not in storage; the first save puts it there
 *   saved    storage has every edit
 *   edited   `revision` is ahead of the stored one, and a save is on its way
 *   failing  the last write failed; all is still in memory, and goes out with the next
 *   closed   later saves do nothing
 */
import pLimit from 'p-limit';
import { messageOf } from '../../life/errors';
import type { Change, SavedItem } from '../../storage/item';
import { freeName, withoutNumber } from '../../storage/names';
import type { Unsaved } from '../../storage/tab';

/** What a tool supplies for each piece of work that it opens. */
export interface Work {
  readonly saving: Saving;
  readonly running: boolean;
  /** The share done, from 0 to 1, if there is an estimate. */
  readonly progress?: number;
  /** How it stands, for the notification when it stops. */
  readonly summary?: string;
  /** What the next save writes. All that it gives is written. */
  encode(): Change | Promise<Change>;
  /** The user's edits as they are this very moment, as plain data for `Tool.restore`. */
  draft(): unknown;
  /** The work as a file that Open file takes. */
  file(): File | Promise<File>;
  /** It is now the open work. `carriesOn` says that it was running when it was last saved. */
  opened?(carriesOn: boolean): unknown;
  renamed?(name: string): void;
  /** Stops running at once, and resolves when what it has found is saved. */
  pause(): unknown;
  /** Lets go of its workers. */
  close?(): void;
}

export class Saving {
  name: string;
  /** Why the last write failed, if it did. */
  problem = $state<string>();
  isStored: boolean;
  /** Counts the user's edits, over the whole life of the item. */
  revision: number;
  /** The last revision that storage has. */
  storedRevision: number;
  /** A digest of the link, file or example that it came from, until it is touched. Then it is empty. */
  source: string;

  private work: Work | undefined;
  /** Edits that have begun, but whose result is not there to be saved yet. */
  private underWay = 0;
  /** A name that the user did not choose gets a number if another item has it. */
  private mustNumber: boolean;
  private readonly inTurn = pLimit(1);
  /** A save that has not begun, and so will cover any further change. */
  private next: Promise<void> | undefined;
  private lull: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly item: SavedItem) {
    this.name = $state(item.entry.name);
    this.isStored = $state(item.isStored);
    this.revision = this.storedRevision = item.revision;
    this.source = item.entry.source ?? '';
    this.mustNumber = !item.isStored;
  }

  get id(): string {
    return this.item.id;
  }

  get latestRevision(): number {
    return this.revision + this.underWay;
  }

  /** Whether storage lacks anything that it should have. */
  get isBehind(): boolean {
    return this.latestRevision > this.storedRevision || this.problem !== undefined;
  }

  attach(work: Work): void {
    this.work = work;
  }

  /** The user has changed something. Work that is slow to encode may wait for a lull in the editing. */
  async edited(lullMs = 0): Promise<void> {
    this.revision++;
    this.source = '';
    clearTimeout(this.lull);
    if (lullMs >= 1) this.lull = setTimeout(() => this.save(), lullMs);
    else await this.save();
  }

  /** For an edit that takes time. If the page goes meanwhile, the work's draft is kept. */
  during<Result>(edit: Promise<Result>): Promise<Result> {
    this.underWay++;
    return edit.finally(() => this.underWay--);
  }

  /** Resolves once the work as it is now has been written, or has failed to be. It never rejects. */
  save(): Promise<void> {
    clearTimeout(this.lull);
    return (this.next ??= this.inTurn(() => this.write()));
  }

  /** Resolves when no save is due or under way. */
  flush(): Promise<void> {
    return this.isBehind ? this.save() : this.inTurn(() => {});
  }

  /** A new name alone leaves the item's place in the list, and its likeness to a library file, as they are. */
  rename(name: string): Promise<void> {
    const isOnlyChange = this.isStored && !this.isBehind;
    [this.name, this.mustNumber] = [name, false];
    this.work?.renamed?.(name);
    if (!isOnlyChange) return this.edited();
    const revision = ++this.revision;
    this.source = '';
    return this.inTurn(() => this.store({ name, source: '', updated: this.item.entry.updated }, revision));
  }

  /** The name follows what the work is about, unless the user has chosen one. */
  retitle(before: string, after: string): void {
    if (before !== after && this.isCalled(before)) [this.name, this.mustNumber] = [after, true];
  }

  isCalled(title: string): boolean {
    return withoutNumber(this.name) === withoutNumber(title);
  }

  /** Takes up the name and the revision that a reload kept from storage. */
  takeUp({ name, revision }: Unsaved): void {
    [this.name, this.revision, this.source] = [name, revision, ''];
  }

  /** Deletes the item instead of saving it, if `erases`. */
  async close(erases = false): Promise<void> {
    if (erases) await this.item.delete();
    else await this.flush().then(() => this.item.close());
    this.work = undefined;
  }

  private async write(): Promise<void> {
    if (this.mustNumber) await this.number();
    this.next = undefined;
    if (!this.work) return;
    const { name, source, revision, work } = this;
    const encode = async (): Promise<Change> => ({ ...(await work.encode()), name, source });
    await this.store(encode(), revision);
  }

  private async store(change: Change | Promise<Change>, revision: number): Promise<void> {
    const whole = Promise.resolve(change).then((parts) => ({ ...parts, revision }));
    this.problem = await this.item.write(whole).catch(messageOf);
    this.isStored = this.item.isStored;
    if (!this.problem) this.storedRevision = revision;
  }

  private async number(): Promise<void> {
    const wanted = this.name;
    const free = await freeName({ ...this.item.entry, name: wanted }).catch(() => undefined);
    if (free && this.mustNumber && this.name === wanted) [this.name, this.mustNumber] = [free, false];
  }
}
