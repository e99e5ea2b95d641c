/** One ship search in the page: its tree, its workers, and the figures on show. */
import pLimit from 'p-limit';
import { SaveWriter, SHIP_SAVE_HEADER } from '../../formats/ships/save';
import { toShipDocument, type ShipDocument } from '../../formats/ships/settings';
import { ShipRun, type RunEnd } from '../../jobs/ships/run';
import { crop, toRows, type Pattern } from '../../life/pattern';
import { counted } from '../../life/wording';
import { describePartial, type PartialReport } from '../../ships/partials/front';
import { fullestPhase } from '../../ships/geometry/picture';
import { ShipSearch, type LongestPartial } from '../../ships/search';
import { countsCells, type ShipSettings } from '../../ships/settings';
import type { Change } from '../../storage/item';
import { breathe } from '../breathe';
import { despiteDeaths } from '../dead-workers';
import { notices } from '../notices.svelte';
import { fileName } from '../page/output';
import { remembered } from '../remembered.svelte';
import type { Saving, Work } from '../saved/saving.svelte';
import { figuresOf, titleOf, type Figures } from './figures';
import { openShipThread } from './thread';

export type Phase = 'ready' | 'running' | 'paused' | 'finished';
export type Shown = { kind: 'longest' } | { kind: 'ship' | 'partial'; number: number };

export const resources = remembered('ships.', { workers: navigator.hardwareConcurrency || 1, memoryMib: 2048 });

const REFRESH_MS = 150;
const THUMBNAIL_SIDE = 64;

export class Session implements Work {
  /** It changes only once the change has been saved. */
  phase = $state<Phase>('ready');
  /** Those of the tree. */
  settings: ShipSettings;
  /** The settings as last asked for. A running tree has to stop before it can take them. */
  wanted: ShipSettings;
  figures: Figures;
  reports: PartialReport[];
  longest = $state.raw<LongestPartial>();
  shown = $state.raw<Shown>({ kind: 'longest' });
  /** Whether the last run ended at the memory ceiling. */
  full = $state(false);

  private truePhase: Phase = 'ready';
  private writer: SaveWriter;
  private run: ShipRun | undefined;
  private mustStop = false;
  /** Resolves once the run has ended and been saved. */
  private ended: Promise<void> | undefined;
  private readonly inTurn = pLimit(1);
  private refreshed = 0;

  /** All of a search that has been started is in the item. */
  constructor(
    readonly saving: Saving,
    private search: ShipSearch,
    started: boolean,
  ) {
    this.writer = new SaveWriter(search, started);
    this.settings = $state.raw(search.settings);
    this.wanted = search.settings;
    this.reports = $state.raw(reportsOf(search.settings));
    this.figures = $state.raw(figuresOf(search));
    if (started) this.phase = this.truePhase = this.phaseAtRest();
    this.showDefault();
    this.refresh();
  }

  get running(): boolean {
    return this.phase === 'running';
  }

  get hasStarted(): boolean {
    return this.truePhase !== 'ready';
  }

  get summary(): string {
    return this.summaryIn(this.phase);
  }

  ship(number: number): Pattern {
    return this.search.catalogue.ships[number];
  }

  /** The numbers of the ships, in the order of finding or with the smallest first. */
  shipOrder(): number[] {
    const { sizes } = this.search.catalogue;
    const numbers = [...sizes.keys()].slice(0, this.figures.ships);
    return countsCells(this.settings) ? numbers.sort((a, b) => sizes[a] - sizes[b]) : numbers;
  }

  showDefault(): void {
    const showsPartial = this.phase === 'ready' && this.settings.partials.length > 0;
    this.shown = showsPartial ? { kind: 'partial', number: 0 } : { kind: 'longest' };
  }

  opened(carriesOn: boolean): unknown {
    return carriesOn && this.start();
  }

  start(): Promise<void> {
    return this.inTurn(() => this.begin());
  }

  pause(): Promise<void> {
    return this.inTurn(() => this.halt());
  }

  /** Takes settings with which the tree can go on. It refuses others before it changes anything. */
  async change(settings: ShipSettings): Promise<void> {
    const fresh = new ShipSearch(settings);
    const reports = reportsOf(settings);
    this.saving.retitle(titleOf(this.wanted), titleOf(settings));
    this.wanted = settings;
    void this.saving.edited();
    await this.inTurn(async () => {
      const wasRunning = this.running;
      await this.halt();
      if (this.hasStarted) await this.takeUp(settings);
      else [this.search, this.writer] = [fresh, new SaveWriter(fresh, false)];
      [this.settings, this.reports] = [settings, reports];
      if (this.shown.kind === 'partial' && !settings.partials[this.shown.number]) this.showDefault();
      await (wasRunning ? this.begin() : this.enter(this.truePhase));
    });
  }

  /** Makes a started tree ready to go on with these settings. Until then it claims nothing. */
  async takeUp(settings: ShipSettings): Promise<void> {
    this.phase = this.truePhase = 'paused';
    this.search.change(settings);
    [this.settings, this.wanted, this.reports] = [settings, settings, reportsOf(settings)];
    await prepare(this.search);
    this.phase = this.truePhase = this.phaseAtRest();
    this.refresh();
  }

  encode(): Change {
    this.refresh();
    const shown = this.longest ? fullestPhase(this.longest.picture, this.longest.lattice) : undefined;
    return {
      document: this.draft(),
      append: this.hasStarted ? this.writer.takeRecords() : [],
      running: this.truePhase === 'running',
      summary: this.summaryIn(this.truePhase),
      thumbnail: thumbnailOf(this.search.catalogue.ships[0] ?? shown),
    };
  }

  draft(): ShipDocument {
    return toShipDocument(this.wanted);
  }

  async file(): Promise<File> {
    const { name, item } = this.saving;
    if (!this.hasStarted) return new File([`${JSON.stringify(this.draft(), null, 2)}\n`], fileName(name, 'json'));
    await this.saving.save();
    const header = { ...SHIP_SAVE_HEADER, name };
    return new File([await item.file(header)], fileName(name, 'lifesmith'));
  }

  private phaseAtRest(): Phase {
    return this.search.finished ? 'finished' : 'paused';
  }

  private async enter(phase: Phase): Promise<void> {
    this.truePhase = phase;
    await this.saving.edited();
    this.phase = phase;
  }

  private async begin(): Promise<void> {
    if (this.running) return;
    await this.enter('running');
    this.full = this.mustStop = false;
    this.ended = despiteDeaths(() => this.runOnNewThreads())
      .catch((error) => notices.error(error))
      .then((end) => {
        this.full = end === 'memory';
        return this.enter(end === 'finished' ? 'finished' : 'paused');
      });
  }

  private async runOnNewThreads(): Promise<RunEnd> {
    if (this.mustStop) return 'stopped';
    const threads = Array.from({ length: Math.max(1, resources.workers) }, openShipThread);
    this.run = new ShipRun(this.search, { threads, memoryMib: resources.memoryMib, afterSlice: () => this.tick() });
    return this.run.run().finally(() => threads.forEach((thread) => thread.close()));
  }

  private async halt(): Promise<void> {
    this.mustStop = true;
    this.run?.stop();
    await this.ended;
  }

  /** The workers do not wait for a save to be written. */
  private tick(): boolean {
    if (this.writer.isDue) void this.saving.save();
    else if (performance.now() - this.refreshed > REFRESH_MS) this.refresh();
    return true;
  }

  private refresh(): void {
    this.refreshed = performance.now();
    const figures = figuresOf(this.search);
    if (figures.lines === 0) this.longest = undefined;
    else if (!this.longest || figures.lines !== this.figures.lines) this.longest = this.search.longestPartial();
    this.figures = figures;
  }

  private summaryIn(phase: Phase): string {
    if (phase === 'ready') return 'not started';
    return `${counted(this.figures.ships, 'ship')}, ${phase === 'finished' ? 'finished' : `width ${this.figures.width}`}`;
  }
}

export async function prepare(search: ShipSearch): Promise<void> {
  for (const steps = search.prepare(); !steps.next().done;) await breathe();
}

function reportsOf(settings: ShipSettings): PartialReport[] {
  return settings.partials.map((partial) => describePartial(partial, settings));
}

function thumbnailOf(pattern: Pattern | undefined): string[] {
  if (!pattern) return [];
  const [width, height] = [pattern.width, pattern.height].map((side) => Math.min(side, THUMBNAIL_SIDE));
  return toRows(crop(pattern, { ...pattern, width, height }));
}
