/** What is wanted of a search. */

/** `count` keeps no solutions. `combine` wants only the cells on which all of them agree, and keeps none either. */
export type Goal = 'list' | 'count' | 'combine' | (typeof MINIMISING)[Objective];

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
}

export function keepsSolutions(goal: Goal): boolean {
  return goal === 'list' || objectiveOf(goal) !== undefined;
}
