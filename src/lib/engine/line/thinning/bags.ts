/**
 * A bag holds the lines of many small sets, to be gone through in one flat loop: a loop for each set, and one for each of its
 * words, would spend their time on ending. It is a list of pairs: a word that is not empty, and the tag of its lines, whose
 * low bits are the word's first line.
 */
import { lowestBit, maskIfAny } from '../../../life/bits';

/** Returns the new end. The bag must have room for one pair more. */
export function put(bag: Int32Array, end: number, bits: number, tag: number): number {
  bag[end] = bits;
  bag[end | 1] = tag;
  return (end + (2 & maskIfAny(bits))) | 0;
}

/** The line at hand, with its tag. */
export function peek(bag: Int32Array, at: number): number {
  return bag[at | 1] | lowestBit(bag[at]);
}

/** Takes that line out, and returns the place of the next. */
export function advance(bag: Int32Array, at: number): number {
  const bits = bag[at];
  return (at + (2 & ~maskIfAny((bag[at] = bits & ((bits - 1) | 0))))) | 0;
}
