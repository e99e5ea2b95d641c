/**
 * For two neighbouring lines, the set of lines that the second can become, laid out as in third-sets.ts. A pair's set is
 * made when first asked for.
 */
import { Desk, type Tenant } from '../../desk';
import { put } from './bags';
import { SPILLS, type LineStep } from './line-step';
import { setWords } from './third-sets';

export const MAX_SUCCESSOR_WIDTH = 8;

/** Both go by pair of lines. */
interface Store {
  sets: Int32Array;
  isMade: Uint8Array;
}

const emptyStore = (width: number): Store => ({
  sets: new Int32Array(4 ** width * setWords(width)),
  isMade: new Uint8Array(4 ** width),
});
const desk = new Desk(() => emptyStore(MAX_SUCCESSOR_WIDTH), ['sets', 'isMade']);

export class SuccessorSets implements Tenant<Store> {
  readonly home: Store;
  private readonly width: number;
  private readonly words: number;
  /** While a set is made, by cells 3 and 4 of the third line: a bit for each way that cells 0 to 3 can turn out. */
  private readonly lowWays = new Int32Array(4);

  private readonly low: Piece;
  private readonly middle: Piece;
  private readonly high: Piece;

  constructor(step: LineStep) {
    this.low = new Piece(step, 0, 4);
    this.middle = new Piece(step, 4, 7);
    this.high = new Piece(step, 7, Math.max(7, step.width + 1));
    this.width = step.width;
    this.words = setWords(step.width);
    this.home = emptyStore(step.width);
  }

  get bytes(): number {
    return this.home.sets.byteLength + this.home.isMade.byteLength;
  }

  /** Whether the set of a pair shares a line with the set at `others[start]`. */
  meets(first: number, second: number, others: Int32Array, start: number): boolean {
    const { sets } = desk.lay(this);
    const set = this.placeOf(first, second);
    for (let word = 0; word < this.words; word++) if ((sets[set | word] & others[start | word]) !== 0) return true;
    return false;
  }

  /** Puts into a bag those lines of a pair's set that are in another. Returns its new end. */
  gather(first: number, second: number, within: Int32Array, tag: number, bag: Int32Array, end: number): number {
    const { sets } = desk.lay(this);
    const set = this.placeOf(first, second);
    for (let word = 0, { words } = this; word < words; word++)
      end = put(bag, end, sets[set | word] & within[word], tag | (word << 5));
    return end;
  }

  /** Adds the set of a pair to the set at `others[start]`. */
  addTo(first: number, second: number, others: Int32Array, start: number): void {
    const { sets } = desk.lay(this);
    const set = this.placeOf(first, second);
    for (let word = 0, { words } = this; word < words; word++) others[start | word] |= sets[set | word];
  }

  private placeOf(first: number, second: number): number {
    const pair = (first << this.width) | second;
    const start = Math.imul(pair, this.words);
    if (desk.arrays.isMade[pair] === 0) this.make(first, second, start);
    return start;
  }

  /** The low cells and the others depend on only two cells of the third line in common, so they are stepped apart. */
  private make(first: number, second: number, start: number): void {
    const { sets, isMade } = desk.arrays;
    const { width, lowWays, low, middle, high } = this;
    const lows = low.placeOf(first, second);
    const middles = middle.placeOf(first, second);
    const highs = high.placeOf(first, second);
    lowWays.fill(0);
    for (let third = 0; third < Math.min(32, 1 << width); third++) {
      const cells = low.cells[lows + third];
      if (cells !== SPILLS) lowWays[third >> 3] |= 1 << cells;
    }
    for (let third = 0; third < 1 << width; third += 8) {
      // Either one that spills makes it negative.
      const cells = middle.cells[middles + ((third >> 3) & 31)] | (high.cells[highs + (third >> 6)] << 3);
      if (cells >= 0) sets[start + (cells >> 1)] |= lowWays[(third >> 3) & 3] << ((cells & 1) << 4);
    }
    isMade[(first << width) | second] = 1;
  }
}

/** What cells `from` to `to` - 1 of the second line become, by five cells of each line. A pair's are worked out when first needed. */
class Piece {
  readonly cells = new Int8Array(1 << 15);
  private readonly isKnown = new Uint8Array(1 << 10);
  private readonly lowest: number;

  constructor(
    private readonly step: LineStep,
    private readonly from: number,
    private readonly to: number,
  ) {
    this.lowest = Math.max(0, from - 1);
  }

  /** Add the five cells of the third line. */
  placeOf(first: number, second: number): number {
    const { step, lowest, from, to } = this;
    const pair = (((first >> lowest) & 31) << 5) | ((second >> lowest) & 31);
    for (let third = 0; third < 32 && this.isKnown[pair] === 0; third++) {
      this.cells[(pair << 5) | third] = step.cells(first, second, third << lowest, from, to);
    }
    this.isKnown[pair] = 1;
    return pair << 5;
  }
}
