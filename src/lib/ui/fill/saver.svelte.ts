/** Keeps the session in a saved item: its document, and in the item's tail the pixels of a source image. */
import { imageOfMask, resample, type MaskImage } from '../../fill/image';
import { fromFillDocument } from '../../formats/fill/document';
import { toRows, type Pattern } from '../../life/pattern';
import { counted, excerpt } from '../../life/wording';
import { SavedItem } from '../../storage/item';
import { openItem, reopenLatest } from '../../storage/library';
import { nameInAddress } from '../page/arrivals';
import type { FillSession } from './session.svelte';

/** The least time between saves of a run that is only getting on. */
const ROUTINE_MS = 2000;
const THUMBNAIL_SIDE = 22;

export class FillSaver {
  problem = $state<string>();

  private item: SavedItem | undefined;
  private savedImage: MaskImage | undefined;
  private savedName = '';
  private savedAt = 0;

  constructor(private readonly session: FillSession) {}

  save(isRoutine = false): void {
    const { design, mask, view, name, running } = this.session;
    if (!mask || !view || (isRoutine && performance.now() - this.savedAt < ROUTINE_MS)) return;
    const { image } = design;
    const item = this.item ?? this.hold(SavedItem.create('fill', name));
    const written = item.write({
      document: this.session.document(),
      summary: `${counted(view.population, 'cell')}, ${mask.width} by ${mask.height}`,
      thumbnail: thumbnailOf(mask),
      running,
      // A name that the user gave in the list of saves stays until the subject changes.
      ...(name !== this.savedName && { name: excerpt(name) }),
      ...(image !== this.savedImage && { tail: image ? [image.light, image.opacity] : [] }),
    });
    [this.savedImage, this.savedName, this.savedAt] = [image, name, performance.now()];
    void written.then((problem) => (this.problem = problem));
    this.showInAddress();
  }

  /** The document becomes a new item, and the work so far stays in its own. */
  async openDocument(document: unknown): Promise<void> {
    fromFillDocument(document);
    await this.leave();
    await this.session.open(document, false);
  }

  async openSaved(id: string): Promise<void> {
    if (id === this.item?.id) return this.showInAddress();
    await openItem('fill', id, async (item) => {
      const [document, [light, opacity]] = [await item.readDocument(), await item.readTail()];
      const { source } = fromFillDocument(document);
      const image = source.kind === 'image' && opacity ? { ...source, light, opacity } : undefined;
      await this.leave();
      const opening = this.session.open(document, item.entry.running, image);
      this.hold(item);
      [this.savedImage, this.savedName] = [image, this.session.name];
      await opening;
    });
  }

  /** Goes on with the work in hand, or else the newest save. If that cannot be had, a new filling begins. */
  async resume(): Promise<void> {
    if (this.session.mask) return this.showInAddress();
    // The user may have typed a text while the list was being read.
    const reopen = (id: string): Promise<void> => (this.session.mask ? this.session.redraft({}) : this.openSaved(id));
    if (!(await reopenLatest('fill', reopen))) await this.session.redraft({});
  }

  /** Lets go of the item, so that the next save makes a new one. */
  async leave(): Promise<void> {
    if (this.session.running) await this.session.run.pause();
    void this.item?.close();
    this.forget();
  }

  private hold(item: SavedItem): SavedItem {
    item.ondelete = () => {
      this.forget();
      this.showInAddress();
    };
    return (this.item = item);
  }

  private forget(): void {
    [this.item, this.savedImage, this.savedName] = [undefined, undefined, ''];
  }

  private showInAddress(): void {
    if (!this.item || !location.hash.endsWith(this.item.id)) nameInAddress('fill', this.item?.id);
  }
}

function thumbnailOf(mask: Pattern): string[] {
  const zoom = THUMBNAIL_SIDE / Math.max(mask.width, mask.height);
  const small = resample(imageOfMask(mask), THUMBNAIL_SIDE, THUMBNAIL_SIDE, zoom);
  const cells = small.light.map((light, at) => Number(small.opacity[at] > 0 && light < 128));
  return toRows({ ...small, x: 0, y: 0, cells });
}
