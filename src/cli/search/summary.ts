/** How a run of `search` ended, for programs and for people. */
import { describeScope } from '../../lib/engine/results/scope';
import { describeCount, verdictOf } from '../../lib/engine/results/verdict';
import { isExhausted, type Part, type Search, type SearchState } from '../../lib/engine/search';
import { saveHeader } from '../../lib/formats/search/save';
import type { Progress } from '../../lib/jobs/search/run';
import { describeTimeLeft } from '../../lib/jobs/search/time-left';
import { counted } from '../../lib/life/wording';

/** `max`: as many solutions as asked for were printed. `skipped`: nothing is left, but some work was thrown away. */
export type Reason = 'max' | 'time-limit' | 'interrupted' | 'skipped';

export interface Summary extends Partial<Part> {
  type: 'summary';
  status: 'exhausted' | 'stopped';
  reason?: Reason;
  solutions: number;
  /** What an exhausted search has shown, and all that it covered, in words. */
  verdict?: string;
  engine: string;
  seconds: number;
  /** The header of a unit's file, from which `merge` knows the definition. */
  search?: object;
}

const REASON_WORDS: Record<Reason, string> = {
  max: 'stopped as asked; --all lists every one',
  'time-limit': 'stopped at the time limit',
  interrupted: 'interrupted',
  skipped: 'some work was skipped, so there may be more',
};

/** `solutions` is how many were printed or counted. */
export function summarise(search: Search, state: SearchState, solutions: number, halt: Reason | undefined): Summary {
  const withheld = solutions < state.solutions;
  const reason = state.units.length > 0 || withheld ? (halt ?? 'max') : 'skipped';
  const outcome =
    isExhausted(state) && !withheld ? { status: 'exhausted' as const } : { status: 'stopped' as const, reason };
  const seconds = Number(state.seconds.toFixed(3));
  const unit = search.part && { ...search.part, search: saveHeader(search) };
  const verdict = outcome.reason ? undefined : `${verdictOf(search, state)} ${describeScope(search.definition)}.`;
  return { type: 'summary', ...outcome, solutions, verdict, engine: state.plan!.engine, seconds, ...unit };
}

export function describeSummary({ goal, part }: Search, noun: string, { reason, solutions, verdict }: Summary): string {
  const count = describeCount(goal, solutions, noun);
  if (!reason)
    return `${count}; ${part ? `unit ${part.unit} of ${part.units}` : 'the search'} is exhausted. ${verdict}`;
  const unproven = goal === 'minimise' && solutions > 0 ? '; the smallest so far is unproven' : '';
  return `${count}; ${REASON_WORDS[reason]}${unproven}`;
}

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
