/**
 * A second line of lookahead for thinned-lists.ts, whose letters these are. With each B it keeps its followers, the set of the
 * lines D that can come after it, laid out as in third-sets.ts. That leaves several times fewer rows to try, and pays where
 * the lines are narrow and the sets small.
 *
 * Lists are short, so loops within loops would spend their time on ending. It works in flat passes over links. A link is an
 * entry's place in its list, a parent's place in `parents` and a line C that joins the two, from the high bits down.
 */
import { maskIfAny } from '../../../life/bits';
import type { LinePairs } from './line-pairs';
import type { LineStep } from './line-step';
import { desk, ENTRY, HIGH_AT, LOW_AT, MASK, PARENT_SIZE, parents } from './lists';
import { MAX_SUCCESSOR_WIDTH, SuccessorSets } from './successor-sets';
import { setWords, type ThirdSets } from './third-sets';

export const MAX_DEEP_WIDTH = MAX_SUCCESSOR_WIDTH;
const LINE_BITS = 255;
const PARENT_SHIFT = 8;
const PARENT_BITS = 1023;
const ENTRY_SHIFT = 18;

/** Links that have no line C yet, and whole ones. Any two of the three parts decide the third. */
const couples = new Int32Array(4 ** MAX_DEEP_WIDTH + 1);
const links = new Int32Array(4 ** MAX_DEEP_WIDTH);

export class Followers {
  /** What the last `adopt` cost. */
  work = 0;
  readonly words: number;
  private readonly successors: SuccessorSets;

  constructor(
    step: LineStep,
    private readonly thirds: ThirdSets,
    private readonly pairs: LinePairs,
    private readonly fromFront: boolean,
  ) {
    this.successors = new SuccessorSets(step);
    this.words = setWords(step.width);
  }

  get bytes(): number {
    return this.successors.bytes;
  }

  allowAll(entry: number): void {
    desk.arrays.sets.fill(-1, entry * this.words, (entry + 1) * this.words);
  }

  /** As that of thinned-lists.ts. A line must be joined to a parent by a line C that the parent's followers allow. */
  adopt(a: number, parentsEnd: number, list: number, listed: number): number {
    const start = desk.arrays.starts[list];
    const coupleCount = this.couple(parentsEnd, start, listed);
    const linkCount = this.link(a, coupleCount, start);
    if (this.fromFront) this.followForward(linkCount, start);
    else this.followBackward(linkCount, start);
    this.work = coupleCount + (linkCount >> 1);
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
    const { lines, sets } = desk.arrays;
    const { thirds, words, fromFront } = this;
    let count = 0;
    for (let at = 0; at < coupleCount; at++) {
      const couple = couples[at];
      const parent = parents[parentOf(couple) | ENTRY];
      const line = lines[entryOf(couple, start)];
      count = fromFront
        ? thirds.list(a, lines[parent], line, links, count, couple, sets, Math.imul(parent, words))
        : thirds.list(a, line, lines[parent], links, count, couple);
    }
    return count;
  }

  private followForward(linkCount: number, start: number): void {
    const { lines, ancestors, sets } = desk.arrays;
    const { successors, words } = this;
    for (let at = 0; at < linkCount; at++) {
      const link = links[at];
      const entry = entryOf(link, start);
      successors.addTo(lines[parents[parentOf(link) | ENTRY]], link & LINE_BITS, sets, Math.imul(entry, words));
      ancestors[entry] |= parents[parentOf(link) | MASK];
    }
  }

  /** Here an entry is an A, and its followers are lines C. */
  private followBackward(linkCount: number, start: number): void {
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
