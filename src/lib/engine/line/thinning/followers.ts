/**
 * A second line of lookahead for thinned-lists.ts, whose letters these are. With each B it keeps its followers, the set of the
 * lines D that can come after it, laid out as in third-sets.ts. That leaves several times fewer rows to try, and pays where
 * the lines are narrow and the sets small.
 */
import type { LineStep } from './line-step';
import { SuccessorSets } from './successor-sets';
import { setWords, type ThirdSets } from './third-sets';

export class Followers {
  private readonly successors: SuccessorSets;
  private readonly words: number;
  /** A set for each entry of the lists. */
  private readonly sets: Int32Array;
  private readonly linesC: Int32Array;

  constructor(
    step: LineStep,
    private readonly thirds: ThirdSets,
    private readonly fromFront: boolean,
    entries: number,
  ) {
    this.successors = new SuccessorSets(step);
    this.words = setWords(step.width);
    this.sets = new Int32Array(entries * this.words);
    this.linesC = new Int32Array(1 << step.width);
  }

  get bytes(): number {
    return this.successors.bytes + this.sets.byteLength;
  }

  clear(): void {
    this.successors.clear();
  }

  allowAll(entry: number): void {
    this.sets.fill(-1, entry * this.words, (entry + 1) * this.words);
  }

  allowNone(entry: number): void {
    const { sets, words } = this;
    for (let word = 0; word < words; word++) sets[entry * words + word] = 0;
  }

  move(from: number, to: number): void {
    const { sets, words } = this;
    for (let word = 0; word < words; word++) sets[to * words + word] = sets[from * words + word];
  }

  /** Adds to the followers of an entry those that come by way of one parent. Returns how many lines C join the two. */
  add(a: number, parent: number, parentLine: number, entry: number, line: number): number {
    const { sets, successors, thirds, linesC, words } = this;
    if (!this.fromFront) return this.addBackward(a, parent, parentLine, entry, line);
    const count = thirds.list(a, parentLine, line, linesC, 0, sets, parent * words);
    for (let i = 0; i < count; i++) successors.addTo(successors.of(parentLine, linesC[i]), sets, entry * words);
    return count;
  }

  private addBackward(a: number, parent: number, lineB: number, entry: number, lineA: number): number {
    const { sets, successors, linesC, words } = this;
    let count = 0;
    for (let i = this.thirds.list(a, lineA, lineB, linesC, 0) - 1; i >= 0; i--) {
      if (!successors.meets(successors.of(lineA, linesC[i]), sets, parent * words)) continue;
      sets[entry * words + (linesC[i] >> 5)] |= 1 << linesC[i];
      count++;
    }
    return count;
  }
}
