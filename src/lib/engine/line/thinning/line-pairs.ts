/**
 * Whether a line can become another, given the line before it and any line after it.
 *
 * The two halves of the line depend on only two cells of the line after it in common. So each half has a table of the four
 * ways in which those cells can be set, and the pair fits if both halves have a way in common.
 *
 * One of the pair is known and the other is tried, many in a row, so the tried one has the lowest bits of a table's index.
 */
import { SPILLS, type LineStep } from './line-step';

export class LinePairs {
  readonly low: Half;
  readonly high: Half;

  /** The line that is tried is the successor if `triesSuccessor`, and else the line that becomes the known one. */
  constructor(step: LineStep, triesSuccessor: boolean) {
    const cut = Math.max(1, step.width >> 1);
    this.low = new Half(step, 0, cut, cut - 1, triesSuccessor);
    this.high = new Half(step, cut, step.width + 1, cut - 1, triesSuccessor);
  }

  get bytes(): number {
    return this.low.ways.byteLength + this.high.ways.byteLength;
  }
}

/** Cells `from` to `to` - 1 of the successor. The two cells in common start at `shared`. */
class Half {
  readonly ways: Uint8Array;
  readonly triedShift: number;
  readonly triedMask: number;
  private readonly triedBits: number;
  private readonly knownShift: number;
  private readonly knownBits: number;
  private readonly lowest: number;
  private readonly bits: number;

  constructor(step: LineStep, from: number, to: number, shared: number, triesSuccessor: boolean) {
    const lowest = (this.lowest = Math.max(0, from - 1));
    const bits = (this.bits = Math.min(to + 1, step.width) - lowest);
    const [second, successor] = [
      [lowest, bits],
      [from, Math.min(to, step.width) - from],
    ];
    [this.knownShift, this.knownBits] = triesSuccessor ? second : successor;
    [this.triedShift, this.triedBits] = triesSuccessor ? successor : second;
    this.triedMask = (1 << this.triedBits) - 1;
    this.ways = new Uint8Array(1 << (bits + this.knownBits + this.triedBits));
    for (let pair = 0; pair < 1 << (2 * bits); pair++) {
      const [before, line] = [(pair >> bits) << lowest, (pair & ((1 << bits) - 1)) << lowest];
      for (let after = 0; after < 1 << (lowest + bits); after += 1 << lowest) {
        const cells = step.cells(before, line, after, from, to);
        if (cells === SPILLS) continue;
        const place = triesSuccessor
          ? this.placeOf(before, line) + cells
          : this.placeOf(before, cells << from) + (line >> lowest);
        this.ways[place] |= 1 << ((after >> shared) & 3);
      }
    }
  }

  placeOf(before: number, known: number): number {
    const { bits, knownBits } = this;
    const row = (before >> this.lowest) & ((1 << bits) - 1);
    return ((row << knownBits) | ((known >> this.knownShift) & ((1 << knownBits) - 1))) << this.triedBits;
  }
}
