/** What the tables of dead ends have in common. An entry is the key's length + (its weight << 16), a number, and the key. */
import { mixHash } from '../../life/bits';

/** What `find` gives for an unknown key: more than any stored number. */
export const NOT_DEAD = 2 ** 30 - 1;
/** The number of a verdict that holds on every visit: less than any other. */
export const ALWAYS_DEAD = -NOT_DEAD;

/** The words of an entry before its key. */
export const HEAD = 2;

/** The bits of the work that an entry saves. */
export function weightOf(work: number): number {
  return 32 - Math.clz32(Math.min(work, NOT_DEAD >> 2));
}

/** As many whole entries as fit in so many words, up to the first that saves less work. */
export function firstEntries(entries: Int32Array, words: number, leastWork = 0): Int32Array {
  let end = 0;
  while (end < entries.length && entries[end] >> 16 >= weightOf(leastWork)) {
    const next = end + HEAD + (entries[end] & 0xffff);
    if (next > Math.min(words, entries.length)) break;
    end = next;
  }
  return entries.subarray(0, end);
}

export function hashOf(words: Int32Array, start: number, length: number): number {
  let hash = length;
  for (let i = 0; i < length; i++) hash = mixHash(hash, words[start + i]);
  return hash;
}
