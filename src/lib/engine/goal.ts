/** What is wanted of a search. */
import { DISTINCTIONS, type Distinction } from '../objects/distinct';

/** `count` keeps no solutions. `combine` wants only the cells on which all of them agree, and keeps none either. */
export type Goal = 'list' | 'count' | 'combine' | (typeof MINIMISING)[Objective] | (typeof DISTINGUISHING)[Distinction];

/** The results of these goals are not solutions but parts of them, each once, in a place where it was found. */
export const DISTINGUISHING = { object: 'objects', rotor: 'rotors' } as const;

/** What tells the goal's results apart, if they are objects. */
export function distinctionIn(goal: Goal): Distinction | undefined {
  return DISTINCTIONS.find((distinction) => DISTINGUISHING[distinction] === goal);
}

/** The goal for each thing that can be minimised. results/objective.ts says how each is measured. */
export const MINIMISING = { population: 'minimise', rotor: 'minimise-rotor', box: 'minimise-box' } as const;
export type Objective = keyof typeof MINIMISING;
export const OBJECTIVES = Object.keys(MINIMISING) as Objective[];

/** What the goal minimises, if it does. */
export function objectiveOf(goal: Goal): Objective | undefined {
  return OBJECTIVES.find((objective) => MINIMISING[objective] === goal);
}

/** What someone wants of a search. With `batch`, a listing pauses each time that it has so many more solutions. */
export interface Aim {
  goal: Goal;
  batch?: number;
  /** A search for objects pauses at each one that is in no list of names. */
  unlisted?: boolean;
}

export function keepsSolutions(goal: Goal): boolean {
  return goal !== 'count' && goal !== 'combine';
}
