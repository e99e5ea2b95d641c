/** The line that a terminal shows while a search runs. */
import type { SearchState } from '../../lib/engine/search';
import type { Progress } from '../../lib/jobs/search/run';
import { describeScouting } from '../../lib/jobs/search/scouting/words';
import { describeTimeLeft } from '../../lib/jobs/search/time-left';
import { counted } from '../../lib/life/wording';

const BARS = '▁▂▃▄▅▆▇█';
const PLOT_WIDTH = 20;

/** The count, the time so far and left, a plot of the estimated total over the run, and what the scouts are trying. */
export function describeProgress(
  state: SearchState,
  { plan, fraction, secondsLeft, scouting }: Progress,
  totals: number[],
): string {
  const done = fraction === undefined ? '' : `${(100 * fraction).toFixed(1)}%, `;
  const parts = [counted(state.solutions, 'solution'), `${plan.engine} engine`, `${Math.floor(state.seconds)} s`];
  const line = `${parts.join(', ')}; ${done}${describeTimeLeft(secondsLeft)} ${plot(totals)}`;
  return scouting ? `${line}\n${describeScouting(scouting)}` : line;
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
