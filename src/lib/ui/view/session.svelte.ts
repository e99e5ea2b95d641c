/**
 * One pattern in the viewer. The pattern itself is in the worker, which is asked for one slice of running at a
 * time, so Pause is only not asking again. The canvas redraws the last picture at once on every pan and zoom, and a
 * sharp one follows between two slices.
 */
import { toViewDocument } from '../../formats/patterns/view-document';
import { toViewDraft, type ViewEdit } from '../../formats/patterns/view-draft';
import { gridArea } from '../../hashlife/bounded';
import { parseGenerations } from '../../hashlife/generations';
import type { Shading } from '../../hashlife/shading';
import type { Area } from '../../hashlife/tree';
import type { Figures } from '../../jobs/viewer';
import { InputError, messageOf } from '../../life/errors';
import type { Change } from '../../storage/item';
import { lastingThread } from '../dead-workers';
import { notices } from '../notices.svelte';
import { fileName } from '../page/output';
import { remembered } from '../remembered.svelte';
import type { Saving, Work } from '../saved/saving.svelte';
import { Identifier } from './identifier.svelte';
import type { Journal } from './journal';
import { PopulationLog } from './population-log.svelte';
import { Viewport } from './viewport.svelte';
import { longNumber } from './wording';
import { openViewerThread, type ViewerWorker } from './worker';

export const MAX_POWER = 990;
/** With automatic speed-up, the step doubles this often, for as long as a step takes no longer. */
const DOUBLING_MS = 300;
const HALF_A_FRAME_MS = 8;
const PICTURE_MARGIN = 48;
const SAVE_EVERY_MS = 5000;

export const ceiling = remembered('view-', { memory: 512 });
/** These stay as they are when another pattern is opened. */
export const pace = $state({ stepsASecond: 30, speedsUp: false });
const viewport = new Viewport();

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

export class ViewSession implements Work {
  readonly viewport = viewport;
  readonly log = new PopulationLog();
  readonly identifier = new Identifier();

  comments = $state.raw<string[]>([]);
  figures = $state.raw<Figures>();
  picture = $state.raw<Shading>();
  running = $state(false);
  /** The generation that a run is heading for, if it is not just playing. */
  goal = $state<bigint>();
  /** What the worker is doing, when that can take long. */
  busy = $state<string>();
  /** Why the run stopped by itself. */
  failure = $state<string>();
  /** A step is 2^power generations. */
  power = $state(0);

  /** Counts the runs, so that one that was paused knows it even if another has begun. */
  private runs = 0;
  private isLooking = false;
  private mustLook = false;
  private mustFit = false;
  private savedAt = 0;
  private readonly thread = lastingThread(openViewerThread, async (worker) => {
    const opened = await this.journal.replay(worker, ceiling.memory, this.figures?.generation);
    if (!this.figures) opened.notices.forEach((notice) => notices.remark(notice));
    this.comments = opened.comments;
  });

  /** `reached` is where an earlier visit had got to. */
  constructor(
    readonly saving: Saving,
    readonly journal: Journal,
    private readonly reached?: { power: number; generation?: bigint },
  ) {
    this.power = reached?.power ?? 0;
  }

  get worker(): ViewerWorker {
    return this.thread.api;
  }

  get phase(): 'ready' | 'running' | 'paused' {
    if (this.running) return 'running';
    return this.goal === undefined && this.figures?.generation === this.figures?.firstGeneration ? 'ready' : 'paused';
  }

  /** Reads the pattern, or refuses it. `prepare` may change it before anyone sees it. */
  async load(prepare?: (worker: ViewerWorker) => Promise<void>): Promise<this> {
    try {
      await prepare?.(this.worker);
      this.figures = await this.worker.figures();
      this.log.add(this.figures.generation, this.figures.population);
      await this.takeSnapshot();
      return this;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** A pattern that had grown too large to save is worked out again from its start. */
  opened(): void {
    this.fit();
    const { generation = 0n } = this.reached ?? {};
    if (!this.reached || generation <= this.figures!.generation) return;
    notices.remark(`Going back to generation ${longNumber(generation)}, which was not saved. Pause stops that`);
    this.headFor(generation);
  }

  close(): void {
    this.identifier.forget();
    this.thread.close();
  }

  async encode(): Promise<Change> {
    this.savedAt = performance.now();
    const [{ thumbnail, ...files }, { generation, rule }] = await Promise.all([
      this.takeSnapshot(),
      this.worker.figures(),
    ]);
    const document = toViewDocument({ ...files, generation, edited: !this.saving.source, power: this.power });
    return { document, summary: `${rule}, generation ${longNumber(generation)}`, thumbnail };
  }

  draft(): object {
    const generation = this.journal.isBusy ? undefined : (this.goal ?? this.figures?.generation);
    return toViewDraft({ ...this.journal.draft(), generation, power: this.power });
  }

  /** Any later generation follows from it. */
  async file(): Promise<File> {
    const text = await this.worker.startText();
    return new File([text], fileName(this.saving.name, text.startsWith('[M2]') ? 'mc' : 'rle'));
  }

  setPower(power: number): void {
    this.power = Math.max(0, Math.min(MAX_POWER, power));
    void this.saving.edited();
  }

  async setMemory(mebibytes: number): Promise<void> {
    void this.pause();
    await this.worker.setMemory(mebibytes);
    ceiling.memory = mebibytes;
    await this.settle();
  }

  start(): void {
    if (!this.running) void this.run();
  }

  async pause(): Promise<void> {
    if (!this.running) return;
    this.running = false;
    this.runs++;
    await Promise.all([this.saving.edited(), this.measure().catch((error) => (this.failure = messageOf(error)))]);
  }

  /** Steps that are asked for while one is under way add up. */
  step(): void {
    const from = (this.running ? this.goal : undefined) ?? this.figures?.generation ?? 0n;
    this.headFor(from + (1n << BigInt(this.power)));
  }

  /** A generation as typed; with a plus sign, that many on from now. */
  async goTo(text: string): Promise<void> {
    const { generation, firstGeneration } = this.figures!;
    const target = /^\s*\+/.test(text) ? generation + parseGenerations(text.replace('+', '')) : parseGenerations(text);
    if (target < firstGeneration) throw new InputError(`the pattern starts at generation ${firstGeneration}`);
    while (target < this.figures!.startGeneration && target >= this.figures!.firstGeneration)
      await this.edit({ do: 'reset' });
    void this.worker.rewindFor(target);
    this.headFor(target);
  }

  async travel(where: 'reset' | 'undo' | 'redo'): Promise<void> {
    if (where === 'reset' && pace.speedsUp) this.power = 0;
    await this.edit({ do: where });
    if (where === 'reset' && this.viewport.follows) this.fit();
  }

  async setRule(spelling: string): Promise<void> {
    const gridOf = (): string | undefined => this.figures?.rule.split(':')[1];
    const before = gridOf();
    await this.edit({ do: 'rule', spelling });
    if (gridOf() && gridOf() !== before) this.fit();
  }

  /** Stops a run, and changes the pattern. */
  async edit(edit: ViewEdit): Promise<void> {
    void this.pause();
    this.goal = undefined;
    const done = this.worker.apply(edit);
    void this.saving.edited();
    await this.journal.add(edit, this.saving.revision, this.figures?.generation, Promise.all([done, this.settle()]));
    const remark = await done;
    if (remark) notices.remark(remark);
  }

  async identify(selection?: Area): Promise<void> {
    void this.pause();
    await this.identifier.identify(this.worker.text(selection));
  }

  async during<Result>(activity: string, work: Promise<Result>): Promise<Result> {
    this.busy = activity;
    return work.finally(() => (this.busy = undefined));
  }

  /** Waits for the canvas, if that has no size yet. */
  fit(): void {
    this.mustFit = true;
    void this.look();
  }

  /** Fetches a picture of what the canvas shows now. Requests that pile up are answered by one. */
  async look(): Promise<void> {
    this.mustLook = true;
    if (this.isLooking) return;
    this.isLooking = true;
    try {
      const { viewport } = this;
      while (this.mustLook && this.figures && viewport.camera.width > 0) {
        const { extent, bounds } = this.figures;
        if (this.mustFit) viewport.fit(gridArea(extent, { bounds }));
        else if (viewport.follows && extent.width > 0n) viewport.keepInSight(extent);
        this.mustLook = this.mustFit = false;
        this.picture = await this.worker.picture(
          viewport.visible(PICTURE_MARGIN),
          viewport.pixelLevel(devicePixelRatio),
        );
        await nextFrame();
      }
    } finally {
      this.isLooking = false;
    }
  }

  headFor(goal: bigint): void {
    this.goal = goal;
    void this.run();
  }

  private async run(): Promise<void> {
    const run = ++this.runs;
    Object.assign(this, { running: true, failure: undefined });
    this.identifier.forget();
    try {
      await this.saving.during(this.goal === undefined ? this.play(run) : this.reach(this.goal, run));
    } catch (error) {
      this.failure = messageOf(error);
    }
    if (run !== this.runs) return;
    this.goal = undefined;
    void this.pause();
  }

  private async play(run: number): Promise<void> {
    for (let due = performance.now(), doubled = due; run === this.runs;) {
      const began = performance.now();
      await this.reach(this.figures!.generation + (1n << BigInt(this.power)), run);
      const now = performance.now();
      if (pace.speedsUp && now - began < DOUBLING_MS && now - doubled > DOUBLING_MS) {
        this.power = Math.min(MAX_POWER, this.power + 1);
        doubled = now;
      }
      due = Math.max(due + 1000 / pace.stepsASecond, now);
      while (run === this.runs && performance.now() < due - HALF_A_FRAME_MS) await nextFrame();
    }
  }

  private async reach(target: bigint, run: number): Promise<void> {
    for (let arrived = false; !arrived && run === this.runs;) {
      [arrived] = await Promise.all([this.worker.runTo(target), this.measure()]);
      if (performance.now() - this.savedAt > SAVE_EVERY_MS) void this.saving.save();
    }
  }

  private async takeSnapshot(): ReturnType<ViewerWorker['snapshot']> {
    const { revision } = this.saving;
    const [snapshot, sketches] = await Promise.all([this.worker.snapshot(), this.worker.sketches()]);
    this.journal.takeSnapshot({ ...snapshot, revision }, sketches, this.saving.storedRevision);
    return snapshot;
  }

  /** After a change that was not a run. */
  private async settle(): Promise<void> {
    Object.assign(this, { goal: undefined, failure: undefined });
    this.identifier.forget();
    await this.measure(true);
  }

  private async measure(hasChanged = false): Promise<void> {
    const figures = await this.worker.figures();
    const isNew = hasChanged || figures.generation !== this.figures?.generation;
    this.figures = figures;
    if (!isNew) return;
    this.log.add(figures.generation, figures.population);
    void this.look();
  }
}
