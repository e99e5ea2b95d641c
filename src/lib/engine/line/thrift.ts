/**
 * Decides for which states the line engine uses its memory. Where a box holds no ship, hardly any state is met twice, and
 * keys take a third of the time. Where it holds one, they save many times that.
 *
 * So there is an account of what the keys have saved, less their cost. While it is overdrawn, only a sample of the states
 * is looked up and remembered. The sample goes by a state's own lines, so it is the same on every visit and for every
 * worker. A subtree that is met again thus soon runs into known states, and that turns the account.
 */
import { mixHash } from '../../life/bits';

/** One state in two to this power is in the sample. @fitted ships */
const SAMPLE_BITS = 4;
/** In the engine's steps, as is the account. @fitted ships */
const KEY_COST = 2;
/** The sample alone would have saved the rest of a larger subtree. @fitted ships */
const MOST_SAVED = 2048;
/** The account stays between the last two, so that it can turn. */
const [FIRST_CREDIT, LEAST_CREDIT, MOST_CREDIT] = [10_000, -10_000, 200_000];

/** A smaller subtree is cheaper to search again than to remember. @fitted ships */
const WORTH_REMEMBERING = 16;
/** These are few, and wait for the account to turn. */
const ALWAYS_WORTH_REMEMBERING = 256;

export class Thrift {
  private credit = FIRST_CREDIT;

  /** `lines` are those in the slots. */
  constructor(private readonly lines: Int32Array) {}

  get keysPay(): boolean {
    return this.credit > 0;
  }

  /** Whether to look up the state before this slot. It is charged for. */
  looksUp(slot: number): boolean {
    if (!this.usesKey(slot)) return false;
    if (this.credit > LEAST_CREDIT) this.credit -= KEY_COST;
    return true;
  }

  remembers(slot: number, work: number): boolean {
    return work >= WORTH_REMEMBERING && (work >= ALWAYS_WORTH_REMEMBERING || this.usesKey(slot));
  }

  noteSaved(work: number): void {
    this.credit = Math.min(this.credit + Math.min(work, MOST_SAVED), MOST_CREDIT);
  }

  private usesKey(slot: number): boolean {
    const { lines } = this;
    return this.keysPay || mixHash(lines[slot - 1] << 16, lines[slot - 2]) >>> (32 - SAMPLE_BITS) === 0;
  }
}
