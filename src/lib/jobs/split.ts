/** Cuts what is left of a search into states that can run apart, each to go into a unit file. */
import { firstEntries } from '../engine/backtracking/entries';
import { smallerThan } from '../engine/engine';
import { knownOptions } from '../engine/options';
import { makeEngine } from '../engine/planning/plans';
import { compile } from '../engine/problem/problem';
import { NO_REDUCTION } from '../engine/symmetry/reduction';
import { reductionOf, startSearch, type Search, type SearchState } from '../engine/search';
import { shareOut } from '../engine/planning/split';
import { MAX_CARRIED_WORDS } from '../formats/search/parts';
import { InputError } from '../life/errors';
import { SearchRun, type Host } from './search/run';

/** Long enough for the planner to race its plans once. */
const TRIAL_MS = 2000;
/** The least work of a dead end that every unit is to read. Lighter ones save about 1% of the steps, which is less than that costs. */
const WORTH_CARRYING = 4096;

/** Gives `count` states, or fewer if the search is too small. */
export async function splitSearch(
  search: Search,
  saved: SearchState | undefined,
  count: number,
  openWorker: Host['openWorker'],
): Promise<SearchState[]> {
  const state = await stateToSplit(search, saved, openWorker);
  const states = divide(search, state, count);
  if (saved || states.length >= count / 2) return states;
  // A reduction can leave too little to share. Without it, each solution at least can have a unit to itself.
  return divide(search, { ...state, reduction: NO_REDUCTION, deadEnds: undefined }, count);
}

/** Units keep to the plan that they were cut for, so a new search is first run for a moment to let the planner choose. */
async function stateToSplit(
  search: Search,
  saved: SearchState | undefined,
  openWorker: Host['openWorker'],
): Promise<SearchState> {
  if (search.goal === 'combine') throw new InputError('this save only combines, which cannot be split');
  const trial = new SearchRun(search, { openWorker, onSolutions() {} }, saved);
  if (saved) return trial.state;
  const timer = setTimeout(() => trial.pause(), TRIAL_MS);
  await trial.run({ workers: 1, slicesAhead: 1 }).finally(() => clearTimeout(timer));
  trial.close();
  const { plan } = trial.progress;
  const { chosen, deadEnds } = trial.state;
  return {
    ...startSearch(search, knownOptions(search.definition.options)),
    plan,
    reduction: reductionOf(search, plan),
    chosen,
    deadEnds,
  };
}

/** The first unit also takes over what was found so far. */
function divide({ definition, goal }: Search, state: SearchState, count: number): SearchState[] {
  const plan = state.plan!;
  const problem = compile(definition, goal);
  const engine = makeEngine(problem, state.reduction, plan);
  if (state.smallest !== undefined) engine.narrow(smallerThan(problem, state.smallest));
  const deadEnds = state.deadEnds && firstEntries(state.deadEnds, MAX_CARRIED_WORDS / count, WORTH_CARRYING);
  const blank = { solutions: 0, seconds: 0, combination: undefined, furthest: undefined };
  return shareOut(definition, engine, plan.engine, state.units, count).map((units, index) => ({
    ...state,
    ...(index > 0 && blank),
    units,
    deadEnds,
  }));
}
