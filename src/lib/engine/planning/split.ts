/**
 * Cuts what is left of a search into shares of about equal work.
 *
 * The engine that will do the searching does the cutting, so that the cuts follow its own order. The largest piece is
 * halved again and again, and each share gets many pieces, whose errors partly cancel. They come in runs of neighbours,
 * which have dead ends in common.
 *
 * Most pieces end within a thousand steps, and a few hold millions. A random sample mostly misses those few, so each piece
 * is searched for a moment instead. A large one shows itself by how many steps the engine leaves open, by having few on
 * cells, and by outlasting longer trials.
 */
import { ON } from '../../life/pattern';
import type { Engine, Traits } from '../engine';
import type { EngineName } from '../options';
import { isOpen, joined, plainUnits, type Unit } from '../units';
import { traitsOf } from './plans';

const [LEAST_PIECES, MOST_PIECES] = [256, 80_000];
/** Where most halves prove empty, the cutting would end up doing the search. */
const CUTS_PER_PIECE = 3;
/** While there are this share of the pieces, all of them are tried for so many looks, once for each number. */
const TRIED_SHARE = 1 / 4;
const TRIALS = [20, 40];
/** A new piece gets so many looks at the engine's path, each after its `cutBudget`. */
const FIRST_LOOKS = 2;
/** A piece's size goes with this power of its open steps, and each on cell leaves this much of it. */
const OPEN_POWER = 1.5;
const ON_CELL_FACTOR = 0.886;
const RUNS_PER_SHARE = 12;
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

/** At most `count` shares, fewer only if there are too few pieces, and at least one. The largest come first. */
export function shareOut(engine: Engine, name: EngineName, units: readonly Unit[], count: number): Unit[][] {
  if (count === 1 || units.length === 0) return [[...units]];
  const traits = traitsOf({ engine: name });
  const wanted = Math.min(Math.max(LEAST_PIECES, traits.piecesPerShare * count), MOST_PIECES);
  const runs = runsOf(new Cutter(engine, traits, count).cut(units, wanted), count);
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

class Cutter {
  /** In rising order of size. */
  private readonly pieces: Piece[] = [];
  private readonly empty: Piece[] = [];

  /** Empty pieces make up the number `least`, so that each share has something. */
  constructor(
    private readonly engine: Engine,
    private readonly traits: Traits,
    private readonly least: number,
  ) {}

  cut(units: readonly Unit[], wanted: number): Piece[] {
    const { pieces, empty } = this;
    for (const unit of units) for (const plain of plainUnits(unit)) this.add(plain, FIRST_LOOKS);
    for (const looks of this.traits.dearProbes ? [] : TRIALS) {
      this.cutInto(TRIED_SHARE * wanted);
      for (const { unit } of pieces.splice(0)) this.add(unit, looks);
    }
    this.cutInto(wanted);
    return [...empty.slice(0, Math.max(this.least - pieces.length, 0)), ...pieces];
  }

  private cutInto(wanted: number): void {
    const { pieces } = this;
    for (let cuts = 0; cuts < CUTS_PER_PIECE * wanted && pieces.length < wanted; cuts++) {
      if (!pieces.at(-1)?.halves.length) return;
      for (const half of pieces.pop()!.halves) this.add(half, FIRST_LOOKS);
    }
  }

  private add(unit: Unit, looks: number): void {
    const piece = this.tried(unit, looks);
    if (piece) insertBySize(this.pieces, piece);
    else if (this.empty.length < this.least) this.empty.push({ unit, halves: [], size: NO_SIZE });
  }

  /** Undefined if the unit proves empty. The engine is never let past a candidate, so what it leaves behind holds no solution. */
  private tried(unit: Unit, looks: number): Piece | undefined {
    const { engine, traits } = this;
    engine.take(unit);
    const room = traits.dearProbes ? 1 / (1 + unit.length) : ON_CELL_FACTOR ** countOn(engine.values());
    for (let look = 1, mostOpen = 0; ; look++) {
      const outcome = engine.search(traits.cutBudget);
      if (outcome === 'exhausted') return undefined;
      const path = engine.path();
      const fork = path.findIndex(isOpen);
      if (fork < 0 && outcome === 'found') return { unit, halves: [], size: NO_SIZE };
      mostOpen = Math.max(mostOpen, path.filter(isOpen).length);
      if (fork < 0 || (look < looks && outcome !== 'found')) continue;
      const halves = [...plainUnits(joined(unit, path.subarray(0, fork + 1)))];
      return { unit, halves, size: Math.max(room * (1 + mostOpen) ** OPEN_POWER * Math.sqrt(looks), 2 * NO_SIZE) };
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
