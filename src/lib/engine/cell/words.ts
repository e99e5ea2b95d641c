/**
 * What the propagator's loops read and write, in one array for the desk (desk.ts).
 *
 *   table   the entries of implications.ts
 *   codes   one for each constraint. Where a code lies is that constraint's place
 *   starts  for each variable, where its uses begin
 *   uses    each a constraint's place, the variable's steps for off and for on, and its slot
 *   slots   ten variables for each constraint
 *   queue
 */
import { slotOfUse, STEP_BITS, USE_SHIFT, type Wiring } from './wiring';

/** The fields of a use. */
export const STEPS = 1;
export const SLOT = 3;
export const USE_SIZE = 4;

export interface Words {
  words: Int32Array;
  codesAt: number;
  startsAt: number;
  slotsAt: number;
  queueAt: number;
}

export function layOutWords({ table, firstCodes, starts, uses, steps, slots }: Wiring): Words {
  const variables = starts.length - 1;
  const codesAt = table.length;
  const startsAt = codesAt + firstCodes.length;
  const usesAt = startsAt + starts.length;
  const slotsAt = usesAt + USE_SIZE * uses.length;
  const queueAt = slotsAt + slots.length;
  const words = new Int32Array(queueAt + uses.length + 1);
  words.set(table);
  words.set(firstCodes, codesAt);
  words.set(slots, slotsAt);
  for (let variable = 0; variable <= variables; variable++)
    words[startsAt + variable] = usesAt + USE_SIZE * starts[variable];
  for (let index = 0, at = usesAt; index < uses.length; index++, at += USE_SIZE) {
    const use = uses[index];
    words[at] = codesAt + (use >> USE_SHIFT);
    words[at + STEPS] = steps[use & STEP_BITS];
    words[at + STEPS + 1] = steps[(use & STEP_BITS) + 1];
    words[at + SLOT] = slotOfUse(use);
  }
  return { words, codesAt, startsAt, slotsAt, queueAt };
}
