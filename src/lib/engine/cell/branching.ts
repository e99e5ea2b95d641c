/**
 * Chooses the variable to branch on: of the next few undecided ones, the one whose two states would both leave its
 * constraints most tense. That is read from a table, without trying either, and about halves the size of a search.
 */
import { countBits } from '../../life/bits';
import { UNKNOWN } from '../../life/pattern';
import {
  CONFLICT,
  foldIndices,
  forcedBits,
  INDEX_SHIFT,
  ON_SHIFT,
  perShape,
  unknownSlots,
  type Shape,
} from '../problem/implications';
import { CONSTRAINT_SIZE } from '../problem/problem';
import type { Order } from './order';
import type { Propagator } from './propagator';
import { implicationsOf, joinTables, slotOfUse, USE_SHIFT } from './wiring';

/** So many variables are compared. @fitted boxes */
const CANDIDATES = 8;
/** They come from so many places in the order. */
const REACH = 64;
/** Each counts for this much of the one before. @fitted boxes */
const DISCOUNT = 0.89;

/** A constraint is tense by so much for each cell that it forces off. @fitted boxes */
const FORCES_OFF = 32;
/** And for each that it forces on. @fitted boxes */
const FORCES_ON = 56;
/** And by up to so much if it has few open slots and forbids many of their states. @fitted boxes */
const FORBIDS = 100;
/** The tension of one with no open slot. @fitted boxes */
const SETTLED = 6;
const CERTAIN = 2 ** 10;

const pairsOf = perShape((shape) => pairTable(shape, implicationsOf(shape)));

export class Branching {
  /** At `index × 10 + slot`: the tension once that slot is off, and in the high half once it is on. */
  private readonly tensions: Int32Array;

  /** A variable may be chosen only at a position past its entry in `joinsAfter`, unless it is the first undecided one. */
  constructor(
    private readonly propagator: Propagator,
    private readonly order: Order,
    private readonly joinsAfter: Int32Array,
  ) {
    this.tensions = joinTables(propagator.wiring.shapes.map(pairsOf));
  }

  /** An undecided variable, given the position of the first. */
  choose(position: number): number {
    const { tensions, joinsAfter } = this;
    const { values, codes } = this.propagator;
    const { starts, uses } = this.propagator.wiring;
    const { variables, shownCount } = this.order;
    const end = Math.min(position + REACH, shownCount);
    let best = 0;
    let most = 0;
    let weight = 1;
    for (let next = position, left = CANDIDATES; next < end && left > 0; next++) {
      const variable = variables[next];
      if (values[variable] !== UNKNOWN || (joinsAfter[variable] >= position && next > position)) continue;
      let off = SETTLED;
      let on = SETTLED;
      for (let at = starts[variable], last = starts[variable + 1]; at < last; at++) {
        const use = uses[at];
        const pair = tensions[(codes[use >> USE_SHIFT] >> INDEX_SHIFT) * CONSTRAINT_SIZE + slotOfUse(use)];
        off = (off + (pair & 0xffff)) | 0;
        on = (on + (pair >> 16)) | 0;
      }
      const score = weight * off * on;
      if (score > most) {
        most = score;
        best = variable;
      }
      weight *= DISCOUNT;
      left--;
    }
    return best;
  }
}

function pairTable(shape: Shape, entries: Int32Array): Int32Array {
  const tensions = tensionTable(shape, entries);
  const pairs = new Int32Array(shape.size * CONSTRAINT_SIZE);
  for (const { slots, off, on } of shape.groups) {
    for (const slot of slots) {
      for (let index = 0; index + on < shape.size; index++) {
        pairs[index * CONSTRAINT_SIZE + slot] = tensions[index + off] | (tensions[index + on] << 16);
      }
    }
  }
  return pairs;
}

function tensionTable(shape: Shape, entries: Int32Array): Int32Array {
  // Like codes, with the chance that a random completion holds in place of the index.
  const chances = foldIndices(
    shape,
    (holds) => (holds ? CERTAIN << INDEX_SHIFT : 0),
    (slot, off, on) =>
      ((((off >> INDEX_SHIFT) + (on >> INDEX_SHIFT)) >> 1) << INDEX_SHIFT) | unknownSlots(off) | (1 << slot),
  );
  return entries.map((entry, index) => {
    if (entry === CONFLICT) return 0;
    const forced = forcedBits(entry, chances[index]);
    const count = countBits(forced);
    const on = countBits(forced >> ON_SHIFT);
    const open = countBits(unknownSlots(chances[index])) - count;
    const forbidden = 1 - ((chances[index] >> INDEX_SHIFT) << count) / CERTAIN;
    return FORCES_OFF * (count - on) + FORCES_ON * on + (open > 0 ? (FORBIDS * forbidden) / (1 << open) : SETTLED);
  });
}
