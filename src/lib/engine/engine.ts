/**
 * What the three engines have in common. An engine must be complete: it reaches every solution of its unit that meets
 * the conditions, once. It may also offer candidates that break a limit or a condition, which the caller sifts out
 * (engine/results/check.ts), but never one that breaks the rule, the motion or a given cell.
 */
import type { DeadEnds } from './backtracking/dead-ends';
import type { Unit } from './units';

/** `paused` means that the budget ran out, and is never to be taken for `exhausted`. */
export type EngineStatus = 'found' | 'exhausted' | 'paused';

/** Demands that only ever tighten while an engine lives, so whatever it has ruled out stays ruled out. */
export interface Narrowing {
  /** When minimising: generation 0 has at most this many on cells. */
  maxCells?: number;
  /** When combining: at least one variable differs from its state here. Unknown entries do not count. */
  unlike?: Uint8Array;
}

export interface Engine {
  /** Work done so far, in the engine's own steps of roughly equal cost. */
  readonly work: number;
  /** The memory of a backtracker. Engines made alike can tell each other what is in theirs. */
  readonly deadEnds?: DeadEnds;

  /** Drops what is left of the last unit and starts on this plain one, whose steps may contradict the problem. */
  take(unit: Unit): void;

  /** Searches for about `budget` steps, and always makes some headway. After `found` it goes on behind that candidate. */
  search(budget: number): EngineStatus;

  /** The state of every variable: the candidate after `found`, else the partial at hand. Valid until the next call. */
  values(): Uint8Array;

  /**
   * The engine's own steps below the unit that it took: appended to that unit, they stand for all that is left of it.
   * Between `found` and any `narrow`, the leaf of that path is the candidate alone. Not called after `exhausted`.
   */
  path(): Unit;

  /** Gives up the other side of the first open step of `path()`, which someone else will search. */
  closeFirstStep(): void;

  narrow(narrowing: Narrowing): void;

  /** The values of the furthest partial reached since the last call, if it beats all earlier ones. */
  furthest(): Uint8Array | undefined;
}
