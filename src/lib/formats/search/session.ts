/**
 * What the page keeps of a search beside the records of its save (save.ts): the save's header, what the user asked for,
 * and where each stored chunk of solutions ends. Version 2 adds the checks that its answer has had.
 */
import * as v from 'valibot';
import type { Checks } from '../../engine/results/claim';
import type { Search } from '../../engine/search';
import { COUNT } from '../common/json';
import { stamped, StoredFormat } from '../common/versions';
import { parseSaveHeader, type saveHeader } from './save';

const WISHES = v.object({
  /** A search that lists pauses after this many more solutions. Without it, it lists all. */
  batch: v.optional(v.pipe(COUNT, v.minValue(1))),
  /** The number of solutions at which the present batch ends. */
  batchEnd: v.optional(COUNT),
  /** A search for objects pauses at each one that is in no list of names. */
  unlisted: v.optional(v.boolean()),
  /** When it was last saved to a file. */
  copied: v.optional(COUNT),
});
export type Wishes = v.InferOutput<typeof WISHES>;

const V1 = v.object({
  ...stamped('lifesmith-search-session', 1),
  header: v.unknown(),
  wishes: WISHES,
  chunkEnds: v.array(COUNT),
});

const V2 = v.object({
  ...V1.entries,
  ...stamped('lifesmith-search-session', 2),
  checks: v.optional(
    v.object({
      proof: v.optional(v.literal(true)),
      secondOpinion: v.optional(v.picklist(['cell', 'line', 'learning'])),
    }),
  ),
});
const FORMAT = StoredFormat.first(V1).next(V2, (old) => ({ ...old, version: 2 as const }));

export interface StoredSession {
  search: Search;
  wishes: Wishes;
  /** For each chunk, the number of solutions in it and in those before. */
  chunkEnds: number[];
  checks?: Checks;
}

export function sessionDocument(
  header: ReturnType<typeof saveHeader>,
  wishes: Wishes,
  chunkEnds: number[],
  checks?: Checks,
): object {
  return { ...FORMAT.stamp, header, wishes, chunkEnds: [...chunkEnds], checks };
}

export function parseSession(document: unknown): StoredSession {
  const { header, wishes, chunkEnds, checks } = FORMAT.read(document);
  return { search: parseSaveHeader(header).search, wishes, chunkEnds, checks };
}
