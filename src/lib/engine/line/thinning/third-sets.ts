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
import { lowestBit } from '../../../life/bits';
import { Desk, type Tenant } from '../../desk';
import { put } from './bags';
import { SPILLS, type LineStep } from './line-step';

/** The words of a set of lines of this width. */
export function setWords(width: number): number {
  return Math.max(1, (1 << width) >> 5);
}

export const MAX_SET_WIDTH = 11;

/** Where the masks of a part are. The middle one has four words, and the high one a word for each group of 32. */
const lowPlace = (first: number, second: number, successor: number): number =>
  ((first & 31) << 9) | ((second & 31) << 4) | (successor & 15);

const middlePlace = (first: number, second: number, successor: number): number =>
  ((first & 0x78) << 5) | ((second & 0x78) << 1) | ((successor & 0x30) >> 2);

type Parts = Record<'low' | 'middle' | 'high', Int32Array>;

const [LOW_SIZE, MIDDLE_SIZE] = [2 ** 14, 2 ** 12];
const desk = new Desk<Parts>(() => ({
  low: new Int32Array(LOW_SIZE),
  middle: new Int32Array(MIDDLE_SIZE),
  high: new Int32Array(2 << (3 * (MAX_SET_WIDTH - 5))),
}));

export class ThirdSets implements Tenant<Parts> {
  readonly home: Parts;
  private readonly highBits: number;
  private readonly words: number;
  private readonly groups: number;

  constructor(step: LineStep) {
    const { width } = step;
    this.highBits = Math.max(0, width - 5);
    this.words = setWords(width);
    this.groups = Math.ceil(setWords(width) / 32);
    this.home = {
      low: part(step, 0, 4, 0, LOW_SIZE, lowPlace),
      middle: part(step, 4, 6, 0, MIDDLE_SIZE, middlePlace),
      high: part(step, 6, Math.max(6, width + 1), 5, this.groups << (3 * this.highBits), this.highPlace.bind(this)),
    };
  }

  get bytes(): number {
    const { low, middle, high } = this.home;
    return low.byteLength + middle.byteLength + high.byteLength;
  }

  /** Writes the third lines into `out`, in rising order and each with the higher bits of `tag`. Returns their end. */
  list(first: number, second: number, successor: number, out: Int32Array, end: number, tag = 0): number {
    const { low, middle, high } = desk.lay(this);
    const { groups } = this;
    const lowBits = low[lowPlace(first, second, successor)];
    if (lowBits === 0) return end;
    const middleAt = middlePlace(first, second, successor);
    const highAt = this.highPlace(first, second, successor);
    for (let group = 0; group < groups; group++) {
      for (let words = high[highAt | group]; words !== 0; words &= (words - 1) | 0) {
        const word = (group << 5) | lowestBit(words);
        let bits = lowBits & middle[middleAt | (word & 3)];
        for (; bits !== 0; bits &= (bits - 1) | 0) {
          out[end] = tag | (word << 5) | lowestBit(bits);
          end = (end + 1) | 0;
        }
      }
    }
    return end;
  }

  /** Writes the set itself. This and `gather` go through every word, so they are for narrow lines. */
  write(first: number, second: number, successor: number, set: Int32Array): void {
    const { low, middle, high } = desk.lay(this);
    const lowBits = low[lowPlace(first, second, successor)];
    const middleAt = middlePlace(first, second, successor);
    const highBits = high[this.highPlace(first, second, successor)];
    for (let word = 0, { words } = this; word < words; word++) {
      set[word] = lowBits & middle[middleAt | (word & 3)] & ((highBits << (31 - word)) >> 31);
    }
  }

  /** Puts into a bag the third lines that are in the set at `within[start]`. Returns its new end. */
  gather(
    first: number,
    second: number,
    successor: number,
    within: Int32Array,
    start: number,
    tag: number,
    bag: Int32Array,
    end: number,
  ): number {
    const { low, middle, high } = desk.lay(this);
    const lowBits = low[lowPlace(first, second, successor)];
    const middleAt = middlePlace(first, second, successor);
    const highBits = high[this.highPlace(first, second, successor)];
    for (let word = 0, { words } = this; word < words; word++) {
      const bits = lowBits & middle[middleAt | (word & 3)] & ((highBits << (31 - word)) >> 31);
      end = put(bag, end, bits & within[start | word], tag | (word << 5));
    }
    return end;
  }

  private highPlace(first: number, second: number, successor: number): number {
    const { highBits } = this;
    return (((((successor >> 6) << highBits) | (first >> 5)) << highBits) | (second >> 5)) << (this.groups - 1);
  }
}

/** What cells `from` to `to` - 1 of the successor allow. Bit n of a mask stands for the third line n << `shift`. */
function part(
  step: LineStep,
  from: number,
  to: number,
  shift: number,
  size: number,
  placeOf: typeof lowPlace,
): Int32Array {
  const seen = Math.min(to + 1, step.width);
  const lowest = Math.max(0, from - 1);
  const bits = Math.max(0, seen - lowest);
  const masks = new Int32Array(size);
  for (let pair = 0; pair < 1 << (2 * bits); pair++) {
    const first = (pair >> bits) << lowest;
    const second = (pair & ((1 << bits) - 1)) << lowest;
    for (let third = 0; third < 1 << Math.max(0, seen - shift); third++) {
      const cells = step.cells(first, second, third << shift, from, to);
      if (cells !== SPILLS) masks[placeOf(first, second, cells << from) + (third >> 5)] |= 1 << third;
    }
  }
  return masks;
}
