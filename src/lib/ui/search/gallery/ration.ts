/**
 * The time that sorting the results may take from a search that has every core. A rich search keeps the sorting busy for
 * good, which on two cores would cost it a third of its speed.
 */

/** Of the whole machine. */
const SHARE = 0.04;
/** It may go flat out for so long, so that the first results, or a few after a lull, are sorted at once. */
const RESERVE_MS = 500;

export class Ration {
  /** Of one core. */
  readonly share: number;
  /** When the time that it has taken will have been earned. */
  private earnedAt = -Infinity;

  constructor(cores: number) {
    this.share = Math.min(SHARE * cores, 1);
  }

  charge(start: number, end: number): void {
    this.earnedAt = Math.max(this.earnedAt, start) + (end - start) / this.share;
  }

  isSpent(now: number): boolean {
    return this.earnedAt - now > RESERVE_MS / this.share;
  }
}
