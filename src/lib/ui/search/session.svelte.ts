/**
 * One saved search while it is open: its definition, its run, and its saving.
 *
 * Every save writes the new solutions and the units left in one transaction, so whenever the tab dies, what is stored
 * owes exactly the solutions that it does not hold. `phase` changes only once the change has been saved.
 */
import type { Definition } from '../../engine/definition';
import { objectAt } from '../../engine/distinct/objects';
import { knownOptions } from '../../engine/options';
import type { Checks } from '../../engine/results/claim';
import { Packing } from '../../engine/results/packing';
import { plansFor } from '../../engine/planning/plans';
import { distinctionIn, keepsSolutions, type Aim } from '../../engine/goal';
import type { Search, SearchState } from '../../engine/search';
import type { Names } from '../../formats/objects/names';
import { makeDefinition } from '../../formats/search/definition';
import { progressRecord, saveHeader } from '../../formats/search/save';
import { sessionDocument, type StoredSession, type Wishes } from '../../formats/search/session';
import { SearchRun, type Progress } from '../../jobs/search/run';
import { messageOf, RunError } from '../../life/errors';
import type { Change } from '../../storage/item';
import { Solutions } from '../../storage/solutions';
import { despiteDeaths } from '../dead-workers';
import { fileName } from '../page/output';
import type { Saving, Work } from '../saved/saving.svelte';
import { limitOf, withBatchSize, withOpenBatch } from './batches';
import { describeStanding, thumbnailOf, type Phase } from './describe';
import { Meter } from './meter.svelte';
import { CORES, preferences } from './preferences.svelte';
import { screenInterval } from './screen-rate';
import { openSearchThread } from './threads';

/** The time between saves doubles from the first to the second, so that even a short visit keeps its work. */
const SAVE_MS = { first: 125, most: 2000 };
/** Solutions that wait for a save hold the search back once they take this much. */
export const CHUNK_BYTES = 2 ** 18;
export const SAVE_EXTENSION = 'lifesmith';
const MOST_STORED = { solutions: 1_000_000, bytes: 2 ** 27 };
/** A hidden tab shows only its title. */
const HIDDEN_SCREEN_MS = 1000;
/** Saving a drawing takes time in proportion to its size, so a large one waits for a lull in the editing. */
const CELLS_PER_MS_OF_DELAY = 500;

const OBJECTS_AT_ONCE = 2000;

export class Session implements Work {
  readonly meter = new Meter();

  search: Search;
  wishes: Wishes;
  checks: Checks | undefined;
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
  /** It paused for the object with this number, which is in no list. */
  stoppedFor = $state<number>();
  /** Called after each update of the screen while it runs. */
  onupdate = (): void => {};
  /** Called once it has stopped running and is saved. */
  onstop = (): void => {};

  private readonly header = $derived.by(() => saveHeader(this.search));
  private run: SearchRun | undefined;
  /** Stands for the open call to the run, while there is one. */
  private call: symbol | undefined;
  /** How many of the stored objects the run knows, and what it looks new ones up in. */
  private recognised = 0;
  private names: Names | undefined;
  private lastUpdate = 0;
  private lastSave = 0;
  private saveMs = SAVE_MS.first;

  constructor(
    readonly saving: Saving,
    { search, wishes, chunkEnds, checks }: StoredSession,
    private readonly openedState?: SearchState,
  ) {
    this.search = $state.raw(search);
    this.wishes = $state.raw(wishes);
    this.checks = $state.raw(checks);
    this.solutions = $state.raw(new Solutions(saving.item, new Packing(search.definition), chunkEnds));
    this.phase = $state(this.truePhase());
    this.update();
  }

  get definition(): Definition {
    return this.search.definition;
  }

  get name(): string {
    return this.saving.name;
  }

  get aim(): Aim {
    return { goal: this.search.goal, batch: this.wishes.batch, unlisted: this.wishes.unlisted };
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
  redefine(definition: Definition, { goal, batch, unlisted }: Aim): void {
    this.search = { definition, goal };
    this.wishes = { ...this.wishes, batch, unlisted, batchEnd: undefined };
    this.solutions = new Solutions(this.saving.item, new Packing(definition));
    void this.saving.edited(definition.cells.length / CELLS_PER_MS_OF_DELAY);
  }

  /** Refuses an engine that cannot take the search. */
  async setOptions(options: Definition['options']): Promise<void> {
    plansFor(this.definition, this.search.goal, knownOptions(options));
    this.run?.setOptions(knownOptions(options));
    this.search = { ...this.search, definition: { ...this.definition, options } };
    await this.settle();
  }

  async noteCopyToFile(): Promise<void> {
    this.wishes = { ...this.wishes, copied: Date.now() };
    await this.saving.save();
  }

  async noteChecks(passed: Checks): Promise<void> {
    this.checks = { ...this.checks, ...passed };
    await this.saving.edited();
  }

  async setPauses({ batch, unlisted }: Omit<Aim, 'goal'>): Promise<void> {
    this.wishes = withBatchSize({ ...this.wishes, unlisted }, batch, this.trueState?.solutions ?? 0);
    this.applySettings();
    await this.settle();
  }

  /** Lets a running search take up a new number of workers or solutions. */
  applySettings(): void {
    if (this.call) void this.drive(false);
  }

  opened(carriesOn: boolean): unknown {
    return carriesOn && this.start();
  }

  /** Both starts and continues. */
  async start(): Promise<void> {
    if (this.call || this.truePhase() === 'finished') return;
    if (this.atCap && this.saving.problem) throw new RunError('memory holds no more; continue the file elsewhere');
    this.openRun();
    void this.drive(false);
    await this.settle();
  }

  async step(): Promise<void> {
    if (this.call || this.truePhase() === 'finished') return;
    this.openRun();
    await this.drive(true);
  }

  async pause(): Promise<void> {
    this.call = undefined;
    this.run?.pause();
    await this.settle();
  }

  async backUp(levels: number): Promise<void> {
    this.openRun().backUp(levels);
    await (this.call || this.run!.state.units.length === 0 ? this.settle() : this.drive(true));
  }

  async clearCombination(): Promise<void> {
    this.openRun().clearCombination();
    await this.settle();
  }

  /** A search that has not started is only its definition. */
  async file(): Promise<File> {
    if (!this.state) return new File([makeDefinition(this.definition, this.aim)], fileName(this.name, 'json'));
    await this.saving.save();
    const save = await this.saving.item.file(saveHeader(this.search, this.wishes.batch));
    return new File([save], fileName(this.name, SAVE_EXTENSION));
  }

  close(): void {
    this.call = undefined;
    this.run?.close();
  }

  draft(): object {
    return sessionDocument(this.header, this.wishes, this.solutions.chunkEnds, this.checks);
  }

  encode(): Change {
    this.lastSave = performance.now();
    const [state, phase] = [this.trueState, this.truePhase()];
    const append = this.solutions.takeChunk();
    return {
      append,
      tail: state && [progressRecord(state, this.search)],
      document: this.draft(),
      running: phase === 'running',
      summary: describeStanding(phase, this.search.goal, this.solutions.packing.partials, state && this.shownOf(state)),
      thumbnail: thumbnailOf(this.definition, this.solutions.packing, append[0], this.solutions.count),
    };
  }

  /** Refuses a goal or an engine that does not suit the definition. */
  private openRun(): SearchRun {
    const host = {
      openWorker: () => openSearchThread(() => this.tick()),
      onSolutions: (packed: Uint8Array) => {
        this.solutions.add(packed);
        this.recognised = this.solutions.count;
        if (this.wishes.unlisted) this.stopAtUnlisted(packed);
        if (this.solutions.waitingBytes >= CHUNK_BYTES) return this.saving.save();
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
    this.stoppedFor = undefined;
    const call = (this.call = Symbol());
    const settings = { workers: Math.max(preferences.workers, 1), stopAt, watch: true, singleStep };
    const error = await despiteDeaths(async () => {
      if (distinctionIn(this.search.goal)) await this.prepareForObjects(run);
      return this.call === call && run.run(settings);
    }).then(
      () => undefined,
      (thrown) => thrown,
    );
    if (this.call !== call) return;
    this.call = undefined;
    const { solutions, units } = run.state;
    if (units.length === 0) run.close();
    await this.settle();
    this.failure = error && messageOf(error);
    this.atCap = solutions >= nextCap && units.length > 0;
  }

  private async prepareForObjects(run: SearchRun): Promise<void> {
    const { solutions } = this;
    while (this.recognised < solutions.count) {
      const first = this.recognised;
      const packed = await solutions.read(first, OBJECTS_AT_ONCE);
      run.recognise(packed);
      this.recognised = Math.max(this.recognised, first + solutions.packing.count(packed));
      if (this.recognised < solutions.count) await new Promise((resolve) => setTimeout(resolve));
    }
    if (this.wishes.unlisted) this.names = await (await import('../objects/lists.svelte')).lists.load();
  }

  /** For the newest results. */
  private stopAtUnlisted(packed: Uint8Array): void {
    const { packing, count } = this.solutions;
    for (let index = 0; this.names && index < packing.count(packed); index++) {
      if (this.names.recognise(objectAt(packing, packed, index)).listed) continue;
      this.stoppedFor = count - packing.count(packed) + index;
      return this.run!.pause();
    }
  }

  private tick(): void {
    if (!this.call) return;
    const now = performance.now();
    if (now - this.lastSave >= this.saveMs) {
      this.saveMs = Math.min(2 * this.saveMs, SAVE_MS.most);
      this.lastSave = now;
      void this.saving.save();
    }
    const interval = screenInterval(preferences.screenMs, preferences.workers, CORES, this.state?.seconds ?? 0);
    if (now - this.lastUpdate < Math.max(interval, document.hidden ? HIDDEN_SCREEN_MS : 0)) return;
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
    await this.saving.edited();
    this.update();
    const wasRunning = this.running;
    this.phase = phase;
    if (wasRunning && !this.running) this.onstop();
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
    if (this.call && state.solutions < limit) return 'running';
    return state.units.length === 0 && state.solutions <= limit ? 'finished' : 'paused';
  }
}
