/**
 * Opens patterns and keeps the present one in the browser's storage. One that was edited stays in the list of saved
 * items when another is opened; one that was only watched makes way, as its file or link still has it.
 */
import pLimit from 'p-limit';
import { fromViewDocument, toViewDocument } from '../../formats/patterns/view-document';
import { SavedItem } from '../../storage/item';
import { openItem, reopenLatest } from '../../storage/library';
import { readPreference, writePreference } from '../../storage/preferences';
import { nameInAddress } from '../page/arrivals';
import { attempt, notices } from '../notices.svelte';
import { SaveState } from '../saved/saving.svelte';
import { FIRST_PATTERN, fileOf } from './library';
import type { ViewSession } from './session.svelte';
import { longNumber } from './wording';

export const CEILINGS_MIB = [64, 256, 512, 1024, 2048];
const DEFAULT_CEILING_MIB = 512;
const SAVE_EVERY_MS = 5000;

export class Keeper {
  state = $state.raw<SaveState>();
  memoryMib = $state(CEILINGS_MIB.find((mib) => String(mib) === readPreference('view-memory')) ?? DEFAULT_CEILING_MIB);

  private item?: SavedItem;
  private edited = false;
  /** A pattern that the user has renamed is wanted, edited or not. */
  private openedAs = '';
  private isDue = false;
  /** Opening and saving take turns, so that no pattern is saved under another's name. */
  private readonly inTurn = pLimit(1);

  constructor(private readonly session: ViewSession) {
    session.onchange = (edited) => {
      this.edited ||= edited;
      this.saveSoon();
    };
    setInterval(() => session.running && this.saveSoon(), SAVE_EVERY_MS);
  }

  open(file: Blob, name: string): Promise<void> {
    return this.inTurn(async () => {
      await this.session.load(file, this.memoryMib);
      const item = SavedItem.create('view', name);
      await this.save(item, false);
      await this.adopt(item, false);
      await this.session.show(name);
    });
  }

  openSaved(id: string): Promise<void> {
    return this.inTurn(async () => {
      if (id === this.item?.id) return nameInAddress('view', id);
      await openItem('view', id, async (item) => {
        const { start, now, generation, edited, power } = fromViewDocument(await item.readDocument());
        await this.session.load(start, this.memoryMib, now);
        this.session.power = power;
        await this.adopt(item, edited);
        await this.session.show(item.entry.name);
        if (generation !== undefined) this.catchUp(generation);
      });
    });
  }

  /** The present pattern, or else the one last seen, or else one from the library. */
  async resume(): Promise<void> {
    await this.inTurn(() => {});
    if (this.session.figures) return nameInAddress('view', this.item?.id);
    if (await reopenLatest('view', (id) => this.openSaved(id))) return;
    await this.open(fileOf(FIRST_PATTERN), FIRST_PATTERN.name);
  }

  async setMemory(mebibytes: number): Promise<void> {
    await this.session.edit((worker) => worker.setMemory(mebibytes), false);
    this.memoryMib = mebibytes;
    writePreference('view-memory', String(mebibytes));
  }

  private async adopt(item: SavedItem, edited: boolean): Promise<void> {
    const [previous, wasEdited] = [this.item, this.edited];
    Object.assign(this, { item, edited, state: new SaveState(item) });
    item.ondelete = () => item === this.item && (this.item = undefined);
    nameInAddress('view', item.id);
    const isWanted = wasEdited || previous?.entry.name !== this.openedAs;
    this.openedAs = item.entry.name;
    await (isWanted ? previous?.close() : previous?.delete().catch(() => previous.close()));
  }

  /** A pattern that had grown too large to save is worked out again from its start. */
  private catchUp(generation: bigint): void {
    if (generation <= this.session.figures!.generation) return;
    notices.remark(`Going back to generation ${longNumber(generation)}, which was too large to save. Pause stops that`);
    this.session.headFor(generation);
  }

  private saveSoon(): void {
    if (this.isDue) return;
    this.isDue = true;
    void attempt(() =>
      this.inTurn(async () => {
        this.isDue = false;
        // After the user has deleted the item, only new work is worth a new one.
        if (!this.item && this.edited) await this.adopt(SavedItem.create('view', this.session.name), true);
        if (this.item) await this.save(this.item, this.edited);
      }),
    );
  }

  private async save(item: SavedItem, edited: boolean): Promise<void> {
    const { worker, power } = this.session;
    const [{ thumbnail, ...files }, { generation, rule }] = await Promise.all([worker.snapshot(), worker.figures()]);
    const summary = `${rule}, generation ${longNumber(generation)}`;
    await item.write({ document: toViewDocument({ ...files, generation, edited, power }), summary, thumbnail });
  }
}
