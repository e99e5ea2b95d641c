/** What a run and its workers say to each other. A run owns the truth; a worker's report changes it all at once or not at all. */
import type { Definition } from '../../engine/definition';
import type { ImpactAverages, Plan } from '../../engine/engine';
import type { Search, SearchState } from '../../engine/search';
import type { Unit } from '../../engine/units';
import type { Description } from '../../objects/object';
import type { Bell } from './bell';
import type { Spread } from './time-left';

export interface Setup extends Pick<SearchState, 'reduction' | 'earlier' | 'solutions' | 'smallest' | 'combination'> {
  search: Search;
  plan: Plan;
  workerIndex: number;
  bell?: Bell;
  /** Send a description with each object. */
  describes?: boolean;
}

export interface Order extends Pick<SearchState, 'smallest' | 'combination'> {
  /** More work to hold. */
  units: Unit[];
  /** Give a piece of the work back, for an idle worker. */
  share: boolean;
  /** The run's table of dead ends (engine/backtracking/shared-dead-ends.ts). */
  memory?: { buffer: SharedArrayBuffer; isWorthReading: boolean };
  /** How long to search, if not for the usual slice. */
  milliseconds?: number;
  /** End the slice once this many solutions are found. */
  wanted: number;
  /** Make one decision instead of running for a slice. */
  singleStep?: boolean;
  /** Send the partial at hand. */
  watch?: boolean;
  /** Measure instead of searching, over this slice and the next ones. */
  study?: StudyRequest;
  /** Give this slice to the scouts of a class. */
  scout?: ScoutClass;
}

/** Scouts in boxes that are clearly narrower than the search's, and all others. */
export type ScoutClass = 'narrow' | 'wide';

export interface ScoutReport {
  class: ScoutClass;
  seconds: number;
  /** The classes that still have a scout. */
  left: ScoutClass[];
  trying?: Pick<Definition, 'width' | 'height' | 'symmetry'> & Pick<Plan, 'engine'>;
  /** How many searches they have gone through. */
  ruledOut: number;
  /** A plan under which a scout went through the whole search, and whether it met no solution on the way. */
  ended?: Rival & { isEmpty: boolean };
}

export interface StudyRequest {
  /** All that is left of the search, whoever holds it. */
  units: Unit[];
  /** The time to spend on sizing them, and how much more to spend rather than have no estimate. */
  seconds: number;
  overtime: number;
  /** Plans to size the whole search for, if the rest is long enough to pay for that, in at most `raceSeconds`. */
  rivals: Plan[];
  raceSeconds: number;
  /** What earlier races made of them. */
  timed?: Rival[];
  /** How long the winner may be run in earnest, if it promises to end so soon. */
  trialSeconds: number;
}

export interface Rival {
  plan: Plan;
  /** Its time for the whole search. */
  seconds: number;
}

export interface Findings {
  /** One worker's seconds for the units. */
  remaining?: Spread;
  /** The size of the sample behind that. */
  weight: number;
  /** The seconds that it took to size them. */
  cost: number;
  /** The rivals that were sized, each with its likely time. */
  timed?: Rival[];
  /** The quickest of them, with the top of its range, if it has a chance. */
  best?: Rival;
}

export interface Report {
  /** All that this worker still holds. */
  units: Unit[];
  given?: Unit;
  /** How many results there were, and those to keep, packed. */
  count: number;
  packed: Uint8Array;
  /** When minimising, the size of each. */
  sizes: number[];
  /** In a search for objects, what tells each from the others. */
  keys?: string[];
  descriptions?: Description[];
  /** The engine's steps and the time that it took over them. */
  work: number;
  seconds: number;
  /** States of all cells. The last two come only when they have changed. */
  current?: Uint8Array;
  furthest?: Uint8Array;
  combination?: Uint8Array;
  impact?: ImpactAverages;
  /** A study goes on over the next slices, even if the worker holds no units. */
  isStudying?: boolean;
  findings?: Findings;
  /** The slice went to the scouts, and the results are theirs. */
  scouting?: ScoutReport;
}

export interface SearchWorker {
  /** Drops all units. What the engine has learned is kept where it still holds. */
  open(setup: Setup): void;
  search(order: Order): Report;
}
