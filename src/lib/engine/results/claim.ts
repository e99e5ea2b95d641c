/** A "none" or a minimum as something that can be checked again, and the checks that it has had. */
import { InputError } from '../../life/errors';
import type { Definition } from '../definition';
import type { Plan } from '../engine';
import { ENGINE_KINDS } from '../engines';
import { distinctionIn, objectiveOf } from '../goal';
import { ENGINES, type EngineName } from '../options';
import { directionsFor } from '../planning/directions';
import { isExhausted, type Search, type SearchState } from '../search';

export interface Checks {
  /** A refutation of the claim's formula was written. */
  proof?: true;
  /** The engine that went through it again, and found nothing either. */
  secondOpinion?: EngineName;
}

/** The search that has no solution if this one is right: itself, or for a minimum the same with a bound one lower. */
export function claimOf({ definition, goal, part }: Search, state: SearchState): Definition | undefined {
  // There can be solutions where there is no object.
  if (part || distinctionIn(goal) || !isExhausted(state)) return undefined;
  if (state.solutions === 0) return definition;
  if (!state.smallest) return undefined;
  const [objective, max] = [objectiveOf(goal), state.smallest - 1];
  if (objective === 'population') return { ...definition, limits: { ...definition.limits, maxCells: max } };
  return objective === 'rotor' ? { ...definition, counts: [...definition.counts, { of: 'changes', max }] } : undefined;
}

/** Refuses a search that could end with an answer that cannot be checked. */
export function checkClaimable({ goal, part }: Search): void {
  if (part) throw new InputError('a unit of a split cannot be proved or given a second opinion, only the whole search');
  if (distinctionIn(goal)) {
    throw new InputError('a search for objects cannot be proved or given a second opinion, only one for solutions');
  }
  if (objectiveOf(goal) === 'box') {
    throw new InputError(
      'no definition can bound a bounding box, so that minimum cannot be checked; check smaller fields',
    );
  }
}

/** The best plan of an engine other than `first`. A backtracker goes first, as it may reach what the solver cannot. */
export function secondPlan(definition: Definition, first: EngineName): Plan | undefined {
  const brief = { definition, goal: 'list' as const, options: {}, directions: directionsFor(definition) };
  const others = ENGINES.filter((engine) => engine !== first);
  const offers = [false, true].flatMap((forced) =>
    others.map((engine) => ENGINE_KINDS[engine].offer({ ...brief, forced })),
  );
  return offers.flatMap((each) => ('obstacle' in each ? [] : each))[0]?.plan;
}

export function describeChecks({ proof, secondOpinion }: Checks): string {
  const had = [
    proof && 'a DRAT proof, which covers the formula, and the formula is Lifesmith’s own encoding of the search',
    secondOpinion && `a second opinion from the ${secondOpinion} engine, with no reduction and no dead ends`,
  ].filter(Boolean);
  return `Checks: ${had.join('; ') || 'one search, with no proof and no second opinion'}.`;
}
