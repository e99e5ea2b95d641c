/** A search, and how far it has come. formats/search/save.ts stores both. */
import { InputError } from '../life/errors';
import { hasUncheckedCells, type Definition } from './definition';
import { checkHasObjects } from './distinct/objects';
import type { Plan } from './engine';
import { distinctionIn, objectiveOf, type Goal } from './goal';
import type { SearchOptions } from './options';
import { plansFor } from './planning/plans';
import { peelingFor, reductionFor } from './symmetry/admission';
import { NO_REDUCTION, type Reduction } from './symmetry/reduction';
import { WHOLE_SEARCH, type Unit } from './units';

/** One of the files that a search was split into. */
export interface Part {
  /** The same for all parts of one split. */
  split: string;
  /** From 1 to `units`. */
  unit: number;
  units: number;
}

export interface Search {
  definition: Definition;
  goal: Goal;
  part?: Part;
}

/** The solutions whose representative under the reduction lies in one of the units. */
export interface Owed {
  reduction: Reduction;
  units: Unit[];
}

/** It always stands for exactly the solutions that have not been delivered. */
export interface SearchState extends Owed {
  /**
   * What was owed each time that the planner began afresh in a better order. The units are then searched again, but
   * only a solution that all of these still owed is new.
   */
  earlier: Owed[];
  /** Solutions that the units still owe, but that scouts have delivered: each as the bits that are set when it is packed. */
  scouted?: number[][];
  /** How many were delivered, or counted. */
  solutions: number;
  /** Work was thrown away, so running out of units proves nothing. */
  skipped: boolean;
  /** Wall time so far. */
  seconds: number;
  /** The size of the last solution, when minimising. */
  smallest?: number;
  /** For every cell, the state that it has in all solutions so far, or unknown. */
  combination?: Uint8Array;
  /** The cells of the furthest partial so far. */
  furthest?: Uint8Array;
  /** The weightiest dead ends under its plan and reduction, as entries one after another. They only save time. */
  deadEnds?: Int32Array;
  /** The plan that last ran. It is only a hint. */
  plan?: Plan;
  /** True if the planner chose that plan by measuring, and false if the units were cut under another. */
  chosen?: boolean;
}

/** The state of a search that has not begun. Refuses a goal or an engine that does not suit the definition. */
export function startSearch(search: Search, options: SearchOptions): SearchState {
  const { definition, goal } = search;
  if (objectiveOf(goal) && hasUncheckedCells(definition)) {
    throw new InputError('a search with unchecked cells gives partials, which cannot be minimised');
  }
  if (distinctionIn(goal)) checkHasObjects(definition);
  const [plan] = plansFor(definition, goal, options);
  const reduction = reductionOf(search, plan);
  return { reduction, units: [WHOLE_SEARCH], earlier: [], solutions: 0, skipped: false, seconds: 0, plan };
}

export function reductionOf({ definition, goal }: Search, plan: Plan): Reduction {
  if (plan.rotorFirst) return peelingFor(definition);
  // Someone who spells out the order wants to watch that very search.
  const spelledOut = plan.options !== undefined;
  return goal === 'combine' || spelledOut
    ? NO_REDUCTION
    : reductionFor(definition, plan.sweep, objectiveOf(goal) !== undefined);
}

/** Whether the whole space was covered. */
export function isExhausted({ units, skipped }: SearchState): boolean {
  return units.length === 0 && !skipped;
}
