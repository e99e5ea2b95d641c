/** The line that a terminal shows while a search runs. */
import type { SearchState } from '../../lib/engine/search';
import type { Progress } from '../../lib/jobs/search/run';
import { describeTimeLeft } from '../../lib/jobs/search/time-left';
import { counted } from '../../lib/life/wording';

const BARS = '▁▂▃▄▅▆▇█';
const PLOT_WIDTH = 20;

/** One line: the count, the time so far and left, and a plot of the estimated total over the run. */
export function describeProgress(
  state: SearchState,
  { plan, fraction, secondsLeft }: Progress,
  totals: number[],
): string {
  const done = fraction === undefined ? '' : `${(100 * fraction).toFixed(1)}%, `;
  const parts = [counted(state.solutions, 'solution'), `${plan.engine} engine`, `${Math.floor(state.seconds)} s`];
  return `${parts.join(', ')}; ${done}${describeTimeLeft(secondsLeft)} ${plot(totals)}`;
}

function plot(totals: number[]): string {
  const bars = Math.min(totals.length, PLOT_WIDTH);
  const heights = Array.from({ length: bars }, (_, i) =>
    Math.log2(totals[Math.ceil(((i + 1) * totals.length) / bars) - 1]),
  );
  const lowest = Math.min(...heights);
  const range = Math.max(Math.max(...heights) - lowest, 2);
  return heights.map((height) => BARS[Math.round(((height - lowest) / range) * (BARS.length - 1))]).join('');
}
