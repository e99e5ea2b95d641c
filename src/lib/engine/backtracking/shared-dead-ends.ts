/**
 * The weightier dead ends (dead-ends.ts) of all the workers of a run, in one shared buffer.
 *
 *   header   the words used, the entries made, and the least work that is worth an entry
 *   entries  one after another: the key's length + (its weight << 16), the number, the key
 *   index    open addressing on pairs of an entry's offset and its hash, at most half full
 *
 * There is no lock. A worker takes room by an atomic addition, writes its entry, and only then puts it in the index. No
 * key is ever moved or overwritten, so a reader cannot see a torn one. A full table takes no more, and the run replaces it.
 */
import { lowestBit } from '../../life/bits';
import { HEAD, hashOf, NOT_DEAD, weightOf } from './entries';

const [USED, COUNT, LEAST_WORK] = [0, 1, 2];
const HEADER = 4;
const WEIGHTS = 33;

const FIRST_WORDS = 2 ** 16;
/** 64 MiB of entries, and a quarter of that in the index. */
const MAX_WORDS = 2 ** 24;
const WORDS_PER_INDEX_WORD = 4;

export class SharedDeadEnds {
  /** The weight of the key that was last found. */
  weight = 0;

  private readonly words: Int32Array;
  private readonly index: Int32Array;

  constructor(readonly buffer: SharedArrayBuffer) {
    const indexWords = buffer.byteLength / 4 / (1 + WORDS_PER_INDEX_WORD);
    this.words = new Int32Array(buffer, 0, WORDS_PER_INDEX_WORD * indexWords);
    this.index = new Int32Array(buffer, this.words.byteLength);
  }

  /** A table that begins with these entries, as `weightiest` gives them. */
  static of(entries: Int32Array, leastWork: number, leastWords = FIRST_WORDS): SharedDeadEnds {
    let size = leastWords;
    while (size < 4 * entries.length && size < MAX_WORDS) size *= 2;
    const table = new SharedDeadEnds(new SharedArrayBuffer(4 * (size + size / WORDS_PER_INDEX_WORD)));
    table.words.set([HEADER, 0, leastWork]);
    for (let at = 0; at < entries.length; at += HEAD + (entries[at] & 0xffff)) {
      const key = entries.subarray(at + HEAD, at + HEAD + (entries[at] & 0xffff));
      table.enter(key, key.length, hashOf(key, 0, key.length), entries[at + 1], entries[at] >> 16);
    }
    return table;
  }

  /** The entries of several lists as one, each key once and the weightiest first. */
  static pooled(lists: Int32Array[]): Int32Array {
    const all = new Int32Array(lists.reduce((words, list) => words + list.length, 0));
    let end = 0;
    for (const list of lists) {
      all.set(list, end);
      end += list.length;
    }
    return SharedDeadEnds.of(all, 0).weightiest(all.length);
  }

  get isFull(): boolean {
    return this.words[USED] >= this.words.length || this.words[COUNT] >= this.index.length / 4;
  }

  find(key: Int32Array, length: number, hash: number): number {
    const entry = this.entryOf(key, length, hash);
    if (entry === 0) return NOT_DEAD;
    this.weight = this.words[entry] >> 16;
    return this.words[entry + 1];
  }

  add(key: Int32Array, length: number, hash: number, value: number, work: number): void {
    if (work >= this.words[LEAST_WORK]) this.enter(key, length, hash, value, weightOf(work));
  }

  /**
   * A larger table with the same entries. At the largest size it has the weightier half, and takes only their like. The
   * workers get no orders meanwhile, so this must be quick.
   */
  renewed(): SharedDeadEnds {
    const { words } = this;
    const isLargest = words.length === MAX_WORDS;
    const leastWork = isLargest ? Math.min(2 * words[LEAST_WORK], 2 ** 20) : words[LEAST_WORK];
    const table = SharedDeadEnds.of(new Int32Array(0), leastWork, Math.min(4 * words.length, MAX_WORDS));
    const offsets = this.offsets();
    const lightest = isLargest ? this.lightestOfHalf(offsets) : 0;
    for (let at = 0; at < offsets.length; at++) {
      if (words[offsets[at]] >> 16 >= lightest) table.adopt(words, offsets[at]);
    }
    return table;
  }

  /** Entries one after another, the weightiest first, in at most so many words. */
  weightiest(mostWords: number): Int32Array {
    const { words } = this;
    const byWeight: number[][] = Array.from({ length: WEIGHTS }, () => []);
    for (const entry of this.offsets()) byWeight[words[entry] >> 16].push(entry);
    const entries = new Int32Array(Math.min(mostWords, words[USED]));
    let used = 0;
    for (const entry of byWeight.reverse().flat()) {
      const size = HEAD + (words[entry] & 0xffff);
      if (used + size > entries.length) break;
      for (let i = 0; i < size; i++) entries[used++] = words[entry + i];
    }
    return entries.slice(0, used);
  }

  /** Of the entries that are whole by now, which only the index tells. They rise, since memory is read quickest in order. */
  private offsets(): Int32Array {
    const { index, words } = this;
    const marks = new Int32Array(Math.ceil(words.length / 32));
    for (let place = 0; place < index.length; place += 2) {
      const entry = index[place] && Atomics.load(index, place);
      marks[entry >> 5] |= 1 << entry;
    }
    // The free places have marked offset 0.
    marks[0] &= ~1;
    const offsets = new Int32Array(index.length / 2);
    let count = 0;
    for (let word = 0; word < marks.length; word++) {
      for (let bits = marks[word]; bits !== 0; bits &= bits - 1) offsets[count++] = 32 * word + lowestBit(bits);
    }
    return offsets.subarray(0, count);
  }

  /** The least weight from which on there are at most half of the entries, in at most half of the words. */
  private lightestOfHalf(offsets: Int32Array): number {
    const [counts, sizes] = [new Int32Array(WEIGHTS), new Int32Array(WEIGHTS)];
    for (let at = 0; at < offsets.length; at++) {
      const head = this.words[offsets[at]];
      counts[head >> 16]++;
      sizes[head >> 16] += HEAD + (head & 0xffff);
    }
    for (let weight = WEIGHTS - 1, count = 0, size = 0; weight >= 0; weight--) {
      count += counts[weight];
      size += sizes[weight];
      if (count > offsets.length / 2 || size > this.words.length / 2) return weight + 1;
    }
    return 0;
  }

  /** Only while no worker has this table. */
  private adopt(from: Int32Array, entry: number): void {
    const { words, index } = this;
    const hash = hashOf(from, entry + HEAD, from[entry] & 0xffff);
    const start = words[USED];
    const size = HEAD + (from[entry] & 0xffff);
    for (let i = 0; i < size; i++) words[start + i] = from[entry + i];
    words[USED] += size;
    words[COUNT]++;
    const mask = index.length - 2;
    let place = hash & mask;
    while (index[place] !== 0) place = (place + 2) & mask;
    index[place] = start;
    index[place + 1] = hash;
  }

  private entryOf(key: Int32Array, length: number, hash: number): number {
    const { words, index } = this;
    const mask = index.length - 2;
    for (let place = hash & mask; index[place] !== 0; place = (place + 2) & mask) {
      if (index[place + 1] !== hash) continue;
      const entry = Atomics.load(index, place);
      let i = 0;
      if ((words[entry] & 0xffff) === length) while (i < length && words[entry + HEAD + i] === key[i]) i++;
      if (i === length) return entry;
    }
    return 0;
  }

  /** Of two numbers for one key, either holds, so a race between two writers does no harm. */
  private enter(key: Int32Array, length: number, hash: number, value: number, weight: number): void {
    const entry = this.entryOf(key, length, hash);
    if (entry === 0) this.put(key, length, hash, value, weight);
    else if (value < this.words[entry + 1]) Atomics.store(this.words, entry + 1, value);
  }

  private put(key: Int32Array, length: number, hash: number, value: number, weight: number): void {
    const { words, index } = this;
    if (this.isFull) return;
    const entry = Atomics.add(words, USED, HEAD + length);
    if (entry + HEAD + length > words.length) return;
    Atomics.add(words, COUNT, 1);
    words[entry] = length | (weight << 16);
    words[entry + 1] = value;
    for (let i = 0; i < length; i++) words[entry + HEAD + i] = key[i];
    const mask = index.length - 2;
    let place = hash & mask;
    while (Atomics.compareExchange(index, place, 0, entry) !== 0) place = (place + 2) & mask;
    index[place + 1] = hash;
  }
}
