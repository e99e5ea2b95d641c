/**
 * For two neighbouring lines, the set of lines that the second can become, laid out as in third-sets.ts. A pair's set is
 * made when first asked for.
 */
import { withRoom } from '../../learning/word-list';
import { SPILLS, type LineStep } from './line-step';
import { setWords } from './third-sets';

const FIRST_SIZE = 2 ** 12;

export class SuccessorSets {
  /** A set's handle is its start in here. Replaced as it grows, so read it again after `of`. */
  pool: Int32Array = new Int32Array(FIRST_SIZE);
  private used = 1;
  private readonly width: number;
  private readonly words: number;
  /** By pair of lines: the handle of its set, or 0. */
  private readonly starts: Int32Array;
  /** While a set is made, by cells 3 and 4 of the third line: a bit for each way that cells 0 to 3 can turn out. */
  private readonly lowWays = new Int32Array(4);

  private readonly low: Piece;
  private readonly middle: Piece;
  private readonly high: Piece;

  /** The lines may be up to 11 cells wide. */
  constructor(step: LineStep) {
    this.low = new Piece(step, 0, 4);
    this.middle = new Piece(step, 4, 7);
    this.high = new Piece(step, 7, Math.max(7, step.width + 1));
    this.width = step.width;
    this.words = setWords(step.width);
    this.starts = new Int32Array(1 << (2 * step.width));
  }

  get bytes(): number {
    return this.pool.byteLength + this.starts.byteLength;
  }

  /** A handle, valid until `clear`. */
  of(first: number, second: number): number {
    return this.starts[(first << this.width) | second] || this.make(first, second);
  }

  /** Whether it shares a line with the set at `others[start]`. */
  meets(set: number, others: Int32Array, start: number): boolean {
    for (let word = 0; word < this.words; word++) if ((this.pool[set + word] & others[start + word]) !== 0) return true;
    return false;
  }

  /** Adds its lines to the set at `others[start]`. */
  addTo(set: number, others: Int32Array, start: number): void {
    const { pool, words } = this;
    for (let word = 0; word < words; word++) others[start | word] |= pool[(set + word) | 0];
  }

  clear(): void {
    this.pool = new Int32Array(FIRST_SIZE);
    this.starts.fill(0);
    this.used = 1;
  }

  /** The low cells and the others depend on only two cells of the third line in common, so they are stepped apart. */
  private make(first: number, second: number): number {
    const { width, lowWays, low, middle, high } = this;
    const start = this.used;
    const pool = (this.pool = withRoom(this.pool, (this.used += this.words)));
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
      if (cells >= 0) pool[start + (cells >> 1)] |= lowWays[(third >> 3) & 3] << ((cells & 1) << 4);
    }
    return (this.starts[(first << width) | second] = start);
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
