/**
 * Whose turn it is. Round n brings an entry's time up to FIRST_SECONDS × GROWTH^n, and nobody begins a round while
 * another waits for an earlier one. So easy entries come first, and what is lost between turns is a share of the time.
 */

const FIRST_SECONDS = 0.1;
const GROWTH = 4;

function roundOf(seconds: number): number {
  let round = 0;
  while (seconds >= FIRST_SECONDS * GROWTH ** round) round++;
  return round;
}

/** The time that an entry will have had at the end of its next turn. */
export function turnEnd(seconds: number): number {
  return FIRST_SECONDS * GROWTH ** roundOf(seconds);
}

export class Rounds {
  waiting = 0;
  /** For each round: its entries in order, and how many of them have been taken. */
  private readonly queues: { entries: number[]; taken: number }[] = [];

  add(entry: number, seconds: number): void {
    (this.queues[roundOf(seconds)] ??= { entries: [], taken: 0 }).entries.push(entry);
    this.waiting++;
  }

  take(): number | undefined {
    const queue = this.queues.find((each) => each && each.taken < each.entries.length);
    if (!queue) return undefined;
    this.waiting--;
    return queue.entries[queue.taken++];
  }
}
