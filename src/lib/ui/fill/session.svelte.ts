/** One filling in the page: what the user asked for, the mask made of it, its run, and the way back by Undo. */
import type { FuzzySettings } from '../../fill/fuzzy-settings';
import { imageOfMask, resample, type MaskImage } from '../../fill/image';
import type { Look } from '../../fill/look';
import type { Method } from '../../fill/methods';
import type { Brushed } from '../../fill/strokes';
import { toFillDocument, type FillDocument } from '../../formats/fill/document';
import type { FillRequest, FillView } from '../../jobs/fill';
import { population, toRows, type Pattern } from '../../life/pattern';
import { counted } from '../../life/wording';
import type { Change } from '../../storage/item';
import { History } from '../history.svelte';
import { notices } from '../notices.svelte';
import { fileName } from '../page/output';
import type { Saving, Work } from '../saved/saving.svelte';
import { nameOf, titleOf, type Design } from './design';
import { FillRun } from './run.svelte';

/** All that Undo brings back. */
export interface FillState {
  design: Design;
  method: Method;
  mask: Pattern;
  /** The mask as the brush last left it, from which its strokes are carried over to other options. */
  brushed?: Brushed;
  filling?: Pattern;
}

export interface FillDraft {
  document: FillDocument;
  /** What the controls show, if it has not become a mask yet. */
  controls?: Pick<Design, 'source' | 'options'>;
}

/** The least time between saves of a run that is only getting on. */
const ROUTINE_MS = 2000;
const THUMBNAIL_SIDE = 22;

export class FillSession implements Work {
  readonly run: FillRun;
  /** What the controls show, and why it makes no mask, if it does not. */
  controls: Design;
  fault = $state<string>();
  /** The fuzzy method shows its values, and not the look. */
  fourColours = $state(true);
  look: Look;
  fuzzy: FuzzySettings;

  private present: FillState;
  /** The image that the item's tail holds. */
  private savedImage: MaskImage | undefined;
  private savedAt = 0;

  constructor(
    readonly saving: Saving,
    { look, fuzzy, ...state }: FillState & { look: Look; fuzzy: FuzzySettings },
    private readonly startsRunning = false,
    readonly history = new History<FillState>(),
  ) {
    this.present = $state.raw(state);
    this.controls = $state.raw(state.design);
    this.look = $state.raw(look);
    this.fuzzy = $state.raw(fuzzy);
    this.run = new FillRun(this.request(), (isRoutine) => {
      if (!isRoutine) return saving.edited();
      if (performance.now() - this.savedAt >= ROUTINE_MS) return saving.save();
    });
  }

  get state(): FillState {
    return { ...this.present, filling: this.run.cells };
  }

  get design(): Design {
    return this.present.design;
  }

  get method(): Method {
    return this.present.method;
  }

  get title(): string {
    return titleOf(this.design);
  }

  get mask(): Pattern | undefined {
    return this.run.shown?.request.mask;
  }

  get view(): FillView | undefined {
    return this.run.shown?.view;
  }

  /** Whether the cells on show are a still life, on the plane or on a torus. */
  get isStill(): boolean {
    return this.view !== undefined && (!this.view.fuzzy || this.view.ending !== undefined);
  }

  get running(): boolean {
    return this.run.running;
  }

  async opened(carriesOn: boolean): Promise<void> {
    const loaded = this.run.load(this.run.request, carriesOn || this.startsRunning);
    if (carriesOn) notices.remark('the filling goes on from where it was, so it may still change. Pause stops that');
    await Promise.all([loaded, this.running && this.saving.edited()]);
  }

  /** What leaves the page must be what the page shows, so a run stops for it. */
  async holdStill(): Promise<void> {
    if (!this.running) return;
    await this.run.pause();
    notices.remark('paused, so that this is the filling on show');
  }

  pause(): unknown {
    return this.running && this.run.pause();
  }

  close(): void {
    this.run.close();
  }

  /** Makes a change that can be undone. */
  edit(state: FillState, andRun: boolean): Promise<void> {
    this.history.record(this.state);
    return this.enter(state, andRun);
  }

  touchUp(mask: Pattern): Promise<void> {
    const brushed = { mask, options: this.design.options };
    return this.edit({ ...this.state, mask, brushed }, this.method === 'optimise' || this.running);
  }

  async travel(way: 'undo' | 'redo'): Promise<void> {
    if (!(way === 'undo' ? this.history.canUndo : this.history.canRedo)) return;
    const state = this.history[way](this.state);
    [this.controls, this.fault] = [state.design, undefined];
    await this.enter(state, false);
  }

  setLook(change: Partial<Look>): void {
    this.look = { ...this.look, ...change };
    if (this.method === 'fuzzy') this.fourColours = false;
    void this.saving.edited();
  }

  showFourColours(shows: boolean): void {
    this.fourColours = shows;
  }

  async setFuzzy(change: Partial<FuzzySettings>): Promise<void> {
    this.fuzzy = { ...this.fuzzy, ...change };
    await Promise.all([this.saving.edited(), this.run.adjust(this.fuzzy)]);
  }

  document(): FillDocument {
    const { design, method, mask } = this.present;
    const [{ source, options }, { look, fuzzy }] = [design, this];
    return toFillDocument({ source, options, look, method, fuzzy, mask, filling: this.run.cells });
  }

  /** The pixels of a source image go in the item's tail. */
  encode(): Change {
    const { design, mask } = this.present;
    const { image } = design;
    const tail = image === this.savedImage ? undefined : image ? [image.light, image.opacity] : [];
    [this.savedImage, this.savedAt] = [image, performance.now()];
    const summary = `${counted(population(this.run.cells), 'cell')}, ${mask.width} by ${mask.height}`;
    return { document: this.document(), tail, summary, thumbnail: thumbnailOf(mask), running: this.running };
  }

  draft(): FillDraft {
    const { source, options } = this.controls;
    return { document: this.document(), controls: this.controls === this.design ? undefined : { source, options } };
  }

  file(): File {
    return new File([JSON.stringify(this.document())], fileName(this.saving.name, 'json'));
  }

  private async enter(state: FillState, andRun: boolean): Promise<void> {
    this.saving.retitle(nameOf(this.design), nameOf(state.design));
    this.present = state;
    await Promise.all([this.run.load(this.request(), andRun), this.saving.edited()]);
  }

  private request(): FillRequest {
    const { mask, method, filling } = this.present;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    return { mask, start: filling, seed, method, fuzzy: this.fuzzy };
  }
}

function thumbnailOf(mask: Pattern): string[] {
  const zoom = THUMBNAIL_SIDE / Math.max(mask.width, mask.height);
  const small = resample(imageOfMask(mask), THUMBNAIL_SIDE, THUMBNAIL_SIDE, zoom);
  const cells = small.light.map((light, at) => Number(small.opacity[at] > 0 && light < 128));
  return toRows({ ...small, x: 0, y: 0, cells });
}
