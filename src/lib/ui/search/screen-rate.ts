/** How often a running search updates the screen. Ten times a second can take a quarter of a core. */

export const AUTOMATIC = 0;

/** By the milliseconds between updates. */
export const SCREEN_RATES = {
  [AUTOMATIC]: 'Automatically',
  20: 'As often as it can',
  100: '10 times a second',
  1000: 'Every second',
  10000: 'Every 10 seconds',
};

const LIVELY_MS = 100;
const SLOWEST_AUTOMATIC_MS = 500;
/** The time between updates grows by so much for each second of searching. */
const SLOWING_MS = 250;

/** Workers that have every core lose what the screen takes, so it then slows to one update a second for each core. */
export function screenInterval(chosen: number, workers: number, cores: number, seconds: number): number {
  if (chosen !== AUTOMATIC) return chosen;
  if (workers < cores) return LIVELY_MS;
  return Math.max(LIVELY_MS, Math.min(1000 / cores, SLOWING_MS * seconds, SLOWEST_AUTOMATIC_MS));
}
