/** One turn of one entry: its search, taken up where it was left, on threads that the survey lends it. */
import type { Sieve } from '../../formats/objects/sieve';
import type { Standing, Table } from '../../formats/survey/table';
import type { Calls } from '../thread';
import type { SurveyWorker } from './worker';

/** A turn has at least so many slices, or a cold thread or a busy machine would leave a trivial entry open. */
export const LEAST_SLICES = 4;

export interface Setting {
  table: Table;
  entry: number;
  /** Present if the survey lists objects. */
  sieve?: Sieve;
  workers: Calls<SurveyWorker>[];
  /** Call it when the threads have first answered, since their start is not the entry's time. */
  startClock(): void;
  /** Asked between slices, where stopping loses no work. */
  isOver(objectsFound: number): boolean;
}

/** Its result, and what goes with that. */
export type Outcome = Omit<Standing, 'seconds'>;

export interface Turn {
  /** Searches until the entry is decided, the turn is over or it is stopped. */
  play(): Promise<void>;
  stop(): void;
  /** How the entry stands at this moment. */
  outcome(): Outcome;
}
