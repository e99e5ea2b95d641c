/**
 * What all engines have in common: a running `Engine`, and the `EngineKind` that says when to use one.
 * Nothing outside an engine's folder asks which engine it has.
 *
 * An engine must be complete: it reaches every solution of its unit that meets
 * the conditions, once. It may also offer candidates that break a limit or a condition, which the caller sifts out
 * (results/check.ts), but never one that breaks the rule, the motion or a given cell.
 */
import type { DeadEnds } from './backtracking/dead-ends';
import type { Point } from '../life/transform';
import type { Definition } from './definition';
import type { Goal } from './goal';
import type { EngineName, SearchOptions } from './options';
import type { Conditions } from './problem/conditions';
import type { Problem } from './problem/problem';
import type { Sweep } from './sweep';
import type { Unit } from './units';

/** `paused` means that the budget ran out, and is never to be taken for `exhausted`. */
export type EngineStatus = 'found' | 'exhausted' | 'paused';

/** Demands that only ever tighten while an engine lives, so whatever it has ruled out stays ruled out. */
export interface Narrowing {
  /** When minimising: generation 0 has at most this many on cells. */
  maxCells?: number;
  /** When minimising something else: the problem's objective is at most this. An engine is free to ignore it. */
  maxSize?: number;
  /** When combining: at least one variable differs from its state here. Unknown entries do not count. */
  unlike?: Uint8Array;
  /** When searching for objects: none of these holds. An engine is free to ignore them. */
  nogoods?: Nogood[];
  /** After `found`: no other solution is wanted in which just the same cells change alike. An engine is free to ignore it. */
  otherRotor?: boolean;
}

/** It holds if all these variables are on, and all those off. */
export interface Nogood {
  on: number[];
  off: number[];
}

/** The demand for something smaller than this. */
export function smallerThan({ objective }: Problem, size: number): Narrowing {
  return objective ? { maxSize: size - 1 } : { maxCells: size - 1 };
}

/** Means over about the last `AVERAGED_CHOICES` choices. */
export interface ImpactAverages {
  window: number;
  impact: number;
}

export interface Engine {
  /** Work done so far, in the engine's own steps of roughly equal cost. */
  readonly work: number;
  /** The memory of a backtracker. Engines made alike can share what is in theirs. */
  readonly deadEnds?: DeadEnds;
  /** The narrower problem that it is in at present and the engine for that, if it goes case by case. */
  readonly part?: { problem: Problem; engine: Engine };
  /** How many cells its decisions have forced on average, if it branches by that. */
  readonly impact?: ImpactAverages;

  /**
   * Drops what is left of the last unit and starts on this plain one, whose steps may contradict the problem. `afresh` is for
   * sampling: the work that it counts must then not depend on how the last unit began.
   */
  take(unit: Unit, afresh?: boolean): void;

  /** Searches for about `budget` steps, and always makes some headway. After `found` it goes on behind that candidate. */
  search(budget: number): EngineStatus;

  /**
   * The state of every variable: the candidate after `found`, else the partial at hand. Valid until the next call.
   * It may be asked for before the first unit.
   */
  values(): Uint8Array;

  /**
   * The engine's own steps below the unit that it took: appended to that unit, they stand for all that is left of it.
   * Between `found` and any `narrow`, the leaf of that path is the candidate alone. Not called after `exhausted`.
   */
  path(): Unit;

  /** Gives up the other side of the first open step of `path()`, which someone else will search. */
  closeFirstStep(): void;

  /** After `take`: numbers that begin alike for units that will meet the same dead ends, if it can tell. */
  likeness?(): number[];

  narrow(narrowing: Narrowing): void;

  /** The values of the furthest partial reached since the last call, if it beats all earlier ones. */
  furthest(): Uint8Array | undefined;
}

/** One way to search a definition. An engine may add settings of its own, as plain data. */
export interface Plan {
  engine: EngineName;
  /** It also chooses the reduction. */
  sweep: Sweep;
  /** It goes by where the rotor begins (symmetry/peeling.ts), and not by its sweep. */
  rotorFirst?: boolean;
  /** The order that the user spelled out, if any. */
  options?: SearchOptions;
}

/** What the planner wants plans for. */
export interface Brief {
  definition: Definition;
  goal: Goal;
  options: SearchOptions;
  /** The directions worth sweeping in, the cheapest first. */
  directions: Point[];
  /** The user asked for this engine, so it should offer whatever it can do, however slowly. */
  forced: boolean;
}

/** How good a guess a plan is, from the definition's shape alone. */
export const RANK = { madeForIt: 0, suited: 1, usual: 2, rival: 3, outsider: 4, longShot: 5, lastResort: 6 } as const;

export interface Offer<Own extends Plan> {
  plan: Own;
  rank: (typeof RANK)[keyof typeof RANK];
}

/** How an engine's searches are sized (planning/estimate.ts) and cut up (planning/split.ts). */
export interface Traits {
  /** Its work on one probe, a few times the cost of taking up a unit. */
  probeBudget: number;
  /** Its probes are so dear that few are made. */
  dearProbes: boolean;
  /** A sample of width 1 mostly misses the largest branches of a lopsided tree, and falls short by about this factor. */
  shortfall: number;
  /** Its work between two looks at a piece of a split, which tell where to cut it and how large it is. */
  cutBudget: number;
  /** How many pieces a share of a split gets. More even out better, but each costs a cut. */
  piecesPerShare: number;
  /** Its memory often ends a search far sooner than any sample says. */
  outrunsEstimates: boolean;
  /** It walks the tree in order, so the size of the tree says something about the time to its first find. */
  walksInOrder: boolean;
}

export interface EngineKind<Own extends Plan = Plan> {
  traits: Traits;
  /** Its plans for the brief, or why it has none. A definition with a feature that it does not support has none. */
  offer(brief: Brief): Offer<Own>[] | { obstacle: string };
}

/** Workers may try things in different orders, by their index. */
export type EngineMaker<Own extends Plan = Plan> = (
  problem: Problem,
  conditions: Conditions,
  plan: Own,
  workerIndex: number,
) => Engine;
