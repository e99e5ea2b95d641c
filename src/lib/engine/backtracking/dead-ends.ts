/**
 * A bounded memory of search states under which there is no solution. A key is a run of words, always compared whole.
 * With it goes a number that says for which visits the verdict holds; its meaning is the engine's.
 *
 *   entries  one after another: see entries.ts
 *   index    open addressing on pairs of a hash and an entry's offset, at most half full
 *
 * When full it forgets the entries that save the least work. It is a cache: forgetting costs only time.
 */
import { ALWAYS_DEAD, hashOf, HEAD, NOT_DEAD, weightOf } from './entries';
import type { SharedDeadEnds } from './shared-dead-ends';

export { ALWAYS_DEAD, NOT_DEAD } from './entries';

/** So few that it has grown before V8 compiles the engine, which would otherwise be compiled again. */
const FIRST_WORDS = 2 ** 5;
/** 96 MiB of entries, and at most two thirds of that in the index. */
const MAX_WORDS = 3 * 2 ** 23;
const MAX_INDEX_WORDS = 2 ** 24;

export class DeadEnds {
  /** Callers write a key here and then pass its length. */
  readonly key: Int32Array;
  /** About how much work the key that was last found stands for. */
  saving = 0;
  /** The sum of that over all keys found. */
  spared = 0;
  /** While this is set, nothing is remembered. */
  isOff = false;

  /** The run's table, and whether it may hold what this one does not. */
  shared: SharedDeadEnds | undefined = undefined;
  readsShared = false;

  private entries = new Int32Array(FIRST_WORDS);
  private index = new Int32Array(FIRST_WORDS);
  /** Offset 0 marks a free place in the index, so no entry has it. */
  private used = 1;
  private count = 0;
  private units = 0;

  constructor(
    longestKey: number,
    private readonly maxWords = MAX_WORDS,
  ) {
    this.key = new Int32Array(longestKey);
  }

  /** A number for the keys that hold only in one unit. */
  nextUnit(): number {
    return ++this.units;
  }

  find(length: number): number {
    const hash = hashOf(this.key, 0, length);
    const entry = this.index[this.placeOf(length, hash) + 1];
    const own = entry === 0 ? NOT_DEAD : this.entries[entry + 1];
    const others = this.readsShared && own !== ALWAYS_DEAD ? this.shared!.find(this.key, length, hash) : NOT_DEAD;
    const value = Math.min(own, others);
    if (value === NOT_DEAD) return NOT_DEAD;
    this.saving = (1 << (value === own ? this.entries[entry] >> 16 : this.shared!.weight)) >> 1;
    this.spared += this.saving;
    return value;
  }

  /** Of two numbers for one key, the lower is kept. A key that means something only to this engine is `local`. */
  add(length: number, value: number, work: number, local = false): void {
    if (this.isOff) return;
    this.makeRoom(HEAD + length);
    const { entries, index, key } = this;
    const hash = hashOf(key, 0, length);
    if (!local) this.shared?.add(key, length, hash, value, work);
    const place = this.placeOf(length, hash);
    const known = index[place + 1];
    if (known !== 0) {
      entries[known + 1] = Math.min(entries[known + 1], value);
      return;
    }
    const entry = this.used;
    entries[entry] = length | (weightOf(work) << 16);
    entries[entry + 1] = value;
    for (let i = 0; i < length; i++) entries[entry + HEAD + i] = key[i];
    index[place] = hash;
    index[place + 1] = entry;
    this.used += HEAD + length;
    this.count++;
  }

  /** Where in the index the key is, or else where it would go. */
  private placeOf(length: number, hash: number): number {
    const { entries, index, key } = this;
    const mask = index.length - 2;
    for (let place = hash & mask; ; place = (place + 2) & mask) {
      const entry = index[place + 1];
      if (entry === 0) return place;
      if (index[place] !== hash || (entries[entry] & 0xffff) !== length) continue;
      let i = 0;
      while (i < length && entries[entry + HEAD + i] === key[i]) i++;
      if (i === length) return place;
    }
  }

  private makeRoom(words: number): void {
    if (this.used + words > this.maxWords || this.count * 4 >= MAX_INDEX_WORDS) this.forgetLighterHalf();
    if (this.used + words > this.entries.length) {
      const entries = new Int32Array(Math.max(Math.min(4 * this.entries.length, this.maxWords), this.used + words));
      entries.set(this.entries);
      this.entries = entries;
    }
    if (this.count * 4 >= this.index.length)
      this.reindex(new Int32Array(Math.min(4 * this.index.length, MAX_INDEX_WORDS)));
  }

  private forgetLighterHalf(): void {
    const { entries } = this;
    const sizeAt = (entry: number): number => HEAD + (entries[entry] & 0xffff);
    const wordsByWeight = new Float64Array(33);
    for (let entry = 1; entry < this.used; entry += sizeAt(entry)) wordsByWeight[entries[entry] >> 16] += sizeAt(entry);
    let lightest = wordsByWeight.length;
    for (let kept = 0; lightest > 0 && (kept += wordsByWeight[lightest - 1]) <= this.used / 2;) lightest--;
    let end = 1;
    for (let entry = 1, size: number; entry < this.used; entry += size) {
      size = sizeAt(entry);
      if (entries[entry] >> 16 >= lightest) for (let i = 0; i < size; i++) entries[end++] = entries[entry + i];
    }
    this.used = end;
    this.reindex(this.index.fill(0));
  }

  private reindex(index: Int32Array<ArrayBuffer>): void {
    const { entries } = this;
    const mask = index.length - 2;
    this.index = index;
    this.count = 0;
    for (let entry = 1; entry < this.used; entry += HEAD + (entries[entry] & 0xffff), this.count++) {
      const hash = hashOf(entries, entry + HEAD, entries[entry] & 0xffff);
      let place = hash & mask;
      while (index[place + 1] !== 0) place = (place + 2) & mask;
      index[place] = hash;
      index[place + 1] = entry;
    }
  }
}
