/**
 * All that the propagator's loops read, in one array: each further array would take two registers from them. Its parts
 * refer to one another by their addresses in it.
 *
 *   table   the entries of wiring.ts, at the indices that codes hold
 *   codes   one for each constraint; besides the queue, nothing else changes
 *   starts  for each variable, the address of its first use, which is where those of the variable before end
 *   uses    four words each: the address of a code, the variable's steps for off and for on, and its slot
 *   slots   ten variables for each constraint
 *   queue   the addresses of the codes that force something
 */
import { Desk, type Tenant } from '../desk';
import { CONSTRAINT_SIZE } from '../problem/problem';
import { slotOfUse, STEP_BITS, USE_SHIFT, type Wiring } from './wiring';

/** The fields of a use. Its address is a multiple of its size, so `|` adds them. */
export const STEPS = 1;
export const SLOT = 3;
export const USE_SIZE = 4;

export interface Words {
  words: Int32Array;
}

/** Enough for some 20,000 variables. */
export const DESK_WORDS = 3 * 2 ** 19;

export const desk = new Desk<Words>(() => ({ words: new Int32Array(DESK_WORDS) }), ['words']);

export class Workings implements Tenant<Words> {
  readonly home: Words;
  readonly codesAt: number;
  readonly startsAt: number;
  readonly queueAt: number;
  /** Plus ten times the address of a code, it is the address of that constraint's slots. */
  readonly slotsBase: number;

  constructor({ table, firstCodes, starts, uses, steps, slots }: Wiring) {
    this.codesAt = table.length;
    this.startsAt = this.codesAt + firstCodes.length;
    const usesAt = USE_SIZE * Math.ceil((this.startsAt + starts.length) / USE_SIZE);
    const slotsAt = usesAt + USE_SIZE * uses.length;
    this.slotsBase = slotsAt - CONSTRAINT_SIZE * this.codesAt;
    this.queueAt = slotsAt + slots.length;

    const words = new Int32Array(this.queueAt + uses.length + 1);
    words.set(table);
    words.set(firstCodes, this.codesAt);
    words.set(slots, slotsAt);
    for (let index = 0; index < starts.length; index++)
      words[this.startsAt + index] = usesAt + USE_SIZE * starts[index];
    for (let index = 0, at = usesAt; index < uses.length; index++, at += USE_SIZE) {
      const use = uses[index];
      words[at] = this.codesAt + (use >> USE_SHIFT);
      words[at + STEPS] = steps[use & STEP_BITS];
      words[at + STEPS + 1] = steps[(use & STEP_BITS) + 1];
      words[at + SLOT] = slotOfUse(use);
    }
    this.home = { words };
  }

  /** Nothing after the codes needs to be taken home. */
  lengthsInUse(arrays: Words): { words: number } {
    return { words: arrays === this.home ? this.queueAt : this.startsAt };
  }
}
