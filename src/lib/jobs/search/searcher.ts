/** One worker's side of a search: it holds some units, and runs an engine over them a slice at a time. */
import { SharedDeadEnds } from '../../engine/backtracking/shared-dead-ends';
import { buildEngine } from '../../engine/planning/plans';
import { cellsOf, compile, type Problem } from '../../engine/problem/problem';
import { SLICE_MS } from '../thread';
import { answers } from './bell';
import { Collector, NO_RESULTS } from './collector';
import type { Findings, Order, Report, SearchWorker, Setup } from './protocol';
import { Pruner } from './pruner';
import { Scouts } from './scouting/scouts';
import { study, type Effort } from './study';
import { Walk } from './walk';

/** It serves one search all its life. */
export class Searcher implements SearchWorker {
  private readonly walk = new Walk();
  private setup!: Setup;
  private problem!: Problem;
  private collector!: Collector;
  /** The cells of each candidate in turn. */
  private candidate: Uint8Array | undefined;
  private spent!: Effort;
  private scouts: Scouts | undefined;
  private pruner: Pruner | undefined;

  /** On a large field it takes several slices to get ready, and a scout may make it needless. */
  private building: Generator<void> | undefined;
  private studying: Generator<void, Findings> | undefined;
  /** Whether the slice at hand is to end with a piece given away. */
  private shares = false;

  open(setup: Setup): void {
    this.walk.clear();
    if (!this.canKeepEngine(setup)) this.walk.use(undefined);
    // What a scout found may have been in a slice that was dropped.
    if (this.scouts?.hasFound && setup.solutions === 0) this.scouts = undefined;
    this.setup = setup;
    this.building = this.build(setup);
    this.studying = undefined;
  }

  search(order: Order): Report {
    const { walk } = this;
    walk.add(order.units);
    this.shares = order.share;
    const mustBeReady = order.singleStep || order.study;
    const isScouting = order.scout && !mustBeReady && !this.studying;
    const done = isScouting
      ? this.scoutSlice(order)
      : this.buildSlice(mustBeReady ? Infinity : SLICE_MS) && this.ownSlice(order);
    const isStudying = this.studying !== undefined;
    // A study can take many seconds, for which the other workers must not wait.
    const given = this.shares ? (walk.giveAway() ?? (isStudying ? walk.giveUp() : undefined)) : undefined;
    return { ...NO_RESULTS, work: 0, seconds: 0, ...done, units: walk.units, given, isStudying };
  }

  /** An engine that was narrowed by results that the run never took in has ruled out too much. */
  private canKeepEngine({ search, plan, reduction, smallest = Infinity }: Setup): boolean {
    if (
      !this.walk.engine ||
      this.pruner?.hasNarrowed ||
      JSON.stringify([plan, reduction]) !== JSON.stringify([this.setup.plan, this.setup.reduction])
    ) {
      return false;
    }
    return search.goal === 'combine' ? !this.collector.combination : this.collector.smallest >= smallest;
  }

  private *build(setup: Setup): Generator<void> {
    this.problem ??= compile(setup.search.definition, setup.search.goal);
    yield;
    this.collector = new Collector(setup);
    yield;
    if (!this.walk.engine) {
      this.walk.use(yield* buildEngine(this.problem, setup.reduction, setup.plan, setup.workerIndex));
      this.pruner = this.problem.distinction && new Pruner(this.problem, this.walk, setup.plan);
      this.spent = { work: 0, spared: 0, seconds: 0, collecting: 0, lately: { work: 0, seconds: 0 } };
    }
    this.narrow();
  }

  /** Whether the engine is ready. */
  private buildSlice(milliseconds: number): true | undefined {
    for (const end = performance.now() + milliseconds; this.building && performance.now() < end;) {
      if (this.building.next().done) this.building = undefined;
    }
    return this.building ? undefined : true;
  }

  private scoutSlice(order: Order): Partial<Report> {
    this.scouts ??= new Scouts(this.setup.search);
    return this.scouts.slice(order, this.setup.plan);
  }

  private ownSlice(order: Order): Partial<Report> {
    const { problem, walk } = this;
    const engine = walk.engine!;
    if (this.collector.hear(order)) this.narrow();
    if (engine.deadEnds && order.memory) {
      engine.deadEnds.shared = new SharedDeadEnds(order.memory.buffer);
      engine.deadEnds.readsShared = order.memory.isWorthReading;
    }
    if (order.study) this.beginStudy(order.study);
    const before = { ...this.spent };
    const findings = this.studying ? this.studySlice() : this.searchSlice(order);
    const furthest = this.studying ? undefined : engine.furthest();
    return {
      ...this.collector.gather(),
      work: this.spent.work - before.work,
      seconds: this.spent.seconds - before.seconds,
      current: order.watch && walk.isInUnit ? cellsOf(problem, engine.values()) : undefined,
      furthest: furthest && cellsOf(problem, furthest),
      impact: engine.impact,
      findings,
    };
  }

  private narrow(): void {
    this.walk.narrow(this.collector.narrowingOf(this.problem));
  }

  private searchSlice({ wanted, singleStep, milliseconds = SLICE_MS }: Order): undefined {
    const { walk, collector } = this;
    const engine = walk.engine!;
    const start = performance.now();
    const { work, deadEnds } = engine;
    collector.wanted = wanted;
    const spared = deadEnds?.spared ?? 0;
    while (performance.now() - start < milliseconds && collector.count < wanted && !walk.isOver) {
      if (walk.advance(singleStep ? 1 : undefined) === 'found') this.collect();
      if (singleStep && walk.isInUnit) break;
      if (this.answersBell()) break;
    }
    this.spent.spared += (deadEnds?.spared ?? 0) - spared;
    this.addEffort(engine.work - work, (performance.now() - start) / 1000);
  }

  private answersBell(): boolean {
    const isAsked = !this.walk.isOver && answers(this.setup.bell);
    this.shares ||= isAsked;
    return isAsked;
  }

  private collect(): void {
    const start = performance.now();
    if (this.pruner) this.pruner.collect(this.collector);
    else this.collector.offer((this.candidate = cellsOf(this.problem, this.walk.engine!.values(), this.candidate)));
    this.spent.collecting += (performance.now() - start) / 1000;
    this.narrow();
  }

  private addEffort(work: number, seconds: number): void {
    const { spent } = this;
    spent.work += work;
    spent.seconds += seconds;
    spent.lately.work += work * spent.seconds ** 2;
    spent.lately.seconds += seconds * spent.seconds ** 2;
  }

  /** The study borrows the engine, with all that it remembers. */
  private beginStudy(request: NonNullable<Order['study']>): void {
    const { walk, problem, spent } = this;
    const { search, plan } = this.setup;
    walk.leaveUnit();
    const narrowing = this.collector.narrowingOf(problem);
    this.studying = study({ search, problem, plan, engine: walk.engine!, spent, narrowing }, request);
  }

  private studySlice(): Findings | undefined {
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const { done, value } = this.studying!.next();
      if (!done) continue;
      this.studying = undefined;
      return value;
    }
    return undefined;
  }
}
