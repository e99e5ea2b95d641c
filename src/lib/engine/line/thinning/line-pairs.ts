/**
 * Whether a line can become another, given the line before it and any line after it.
 *
 * The two halves of the line depend on only two cells of the line after it in common. So each half has a table of the four
 * ways in which those cells can be set, and the pair fits if both halves have a way in common.
 *
 * One of the pair is known and the other is tried, many in a row, so the tried one has the lowest bits of a table's index.
 */
import { Desk, type Tenant } from '../../desk';
import { SPILLS, type LineStep } from './line-step';
import { MAX_SET_WIDTH } from './third-sets';

/** For each half: the ways, and by line, its part of an index when it is the known one. */
type Tables = Record<'lowWays' | 'highWays', Uint8Array> & Record<'lowKnown' | 'highKnown', Int32Array>;

const desk = new Desk<Tables>(() => ({
  lowWays: new Uint8Array(2 ** 17),
  highWays: new Uint8Array(2 ** 20),
  lowKnown: new Int32Array(2 ** MAX_SET_WIDTH),
  highKnown: new Int32Array(2 ** MAX_SET_WIDTH),
}));

export class LinePairs implements Tenant<Tables> {
  readonly low: Half;
  readonly high: Half;
  readonly home: Tables;

  /** The line that is tried is the successor if `triesSuccessor`, and else the line that becomes the known one. */
  constructor(step: LineStep, triesSuccessor: boolean) {
    const cut = Math.max(1, step.width >> 1);
    const low = (this.low = new Half(step, 0, cut, cut - 1, triesSuccessor));
    const high = (this.high = new Half(step, cut, step.width + 1, cut - 1, triesSuccessor));
    this.home = { lowWays: low.ways, highWays: high.ways, lowKnown: low.known, highKnown: high.known };
  }

  /** Valid until those of another are asked for. */
  get tables(): Tables {
    return desk.lay(this);
  }

  get bytes(): number {
    return this.low.ways.byteLength + this.high.ways.byteLength;
  }
}

/** Cells `from` to `to` - 1 of the successor. The two cells in common start at `shared`. */
class Half {
  readonly ways: Uint8Array;
  readonly known: Int32Array;
  readonly triedShift: number;
  readonly triedMask: number;
  private readonly lowest: number;
  private readonly beforeMask: number;
  private readonly pairBits: number;

  constructor(step: LineStep, from: number, to: number, shared: number, triesSuccessor: boolean) {
    const lowest = (this.lowest = Math.max(0, from - 1));
    const bits = Math.min(to + 1, step.width) - lowest;
    const [second, successor] = [
      [lowest, bits],
      [from, Math.min(to, step.width) - from],
    ];
    const [knownShift, knownBits] = triesSuccessor ? second : successor;
    const [triedShift, triedBits] = triesSuccessor ? successor : second;
    this.triedShift = triedShift;
    this.triedMask = (1 << triedBits) - 1;
    this.beforeMask = (1 << bits) - 1;
    this.pairBits = knownBits + triedBits;
    this.known = new Int32Array(1 << step.width).map(
      (_, line) => ((line >> knownShift) & ((1 << knownBits) - 1)) << triedBits,
    );
    this.ways = new Uint8Array(1 << (bits + this.pairBits));
    for (let pair = 0; pair < 1 << (2 * bits); pair++) {
      const [before, line] = [(pair >> bits) << lowest, (pair & this.beforeMask) << lowest];
      for (let after = 0; after < 1 << (lowest + bits); after += 1 << lowest) {
        const cells = step.cells(before, line, after, from, to);
        if (cells === SPILLS) continue;
        const place = triesSuccessor ? this.known[line] | cells : this.known[cells << from] | (line >> lowest);
        this.ways[this.placeOf(before) | place] |= 1 << ((after >> shared) & 3);
      }
    }
  }

  /** The part of an index for the line before the pair. */
  placeOf(before: number): number {
    return ((before >> this.lowest) & this.beforeMask) << this.pairBits;
  }
}
