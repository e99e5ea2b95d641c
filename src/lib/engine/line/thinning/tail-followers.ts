/**
 * The followers (followers.ts) of a tail. Here an entry is an A, its parents are lines B, and its followers are lines C. A link is an
 * entry's place in its list, a parent's place in `parents` and a line C, from the high bits down.
 */
import { maskIfAny } from '../../../life/bits';
import { MAX_DEEP_WIDTH, type Followers } from './followers';
import type { LinePairs } from './line-pairs';
import type { LineStep } from './line-step';
import { desk, ENTRY, HIGH_AT, LOW_AT, MASK, PARENT_SIZE, parents } from './lists';
import { SuccessorSets } from './successor-sets';
import { setWords, type ThirdSets } from './third-sets';

const LINE_BITS = 255;
const PARENT_SHIFT = 8;
const PARENT_BITS = 1023;
const ENTRY_SHIFT = 18;

/** Links that have no line C yet, and whole ones. Any two of the three parts decide the third. */
const couples = new Int32Array(4 ** MAX_DEEP_WIDTH + 1);
const links = new Int32Array(4 ** MAX_DEEP_WIDTH);

export class TailFollowers implements Followers {
  work = 0;
  private readonly words: number;
  private readonly successors: SuccessorSets;

  constructor(
    step: LineStep,
    private readonly thirds: ThirdSets,
    private readonly pairs: LinePairs,
  ) {
    this.successors = new SuccessorSets(step);
    this.words = setWords(step.width);
  }

  get bytes(): number {
    return this.successors.bytes;
  }

  adopt(first: number, second: number, successor: number, a: number, parentsEnd: number, list: number): number {
    const { starts, lines } = desk.arrays;
    const start = starts[list];
    const listed = this.thirds.list(first, second, successor, lines, start);
    const coupleCount = this.couple(parentsEnd, start, listed);
    const linkCount = this.link(a, coupleCount, start);
    this.follow(linkCount, start);
    this.work = listed - start + coupleCount + (linkCount >> 1);
    return this.dropOrphans(list, listed);
  }

  /** It also leaves each entry without ancestors and followers. */
  private couple(parentsEnd: number, start: number, listed: number): number {
    const { lines, ancestors, sets } = desk.arrays;
    const { lowWays, highWays } = this.pairs.tables;
    const { triedMask } = this.pairs.low;
    const { triedShift } = this.pairs.high;
    let count = 0;
    for (let entry = start; entry < listed; entry++) {
      const low = lines[entry] & triedMask;
      const high = lines[entry] >> triedShift;
      const place = (entry - start) << ENTRY_SHIFT;
      ancestors[entry] = 0;
      for (let at = 0; at < parentsEnd; at = (at + PARENT_SIZE) | 0) {
        const ways = lowWays[parents[at | LOW_AT] | low] & highWays[parents[at | HIGH_AT] | high];
        couples[count] = place | (at << PARENT_SHIFT);
        count = (count - maskIfAny(ways)) | 0;
      }
    }
    for (let at = Math.imul(start, this.words), end = Math.imul(listed, this.words); at < end; at++) sets[at] = 0;
    return count;
  }

  private link(a: number, coupleCount: number, start: number): number {
    const { lines } = desk.arrays;
    let count = 0;
    for (let at = 0; at < coupleCount; at++) {
      const couple = couples[at];
      const parent = parents[parentOf(couple) | ENTRY];
      count = this.thirds.list(a, lines[entryOf(couple, start)], lines[parent], links, count, couple);
    }
    return count;
  }

  private follow(linkCount: number, start: number): void {
    const { lines, ancestors, sets } = desk.arrays;
    const { successors, words } = this;
    for (let at = 0; at < linkCount; at++) {
      const link = links[at];
      const entry = entryOf(link, start);
      const c = link & LINE_BITS;
      if (!successors.meets(lines[entry], c, sets, parents[parentOf(link) | ENTRY] * words)) continue;
      sets[entry * words + (c >> 5)] |= 1 << c;
      ancestors[entry] |= parents[parentOf(link) | MASK];
    }
  }

  private dropOrphans(list: number, listed: number): number {
    const { starts, lines, ancestors, sets, reaches } = desk.arrays;
    const { words } = this;
    let end = starts[list];
    let reach = 0;
    for (let entry = end; entry < listed; entry++) {
      const mask = ancestors[entry];
      if (mask === 0) continue;
      reach |= ancestors[end] = mask;
      lines[end] = lines[entry];
      const to = Math.imul(end++, words);
      const from = Math.imul(entry, words);
      for (let word = 0; word < words; word++) sets[to | word] = sets[from | word];
    }
    reaches[list] = reach;
    return end;
  }
}

function parentOf(link: number): number {
  return (link >> PARENT_SHIFT) & PARENT_BITS;
}

function entryOf(link: number, start: number): number {
  return (start + (link >> ENTRY_SHIFT)) | 0;
}
