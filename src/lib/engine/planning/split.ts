/**
 * Cuts what is left of a search into shares of about equal work.
 *
 * The engine that will do the searching does the cutting, so that the cuts follow its own order. The piece that seems
 * largest is halved again and again, and each share gets many pieces, whose errors partly cancel.
 *
 * Nothing is sampled: a sample of one piece costs as much as a hundred cuts, and mostly misses its largest branch. A piece
 * is sized by the cuts that lead to it. Under an on cell there is usually far less to search than under an off one, but not
 * in a dense field, so the size is summed over two guesses of that share.
 */
import type { Engine, Traits } from '../engine';
import type { EngineName } from '../options';
import { traitsOf } from './plans';
import { halve, isOpen, joined, plainUnits, stepState, type Unit } from '../units';

/** The guesses of how much of a piece lies on the on side of a cut. */
const ON_SHARES = [0.15, 0.5];
const [LEAST_PIECES, MOST_PIECES] = [256, 80_000];

interface Piece {
  unit: Unit;
  /** Its share of the whole under each guess, and their sum. */
  guesses: number[];
  size: number;
}

/** At most `count` shares, fewer only if there are too few pieces, and at least one. The largest come first. */
export function shareOut(engine: Engine, name: EngineName, units: readonly Unit[], count: number): Unit[][] {
  const pieces = cutUp(engine, traitsOf({ engine: name }), units, count);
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

function cutUp(engine: Engine, traits: Traits, units: readonly Unit[], shares: number): Piece[] {
  const wanted = shares === 1 ? 0 : Math.min(Math.max(LEAST_PIECES, traits.piecesPerShare * shares), MOST_PIECES);
  const pieces = units.map((unit) =>
    pieceOf(
      unit,
      ON_SHARES.map(() => 1),
    ),
  );
  const atoms: Piece[] = [];
  while (pieces.length > 0 && pieces.length + atoms.length < wanted) {
    const largest = pieces.pop()!;
    const halves = halvesOf(engine, largest.unit, traits.cutBudget);
    if (halves.length === 2) for (const half of sizedHalves(largest, halves)) insertBySize(pieces, half);
    // A few empty pieces stay, so that a search which the cutting itself ends still has something for each share.
    else if (halves.length === 1 || atoms.length < shares) atoms.push(pieceOf(largest.unit, [Number.MIN_VALUE]));
  }
  return [...pieces, ...atoms];
}

function pieceOf(unit: Unit, guesses: number[]): Piece {
  return { unit, guesses, size: guesses.reduce((sum, guess) => sum + guess) };
}

/** The second half ends at the cut, and the first has the other side of it. */
function sizedHalves({ guesses }: Piece, halves: Unit[]): Piece[] {
  const cut = halves[1].length - 1;
  return halves.map((half) => {
    const shares = ON_SHARES.map((share) => (stepState(half[cut]) === 1 ? share : 1 - share));
    return pieceOf(
      half,
      guesses.map((guess, index) => guess * shares[index]),
    );
  });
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
