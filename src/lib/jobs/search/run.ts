/**
 * Runs a search on any number of workers, for the page and the command line alike.
 *
 * Each report moves solutions out of the units and into `onSolutions` in one step, so `state` is right to save at any
 * moment, together with the solutions delivered until then. Stopping waits for nobody: the units are taken back as last
 * reported, and the slices still under way are dropped and done again later.
 */
import type { ImpactAverages, Plan } from '../../engine/engine';
import { knownOptions, type SearchOptions } from '../../engine/options';
import { Packing } from '../../engine/results/packing';
import { plansFor, samePlan, traitsOf } from '../../engine/planning/plans';
import { reductionOf, startSearch, type Search, type SearchState } from '../../engine/search';
import { WHOLE_SEARCH, withoutLeaf } from '../../engine/units';
import type { Thread } from '../thread';
import { WorkerPool, type PooledWorker } from './pool';
import { isFurther } from './furthest';
import { combined } from './collector';
import { Planner } from './planner';
import type { Order, Report, SearchWorker } from './protocol';
import { scaled, type Spread } from './time-left';

export interface Host {
  openWorker(): Thread<SearchWorker>;
  /** New results, packed. The worker that found them waits for a promise, so a slow consumer holds the search back. */
  onSolutions(packed: Uint8Array): void | Promise<void>;
}

export interface RunSettings {
  workers: number;
  /** Stop once there are this many solutions in all. One slice may bring more. */
  stopAt?: number;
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
}

interface OpenCall {
  settings: RunSettings;
  end(ending: Ending): void;
  fail(error: unknown): void;
}

export class SearchRun {
  private readonly pool: WorkerPool;
  private readonly packing: Packing;
  private planner: Planner;
  private tally: Omit<SearchState, 'units'>;
  private seen: Pick<Progress, 'work' | 'current' | 'impact'> = { work: 0 };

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
    const { units, ...tally } = state ?? startSearch(search, options);
    this.tally = tally;
    this.pool = new WorkerPool([...units], () => host.openWorker());
    this.packing = new Packing(search.definition);
    this.planner = this.plannerFor(options, tally.plan);
  }

  get state(): SearchState {
    const running = this.call ? (performance.now() - this.clock) / 1000 : 0;
    return { ...this.tally, seconds: this.tally.seconds + running, units: this.pool.units, plan: this.planner.plan };
  }

  get progress(): Progress {
    const { plan, fraction, remaining } = this.planner;
    const secondsLeft = remaining && scaled(remaining, 1 / Math.max(this.pool.workers.length, 1));
    return { ...this.seen, plan, fraction, secondsLeft };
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

  /** Pauses, and ends the workers. They are started again by `run`, without what they had learned. */
  close(): void {
    this.pause();
    this.pool.resize(0);
  }

  /** Takes effect at once, also while running. */
  setOptions(options: SearchOptions): void {
    const planner = this.plannerFor(options, this.planner.plan);
    this.reorganise(() => (this.planner = planner));
  }

  /** Throws away what lies under the last `levels` open decisions of the first worker. */
  backUp(levels: number): void {
    this.reorganise(() => {
      for (let level = 0; level < levels && this.pool.queue.length > 0; level++) {
        const rest = withoutLeaf(this.pool.queue.shift()!);
        if (rest) this.pool.queue.unshift(rest);
        this.tally.skipped = true;
      }
    });
  }

  /** A search that only combines has already passed over what agreed with the old combination. */
  clearCombination(): void {
    this.reorganise(() => {
      this.tally.skipped ||= this.search.goal === 'combine' && this.tally.combination !== undefined;
      this.tally.combination = undefined;
    });
  }

  private plannerFor(options: SearchOptions, last: Plan | undefined): Planner {
    const plans = plansFor(this.search.definition, this.search.goal, options);
    return new Planner(plans.find((plan) => last && samePlan(plan, last)) ?? plans[0], plans);
  }

  private stop(): OpenCall | undefined {
    const { call } = this;
    this.tally.seconds = this.state.seconds;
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
    const { reduction, earlier, smallest, combination } = tally;
    const setup = { search, plan: this.planner.plan, reduction, earlier, smallest, combination };
    const work = async (worker: PooledWorker, workerIndex: number): Promise<void> => {
      await worker.thread.api.open({ ...setup, workerIndex });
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
      const order = this.orderFor(worker);
      if (!order) {
        await new Promise<void>((resolve) => this.sleepers.push(resolve));
        continue;
      }
      const report = await worker.thread.api.search(order);
      if (epoch !== this.epoch) return;
      const delivered = this.commit(worker, report);
      if (!this.endIfDone(order.singleStep) && report.findings) this.replan(this.planner.consider(report.findings));
      this.wake();
      await delivered;
    }
  }

  private orderFor(worker: PooledWorker): Order | undefined {
    const units = this.pool.deal(worker);
    if (!units) return undefined;
    const { stopAt = Infinity, watch = false, singleStep } = this.call!.settings;
    const { solutions, smallest, combination } = this.tally;
    const leads = worker === this.pool.leader;
    // The planner compares times for the whole search, which say little about a solver's first find.
    const racing = !this.search.part && (stopAt === Infinity || traitsOf(this.planner.plan).walksInOrder);
    return {
      units,
      share: this.pool.wantsWork && !singleStep,
      news: this.pool.workers.length > 1 ? worker.news.splice(0) : undefined,
      wanted: stopAt - solutions,
      singleStep,
      watch: watch && leads,
      smallest,
      combination: this.search.goal === 'combine' ? combination : undefined,
      study: leads && !singleStep ? this.planner.request(() => this.pool.units, { watched: watch, racing }) : undefined,
    };
  }

  private commit(worker: PooledWorker, report: Report): void | Promise<void> {
    const { tally, seen } = this;
    const { combination, furthest, current = seen.current, impact } = report;
    this.pool.receive(worker, report);
    this.planner.addTime(report.seconds);
    this.seen = { work: seen.work + report.work, current, impact };
    if (combination) tally.combination = combined(tally.combination, combination);
    if (furthest && isFurther(this.search.definition, furthest, tally.furthest)) tally.furthest = furthest;
    // Another worker may have found something as small in the meantime.
    const outdone = report.populations.filter((population) => population >= (tally.smallest ?? Infinity)).length;
    if (outdone < report.populations.length) tally.smallest = report.populations.at(-1);
    tally.solutions += report.count - outdone;
    const packed = report.packed.subarray(outdone * this.packing.size);
    if (packed.length > 0) return this.host.onSolutions(packed);
  }

  private endIfDone(stepped = false): boolean {
    const enough = this.tally.solutions >= (this.call?.settings.stopAt ?? Infinity);
    const ending = this.pool.units.length === 0 ? 'finished' : enough ? 'enough' : stepped ? 'paused' : undefined;
    if (ending) this.stop()?.end(ending);
    return ending !== undefined;
  }

  /** Units cut in one order are dear to search in another, so a new plan starts from the whole search. */
  private replan(plan: Plan | undefined): void {
    if (!plan) return;
    this.reorganise(() => {
      const { tally, pool, search } = this;
      const mayRepeat = tally.solutions > 0 && (search.goal === 'list' || search.goal === 'count');
      if (mayRepeat) tally.earlier = [...tally.earlier, { reduction: tally.reduction, units: pool.queue }];
      tally.reduction = reductionOf(search, plan);
      pool.queue = [WHOLE_SEARCH];
    });
  }
}
