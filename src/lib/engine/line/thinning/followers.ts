/**
 * A second line of lookahead for thinned-lists.ts, whose letters these are. With each B it keeps its followers, the set of the
 * lines D that can come after it, laid out as in third-sets.ts. That leaves several times fewer rows to try, and pays where
 * the lines are narrow and the sets small.
 *
 * A couple is a parent and a line of the new list that the parent can become. A link is a couple and a line C that joins the
 * two. Lists are short, so loops within loops would spend their time on ending, and all goes in flat passes over these.
 */
import { MAX_SUCCESSOR_WIDTH } from './successor-sets';

export const MAX_DEEP_WIDTH = MAX_SUCCESSOR_WIDTH;

export interface Followers {
  /** What the last `adopt` cost. */
  readonly work: number;
  readonly bytes: number;
  /**
   * Writes a list: those third lines of a triple that have a link which the followers of their parent allow, each with its
   * ancestors and followers. Returns where it ends.
   */
  adopt(first: number, second: number, successor: number, a: number, parentsEnd: number, list: number): number;
}
