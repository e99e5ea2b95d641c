/**
 * Given two neighbouring lines and what the second must become, the set of the lines that can come third: line n is
 * bit n & 31 of word n >> 5. These are the lists of the line table, from tables small enough for the processor's cache.
 *
 * A cell of the successor depends on three cells of the third line, so the set is what three parts all allow:
 *
 *   part    successor's cells   third line's cells   so it allows
 *   low     0 to 3              0 to 4               the same bits of every word
 *   middle  4 and 5             3 to 6               bits that repeat after four words
 *   high    6 and up            5 and up             whole words
 */
import { lowestBit } from '../../life/bits';
import { SPILLS, type LineStep } from './line-step';

/** The words of a set of lines of this width. */
export function setWords(width: number): number {
  return Math.max(1, (1 << width) >> 5);
}

export class ThirdSets {
  private readonly low: Part;
  private readonly middle: Part;
  private readonly high: Part;

  constructor(step: LineStep) {
    this.low = new Part(step, 0, 4, 0);
    this.middle = new Part(step, 4, 6, 0);
    this.high = new Part(step, 6, Math.max(6, step.width + 1), 5);
  }

  get bytes(): number {
    return this.low.masks.byteLength + this.middle.masks.byteLength + this.high.masks.byteLength;
  }

  /** Writes into `out` the third lines that are in the set at `within[start]`, in rising order. Returns their end. */
  list(
    first: number,
    second: number,
    successor: number,
    within: Int32Array,
    start: number,
    out: Int32Array,
    end: number,
  ): number {
    const { low, middle, high } = this;
    const lowBits = low.masks[low.placeOf(first, second, successor)];
    if (lowBits === 0) return end;
    const middleAt = middle.placeOf(first, second, successor);
    const highAt = high.placeOf(first, second, successor);
    for (let group = 0; group < high.words; group++) {
      for (let words = high.masks[highAt + group]; words !== 0; words &= words - 1) {
        const word = (group << 5) | lowestBit(words);
        let bits = lowBits & middle.masks[middleAt + (word & 3)] & within[start + word];
        for (; bits !== 0; bits &= bits - 1) out[end++] = (word << 5) | lowestBit(bits);
      }
    }
    return end;
  }
}

/** What cells `from` to `to` - 1 of the successor allow. Bit n of a mask stands for the third line n << `shift`. */
class Part {
  readonly masks: Int32Array;
  readonly words: number;
  /** The cells of the first two lines that matter: the lowest, and how many. */
  private readonly lowest: number;
  private readonly bits: number;
  private readonly successorMask: number;

  constructor(
    step: LineStep,
    private readonly from: number,
    to: number,
    shift: number,
  ) {
    const seen = Math.min(to + 1, step.width);
    const lowest = (this.lowest = Math.max(0, from - 1));
    const bits = (this.bits = Math.max(0, seen - lowest));
    const thirds = 1 << Math.max(0, seen - shift);
    this.successorMask = (1 << Math.max(0, Math.min(to, step.width) - from)) - 1;
    this.words = Math.ceil(thirds / 32);
    this.masks = new Int32Array(((this.successorMask + 1) << (2 * bits)) * this.words);
    for (let pair = 0; pair < 1 << (2 * bits); pair++) {
      const first = (pair >> bits) << lowest;
      const second = (pair & ((1 << bits) - 1)) << lowest;
      for (let third = 0; third < thirds; third++) {
        const cells = step.cells(first, second, third << shift, from, to);
        if (cells !== SPILLS) this.masks[this.placeOf(first, second, cells << from) + (third >> 5)] |= 1 << third;
      }
    }
  }

  placeOf(first: number, second: number, successor: number): number {
    const { lowest, bits } = this;
    const mask = (1 << bits) - 1;
    const cells = (successor >> this.from) & this.successorMask;
    return ((((cells << bits) | ((first >> lowest) & mask)) << bits) | ((second >> lowest) & mask)) * this.words;
  }
}
