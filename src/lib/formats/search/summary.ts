/** How a run of a search ended, for programs and for people. */
import { hasUncheckedCells } from '../../engine/definition';
import { claimOf, describeChecks, type Checks } from '../../engine/results/claim';
import { describeScope } from '../../engine/results/scope';
import { describeCount, verdictOf } from '../../engine/results/verdict';
import { keepsSolutions, objectiveOf } from '../../engine/goal';
import { isExhausted, type Search, type SearchState } from '../../engine/search';
import type { Provenance, SearchSummary } from '../lines';
import { provenanceOf } from '../provenance';
import { toDocument } from './definition';
import type { Lister } from './listing';
import { saveHeader } from './save';

export type Reason = NonNullable<SearchSummary['reason']>;

const REASON_WORDS: Record<Reason, string> = {
  max: 'stopped as asked; --all lists every one',
  'time-limit': 'stopped at the time limit',
  interrupted: 'interrupted',
  skipped: 'some work was skipped, so there may be more',
};

/** Call it once all the results are listed. `halt` is why the run was stopped from outside, if it was. */
export function summarise(
  search: Search,
  state: SearchState,
  listing: Lister,
  halt?: Reason,
  had: Checks = {},
): SearchSummary {
  const solutions = keepsSolutions(search.goal) ? listing.listed : state.solutions;
  const withheld = solutions + listing.passedOver < state.solutions;
  const ending: Pick<SearchSummary, 'status' | 'reason'> =
    isExhausted(state) && !withheld
      ? { status: 'exhausted' }
      : { status: 'stopped', reason: state.units.length > 0 || withheld ? (halt ?? 'max') : 'skipped' };
  const shown = ending.reason ? verdictOfStop(search, solutions + listing.passedOver) : verdictOf(search, state);
  const checks = claimOf(search, state) && had;
  const verdict = `${shown} ${describeScope(search.definition)}.${checks ? ` ${describeChecks(checks)}` : ''}`;
  const figures = {
    verdict,
    checks,
    solutions,
    ...listing.census?.figures,
    engine: state.plan!.engine,
    seconds: Number(state.seconds.toFixed(3)),
  };
  const unit = search.part && { ...search.part, search: saveHeader(search) };
  const summary = { type: 'summary' as const, ...ending, ...figures, ...unit };
  return { ...summary, digest: listing.digest?.of(summary) };
}

/** `site` is the address of the app. The link of a unit opens the whole search. */
export function provenanceOfSearch({ definition, goal }: Search, site: string): Provenance {
  return provenanceOf(site, toDocument(definition, { goal }));
}

function verdictOfStop(search: Search, solutions: number): string {
  if (solutions === 0) return 'Undecided: the search stopped before its end, with nothing found.';
  return `The search stopped before its end, with ${describeCount(search.goal, solutions, nounOf(search))}.`;
}

export function nounOf({ definition }: Search): string {
  return hasUncheckedCells(definition) ? 'partial' : 'solution';
}

export function describeSummary(
  search: Search,
  { reason, solutions, objects, leftOut, verdict }: SearchSummary,
): string {
  const { goal, part } = search;
  const noun = objects === undefined ? nounOf(search) : 'object';
  const count = describeCount(goal, solutions, noun) + (leftOut ? `, and ${leftOut} left out` : '');
  if (!reason)
    return `${count}; ${part ? `unit ${part.unit} of ${part.units}` : 'the search'} is exhausted. ${verdict}`;
  const unproven = objectiveOf(goal) && solutions > 0 ? '; the smallest so far is unproven' : '';
  return `${count}; ${REASON_WORDS[reason]}${unproven}`;
}
