/**
 * The followers (followers.ts) of a head. Its couples and links come straight from sets, and are held in bags. From the high
 * bits down:
 *
 *   couple   the parent's place in `parents`, and B
 *   link     B, A and C
 */
import { maskIfAny } from '../../../life/bits';
import { advance, peek, put } from './bags';
import { MAX_DEEP_WIDTH, type Followers } from './followers';
import type { LineStep } from './line-step';
import { desk, ENTRY, MASK, PARENT_SIZE, parents } from './lists';
import { SuccessorSets } from './successor-sets';
import { setWords, type ThirdSets } from './third-sets';

const LINE_SHIFT = MAX_DEEP_WIDTH;
const LINE_BITS = (1 << LINE_SHIFT) - 1;
const COUPLE_WORK = 3;
const MAX_WORDS = setWords(MAX_DEEP_WIDTH);

const couples = new Int32Array(2 * (MAX_WORDS << MAX_DEEP_WIDTH) + 2);
/** A parent and a line C decide the line B. */
const links = new Int32Array(2 * 4 ** MAX_DEEP_WIDTH + 2);
const kept = new Int32Array(2 * MAX_WORDS + 2);
/** The lines B that the new row allows, and those that have a link. */
const allowed = new Int32Array(MAX_WORDS);
const linked = new Int32Array(MAX_WORDS);
/** By line B: its entry, and until it has one, its ancestors. */
const entries = new Int32Array(1 << MAX_DEEP_WIDTH);
const masks = new Int32Array(1 << MAX_DEEP_WIDTH);

export class HeadFollowers implements Followers {
  work = 0;
  private readonly words: number;
  private readonly successors: SuccessorSets;

  constructor(
    step: LineStep,
    private readonly thirds: ThirdSets,
  ) {
    this.successors = new SuccessorSets(step);
    this.words = setWords(step.width);
  }

  get bytes(): number {
    return this.successors.bytes;
  }

  adopt(first: number, second: number, successor: number, a: number, parentsEnd: number, list: number): number {
    this.thirds.write(first, second, successor, allowed);
    const linksEnd = this.link(a, this.couple(a, parentsEnd));
    if (linksEnd === 0) return desk.arrays.starts[list];
    const end = this.enter(list);
    this.follow(linksEnd);
    return end;
  }

  private couple(a: number, parentsEnd: number): number {
    const { lines } = desk.arrays;
    let end = 0;
    for (let at = 0; at < parentsEnd; at = (at + PARENT_SIZE) | 0) {
      end = this.successors.gather(a, lines[parents[at | ENTRY]], allowed, at << LINE_SHIFT, couples, end);
    }
    return end;
  }

  private link(a: number, couplesEnd: number): number {
    const { lines, sets } = desk.arrays;
    const { thirds, words } = this;
    let end = 0;
    let work = 0;
    for (let at = 0; at < couplesEnd; at = advance(couples, at)) {
      const couple = peek(couples, at);
      const line = couple & LINE_BITS;
      const parent = couple >> LINE_SHIFT;
      const entry = parents[parent | ENTRY];
      const tag = ((line << LINE_SHIFT) | lines[entry]) << LINE_SHIFT;
      const before = end;
      end = thirds.gather(a, lines[entry], line, sets, Math.imul(entry, words), tag, links, end);
      const isLinked = maskIfAny(end ^ before);
      linked[line >> 5] |= (1 << line) & isLinked;
      masks[line] |= parents[parent | MASK] & isLinked;
      work = (work + COUPLE_WORK) | 0;
    }
    this.work = work;
    return end;
  }

  /** Gives each linked line an entry, as yet without followers, and leaves `linked` and `masks` empty. Returns where they end. */
  private enter(list: number): number {
    const { starts, lines, ancestors, sets, reaches } = desk.arrays;
    const { words } = this;
    let keptEnd = 0;
    for (let word = 0; word < words; word++) {
      keptEnd = put(kept, keptEnd, linked[word], word << 5);
      linked[word] = 0;
    }
    let end = starts[list];
    let reach = 0;
    for (let at = 0; at < keptEnd; at = advance(kept, at)) {
      const line = (lines[end] = peek(kept, at));
      entries[line] = end;
      reach |= ancestors[end] = masks[line];
      masks[line] = 0;
      for (let word = 0, set = Math.imul(end, words); word < words; word++) sets[set | word] = 0;
      end = (end + 1) | 0;
    }
    reaches[list] = reach;
    return end;
  }

  private follow(linksEnd: number): void {
    const { sets } = desk.arrays;
    const { successors, words } = this;
    for (let at = 0; at < linksEnd; at = advance(links, at)) {
      const link = peek(links, at);
      const set = Math.imul(entries[link >> (2 * LINE_SHIFT)], words);
      successors.addTo((link >> LINE_SHIFT) & LINE_BITS, link & LINE_BITS, sets, set);
    }
  }
}
