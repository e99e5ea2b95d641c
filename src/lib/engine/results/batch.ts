/**
 * Up to 32 results side by side, so that one operation on a word does for all. A search can have millions, and to copy
 * and check them one by one takes longer than to find them.
 *
 * Each result has a lane, which is one bit of every word. There is a word for each cell. Bits outside `lanes` mean nothing.
 */
import { UNKNOWN } from '../../life/pattern';

export const LANES = 32;

export interface Batch {
  cells: Int32Array;
  lanes: number;
}

/** Puts a result, all of whose cells are known, into a lane that is empty. */
export function fillLane(batch: Batch, lane: number, result: Uint8Array): void {
  const { cells } = batch;
  for (let cell = 0; cell < cells.length; cell++) cells[cell] |= result[cell] << lane;
  batch.lanes |= 1 << lane;
}

export function resultIn({ cells }: Batch, lane: number): Uint8Array {
  return new Uint8Array(cells.map((word) => (word >> lane) & 1));
}

/** For each entry of the map, the word of that cell. Cell -1 is off. */
export function gathered(
  cells: Int32Array,
  map: Int32Array,
  words: Int32Array = new Int32Array(map.length),
): Int32Array {
  for (let at = 0; at < map.length; at++) words[at] = map[at] < 0 ? 0 : cells[map[at]];
  return words;
}

/** The lanes in which one of these cells is on. */
export function lanesWithAny({ cells, lanes }: Batch, among: Int32Array): number {
  let on = 0;
  for (let at = 0; at < among.length; at++) on |= cells[among[at]];
  return on & lanes;
}

/** The lanes in which the two cells of some pair differ. Cell -1 is off. */
export function lanesWithUnequal({ cells, lanes }: Batch, pairs: Int32Array): number {
  let unequal = 0;
  for (let at = 0; at < pairs.length && unequal !== lanes; at += 2) {
    unequal |= lanes & ((pairs[at] < 0 ? 0 : cells[pairs[at]]) ^ (pairs[at + 1] < 0 ? 0 : cells[pairs[at + 1]]));
  }
  return unequal;
}

/** The lanes in which two batches hold different results. */
export function lanesUnlike({ cells, lanes }: Batch, other: Int32Array): number {
  let unlike = 0;
  for (let cell = 0; cell < cells.length && unlike !== lanes; cell++) unlike |= lanes & (cells[cell] ^ other[cell]);
  return unlike;
}

/** Makes unknown each state that some lane goes against. Gives whether there was one. */
export function combineLanes({ cells, lanes }: Batch, states: Uint8Array): boolean {
  let isChanged = false;
  for (let cell = 0; cell < cells.length; cell++) {
    if (states[cell] === UNKNOWN || ((cells[cell] ^ -states[cell]) & lanes) === 0) continue;
    states[cell] = UNKNOWN;
    isChanged = true;
  }
  return isChanged;
}

/** The lanes that go against some state that is not unknown. */
export function lanesAgainst({ cells, lanes }: Batch, states: Uint8Array): number {
  let against = 0;
  for (let cell = 0; cell < cells.length; cell++) if (states[cell] !== UNKNOWN) against |= cells[cell] ^ -states[cell];
  return against & lanes;
}
