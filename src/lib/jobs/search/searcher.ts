/** One worker's side of a search: it holds some units, and runs an engine over them a slice at a time. */
import type { Engine } from '../../engine/engine';
import { makeEngine } from '../../engine/planning/plans';
import { cellsOf, compile, type Problem } from '../../engine/problem/problem';
import { halve, joined, leafOf, withoutLeaf, type Unit } from '../../engine/units';
import { SLICE_MS } from '../thread';
import { combined, Collector, narrows } from './collector';
import type { Findings, Order, Report, SearchWorker, Setup } from './protocol';
import { study, type Effort } from './study';

/** The engine is asked for about this much time's work at once. */
const STRIDE_MS = 2;
const FIRST_BUDGET = 64;

/** It serves one search all its life. */
export class Searcher implements SearchWorker {
  private setup!: Setup;
  private problem!: Problem;
  private engine!: Engine;
  private collector!: Collector;
  private budget = FIRST_BUDGET;

  /** The units not begun, the next one last, and the plain one that the engine is in. */
  private waiting: Unit[] = [];
  private taken: Unit | undefined;
  /** Whether the leaf of the engine's path is a candidate that has been dealt with. */
  private leafDone = false;

  private studying: Generator<void, Findings> | undefined;
  private spent!: Effort;

  open(setup: Setup): void {
    this.problem ??= compile(setup.search.definition);
    if (!this.canKeepEngine(setup)) {
      this.engine = makeEngine(this.problem, setup.reduction, setup.plan, setup.workerIndex);
      this.budget = FIRST_BUDGET;
      this.spent = { work: 0, spared: 0, seconds: 0, collecting: 0, lately: { work: 0, seconds: 0 } };
    }
    this.setup = setup;
    this.collector = new Collector(this.problem, setup);
    this.waiting = [];
    this.taken = this.studying = undefined;
    this.narrow();
  }

  search(order: Order): Report {
    this.waiting.unshift(...order.units);
    this.hearOfResults(order);
    const { deadEnds } = this.engine;
    if (deadEnds) deadEnds.news = order.news && [];
    for (const news of order.news ?? []) deadEnds?.hear(news);
    if (order.study) this.beginStudy(order.study);
    const before = { ...this.spent };
    const findings = this.studying ? this.studySlice() : this.searchSlice(order);
    const given = order.share ? this.giveAway() : undefined;
    const { engine, problem } = this;
    const furthest = this.studying ? undefined : engine.furthest();
    return {
      ...this.collector.gather(),
      units: [...this.waiting, ...this.restOfTaken()],
      given,
      news: deadEnds?.news?.length ? Int32Array.from(deadEnds.news) : undefined,
      work: this.spent.work - before.work,
      seconds: this.spent.seconds - before.seconds,
      current: order.watch && this.taken ? cellsOf(problem, engine.values()) : undefined,
      furthest: furthest && cellsOf(problem, furthest),
      impact: engine.impact,
      findings,
    };
  }

  /** An engine that was narrowed by results that the run never took in has ruled out too much. */
  private canKeepEngine({ search, plan, reduction, smallest = Infinity }: Setup): boolean {
    if (!this.setup || JSON.stringify([plan, reduction]) !== JSON.stringify([this.setup.plan, this.setup.reduction])) {
      return false;
    }
    return search.goal === 'combine' ? !this.collector.combination : this.collector.smallest >= smallest;
  }

  private hearOfResults({ smallest = Infinity, combination }: Order): void {
    const { collector } = this;
    const narrower = combination !== undefined && narrows(collector.combination, combination);
    if (smallest >= collector.smallest && !narrower) return;
    collector.smallest = Math.min(collector.smallest, smallest);
    if (narrower) collector.combination = combined(collector.combination, combination);
    this.narrow();
  }

  private narrow(): void {
    const { narrowing } = this.collector;
    if (!narrowing) return;
    this.engine.narrow(narrowing);
    // The leaf may hold more than the candidate now. To meet the candidate again does no harm, as it is ruled out.
    this.leafDone = false;
  }

  private searchSlice({ wanted, singleStep }: Order): undefined {
    const start = performance.now();
    const { work, deadEnds } = this.engine;
    const spared = deadEnds?.spared ?? 0;
    let now = start;
    while (now - start < SLICE_MS && this.collector.count < wanted && (this.taken ?? this.takeNext())) {
      const paused = this.advance(singleStep ? 1 : this.budget);
      if (singleStep && this.taken) break;
      const took = performance.now() - now;
      now += took;
      if (paused && took < STRIDE_MS / 2) this.budget *= 2;
      if (took > STRIDE_MS * 2) this.budget = Math.ceil(this.budget / 2);
    }
    this.spent.spared += (deadEnds?.spared ?? 0) - spared;
    this.addEffort(this.engine.work - work, (now - start) / 1000);
  }

  private addEffort(work: number, seconds: number): void {
    const { spent } = this;
    spent.work += work;
    spent.seconds += seconds;
    spent.lately.work += work * spent.seconds ** 2;
    spent.lately.seconds += seconds * spent.seconds ** 2;
  }

  private takeNext(): Unit | undefined {
    const unit = this.waiting.pop();
    if (!unit) return undefined;
    const rest = withoutLeaf(unit);
    if (rest) this.waiting.push(rest);
    this.taken = leafOf(unit);
    this.leafDone = false;
    this.engine.take(this.taken);
    return this.taken;
  }

  /** Whether the budget was used up. */
  private advance(budget: number): boolean {
    const outcome = this.engine.search(budget);
    this.leafDone = outcome === 'found';
    if (outcome === 'exhausted') this.taken = undefined;
    if (outcome === 'found') {
      const start = performance.now();
      this.collector.offer(cellsOf(this.problem, this.engine.values()));
      this.spent.collecting += (performance.now() - start) / 1000;
      this.narrow();
    }
    return outcome === 'paused';
  }

  private restOfTaken(): Unit[] {
    const path = this.taken && joined(this.taken, this.engine.path());
    const rest = path && this.leafDone ? withoutLeaf(path) : path;
    return rest ? [rest] : [];
  }

  /** The piece that is likely the largest: from the oldest waiting unit, or else from the engine's own path. */
  private giveAway(): Unit | undefined {
    const [rest] = this.restOfTaken();
    if (this.waiting.length === 0) {
      const halves = rest && halve(rest);
      if (halves) this.engine.closeFirstStep();
      return halves?.given;
    }
    const halves = halve(this.waiting[0]);
    if (halves) this.waiting[0] = halves.kept;
    return halves?.given ?? (rest || this.waiting.length > 1 ? this.waiting.shift() : undefined);
  }

  /** The study borrows the engine, with all that it remembers. */
  private beginStudy(request: NonNullable<Order['study']>): void {
    this.waiting.push(...this.restOfTaken());
    this.taken = undefined;
    const subject = { search: this.setup.search, problem: this.problem, engine: this.engine, spent: this.spent };
    this.studying = study({ ...subject, plan: this.setup.plan, narrowing: this.collector.narrowing }, request);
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
