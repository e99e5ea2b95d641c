/** Drives the filler's worker slice by slice, and holds the latest view of its run. */
import type { FuzzySettings } from '../../fill/fuzzy-settings';
import type { FillProgress, FillRequest, FillView } from '../../jobs/fill';
import type { FillStudio } from '../../jobs/fill-studio';
import { SLICE_MS, type Calls } from '../../jobs/thread';
import { emptyPattern, type Pattern } from '../../life/pattern';
import { lastingThread } from '../dead-workers';
import { notices } from '../notices.svelte';
import { openStudio } from './worker';

/** Seconds that the optimiser runs for, each time that it is started or continued. */
export const TIME_LIMITS = { '1 second': 1, '10 seconds': 10, '1 minute': 60, 'Until stopped': Infinity };

/** Steps a second of the fuzzy method, given the seconds that it has run. */
export const SPEEDS = {
  'Slow at first': (seconds: number) => 20 * 2 ** seconds,
  '5 a second': () => 5,
  '60 a second': () => 60,
  '1,000 a second': () => 1000,
  'Flat out': () => Infinity,
};

const FRAME_MS = 16;
/** A large picture is refreshed less often, to leave the page time for the user. */
const CELLS_PER_REFRESH_MS = 2500;

export class FillRun {
  /** The mask that is being filled and its view, which always change together. */
  shown = $state.raw<{ request: FillRequest; view: FillView }>();
  running = $state(false);
  private onclose = (): void => {};
  milliseconds = $state(0);
  timeLimit = $state<keyof typeof TIME_LIMITS>('10 seconds');
  speed = $state<keyof typeof SPEEDS>('Slow at first');

  /** Resolves when the worker is let go, after which its calls never answer. */
  readonly closed = new Promise<undefined>((resolve) => (this.onclose = () => resolve(undefined)));

  /** A new worker goes on from the cells on show. */
  private readonly thread = lastingThread(openStudio, (studio) => {
    const { shown, request } = this;
    return shown && studio.load({ ...shown.request, fuzzy: this.fuzzy ?? request.fuzzy, start: shown.view.pattern });
  });
  /** As last adjusted. */
  private fuzzy: FuzzySettings | undefined;
  /** Counts the commands. Whatever was begun under an earlier one ends at its next chance. */
  private turn = 0;

  /** `onchange` is called when there is something new to save, with whether the run is only getting on. */
  constructor(
    /** The latest, whether or not the worker has answered it. */
    public request: FillRequest,
    private readonly onchange: (isRoutine: boolean) => unknown,
  ) {}

  get studio(): Calls<FillStudio> {
    return this.thread.api;
  }

  get cells(): Pattern {
    const { shown, request } = this;
    if (shown?.request === request) return shown.view.pattern;
    return request.start ?? emptyPattern(request.mask.width, request.mask.height);
  }

  /** Takes over the choices of another run, and its picture until there is one of its own. */
  follow({ shown, timeLimit, speed }: FillRun): void {
    Object.assign(this, { shown, timeLimit, speed });
  }

  async load(request: FillRequest, andRun: boolean): Promise<void> {
    const turn = ++this.turn;
    [this.request, this.running, this.milliseconds] = [request, andRun, 0];
    const view = await Promise.race([this.studio.load(request), this.closed]);
    if (view) this.shown = { request, view };
    if (andRun && turn === this.turn) this.goOn();
  }

  play(): void {
    this.goOn();
    this.onchange(false);
  }

  close(): void {
    this.turn++;
    this.thread.close();
    this.onclose();
  }

  private goOn(): void {
    this.running = true;
    this.keepRunning(++this.turn).catch((error) => {
      this.running = false;
      notices.error(error);
    });
  }

  async pause(): Promise<void> {
    const turn = ++this.turn;
    // Even with no worker left to ask, the cells on show are saved.
    await this.refresh().catch((error) => notices.error(error));
    if (turn === this.turn) this.running = false;
    await this.onchange(false);
  }

  async step(): Promise<void> {
    this.turn++;
    await this.studio.run(SLICE_MS, 1);
    await this.pause();
  }

  async adjust(settings: FuzzySettings): Promise<void> {
    this.fuzzy = settings;
    await this.studio.adjust(settings);
    await this.refresh();
  }

  private async refresh(): Promise<void> {
    const view = await this.studio.view();
    this.shown = { request: this.shown!.request, view };
  }

  private async keepRunning(turn: number): Promise<void> {
    const [began, before] = [performance.now(), this.milliseconds];
    const { method, mask } = this.shown!.request;
    for (let refreshed = began; turn === this.turn;) {
      const { ending, population } = await (method === 'fuzzy'
        ? this.pacedSlice()
        : this.studio.run(SLICE_MS, Infinity));
      if (turn !== this.turn) return;
      const now = performance.now();
      this.milliseconds = before + now - began;
      if (ending || (method === 'optimise' && now - began >= 1000 * TIME_LIMITS[this.timeLimit])) return this.pause();
      const hasChanged = method === 'fuzzy' || population !== this.shown!.view.population;
      if (!hasChanged || now - refreshed < mask.cells.length / CELLS_PER_REFRESH_MS) continue;
      await this.refresh();
      this.onchange(true);
      refreshed = now;
    }
  }

  private async pacedSlice(): Promise<FillProgress> {
    const speed = SPEEDS[this.speed](this.milliseconds / 1000);
    const interval = Math.max(FRAME_MS, 1000 / speed);
    const steps = Math.round((speed * interval) / 1000);
    const began = performance.now();
    const progress = await this.studio.run(SLICE_MS, steps);
    const spare = began + interval - performance.now();
    if (spare > 0) await new Promise((resolve) => setTimeout(resolve, spare));
    return progress;
  }
}
