/** The state of the filler's page: what the user asked for, the mask made of it, and its run. It saves itself. */
import { DEFAULT_FUZZY, type FuzzySettings } from '../../fill/fuzzy-settings';
import { imageOfMask, type MaskImage } from '../../fill/image';
import { DEFAULT_LOOK, type Look } from '../../fill/look';
import { DEFAULT_MASK_OPTIONS } from '../../fill/mask';
import type { Method } from '../../fill/methods';
import { fromFillDocument, toFillDocument, type FillDocument, type FillWork } from '../../formats/fill/document';
import { messageOf, RunError } from '../../life/errors';
import type { Pattern } from '../../life/pattern';
import { History } from '../history.svelte';
import { jobs, type Job } from '../running.svelte';
import { FillRun } from './run.svelte';
import { FillSaver } from './saver.svelte';

export interface Design extends Pick<FillWork, 'source' | 'options'> {
  /** Present if the source is an image. */
  image?: MaskImage;
}

const FIRST_DESIGN: Design = { source: { kind: 'shape', shape: 'heart' }, options: DEFAULT_MASK_OPTIONS };

export class FillSession implements Job {
  readonly tool = 'fill';
  readonly run = new FillRun((isRoutine) => this.saver.save(isRoutine));
  readonly saver: FillSaver = new FillSaver(this);
  /** The masks before each stroke of the brush. */
  readonly strokes = new History<Pattern>();

  /** What the controls show, and why it makes no mask, if it does not. */
  draft = $state.raw(FIRST_DESIGN);
  fault = $state<string>();
  /** The last draft that made a mask. */
  design = $state.raw(FIRST_DESIGN);
  look = $state.raw(DEFAULT_LOOK);
  method = $state<Method>('optimise');
  fuzzy = $state.raw(DEFAULT_FUZZY);

  readonly mask = $derived(this.run.shown?.request.mask);
  readonly view = $derived(this.run.shown?.view);
  /** Whether the cells on show are a still life. */
  readonly isStill = $derived(this.view !== undefined && (!this.view.fuzzy || this.view.ending !== undefined));

  private isDrafting = false;

  constructor() {
    jobs.add(this);
  }

  get name(): string {
    const { source } = this.design;
    if (source.kind === 'text') return source.text.trim().replace(/\s+/g, ' ');
    return source.kind === 'shape' ? source.shape : source.name;
  }

  get running(): boolean {
    return this.run.running;
  }

  /** Follows the controls. Changes that come while a mask is being made are taken together. */
  async redraft(change: Partial<Design>): Promise<void> {
    this.draft = { ...this.draft, ...change };
    if (this.isDrafting) return;
    this.isDrafting = true;
    for (let tried: Design | undefined; tried !== this.draft;) {
      tried = this.draft;
      await this.adopt(tried).catch((error) => (this.fault = messageOf(error)));
    }
    this.isDrafting = false;
  }

  /** Rejects, and changes nothing, if the image is blank. */
  async useImage(name: string, image: MaskImage, size?: number): Promise<void> {
    const { width, height } = image;
    const options = { ...DEFAULT_MASK_OPTIONS, size };
    const design: Design = { source: { kind: 'image', name, width, height }, options, image };
    // A light figure on a transparent ground has nothing dark in it.
    const inverted = { ...design, options: { ...options, invert: true } };
    await this.adopt(design).catch((error) =>
      image.opacity.includes(0) ? this.adopt(inverted) : Promise.reject(error),
    );
    this.draft = this.design;
  }

  /** A link does not carry the image that its mask was made of, so the mask stands in for it. */
  async open(document: unknown, andRun: boolean, image?: MaskImage): Promise<void> {
    const { source, options, mask, filling, look, method, fuzzy } = fromFillDocument(document);
    let design: Design = { source, options, image };
    if (source.kind === 'image' && !image) {
      const { width, height } = mask;
      design = { source: { ...source, width, height }, options: DEFAULT_MASK_OPTIONS, image: imageOfMask(mask) };
    }
    Object.assign(this, { design, draft: design, fault: undefined, look, method, fuzzy });
    this.strokes.clear();
    await this.fill(mask, filling, andRun);
  }

  document(): FillDocument {
    const { design, look, method, fuzzy, mask, view } = this;
    if (!mask || !view) throw new RunError('there is no filling yet');
    const { source, options } = design;
    return toFillDocument({ source, options, look, method, fuzzy, mask, filling: view.pattern });
  }

  async touchUp(mask: Pattern): Promise<void> {
    this.strokes.record(this.mask!);
    await this.fill(mask, this.view!.pattern);
  }

  async retrace(direction: 'undo' | 'redo'): Promise<void> {
    const mask = this.strokes[direction](this.mask!);
    if (mask !== this.mask) await this.fill(mask, this.view!.pattern);
  }

  /** The optimiser goes on from the cells on show; the fuzzy method waits with a new soup. */
  async setMethod(method: Method): Promise<void> {
    if (method === this.method) return;
    this.method = method;
    await (method === 'optimise' ? this.fill(this.mask!, this.view!.pattern) : this.restart(false));
  }

  restart(andRun: boolean): Promise<void> {
    return this.fill(this.mask!, undefined, andRun);
  }

  setLook(change: Partial<Look>): void {
    this.look = { ...this.look, ...change };
    this.saver.save();
  }

  setFuzzy(change: Partial<FuzzySettings>): Promise<void> {
    this.fuzzy = { ...this.fuzzy, ...change };
    return this.run.adjust(this.fuzzy);
  }

  private async adopt(design: Design): Promise<void> {
    const { source, options, image } = design;
    const mask = await this.run.studio.mask(
      source.kind === 'image' ? { kind: 'image', image: image! } : source,
      options,
    );
    this.design = design;
    this.fault = undefined;
    this.strokes.clear();
    await this.fill(mask);
  }

  private fill(mask: Pattern, start?: Pattern, andRun = this.method === 'optimise' || this.running): Promise<void> {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    return this.run.load({ mask, start, seed, method: this.method, fuzzy: this.fuzzy }, andRun);
  }
}

let session: FillSession | undefined;

/** There is one session, and it lives on while the user is on another route. */
export function fillSession(): FillSession {
  // Derived state stops following once the effect that made it has gone, so the page must not be that effect.
  if (!session) $effect.root(() => void (session = new FillSession()));
  return session!;
}
