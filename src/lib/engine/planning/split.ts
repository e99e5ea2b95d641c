/**
 * Cuts what is left of a search into shares of about equal work.
 *
 * The engine that will do the searching does the cutting, so that the cuts follow its own order. The piece that seems
 * largest is halved again and again. Sizes are rough, so each share gets several pieces, whose errors partly cancel.
 */
import type { Engine, Traits } from '../engine';
import { estimateWork } from './estimate';
import type { EngineName } from '../options';
import { traitsOf } from './plans';
import { halve, isOpen, joined, plainUnits, type Unit } from '../units';

const PIECES_PER_SHARE = 8;
const LEAST_PIECES = 256;
/** Pieces are sized by sampling, in this many probes at most. After that a half counts as half. */
const PROBES = 60_000;
const PROBING = { width: 8, budget: 40 };

interface Piece {
  unit: Unit;
  size: number;
}

/** At most `count` shares, fewer only if there are too few pieces, and at least one. The largest come first. */
export function shareOut(engine: Engine, name: EngineName, units: readonly Unit[], count: number): Unit[][] {
  const pieces = cutUp(
    engine,
    traitsOf({ engine: name }),
    units,
    count === 1 ? 0 : Math.max(LEAST_PIECES, PIECES_PER_SHARE * count),
  );
  const shares = Array.from({ length: Math.max(1, Math.min(count, pieces.length)) }, () => ({
    size: 0,
    units: [] as Unit[],
  }));
  for (const { unit, size } of pieces.sort((a, b) => b.size - a.size)) {
    const lightest = shares.shift()!;
    lightest.units.push(unit);
    lightest.size += size;
    insertBySize(shares, lightest);
  }
  return shares.reverse().map((share) => share.units);
}

function cutUp(engine: Engine, traits: Traits, units: readonly Unit[], wanted: number): Piece[] {
  let probes = traits.dearProbes || wanted === 0 ? PROBES : 0;
  const sized = (unit: Unit, guess: number): Piece => {
    if (probes >= PROBES) return { unit, size: guess };
    const estimate = estimateWork(engine, [unit], { ...PROBING, seed: probes + 1 });
    let next = estimate.next();
    for (; !next.done; next = estimate.next()) probes++;
    // An estimate is far more often too low than too high, so it is not trusted to be much less than the guess.
    return { unit, size: Math.max(next.value, guess / 4) };
  };
  const pieces: Piece[] = [];
  const atoms: Piece[] = [];
  for (const unit of units) insertBySize(pieces, sized(unit, 1));
  while (pieces.length > 0 && pieces.length + atoms.length < wanted) {
    const largest = pieces.pop()!;
    const halves = halvesOf(engine, largest.unit, traits.cutBudget);
    if (halves.length === 1) atoms.push({ unit: halves[0], size: Number.MIN_VALUE });
    else for (const half of halves) insertBySize(pieces, sized(half, largest.size / 2));
  }
  return [...pieces, ...atoms];
}

/**
 * None if the unit proves empty, and one if it holds a single candidate. The engine is never let past a candidate, so
 * whatever it has left behind holds no solution.
 */
function halvesOf(engine: Engine, unit: Unit, budget: number): Unit[] {
  const halves = halve(unit);
  if (halves) return [halves.kept, halves.given];
  engine.take(unit);
  for (;;) {
    const outcome = engine.search(budget);
    if (outcome === 'exhausted') return [];
    const path = engine.path();
    const fork = path.findIndex(isOpen);
    if (fork >= 0) return [...plainUnits(joined(unit, path.subarray(0, fork + 1)))];
    if (outcome === 'found') return [unit];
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
