/**
 * Sizes a search without running it, for any engine, by stratified sampling: Knuth's random descent with many probes side
 * by side. A probe is a unit that stands for `weight` like it. The engine tries each for a moment. One that it does not
 * finish goes into the stratum of those with about as many cells decided and as many on, whose subtrees are alike. Each
 * stratum keeps a random few, and passes its weight on to their halves, the strata with least decided first.
 *
 * The result is unbiased for a plain backtracker. What an engine will remember or learn on the way it cannot foresee.
 */
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { ON, UNKNOWN } from '../../life/pattern';
import type { Engine } from '../engine';
import { isOpen, joined, plainUnits, stepState, type Unit } from '../units';

/** A search larger than this will never end, and its deeper levels are not worth the probing. */
const HOPELESS = 1e24;
/** Up to this many on cells, each number has strata of its own. Beyond it they widen in proportion. */
const EXACT_ON_CELLS = 16;
/** A key has room for so many bands of on cells. */
const BANDS = 256;
/** One more on cell makes as much difference as so many more decided ones. */
const ON_CELL_WEIGHT = 3;

export interface Probing {
  /** How many probes each stratum keeps. Below 1, neighbouring strata are merged to share one. */
  width: number;
  /** The engine's work on each probe. */
  budget: number;
  /** Strata by the number of steps alone. They are far fewer, which suits an engine whose probes are dear. */
  coarse?: boolean;
  /** Below 1, neighbouring strata are merged whatever the width. */
  fineness?: number;
  /** It stops once a stratum ends past this many, and then falls short. */
  mostProbes?: number;
  seed: number;
}

interface Probe {
  /** Its last step is open. */
  fork: Unit;
  weight: number;
}

interface Stratum {
  probes: Probe[];
  /** The weight of the probes that it kept, the work on their halves, and the strata of those halves that were not finished. */
  weight: number;
  work: number;
  passed: { to: Stratum; weight: number }[];
}

export interface Sample {
  /** The engine's work for all the units. */
  work: number;
  probes: number;
  /** In the order in which they were probed. */
  strata: { key: number; stratum: Stratum }[];
}

/** Yields after each probe. The engine's own unit is lost. */
export function* sampleWork(engine: Engine, units: readonly Unit[], probing: Probing): Generator<void, Sample> {
  const random = xoroshiro128plus(probing.seed);
  const waiting = new Map<number, Stratum>();
  const sample: Sample = { work: 0, probes: 0, strata: [] };
  for (let stratum = stratumWith(units.map((fork) => ({ fork, weight: 1 }))); ;) {
    sample.probes += 2 * stratum.probes.length;
    yield* probe(engine, stratum, waiting, probing);
    sample.work = Math.min(sample.work + stratum.work, HOPELESS);
    if (waiting.size === 0 || sample.work === HOPELESS || sample.probes > (probing.mostProbes ?? Infinity))
      return sample;
    const key = Math.min(...waiting.keys());
    stratum = waiting.get(key)!;
    stratum.probes = thinned(stratum.probes, Math.ceil(probing.width), uniformFloat64(random));
    waiting.delete(key);
    sample.strata.push({ key, stratum });
  }
}

/** By the key of each stratum, the mean work under one of its units. */
export function meanSizes({ strata }: Sample): Map<number, number> {
  const means = new Map<Stratum, number>();
  const sizes = new Map<number, number>();
  for (const { key, stratum } of strata.toReversed()) {
    const below = stratum.passed.reduce((sum, { to, weight }) => sum + weight * (means.get(to) ?? 0), 0);
    means.set(stratum, (stratum.work + below) / stratum.weight);
    sizes.set(key, means.get(stratum)!);
  }
  return sizes;
}

function stratumWith(probes: Probe[]): Stratum {
  return { probes, weight: 0, work: 0, passed: [] };
}

function* probe(engine: Engine, stratum: Stratum, waiting: Map<number, Stratum>, probing: Probing): Generator<void> {
  for (const { fork, weight } of stratum.probes.splice(0)) {
    stratum.weight += weight;
    for (const unit of plainUnits(fork)) {
      const before = engine.work;
      engine.take(unit);
      const key = stratumKey(engine, unit, probing);
      const steps = stepsToFork(engine, probing.budget);
      // A real run would not try a unit before halving it, but it would take the steps down to the fork.
      stratum.work += weight * (1 + (steps?.length ?? engine.work - before));
      if (steps) {
        const to = waiting.get(key) ?? stratumWith([]);
        waiting.set(key, to);
        to.probes.push({ fork: joined(unit, steps), weight });
        stratum.passed.push({ to, weight });
      }
      yield;
    }
  }
}

/** By the variables that taking the unit has decided, or by its own steps if the engine does not propagate. */
export function stratumKey(
  engine: Engine,
  unit: Unit,
  { coarse, width, fineness = Math.sqrt(Math.min(width, 1)) }: Probing,
): number {
  if (coarse) return unit.length;
  const values = engine.values();
  let [decided, on] = [0, 0];
  for (let i = 0; i < values.length; i++) {
    if (values[i] !== UNKNOWN) decided++;
    if (values[i] === ON) on++;
  }
  if (decided < unit.length) [decided, on] = [unit.length, unit.reduce((sum, step) => sum + stepState(step), 0)];
  const band = on < EXACT_ON_CELLS ? on : EXACT_ON_CELLS * (1 + Math.log(on / EXACT_ON_CELLS));
  return Math.floor(decided * fineness) * BANDS + Math.floor(band * fineness);
}

/** How unlike two strata are, by their keys. */
export function strataApart(one: number, other: number): number {
  const decided = Math.floor(one / BANDS) - Math.floor(other / BANDS);
  return Math.abs(decided) + ON_CELL_WEIGHT * Math.abs((one % BANDS) - (other % BANDS));
}

/** The engine's steps up to its first open one, unless the budget finishes the unit. */
function stepsToFork(engine: Engine, budget: number): Unit | undefined {
  for (const start = engine.work; engine.search(budget) !== 'exhausted';) {
    if (engine.work - start < budget) continue;
    const path = engine.path();
    if (path.some(isOpen)) return path.subarray(0, path.findIndex(isOpen) + 1);
  }
  return undefined;
}

/** At most `width` of the probes, picked in proportion to their weights at even steps from `offset`, with the same total. */
function thinned(probes: Probe[], width: number, offset: number): Probe[] {
  if (probes.length <= width) return probes;
  const share = probes.reduce((sum, { weight }) => sum + weight, 0) / width;
  let reached = offset;
  return probes.flatMap(({ fork, weight }) => {
    const picks = Math.floor(reached + weight / share) - Math.floor(reached);
    reached += weight / share;
    return picks > 0 ? [{ fork, weight: picks * share }] : [];
  });
}
