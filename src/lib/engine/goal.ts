/** What is wanted of a search. */

/** `count` keeps no solutions. `combine` wants only the cells on which all of them agree, and keeps none either. */
export type Goal = 'list' | 'count' | 'minimise' | 'combine';

/** What someone wants of a search. With `batch`, a listing pauses each time that it has so many more solutions. */
export interface Aim {
  goal: Goal;
  batch?: number;
}

export function keepsSolutions(goal: Goal): boolean {
  return goal === 'list' || goal === 'minimise';
}
