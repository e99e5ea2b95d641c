/**
 * Chooses the variable to branch on: of the next few undecided ones, the one whose two states would both leave its
 * constraints most tense. That is read from a table, without trying either, and about halves the size of a search.
 *
 * Most choices are made just above a contradiction, where any tense variable will do. So it stops at one that is tense
 * enough, and looks far only where nothing is, which is where a large subtree hangs on the choice.
 *
 * Its tables are in one array, for the reason given in workings.ts:
 *
 *   tensions    at `index × 10 + slot`: the tension once that slot is off, and in the high half once it is on
 *   candidates  for each position: its variable, that one's `joinsAfter`, and the addresses between which its uses lie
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
import type { Propagator } from './propagator';
import { implicationsOf, joinTables } from './wiring';
import { DESK_WORDS, SLOT, USE_SIZE, desk as workingsDesk, type Words } from './workings';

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

/** The fields of a candidate. */
const JOINS_AFTER = 1;
const FIRST_USE = 2;
const END_OF_USES = 3;
const CANDIDATE_SIZE = 4;

const desk = new Desk<Words>(() => ({ words: new Int32Array(DESK_WORDS) }));
const pairsOf = perShape((shape) => pairTable(shape, implicationsOf(shape)));

export class Branching implements Tenant<Words> {
  readonly home: Words;
  private readonly candidatesAt: number;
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
    this.candidatesAt = CONSTRAINT_SIZE * propagator.wiring.table.length;
    const candidates = listCandidates(propagator, order, joinsAfter);
    this.home = { words: joinTables([...propagator.wiring.shapes.map(pairsOf), candidates]) };
  }

  /** An undecided variable, given the position of the first. */
  choose(position: number): number {
    const { candidates, discount, candidatesAt } = this;
    const { values, workings } = this.propagator;
    const { words: tables } = desk.lay(this);
    const { words } = workingsDesk.lay(workings);
    const first = (candidatesAt + CANDIDATE_SIZE * position) | 0;
    const end = (candidatesAt + CANDIDATE_SIZE * Math.min(position + REACH * candidates, this.order.shownCount)) | 0;
    let best = tables[first];
    let most = 0;
    let weight = 1;
    for (let next = first, seen = 0; next < end && seen < candidates; next = (next + CANDIDATE_SIZE) | 0) {
      const variable = tables[next];
      if (values[variable] !== UNKNOWN || (tables[(next + JOINS_AFTER) | 0] >= position && next > first)) continue;
      const last = tables[(next + END_OF_USES) | 0];
      let at = tables[(next + FIRST_USE) | 0];
      let pair = SETTLED * 0x10001;
      for (; ((at + USE_SIZE) | 0) < last; at = (at + 2 * USE_SIZE) | 0) {
        pair = (pair + tensionsAt(tables, words, at)) | 0;
        pair = (pair + tensionsAt(tables, words, (at + USE_SIZE) | 0)) | 0;
      }
      if (at < last) pair = (pair + tensionsAt(tables, words, at)) | 0;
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

function tensionsAt(tables: Int32Array, words: Int32Array, use: number): number {
  return tables[(Math.imul(words[words[use]] >> INDEX_SHIFT, CONSTRAINT_SIZE) + words[use | SLOT]) | 0];
}

function listCandidates({ workings }: Propagator, { variables }: Order, joinsAfter: Int32Array): Int32Array {
  const starts = workings.home.words.subarray(workings.startsAt);
  const candidates = new Int32Array(CANDIDATE_SIZE * variables.length);
  for (let position = 0, at = 0; position < variables.length; position++, at += CANDIDATE_SIZE) {
    const variable = (candidates[at] = variables[position]);
    candidates[at + JOINS_AFTER] = joinsAfter[variable];
    candidates[at + FIRST_USE] = starts[variable];
    candidates[at + END_OF_USES] = starts[variable + 1];
  }
  return candidates;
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
