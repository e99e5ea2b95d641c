/**
 * Chooses the variable to branch on: of the next few undecided ones, the one whose two states would both leave its
 * constraints most tense. That is read from a table, without trying either, and about halves the size of a search.
 *
 * Most choices are made just above a contradiction, where any tense variable will do. So it stops at one that is tense
 * enough, and looks far only where nothing is, which is where a large subtree hangs on the choice.
 */
import { countBits } from '../../life/bits';
import { UNKNOWN } from '../../life/pattern';
import { Desk, type Tenant } from '../desk';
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
import { DESK_ENTRIES, DESK_VARIABLES, SLOT, USE_SIZE, type Propagator } from './propagator';
import { implicationsOf, joinTables } from './wiring';

/** At most so many variables are compared. More would make it rarer to meet a straight frontier twice. @fitted boxes */
const CANDIDATES = 8;
/** And so many at a ragged one. @fitted boxes */
const RAGGED_CANDIDATES = 32;
/** They come from so many places in the order, for each. */
const REACH = 8;
/** Each counts for this much less than the one before. @fitted boxes */
const DISCOUNT = 0.11;
/** And at a ragged frontier. @fitted boxes */
const RAGGED_DISCOUNT = 0.05;
/** The product of the two tensions that is enough, once two variables have been compared. @fitted boxes */
const ENOUGH = 29_000;
/** It falls by this power of their number. @fitted boxes */
const IMPATIENCE = 0.7;
/** By how many have been compared. */
const BARS = Float64Array.from({ length: RAGGED_CANDIDATES + 1 }, (_, seen) =>
  seen < 2 ? Infinity : ENOUGH * (2 / seen) ** IMPATIENCE,
);

/** A constraint is tense by so much for each cell that it forces off. @fitted boxes */
const FORCES_OFF = 32;
/** And for each that it forces on. @fitted boxes */
const FORCES_ON = 56;
/** And by up to so much if it has few open slots and forbids many of their states. @fitted boxes */
const FORBIDS = 75;
/** The tension of one with no open slot. @fitted boxes */
const SETTLED = 6;
const CERTAIN = 2 ** 10;

interface Tables {
  /** At `index × 10 + slot`: the tension once that slot is off, and in the high half once it is on. */
  tensions: Int32Array;
  variables: Int32Array;
  joinsAfter: Int32Array;
}

const desk = new Desk<Tables>(() => ({
  tensions: new Int32Array(CONSTRAINT_SIZE * DESK_ENTRIES),
  variables: new Int32Array(DESK_VARIABLES),
  joinsAfter: new Int32Array(DESK_VARIABLES),
}));
const pairsOf = perShape((shape) => pairTable(shape, implicationsOf(shape)));

export class Branching implements Tenant<Tables> {
  readonly home: Tables;
  private readonly candidates: number;
  private readonly discount: number;

  /** A variable may be chosen only at a position past its entry in `joinsAfter`, unless it is the first undecided one. */
  constructor(
    private readonly propagator: Propagator,
    private readonly order: Order,
    joinsAfter: Int32Array,
    isRagged: boolean,
  ) {
    this.candidates = isRagged ? RAGGED_CANDIDATES : CANDIDATES;
    this.discount = 1 - (isRagged ? RAGGED_DISCOUNT : DISCOUNT);
    this.home = { tensions: joinTables(propagator.wiring.shapes.map(pairsOf)), variables: order.variables, joinsAfter };
  }

  /** An undecided variable, given the position of the first. */
  choose(position: number): number {
    const { variables, joinsAfter } = desk.lay(this);
    const { candidates, discount, propagator } = this;
    const { values, workings } = propagator;
    const { starts } = workings;
    const end = Math.min(position + REACH * candidates, this.order.shownCount);
    let best = variables[position];
    let most = 0;
    let weight = 1;
    for (let next = position, seen = 0; next < end && seen < candidates; next++) {
      const variable = variables[next];
      if (values[variable] !== UNKNOWN || (joinsAfter[variable] >= position && next > position)) continue;
      const last = starts[(variable + 1) | 0];
      let at = starts[variable];
      let pair = SETTLED * 0x10001;
      for (; ((at + USE_SIZE) | 0) < last; at = (at + 2 * USE_SIZE) | 0) {
        pair = (pair + tensionsAt(workings, at) + tensionsAt(workings, (at + USE_SIZE) | 0)) | 0;
      }
      if (at < last) pair = (pair + tensionsAt(workings, at)) | 0;
      const score = weight * (pair & 0xffff) * (pair >>> 16);
      if (score > most) {
        most = score;
        best = variable;
      }
      if (most > BARS[++seen]) break;
      weight *= discount;
    }
    return best;
  }
}

function tensionsAt({ codes, uses }: Propagator['workings'], use: number): number {
  return desk.arrays.tensions[(Math.imul(codes[uses[use]] >> INDEX_SHIFT, CONSTRAINT_SIZE) + uses[use | SLOT]) | 0];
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
