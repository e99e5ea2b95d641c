/** The lists of thinned-lists.ts as they lie on the desk, and the parents of the list that is being made. */
import { Desk } from '../../desk';
import { MAX_SET_WIDTH } from './third-sets';

export interface Lists {
  /** List n is the entries from `starts[n]` to `starts[n + 1]`. */
  starts: Int32Array;
  /** By entry. Only a deep search has sets, which followers.ts keeps. */
  lines: Int32Array;
  ancestors: Int32Array;
  sets: Int32Array;
  /** By list: the ancestors of all its entries, and the bits of its own field and of all before it in the chain. */
  reaches: Int32Array;
  fieldEnds: Int32Array;
  /** By list: the place of the entry that was chosen from it. */
  chosen: Int32Array;
}

export function emptyLists(count: number, entries: number, setWords: number): Lists {
  return {
    starts: new Int32Array(count + 1),
    lines: new Int32Array(entries),
    ancestors: new Int32Array(entries),
    sets: new Int32Array(setWords),
    reaches: new Int32Array(count),
    fieldEnds: new Int32Array(count),
    chosen: new Int32Array(count),
  };
}

/** Enough for 1,000 rows of any width, of which a box has its length times its period. */
export const desk = new Desk(
  () => emptyLists(2 ** 12, 2 ** 21, 2 ** 21),
  ['starts', 'lines', 'ancestors', 'sets', 'reaches', 'fieldEnds', 'chosen'],
);

/** A parent has its places in the two tables of line-pairs.ts, the mask that it hands down, and its entry. */
export const LOW_AT = 0;
export const HIGH_AT = 1;
export const MASK = 2;
export const ENTRY = 3;
export const PARENT_SIZE = 4;
export const parents = new Int32Array(PARENT_SIZE << MAX_SET_WIDTH);
