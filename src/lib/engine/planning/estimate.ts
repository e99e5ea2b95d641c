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

export interface Probing {
  /** How many probes each stratum keeps. Below 1, neighbouring strata are merged to share one. */
  width: number;
  /** The engine's work on each probe. */
  budget: number;
  /** Strata by the number of steps alone. They are far fewer, which suits an engine whose probes are dear. */
  coarse?: boolean;
  seed: number;
}

interface Probe {
  /** Its last step is open. */
  fork: Unit;
  weight: number;
}

/** The probes that wait, by the key of their stratum. */
type Strata = Map<number, Probe[]>;

/** Gives the engine's work for all the units, and yields after each probe. The engine's own unit is lost. */
export function* sampleWork(engine: Engine, units: readonly Unit[], probing: Probing): Generator<void, number> {
  const random = xoroshiro128plus(probing.seed);
  const waiting: Strata = new Map();
  let work = 0;
  for (let probes = units.map((fork) => ({ fork, weight: 1 })); ;) {
    work += yield* probe(engine, probes, waiting, probing);
    if (waiting.size === 0 || work >= HOPELESS) return Math.min(work, HOPELESS);
    const key = Math.min(...waiting.keys());
    probes = thinned(waiting.get(key)!, Math.ceil(probing.width), uniformFloat64(random));
    waiting.delete(key);
  }
}

/** Gives the weighted work on the probes' halves. Those that are not finished go to wait. */
function* probe(engine: Engine, probes: Probe[], waiting: Strata, probing: Probing): Generator<void, number> {
  let work = 0;
  for (const { fork, weight } of probes) {
    for (const unit of plainUnits(fork)) {
      const before = engine.work;
      engine.take(unit, true);
      const key = stratumKey(engine, unit, probing);
      const steps = stepsToFork(engine, probing.budget);
      // A real run would not try a unit before halving it, but it would take the steps down to the fork.
      work += weight * (1 + (steps?.length ?? engine.work - before));
      if (steps) {
        if (!waiting.has(key)) waiting.set(key, []);
        waiting.get(key)!.push({ fork: joined(unit, steps), weight });
      }
      yield;
    }
  }
  return work;
}

/** By the variables that taking the unit has decided, or by its own steps if the engine does not propagate. */
function stratumKey(engine: Engine, unit: Unit, { coarse, width }: Probing): number {
  if (coarse) return unit.length;
  const fineness = Math.sqrt(Math.min(width, 1));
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
