/**
 * Cuts what is left of a search into shares of about equal work.
 *
 * The engine that will do the searching does the cutting, so that the cuts follow its own order. The largest piece is
 * halved again and again, and each share gets many pieces, whose errors partly cancel. They come in runs of neighbours,
 * which have dead ends in common.
 *
 * Pieces are sized by kind. One wide sample of the whole search (estimate.ts) measures the mean work in each stratum, and a
 * piece is taken to be as large as its stratum. A sample of each piece by itself costs far more, and balances worse.
 */
import type { Engine, Traits } from '../engine';
import type { EngineName } from '../options';
import { isOpen, joined, plainUnits, type Unit } from '../units';
import { meanSizes, sampleWork, strataApart, stratumKey, type Probing, type Sample } from './estimate';
import { traitsOf } from './plans';

const [LEAST_PIECES, MOST_PIECES] = [256, 80_000];
/** Where most halves prove empty, the cutting would end up doing the search. */
const CUTS_PER_PIECE = 3;
const PROBES_PER_PIECE = 16;
/** A probe looks at every variable, so all of them together may look at so many. */
const MOST_VARIABLES_PROBED = 50_000_000;
const WIDEST_SAMPLE = 64;
const FINENESS = 0.5;
const RUNS_PER_SHARE = 24;
/** Of a piece with nothing left to search. It is above 0, so that such pieces too go round the shares. */
const NO_SIZE = Number.MIN_VALUE;

interface Piece {
  unit: Unit;
  /** None if it is empty or holds a single candidate. */
  halves: Unit[];
  size: number;
}

interface Bundle {
  units: Unit[];
  size: number;
}

type Gauge = (engine: Engine, unit: Unit) => number;

/** At most `count` shares, fewer only if there are too few pieces, and at least one. The largest come first. */
export function shareOut(makeEngine: () => Engine, name: EngineName, units: readonly Unit[], count: number): Unit[][] {
  if (count === 1 || units.length === 0) return [[...units]];
  const traits = traitsOf({ engine: name });
  const wanted = Math.min(Math.max(LEAST_PIECES, traits.piecesPerShare * count), MOST_PIECES);
  // A sample runs past candidates, which the engine that cuts must never do.
  const cutter = new Cutter(makeEngine(), traits.cutBudget, gaugeFor(makeEngine(), traits, units, wanted));
  const runs = runsOf(cutter.cut(units, wanted, count), count);
  const shares = Array.from({ length: Math.min(count, runs.length) }, (): Bundle => ({ size: 0, units: [] }));
  for (const run of runs.sort((a, b) => b.size - a.size)) {
    const lightest = shares.shift()!;
    lightest.units.push(...run.units);
    lightest.size += run.size;
    insertBySize(shares, lightest);
  }
  return shares.reverse().map((share) => share.units.sort(inTreeOrder));
}

/** Bundles neighbours in the tree into runs of about equal size, and into at least one for each share. */
function runsOf(pieces: Piece[], shares: number): Bundle[] {
  const most = pieces.reduce((sum, { size }) => sum + size, 0) / (RUNS_PER_SHARE * shares);
  const runs: Bundle[] = [];
  for (const { unit, size } of pieces.sort((a, b) => inTreeOrder(a.unit, b.unit))) {
    const last = runs.at(-1);
    const joins = last && last.size + size <= most && last.units.length + 1 <= pieces.length / shares;
    if (!joins) runs.push({ size: 0, units: [] });
    runs.at(-1)!.units.push(unit);
    runs.at(-1)!.size += size;
  }
  return runs;
}

function inTreeOrder(one: Unit, other: Unit): number {
  const parting = one.findIndex((step, at) => step !== other[at]);
  return parting >= 0 && parting < other.length ? one[parting] - other[parting] : one.length - other.length;
}

/** The gauge gives the size of the unit that an engine has just taken. A narrow sample shows how wide a one is affordable. */
function gaugeFor(engine: Engine, traits: Traits, units: readonly Unit[], pieces: number): Gauge {
  const allowed = Math.min(
    (traits.dearProbes ? 1 : PROBES_PER_PIECE) * pieces,
    MOST_VARIABLES_PROBED / engine.values().length,
  );
  const narrow: Probing = { width: 1, fineness: FINENESS, budget: traits.probeBudget, seed: 1 };
  const first = sampleWithin(engine, units, narrow, allowed);
  const width = Math.min(Math.floor(allowed / first.probes), WIDEST_SAMPLE);
  const sizes = meanSizes(width > 1 ? sampleWithin(engine, units, { ...narrow, width }, 2 * allowed) : first);
  const measured = [...sizes.keys()];
  return (cutting, unit) => {
    const key = stratumKey(cutting, unit, narrow);
    const nearer = (one: number, other: number): number =>
      strataApart(key, other) < strataApart(key, one) ? other : one;
    if (!sizes.has(key)) sizes.set(key, measured.length > 0 ? sizes.get(measured.reduce(nearer))! : 1);
    return sizes.get(key)!;
  };
}

function sampleWithin(engine: Engine, units: readonly Unit[], probing: Probing, mostProbes: number): Sample {
  const sampling = sampleWork(engine, units, { ...probing, mostProbes });
  let next = sampling.next();
  while (!next.done) next = sampling.next();
  return next.value;
}

class Cutter {
  /** In rising order of size. */
  private readonly pieces: Piece[] = [];
  private readonly empty: Piece[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly budget: number,
    private readonly gauge: Gauge,
  ) {}

  /** Empty pieces make up the number `least`, so that each share has something. */
  cut(units: readonly Unit[], wanted: number, least: number): Piece[] {
    const { pieces, empty } = this;
    for (const unit of units) for (const plain of plainUnits(unit)) this.add(plain, least);
    for (let cuts = 0; cuts < CUTS_PER_PIECE * wanted && pieces.length < wanted; cuts++) {
      if (!pieces.at(-1)?.halves.length) break;
      for (const half of pieces.pop()!.halves) this.add(half, least);
    }
    return [...empty.slice(0, Math.max(least - pieces.length, 0)), ...pieces];
  }

  private add(unit: Unit, mostEmpty: number): void {
    this.engine.take(unit);
    const size = this.gauge(this.engine, unit);
    const halves = this.halvesOf(unit);
    if (halves) insertBySize(this.pieces, { unit, halves, size: halves.length > 0 ? size : NO_SIZE });
    else if (this.empty.length < mostEmpty) this.empty.push({ unit, halves: [], size: NO_SIZE });
  }

  /**
   * Undefined if the unit that it has taken proves empty. The engine is never let past a candidate, so whatever it has left
   * behind holds no solution.
   */
  private halvesOf(unit: Unit): Unit[] | undefined {
    for (;;) {
      const outcome = this.engine.search(this.budget);
      if (outcome === 'exhausted') return undefined;
      const path = this.engine.path();
      const fork = path.findIndex(isOpen);
      if (fork >= 0) return [...plainUnits(joined(unit, path.subarray(0, fork + 1)))];
      if (outcome === 'found') return [];
    }
  }
}

/** Keeps the list in rising order. Among equals the newcomer goes last. */
function insertBySize<Item extends { size: number }>(items: Item[], item: Item): void {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle].size <= item.size) low = middle + 1;
    else high = middle;
  }
  items.splice(low, 0, item);
}
