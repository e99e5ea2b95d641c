/**
 * One saved search while it is open: its definition, its run, and its saving.
 *
 * Every save writes the new solutions and the units left in one transaction, so whenever the tab dies, what is stored
 * owes exactly the solutions that it does not hold. `phase` changes only once the change has been saved.
 */
import type { Definition } from '../../engine/definition';
import { knownOptions } from '../../engine/options';
import { Packing } from '../../engine/results/packing';
import { plansFor } from '../../engine/planning/plans';
import { keepsSolutions, type Search, type SearchState } from '../../engine/search';
import { progressRecord, saveHeader } from '../../formats/search/save';
import { sessionDocument, type StoredSession, type Wishes } from '../../formats/search/session';
import { SearchRun, type Progress } from '../../jobs/search/run';
import { isWorkerDeath } from '../../jobs/thread';
import { messageOf, RunError } from '../../life/errors';
import type { SavedItem } from '../../storage/item';
import { Solutions } from '../../storage/solutions';
import { notices } from '../notices.svelte';
import type { Job } from '../running.svelte';
import { SaveState } from '../saved/saving.svelte';
import { limitOf, withBatchSize, withOpenBatch } from './batches';
import { describeStanding, thumbnailOf, type Phase } from './describe';
import { Meter } from './meter.svelte';
import { preferences } from './preferences.svelte';
import { openSearchThread } from './threads';

/** The time between saves doubles from the first to the second, so that even a short visit keeps its work. */
const SAVE_MS = { first: 125, most: 2000 };
/** Solutions that wait for a save hold the search back once they take this much. */
export const CHUNK_BYTES = 2 ** 18;
const MOST_STORED = { solutions: 1_000_000, bytes: 2 ** 27 };
/** A hidden tab shows only its title. */
const HIDDEN_SCREEN_MS = 1000;
const MOST_DEATHS = 3;
/** Saving a drawing takes time in proportion to its size, so a large one waits for a lull in the editing. */
const CELLS_PER_MS_OF_DELAY = 500;

export class Session implements Job {
  readonly tool = 'search';
  readonly saving: SaveState;
  readonly meter = new Meter();

  search: Search;
  wishes: Wishes;
  solutions: Solutions;
  phase: Phase;
  /** As of the last update of the screen, and without the solutions held back. There is none before Start. */
  state = $state.raw<SearchState>();
  /** How many solutions are saved, but wait for a later batch. */
  heldBack = $state(0);
  live = $state.raw<Progress>();
  /** Why the run stopped by itself. */
  failure = $state<string>();
  /** It paused because it has stored another `cap` solutions. */
  atCap = $state(false);
  /** Called after each update of the screen while it runs. */
  onupdate = (): void => {};

  private readonly header = $derived.by(() => saveHeader(this.search));
  private run: SearchRun | undefined;
  /** The open call to the run. */
  private stint: Promise<unknown> | undefined;
  private deaths = 0;
  private lastUpdate = 0;
  private lastSave = 0;
  private saveMs = SAVE_MS.first;
  private editTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly item: SavedItem,
    { search, wishes, chunkEnds }: StoredSession,
    private readonly openedState?: SearchState,
  ) {
    this.saving = new SaveState(item);
    this.search = $state.raw(search);
    this.wishes = $state.raw(wishes);
    this.solutions = $state.raw(new Solutions(item, new Packing(search.definition), chunkEnds));
    this.phase = $state(this.truePhase());
    this.update();
  }

  get definition(): Definition {
    return this.search.definition;
  }

  get name(): string {
    return this.saving.entry.name;
  }

  get running(): boolean {
    return this.phase === 'running';
  }

  get progress(): number | undefined {
    return this.live?.fraction;
  }

  get summary(): string {
    return describeStanding(this.phase, this.search.goal, this.solutions.packing.partials, this.state);
  }

  /** How many solutions can be read. */
  get stored(): number {
    return keepsSolutions(this.search.goal) ? (this.state?.solutions ?? 0) : 0;
  }

  get cap(): number {
    return Math.min(MOST_STORED.solutions, Math.floor(MOST_STORED.bytes / this.solutions.packing.size));
  }

  /** Only before Start. */
  redefine(search: Search): void {
    this.search = search;
    this.solutions = new Solutions(this.item, new Packing(search.definition));
    clearTimeout(this.editTimer);
    this.editTimer = setTimeout(() => this.save(), search.definition.cells.length / CELLS_PER_MS_OF_DELAY);
  }

  /** Refuses an engine that cannot take the search. */
  async setOptions(options: Definition['options']): Promise<void> {
    plansFor(this.definition, this.search.goal, knownOptions(options));
    this.run?.setOptions(knownOptions(options));
    this.search = { ...this.search, definition: { ...this.definition, options } };
    await this.settle();
  }

  async rename(name: string): Promise<void> {
    await Promise.all([this.save(), this.item.write({ name })]);
  }

  async noteCopyToFile(): Promise<void> {
    this.wishes = { ...this.wishes, copied: Date.now() };
    await this.save();
  }

  async setBatch(batch: number | undefined): Promise<void> {
    this.wishes = withBatchSize(this.wishes, batch, this.trueState?.solutions ?? 0);
    this.applySettings();
    await this.settle();
  }

  /** Lets a running search take up a new number of workers or solutions. */
  applySettings(): void {
    if (this.stint) void this.drive(false);
  }

  /** Both starts and continues. */
  async start(): Promise<void> {
    if (this.stint || this.truePhase() === 'finished') return;
    if (this.atCap && this.item.problem) throw new RunError('memory holds no more; continue the file elsewhere');
    this.deaths = 0;
    this.openRun();
    void this.drive(false);
    await this.settle();
  }

  async step(): Promise<void> {
    if (this.stint || this.truePhase() === 'finished') return;
    this.openRun();
    await this.drive(true);
  }

  async pause(): Promise<void> {
    this.stint = undefined;
    this.run?.pause();
    await this.settle();
  }

  async backUp(levels: number): Promise<void> {
    this.openRun().backUp(levels);
    await (this.stint || this.run!.state.units.length === 0 ? this.settle() : this.drive(true));
  }

  async clearCombination(): Promise<void> {
    this.openRun().clearCombination();
    await this.settle();
  }

  /** The save as a file, as it stands at this moment. */
  file(): Promise<Blob> {
    void this.save();
    return this.item.file(this.header);
  }

  /** Pauses, saves what is not saved yet, and lets go of the workers and the lock. */
  async close(): Promise<void> {
    const paused = (this.stint || this.editTimer !== undefined || this.item.problem) && this.pause();
    this.run?.close();
    await paused;
    await this.item.close();
  }

  async save(): Promise<void> {
    clearTimeout(this.editTimer);
    this.editTimer = undefined;
    this.lastSave = performance.now();
    const [state, phase] = [this.trueState, this.truePhase()];
    const append = this.solutions.takeChunk();
    await this.item.write({
      append,
      tail: state && [progressRecord(state)],
      document: sessionDocument(this.header, this.wishes, this.solutions.chunkEnds),
      running: phase === 'running',
      summary: describeStanding(phase, this.search.goal, this.solutions.packing.partials, state && this.shownOf(state)),
      thumbnail: thumbnailOf(this.definition, this.solutions.packing, append[0], this.solutions.count),
    });
  }

  /** Refuses a goal or an engine that does not suit the definition. */
  private openRun(): SearchRun {
    const host = {
      openWorker: () => openSearchThread(() => this.tick()),
      onSolutions: (packed: Uint8Array) => {
        this.solutions.add(packed);
        if (this.solutions.waitingBytes >= CHUNK_BYTES) return this.save();
      },
    };
    this.run ??= new SearchRun(this.search, host, this.openedState);
    this.state ??= this.run.state;
    return this.run;
  }

  private async drive(singleStep: boolean): Promise<void> {
    const run = this.run!;
    const found = run.state.solutions;
    const nextCap = keepsSolutions(this.search.goal) ? (Math.floor(found / this.cap) + 1) * this.cap : Infinity;
    this.wishes = withOpenBatch(this.wishes, found);
    const stopAt = Math.min(nextCap, limitOf(this.wishes));
    this.failure = undefined;
    this.atCap = false;
    const stint = run.run({ workers: Math.max(preferences.workers, 1), stopAt, watch: true, singleStep });
    this.stint = stint;
    const error = await stint.then(
      () => undefined,
      (thrown) => thrown,
    );
    if (this.stint !== stint) return;
    if (isWorkerDeath(error) && ++this.deaths <= MOST_DEATHS) {
      notices.remark('A worker stopped and was replaced. No work is lost');
      return this.drive(singleStep);
    }
    this.stint = undefined;
    const { solutions, units } = run.state;
    if (units.length === 0) run.close();
    await this.settle();
    this.failure = error && messageOf(error);
    this.atCap = solutions >= nextCap && units.length > 0;
  }

  private tick(): void {
    if (!this.stint) return;
    const now = performance.now();
    if (now - this.lastSave >= this.saveMs) {
      this.saveMs = Math.min(2 * this.saveMs, SAVE_MS.most);
      void this.save();
    }
    if (now - this.lastUpdate < Math.max(preferences.screenMs, document.hidden ? HIDDEN_SCREEN_MS : 0)) return;
    this.update();
    this.onupdate();
  }

  private update(): void {
    const state = this.trueState;
    if (!state) return;
    this.state = this.shownOf(state);
    this.heldBack = state.solutions - this.state.solutions;
    if (!this.run) return;
    this.lastUpdate = performance.now();
    this.live = this.run.progress;
    this.meter.read(this.state.seconds, this.live);
  }

  private async settle(): Promise<void> {
    const phase = this.truePhase();
    await this.save();
    this.update();
    this.phase = phase;
  }

  private get trueState(): SearchState | undefined {
    return this.run?.state ?? this.openedState;
  }

  private shownOf(state: SearchState): SearchState {
    return { ...state, solutions: Math.min(state.solutions, limitOf(this.wishes)) };
  }

  private truePhase(): Phase {
    const [state, limit] = [this.trueState, limitOf(this.wishes)];
    if (!state) return 'ready';
    if (this.stint && state.solutions < limit) return 'running';
    return state.units.length === 0 && state.solutions <= limit ? 'finished' : 'paused';
  }
}
