/** One ship search in the page: its tree, its workers, its saved item, and the figures on show. */
import { SaveWriter, SHIP_SAVE_HEADER } from '../../formats/ships/save';
import { toShipDocument } from '../../formats/ships/settings';
import { ShipRun } from '../../jobs/ships/run';
import { crop, toRows, type Pattern } from '../../life/pattern';
import { counted } from '../../life/wording';
import { describePartial, type PartialReport } from '../../ships/partials/front';
import { fullestPhase } from '../../ships/geometry/picture';
import { ShipSearch, type LongestPartial } from '../../ships/search';
import type { ShipSettings } from '../../ships/settings';
import type { SavedItem } from '../../storage/item';
import { notices } from '../notices.svelte';
import { download, fileName } from '../page/output';
import type { Job } from '../running.svelte';
import { SaveState } from '../saved/saving.svelte';
import { figuresOf, titleOf, type Figures } from './figures';
import { openShipThread } from './thread';

export type Phase = 'ready' | 'running' | 'paused' | 'finished';

/** They belong to the machine, so they are neither saved nor shared. */
export const resources = $state({ workers: navigator.hardwareConcurrency, memoryMib: 2048 });

const REFRESH_MS = 150;
const THUMBNAIL_SIDE = 64;

export class Session implements Job {
  readonly tool = 'ships';
  readonly saving: SaveState;
  phase = $state<Phase>('ready');
  settings: ShipSettings;
  figures: Figures;
  reports: PartialReport[];
  longest = $state.raw<LongestPartial>();
  /** Whether the last run ended at the memory ceiling. */
  full = $state(false);

  private writer: SaveWriter;
  private run: ShipRun | undefined;
  /** Resolves once the run has ended and been saved. */
  private ended: Promise<void> = Promise.resolve();
  private queue: Promise<unknown> = Promise.resolve();
  private refreshed = 0;

  /** A search that has been started is prepared, and all of it is in the item. */
  constructor(
    readonly item: SavedItem,
    private search: ShipSearch,
    started: boolean,
  ) {
    this.saving = new SaveState(item);
    this.writer = new SaveWriter(search, started);
    this.settings = $state.raw(search.settings);
    this.reports = $state.raw(reportsOf(search.settings));
    this.figures = $state.raw(figuresOf(search));
    if (started) this.phase = search.finished ? 'finished' : 'paused';
    this.refresh();
  }

  get name(): string {
    return this.saving.entry.name;
  }

  get running(): boolean {
    return this.phase === 'running';
  }

  get summary(): string {
    return this.summaryIn(this.phase);
  }

  ship(number: number): Pattern {
    return this.search.catalogue.ships[number];
  }

  start(): Promise<void> {
    return this.inTurn(() => this.begin());
  }

  pause(): Promise<void> {
    return this.inTurn(() => this.halt());
  }

  /** Takes settings with which the tree can go on. It refuses others before it changes anything. */
  change(settings: ShipSettings): Promise<void> {
    return this.inTurn(async () => {
      const [fresh, reports] = [new ShipSearch(settings), reportsOf(settings)];
      const wasRunning = this.running;
      await this.halt();
      if (this.phase === 'ready') this.startOver(fresh);
      else this.search.change(settings);
      if (this.name === titleOf(this.settings)) void this.rename(titleOf(settings));
      [this.settings, this.reports] = [settings, reports];
      if (wasRunning) return this.begin();
      if (this.phase === 'ready') return this.save('ready');
      await prepare(this.search);
      await this.save(this.search.finished ? 'finished' : 'paused');
    });
  }

  save(phase = this.phase): Promise<void> {
    this.refresh();
    const shown = this.longest ? fullestPhase(this.longest.picture, this.longest.lattice) : undefined;
    const change = {
      document: toShipDocument(this.settings),
      append: phase === 'ready' ? [] : this.writer.takeRecords(),
      running: phase === 'running',
      summary: this.summaryIn(phase),
      thumbnail: thumbnailOf(this.search.catalogue.ships[0] ?? shown),
    };
    return this.item.write(change).then(() => void (this.phase = phase));
  }

  async rename(name: string): Promise<void> {
    await this.item.write({ name, document: toShipDocument(this.settings) });
  }

  async download(): Promise<void> {
    if (this.phase === 'ready') {
      return download(fileName(this.name, 'json'), `${JSON.stringify(toShipDocument(this.settings), null, 2)}\n`);
    }
    await this.item.write({ append: this.writer.takeRecords() });
    download(fileName(this.name, 'lifesmith'), await this.item.file(SHIP_SAVE_HEADER));
  }

  close(): Promise<void> {
    return this.pause().then(() => this.item.close());
  }

  private startOver(search: ShipSearch): void {
    this.search = search;
    this.writer = new SaveWriter(search, false);
  }

  private async begin(): Promise<void> {
    if (this.running) return;
    await this.save('running');
    this.full = false;
    const threads = Array.from({ length: resources.workers }, openShipThread);
    this.run = new ShipRun(this.search, { threads, memoryMib: resources.memoryMib, afterSlice: () => this.tick() });
    this.ended = this.run
      .run()
      .catch((error) => notices.error(error))
      .then((end) => {
        for (const thread of threads) thread.close();
        this.full = end === 'memory';
        return this.save(end === 'finished' ? 'finished' : 'paused');
      });
  }

  private halt(): Promise<void> {
    this.run?.stop();
    return this.ended;
  }

  /** The workers do not wait for a save to be written. */
  private tick(): boolean {
    if (this.writer.isDue) void this.save('running');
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

  private inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => {});
    return done;
  }
}

/** Lets the page draw and take input between two steps of a long task. */
export function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resume) => (port1.onmessage = () => resume(port1.close())));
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
