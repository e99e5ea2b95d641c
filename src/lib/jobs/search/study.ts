/** A worker's measuring for the planner: how long the rest of the search will take, and whether another plan is quicker. */
import type { Engine, Narrowing, Plan } from '../../engine/engine';
import { sampleWork } from '../../engine/planning/estimate';
import { makeEngine, samePlan, traitsOf } from '../../engine/planning/plans';
import type { Problem } from '../../engine/problem/problem';
import { reductionOf, type Search } from '../../engine/search';
import { WHOLE_SEARCH, type Unit } from '../../engine/units';
import type { Findings, Rival, StudyRequest } from './protocol';
import { scaled, type Spread } from './time-left';

export interface Subject {
  search: Search;
  problem: Problem;
  plan: Plan;
  engine: Engine;
  narrowing: Narrowing | undefined;
  spent: Effort;
}

/** What an engine has done in earnest, which gives its speed. Of its seconds, `collecting` went on results. */
export interface Effort {
  work: number;
  /** The work that remembered dead ends saved it. */
  spared: number;
  seconds: number;
  collecting: number;
  /** Work and seconds with the later ones counting for much more, since an engine begins slowly. */
  lately: { work: number; seconds: number };
}

interface Pass {
  width: number;
  work: number;
}

/** The race may cost this share of the time that is left. */
const RACE_SHARE = 0.04;
/** A rest that could not be sized is taken to be so many times the time spent. A rival must then beat that time itself. */
const UNSIZED_REST = 8;
/** A rival is not sized again while it seems less than so many times quicker than the rest. To win it needs far more. */
const LEAST_LEAD = 2;
/** A rival cannot be started and sized in less. */
const LEAST_RIVAL_SECONDS = 0.08;
/** A promise is the top of a range, so one of up to this many times the length of a trial should be kept within it. */
const TRIED_PROMISE = 2.5;
/** For the same time, this many narrow passes err less than one wide one. */
const WANTED_PASSES = 6;
/** How strongly the work spared so far counts against the growth ahead. @fitted line-estimates */
const REPEAT_DISCOUNT = 0.3;
/** The steps between looks at the clock while a rival warms up. */
const STRIDE = 2000;
/** With more variables than this, even one probe a stratum takes too long, so the first pass is coarser. */
const QUICK_VARIABLES = 1500;
/** The range reaches between these factors either way. */
const LEAST_SPREAD = 2;
const MOST_SPREAD = 10;

let seed = 0;

export function* study(subject: Subject, request: StudyRequest): Generator<void, Findings> {
  const { engine, plan, spent } = subject;
  const start = performance.now();
  const passes = yield* sizeWithin(request.seconds, request.overtime, engine, plan, request.units);
  const work = spreadOf(passes, plan);
  const pace = spent.lately.work && spent.lately.seconds / spent.lately.work;
  const remaining = work && scaled(lessRepeats(work, spent), pace);
  const cost = (performance.now() - start) / 1000;
  const { timed, best: winner } = yield* race(subject, request, remaining?.likely);
  const best = winner && { ...winner, seconds: yield* tryOut(subject, winner, request.trialSeconds) };
  // Every plan has the same results to check.
  const collecting = spent.collecting * (1 + (work?.likely ?? 0) / Math.max(spent.work, 1));
  return {
    remaining,
    weight: weightOf(passes),
    cost,
    timed,
    best: best && { plan: best.plan, seconds: best.seconds + collecting },
  };
}

/**
 * A sample counts each repeat of a subtree that the engine will search only once. Such savings multiply from level to
 * level, so the more that dead ends have spared so far, the less of the growth ahead is believed. The top of the range stays.
 */
function lessRepeats({ low, likely, high }: Spread, { work, spared }: Effort): Spread {
  const power = 1 / (1 + (REPEAT_DISCOUNT * spared) / Math.max(work, 1));
  const lessened = (left: number): number => Math.min(left, Math.max(work, 1) ** (1 - power) * left ** power);
  return { low: lessened(low), likely: lessened(likely), high };
}

/** Each rival has the same time whatever the others' chances, so a race costs less as they drop out. */
function* race(
  subject: Subject,
  { rivals, raceSeconds, timed: earlier = [] }: StudyRequest,
  left: number | undefined,
): Generator<void, Pick<Findings, 'timed' | 'best'>> {
  const { seconds: spent } = subject.spent;
  const seconds = Math.min(raceSeconds, RACE_SHARE * (left ?? UNSIZED_REST * spent));
  const places = Math.min(rivals.length, Math.max(Math.floor(seconds / LEAST_RIVAL_SECONDS) - 1, 0));
  const each = seconds / (places + 1);
  const hasChance = (rival: Rival): boolean => rival.seconds * LEAST_LEAD < (left ?? spent);
  const isOut = (plan: Plan): boolean => earlier.some((rival) => samePlan(rival.plan, plan) && !hasChance(rival));
  const timed: Rival[] = [];
  for (const plan of rivals.filter((rival) => !isOut(rival)).slice(0, places)) {
    const time = yield* timeRival(subject, plan, each);
    if (time) timed.push({ plan, seconds: time.likely });
  }
  // The lowest of several rough estimates is likely too low, so the winner is timed again, and that time cautiously.
  const winner = timed.filter(hasChance).sort((a, b) => a.seconds - b.seconds)[0];
  const again = winner && (yield* timeRival(subject, winner.plan, each));
  return { timed, best: again && { ...winner, seconds: again.high * Math.max(winner.seconds / again.likely, 1) } };
}

/**
 * In a long box every sample can miss the few deep branches that hold nearly all the work, and be a hundred times short.
 * So a rival that promises to end within about the time of a trial has to do so, or it is taken to need far longer.
 */
function* tryOut(subject: Subject, { plan, seconds }: Rival, trialSeconds: number): Generator<void, number> {
  if (seconds > TRIED_PROMISE * trialSeconds) return seconds;
  const engine = startRival(subject, plan);
  for (let elapsed = 0; elapsed < trialSeconds;) {
    const start = performance.now();
    const outcome = engine.search(STRIDE);
    elapsed += (performance.now() - start) / 1000;
    if (outcome === 'exhausted') return elapsed;
    yield;
  }
  return MOST_SPREAD * trialSeconds;
}

function startRival({ search, problem, narrowing }: Subject, plan: Plan): Engine {
  const engine = makeEngine(problem, reductionOf(search, plan), plan);
  if (narrowing) engine.narrow(narrowing);
  engine.take(WHOLE_SEARCH);
  return engine;
}

/** A third of the time goes on the search itself, to warm the engine and take its speed, and the rest on sizing. */
function* timeRival(subject: Subject, plan: Plan, seconds: number): Generator<void, Spread | undefined> {
  const engine = startRival(subject, plan);
  let [elapsed, pace] = [0, Infinity];
  for (let lap = 1; lap <= 4; lap++) {
    const [startWork, startTime] = [engine.work, elapsed];
    while (elapsed === startTime || elapsed < (lap * seconds) / 12) {
      const start = performance.now();
      const outcome = engine.search(STRIDE);
      elapsed += (performance.now() - start) / 1000;
      if (outcome === 'exhausted') return { low: elapsed, likely: elapsed, high: elapsed };
      yield;
    }
    pace = Math.min(pace, (elapsed - startTime) / Math.max(engine.work - startWork, 1));
  }
  const work = spreadOf(yield* sizeWithin((2 * seconds) / 3, seconds / 2, engine, plan, [WHOLE_SEARCH]), plan);
  return work && scaled(work, pace);
}

/** Samples until the time is up, more widely if there is plenty. The first pass may run into overtime. */
function* sizeWithin(
  seconds: number,
  overtime: number,
  engine: Engine,
  plan: Plan,
  units: Unit[],
): Generator<void, Pass[]> {
  const passes: Pass[] = [];
  let left = seconds;
  const { probeBudget: budget, dearProbes: coarse } = traitsOf(plan);
  const first = coarse ? 1 : Math.min((QUICK_VARIABLES / engine.values().length) ** 2, 1);
  for (let width = first; left > 0;) {
    const pass = sampleWork(engine, units, { budget, coarse, width, seed: ++seed });
    const before = left;
    for (let done = false; !done && left > (passes.length > 0 ? 0 : -overtime);) {
      const start = performance.now();
      const next = pass.next();
      left -= (performance.now() - start) / 1000;
      if (next.done) passes.push({ width, work: next.value });
      done = next.done === true;
      yield;
    }
    const affordable = left / Math.max(before - left, 1e-4);
    if (affordable < 1) break;
    width *= Math.min(Math.max(Math.floor(affordable / WANTED_PASSES), 1), 16);
  }
  return passes;
}

/** A pass counts for as much as it is wide. */
function weightOf(passes: Pass[]): number {
  return passes.reduce((sum, { width }) => sum + width, 0);
}

/** Passes err by factors, now and then by large ones, so the mean is geometric. */
function spreadOf(passes: Pass[], plan: Plan): Spread | undefined {
  if (passes.length === 0) return undefined;
  const corrected = ({ width, work }: Pass): number => work * traitsOf(plan).shortfall ** Math.min(1 / width, 1);
  const weight = weightOf(passes);
  const likely = passes.reduce((mean, pass) => mean * corrected(pass) ** (pass.width / weight), 1);
  const factor = Math.min(LEAST_SPREAD + 3 / Math.sqrt(weight), MOST_SPREAD);
  return { low: likely / factor, likely, high: likely * factor };
}
