/**
 * The ways to search a definition, the most promising first. Each engine ranks its own plans from the definition's shape
 * alone, and the planner measures the others if the search turns out long.
 */
import { InputError } from '../../life/errors';
import type { Definition } from '../definition';
import type { Engine, Plan, Traits } from '../engine';
import { ENGINE_KINDS, ENGINE_MAKERS, makeRotorFirstEngine } from '../engines';
import type { Goal } from '../goal';
import { ENGINES, forcedEngine, type SearchOptions } from '../options';
import { conditionsOf } from '../problem/conditions';
import type { Problem } from '../problem/problem';
import type { Reduction } from '../symmetry/reduction';
import { SiftingEngine } from '../symmetry/sifting';
import { directionsFor, FROM_SIDE } from './directions';

/** Refuses a definition that the forced engine, or every engine, cannot take. */
export function plansFor(definition: Definition, goal: Goal, options: SearchOptions): Plan[] {
  const forced = forcedEngine(options);
  const directions = options.side ? [FROM_SIDE[options.side]] : directionsFor(definition);
  const brief = { definition, goal, options, directions, forced: forced !== undefined };
  const answers = (forced ? [forced] : ENGINES).map((name) => ({ name, offers: ENGINE_KINDS[name].offer(brief) }));
  const offers = answers.flatMap(({ offers }) => ('obstacle' in offers ? [] : offers));
  if (offers.length > 0) return offers.sort((a, b) => a.rank - b.rank).map(({ plan }) => plan);
  const refusals = answers.flatMap(({ name, offers }) =>
    'obstacle' in offers ? `the ${name} engine cannot take this search: ${offers.obstacle}` : [],
  );
  throw new InputError(refusals.join('; '));
}

export function makeEngine(problem: Problem, reduction: Reduction, plan: Plan): Engine {
  const building = buildEngine(problem, reduction, plan, 0);
  let next = building.next();
  while (!next.done) next = building.next();
  return next.value;
}

/** Yields between the steps, which on a large field take a while each. */
export function* buildEngine(
  problem: Problem,
  reduction: Reduction,
  plan: Plan,
  workerIndex: number,
): Generator<void, Engine> {
  if (plan.rotorFirst && reduction.peeling) return makeRotorFirstEngine(problem, reduction, plan);
  const conditions = conditionsOf(problem, reduction);
  yield;
  // Images that are compared in another direction would stay undecided, and keep every dead end from being remembered.
  const useless = traitsOf(plan).walksInOrder && String(plan.sweep.along) !== String(reduction.sweep.along);
  const engine = ENGINE_MAKERS[plan.engine](
    problem,
    useless ? { ...conditions, ordered: [] } : conditions,
    plan,
    workerIndex,
  );
  return reduction.peeling ? new SiftingEngine(problem, engine) : engine;
}

export function traitsOf({ engine }: Pick<Plan, 'engine'>): Traits {
  return ENGINE_KINDS[engine].traits;
}

export function samePlan(a: Plan, b: Plan): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
