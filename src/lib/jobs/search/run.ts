/**
 * Runs a search on any number of workers, for the page and the command line alike.
 *
 * Each report moves solutions out of the units and into `onSolutions` in one step, so `state` is right to save at any
 * moment, together with the solutions delivered until then. Stopping waits for nobody: the units are taken back as last
 * reported, and the slices still under way are dropped and done again later.
 */
import type { ImpactAverages, Plan } from '../../engine/engine';
import { forcedEngine, knownOptions, type SearchOptions } from '../../engine/options';
import { supports } from '../../engine/features';
import { SUB_SEARCH_FEATURES } from '../../engine/planning/sub-searches';
import { plansFor, samePlan } from '../../engine/planning/plans';
import { keepsSolutions } from '../../engine/goal';
import { reductionOf, startSearch, type Search, type SearchState } from '../../engine/search';
import { WHOLE_SEARCH, withoutLeaf } from '../../engine/units';
import type { Description } from '../../objects/object';
import type { Thread } from '../thread';
import { Memory } from './memory';
import { WorkerPool, type PooledWorker } from './pool';
import { Planner } from './planner';
import type { Order, Report, ScoutReport, SearchWorker } from './protocol';
import { Allowance } from './scouting/allowance';
import { Tally } from './tally';
import { scaled, type Spread } from './time-left';

export interface Host {
  openWorker(index: number): Thread<SearchWorker>;
  /** New results, packed. The worker that found them waits for a promise, so a slow consumer holds the search back. */
  onSolutions(packed: Uint8Array, descriptions?: Description[]): void | Promise<void>;
  /** The workers are to describe the objects that they find, which is too much work for the one thread that takes them all. */
  describes?: boolean;
}

export interface RunSettings {
  workers: number;
  /** Stop once there are this many solutions in all. One slice may bring more. */
  stopAt?: number;
  /** How many of the results so far do not count toward that. */
  passedOver?(): number;
  /** Someone is looking: keep `progress.current` and the time left up to date. */
  watch?: boolean;
  /** Make one decision and stop. */
  singleStep?: boolean;
  /** Slices asked of each worker at once. With two, the default, it never waits for a busy page. */
  slicesAhead?: number;
}

/** `finished` means that no units are left; see `isExhausted` for whether that proves anything. */
export type Ending = 'finished' | 'enough' | 'paused';

export interface Progress {
  plan: Plan;
  /** The engine's steps since this run was made. */
  work: number;
  /** The share that is done and the wall seconds left, once there is an estimate. */
  fraction?: number;
  secondsLeft?: Spread;
  /** The cells of the first worker's partial. */
  current?: Uint8Array;
  impact?: ImpactAverages;
  /** What the scouts are doing, while the search itself has found nothing. */
  scouting?: Pick<ScoutReport, 'trying' | 'ruledOut'>;
}

/** In seconds of the search's own time. */
const SCOUTS_BEFORE_RACE = 2;

interface OpenCall {
  settings: RunSettings;
  end(ending: Ending): void;
  fail(error: unknown): void;
}

export class SearchRun {
  private readonly pool: WorkerPool;
  private readonly tally: Tally;
  private planner!: Planner;
  private memory: Memory;
  /** There is none where scouts are of no use, or would be against the user's wishes. */
  private allowance: Allowance | undefined;
  private seen: Pick<Progress, 'work' | 'current' | 'impact' | 'scouting'> = { work: 0 };

  /** The call to `run` that is open, and when its time was last added up. */
  private call: OpenCall | undefined;
  private clock = 0;
  /** Raised whenever the units are taken back, which makes the reports under way stale. */
  private epoch = 0;
  /** Workers with nothing to do wait for the next report. */
  private sleepers: (() => void)[] = [];

  /** Refuses options that force an engine that cannot take the search. */
  constructor(
    readonly search: Search,
    private readonly host: Host,
    state?: SearchState,
    options = knownOptions(search.definition.options),
  ) {
    const { units, deadEnds, ...tally } = state ?? startSearch(search, options);
    this.memory = new Memory(search.goal, deadEnds);
    this.tally = new Tally(search, tally);
    this.pool = new WorkerPool([...units], (index) => host.openWorker(index));
    this.follow(options, plansFor(search.definition, search.goal, options), tally.plan);
  }

  get state(): SearchState {
    return {
      ...this.tally.state,
      seconds: this.seconds,
      units: this.pool.units,
      plan: this.planner.plan,
      deadEnds: this.call || this.pool.isEmpty ? undefined : this.memory.weightiest,
    };
  }

  get progress(): Progress {
    const { plan, fraction, remaining } = this.planner;
    const secondsLeft = remaining && scaled(remaining, 1 / Math.max(this.pool.workers.length, 1));
    return { ...this.seen, plan, fraction, secondsLeft, scouting: this.isScouting ? this.seen.scouting : undefined };
  }

  /** A search for objects that goes on from a save must be shown those found before, or it delivers them again. */
  recognise(packed: Uint8Array): void {
    this.tally.recognise(packed);
  }

  /** Searches until it ends or is paused. If it fails, `state` is still whole, and `run` may be called again. */
  run(settings: RunSettings): Promise<Ending> {
    this.pause();
    return new Promise((end, fail) => {
      this.call = { settings, end, fail };
      this.clock = performance.now();
      this.reorganise(() => {});
    });
  }

  pause(): void {
    this.stop()?.end('paused');
  }

  /** Pauses, and ends the workers. They are started again by `run`, with only the dead ends that they shared. */
  close(): void {
    this.pause();
    this.pool.resize(0);
    this.memory.noteFreshWorkers();
  }

  /** Takes effect at once, also while running. */
  setOptions(options: SearchOptions): void {
    const plans = plansFor(this.search.definition, this.search.goal, options);
    this.reorganise(() => this.follow(options, plans, this.planner.plan));
  }

  /** Throws away what lies under the last `levels` open decisions of the first worker. */
  backUp(levels: number): void {
    this.reorganise(() => {
      for (let level = 0; level < levels && this.pool.queue.length > 0; level++) {
        const rest = withoutLeaf(this.pool.queue.shift()!);
        if (rest) this.pool.queue.unshift(rest);
        this.tally.state.skipped = true;
      }
    });
  }

  /** A search that only combines has already passed over what agreed with the old combination. */
  clearCombination(): void {
    this.reorganise(() => {
      this.tally.state.skipped ||= this.search.goal === 'combine' && this.tally.state.combination !== undefined;
      this.tally.state.combination = undefined;
    });
  }

  private get seconds(): number {
    return this.tally.state.seconds + (this.call ? (performance.now() - this.clock) / 1000 : 0);
  }

  /** How many more results the open call asks for. */
  private get wanted(): number {
    const { stopAt = Infinity, passedOver } = this.call?.settings ?? {};
    return stopAt + (passedOver?.() ?? 0) - this.tally.state.solutions;
  }

  private get isScouting(): boolean {
    return this.allowance !== undefined && !this.allowance.isOver && this.tally.takesScouted;
  }

  /** Goes on with the last plan if the options allow it. A unit of a split keeps to its share, and its plan. */
  private follow(options: SearchOptions, plans: Plan[], last: Plan | undefined): void {
    const { search } = this;
    const { state } = this.tally;
    const plan = plans.find((each) => last && samePlan(each, last)) ?? plans[0];
    if (last && !samePlan(plan, last)) state.chosen = false;
    if (!last || !samePlan(plan, last)) this.memory = new Memory(search.goal);
    const isFree = !forcedEngine(options) && !search.part;
    const isFirstGuess =
      plan === plans[0] && JSON.stringify(state.reduction) === JSON.stringify(reductionOf(search, plan));
    const isInherited = isFree && state.seconds > 0 && !(state.chosen ?? isFirstGuess);
    this.planner = new Planner(plan, plans, isInherited ? state.seconds : undefined);
    const scouts = isFree && keepsSolutions(search.goal) && supports(SUB_SEARCH_FEATURES, search.definition);
    this.allowance = scouts ? new Allowance(search.definition) : undefined;
  }

  private stop(): OpenCall | undefined {
    const { call } = this;
    this.tally.state.seconds = this.seconds;
    this.call = undefined;
    this.recall();
    return call;
  }

  private recall(): void {
    this.epoch++;
    this.pool.recall();
    this.planner.forgetStudy();
    this.wake();
  }

  private wake(): void {
    for (const sleeper of this.sleepers.splice(0)) sleeper();
  }

  /** Makes a change while nobody holds any units, and then sets the workers going again if a call to `run` is open. */
  private reorganise(change: () => void): void {
    this.recall();
    change();
    if (!this.call || this.endIfDone()) return;
    const { epoch, search, tally } = this;
    const { workers, singleStep, slicesAhead = 2 } = this.call.settings;
    const { reduction, earlier, solutions, smallest, combination } = tally.state;
    const setup = { search, plan: this.planner.plan, reduction, earlier, solutions, smallest, combination };
    const work = async (worker: PooledWorker, workerIndex: number): Promise<void> => {
      await worker.thread.api.open({ ...setup, workerIndex, bell: this.pool.bell, describes: this.host.describes });
      await Promise.all(Array.from({ length: singleStep ? 1 : slicesAhead }, () => this.drive(worker, epoch)));
    };
    const workAll = async (): Promise<void> => {
      this.pool.resize(workers);
      await Promise.all(this.pool.workers.slice(0, singleStep ? 1 : workers).map(work));
    };
    workAll().catch((error) => {
      if (epoch !== this.epoch) return;
      const call = this.stop();
      this.pool.resize(0);
      call?.fail(error);
    });
  }

  private async drive(worker: PooledWorker, epoch: number): Promise<void> {
    while (epoch === this.epoch) {
      // Most units end at once, so an order behind one that brings some would mostly be wasted.
      if (worker.sent.at(-1)?.length) {
        await worker.answer;
        continue;
      }
      const order = this.orderFor(worker);
      if (!order) {
        this.pool.callForWork(this.planner.standing.traits);
        await new Promise<void>((resolve) => this.sleepers.push(resolve));
        continue;
      }
      const report = await (worker.answer = worker.thread.api.search(order));
      if (epoch !== this.epoch) return;
      const delivered = this.commit(worker, report);
      if (!this.endIfDone(order.singleStep)) this.reconsider(report);
      this.wake();
      await delivered;
    }
  }

  private orderFor(worker: PooledWorker): Order | undefined {
    const { stopAt = Infinity, watch = false, singleStep } = this.call!.settings;
    // The first worker is the one that is watched, so the last one scouts.
    const mayScout = this.isScouting && !singleStep && worker === this.pool.workers.at(-1);
    const scout = mayScout ? this.allowance!.due(this.planner.standing) : undefined;
    const units = this.pool.deal(worker, scout !== undefined);
    if (!units) return undefined;
    const { smallest, combination } = this.tally.state;
    const leads = worker === this.pool.leader;
    const occasion = { watched: watch, racing: this.mayRace(stopAt) };
    const study = leads && !singleStep ? this.planner.request(() => this.pool.units, occasion) : undefined;
    const { traits } = this.planner.standing;
    const wantsWork = this.pool.wantsWork(traits);
    return {
      units,
      share: wantsWork && !singleStep,
      memory: this.memory.lend(this.pool.workers.length),
      milliseconds: wantsWork || (watch && leads) ? undefined : this.pool.sliceFor(traits),
      wanted: this.wanted,
      singleStep,
      watch: watch && leads,
      smallest,
      combination: this.search.goal === 'combine' ? combination : undefined,
      study,
      scout,
    };
  }

  /** A race compares times for the whole search. They say little about a solver's first find, or one in a roomy box. */
  private mayRace(stopAt: number): boolean {
    const { spent, traits } = this.planner.standing;
    const isScoutsTurn = this.isScouting && this.allowance!.isRoomy && spent < SCOUTS_BEFORE_RACE;
    return !this.search.part && !isScoutsTurn && (stopAt === Infinity || traits.walksInOrder);
  }

  private commit(worker: PooledWorker, report: Report): void | Promise<void> {
    const { seen } = this;
    const { current = seen.current, impact = seen.impact, scouting } = report;
    this.pool.receive(worker, report);
    this.planner.addTime(report.seconds);
    if (scouting) this.allowance?.charge(scouting);
    this.seen = {
      work: seen.work + report.work,
      current,
      impact,
      scouting: scouting?.trying ? scouting : seen.scouting,
    };
    const { packed, descriptions } = this.tally.add(report);
    if (packed.length > 0) return this.host.onSolutions(packed, descriptions);
  }

  private endIfDone(stepped = false): boolean {
    const enough = this.wanted <= 0;
    const ending = this.pool.isEmpty ? 'finished' : enough ? 'enough' : stepped ? 'paused' : undefined;
    if (ending) this.stop()?.end(ending);
    return ending !== undefined;
  }

  /** A scout that has gone through the whole search has either proved that nothing is left, or found the way to do it. */
  private reconsider({ findings, scouting }: Report): void {
    const { planner } = this;
    const ended = scouting?.ended;
    if (ended?.isEmpty) return this.reorganise(() => (this.pool.queue = []));
    if (ended && !samePlan(ended.plan, planner.plan)) return this.beginAfresh(planner.changeTo(ended.plan));
    const plan = (findings && planner.consider(findings)) ?? planner.leaveInherited();
    if (plan) this.beginAfresh(plan);
  }

  /** Units cut in one order are dear to search in another, so a new plan starts from the whole search. */
  private beginAfresh(plan: Plan): void {
    this.reorganise(() => {
      const { pool, search } = this;
      const { state } = this.tally;
      const mayRepeat = state.solutions > 0 && (search.goal === 'list' || search.goal === 'count');
      if (mayRepeat) state.earlier = [...state.earlier, { reduction: state.reduction, units: pool.queue }];
      state.reduction = reductionOf(search, plan);
      state.chosen = true;
      this.memory = new Memory(search.goal);
      pool.queue = [WHOLE_SEARCH];
    });
  }
}
