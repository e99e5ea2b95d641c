/**
 * Cuts what is left of a search into shares of about equal work.
 *
 * The engine that will do the searching does the cutting, so that the cuts follow its own order. The largest piece is
 * halved again and again, and each share gets many pieces, whose errors partly cancel. They come in runs of pieces that
 * have dead ends in common. Those are not neighbours in the tree, which begin alike, but pieces whose partials end alike.
 *
 * Most pieces end within a thousand steps, and a few hold millions. A random sample mostly misses those few, so each piece
 * is searched for a moment instead. A large one shows itself by how many steps the engine leaves open, by having few on
 * cells, by the candidates that it meets, and by outlasting a longer trial. A trial sees only one corner of a piece, so the
 * number of cuts above it counts too. The weights were chosen against the true sizes of the pieces of six searches.
 */
import { ON } from '../../life/pattern';
import type { Definition } from '../definition';
import type { Engine, Traits } from '../engine';
import type { EngineName } from '../options';
import { isRotorStep } from '../symmetry/peeling';
import { isOpen, joined, plainUnits, stepState, type Unit } from '../units';
import { traitsOf } from './plans';

const [LEAST_PIECES, MOST_PIECES] = [256, 60_000];
/** Where most halves prove empty, the cutting would end up doing the search. */
const CUTS_PER_PIECE = 3;
/** A new piece gets so many looks at the engine's path, each after its `cutBudget`, or half as many if they are dear. */
const FIRST_LOOKS = 4;
/** Once there are this share of the pieces, all of them get the longer trial. */
const TRIED_SHARE = 1 / 3;
const TRIAL_LOOKS = 20;
/** A piece's size goes with these powers of its open steps and of the looks that it outlasts. */
const [OPEN_POWER, LOOKS_POWER] = [1.3, 0.7];
/** Each on cell leaves this much of it. */
const ON_CELL_FACTOR = 0.91;
/** And each cut above it this much, by the state on its side. */
const CUT_FACTORS = [0.945, 0.8];
/** It grows by so many times for one candidate a look. */
const CANDIDATE_WEIGHT = 4;
/** Longer runs keep more dead ends together, but like pieces are misjudged alike. */
const RUNS_PER_SHARE = 12;
/**
 * Where the engine does not say which are alike, the runs are of neighbours in the tree, and keep less together. That suits
 * rotor cases, which have few dead ends to share and are misjudged as wholes.
 */
const NEIGHBOUR_RUNS_PER_SHARE = 32;
/** Of a piece with nothing left to search. It is above 0, so that such pieces too go round the shares. */
const NO_SIZE = Number.MIN_VALUE;

interface Trial {
  unit: Unit;
  likeness?: number[];
  /** None if it is empty or holds a single candidate. */
  halves: Unit[];
  /** 0 if it is empty. */
  size: number;
}

interface Piece extends Trial {
  /** The part of its size that comes from the cuts above it. */
  standing: number;
}

interface Bundle {
  units: Unit[];
  size: number;
}

/** At most `count` shares, fewer only if there are too few pieces, and at least one. The largest come first. */
export function shareOut(
  definition: Definition,
  engine: Engine,
  name: EngineName,
  units: readonly Unit[],
  count: number,
): Unit[][] {
  if (count === 1 || units.length === 0) return [[...units]];
  const traits = traitsOf({ engine: name });
  const wanted = Math.min(Math.max(LEAST_PIECES, traits.piecesPerShare * count), MOST_PIECES);
  const pieces = new Cutter(definition, engine, traits, count).cut(units, wanted);
  const runs = runsOf(pieces, count, engine.likeness ? RUNS_PER_SHARE : NEIGHBOUR_RUNS_PER_SHARE);
  const shares = Array.from({ length: Math.min(count, runs.length) }, (): Bundle => ({ size: 0, units: [] }));
  for (const run of runs.sort((a, b) => b.size - a.size)) {
    const lightest = shares.shift()!;
    lightest.units.push(...run.units);
    lightest.size += run.size;
    insertBySize(shares, lightest);
  }
  return shares.reverse().map((share) => share.units.sort(inWordOrder));
}

/** Bundles like pieces into runs of about equal size, and into at least one for each share. */
function runsOf(pieces: Piece[], shares: number, runsPerShare: number): Bundle[] {
  const most = pieces.reduce((sum, { size }) => sum + size, 0) / (runsPerShare * shares);
  const runs: Bundle[] = [];
  for (const { unit, size } of pieces.sort((a, b) => inWordOrder(a.likeness ?? a.unit, b.likeness ?? b.unit))) {
    const last = runs.at(-1);
    const joins = last && last.size + size <= most && last.units.length + 1 <= pieces.length / shares;
    if (!joins) runs.push({ size: 0, units: [] });
    runs.at(-1)!.units.push(unit);
    runs.at(-1)!.size += size;
  }
  return runs;
}

/** As in a dictionary, which for units is the order of the tree. */
function inWordOrder(one: Unit | number[], other: Unit | number[]): number {
  const parting = one.findIndex((step, at) => step !== other[at]);
  return parting >= 0 && parting < other.length ? one[parting] - other[parting] : one.length - other.length;
}

class Cutter {
  /** In rising order of size. */
  private readonly pieces: Piece[] = [];
  private readonly empty: Piece[] = [];
  private readonly firstLooks: number;

  /** Empty pieces make up the number `least`, so that each share has something. */
  constructor(
    private readonly definition: Definition,
    private readonly engine: Engine,
    private readonly traits: Traits,
    private readonly least: number,
  ) {
    this.firstLooks = traits.dearProbes ? FIRST_LOOKS / 2 : FIRST_LOOKS;
  }

  cut(units: readonly Unit[], wanted: number): Piece[] {
    const { pieces, empty } = this;
    for (const unit of units) for (const plain of plainUnits(unit)) this.addByCases(plain);
    if (!this.traits.dearProbes) {
      this.cutInto(TRIED_SHARE * wanted);
      for (const { unit, standing } of pieces.splice(0)) this.keep(this.tried(unit, TRIAL_LOOKS), standing);
    }
    this.cutInto(wanted);
    return [...empty.slice(0, Math.max(this.least - pieces.length, 0)), ...pieces];
  }

  /** The trial of a unit with several rotor cases (symmetry/peeling.ts) would size only the first. */
  private addByCases(unit: Unit): void {
    for (const waiting = [unit]; waiting.length > 0;) {
      const piece = this.tried(waiting.pop()!, this.firstLooks);
      if (piece.halves.some((half) => isRotorStep(this.definition, half.at(-1)!))) waiting.push(...piece.halves);
      else this.keep(piece, 1);
    }
  }

  private cutInto(wanted: number): void {
    const { pieces } = this;
    for (let cuts = 0; cuts < CUTS_PER_PIECE * wanted && pieces.length < wanted; cuts++) {
      if (!pieces.at(-1)?.halves.length) return;
      const { halves, standing } = pieces.pop()!;
      const tried = halves.map((half) => this.tried(half, this.firstLooks));
      const isParted = tried.every(({ size }) => size > 0);
      for (const half of tried) this.keep(half, standing * (isParted ? CUT_FACTORS[stepState(half.unit.at(-1)!)] : 1));
    }
  }

  private keep(trial: Trial, standing: number): void {
    const { halves, size } = trial;
    const piece = { ...trial, standing, size: Math.max(size * standing, halves.length > 0 ? 2 * NO_SIZE : NO_SIZE) };
    if (size > 0) insertBySize(this.pieces, piece);
    else if (this.empty.length < this.least) this.empty.push(piece);
  }

  private tried(unit: Unit, looks: number): Trial {
    this.engine.take(unit);
    const likeness = this.engine.likeness?.();
    return { ...this.sized(unit, looks), likeness };
  }

  /** Of the unit just taken. The halves are taken no later than at the first candidate, so they leave no solution behind. */
  private sized(unit: Unit, looks: number): Trial {
    const { engine, traits } = this;
    const room = traits.dearProbes ? 1 / (1 + unit.length) : ON_CELL_FACTOR ** countOn(engine.values());
    const end = engine.work + looks * traits.cutBudget;
    for (let look = 1, mostOpen = 0; ; look++) {
      const outcome = engine.search(traits.cutBudget);
      if (outcome === 'exhausted') return { unit, halves: [], size: 0 };
      const path = engine.path();
      const fork = path.findIndex(isOpen);
      if (fork < 0 && outcome === 'found') return { unit, halves: [], size: NO_SIZE };
      mostOpen = Math.max(mostOpen, path.filter(isOpen).length);
      if (fork < 0 || (look < looks && outcome !== 'found')) continue;
      const halves = [...plainUnits(joined(unit, path.subarray(0, fork + 1)))];
      const candidates = outcome === 'found' && !traits.dearProbes ? this.candidatesUntil(end) : 0;
      const weight = (1 + mostOpen) ** OPEN_POWER * (1 + (CANDIDATE_WEIGHT * candidates) / looks);
      return { unit, halves, size: Math.max(room * weight * looks ** LOOKS_POWER, NO_SIZE) };
    }
  }

  /** Counting the one that the engine is at, or none if the unit ends before that much work. */
  private candidatesUntil(end: number): number {
    const { engine } = this;
    for (let candidates = 1; ; candidates++) {
      const outcome = engine.search(Math.max(end - engine.work, 0));
      if (outcome === 'exhausted') return 0;
      if (outcome === 'paused' || engine.work >= end) return candidates;
    }
  }
}

function countOn(values: Uint8Array): number {
  let on = 0;
  for (let variable = 0; variable < values.length; variable++) if (values[variable] === ON) on++;
  return on;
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
