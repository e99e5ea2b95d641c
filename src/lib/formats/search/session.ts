/**
 * What the page keeps of a search beside the records of its save (save.ts), version 1: the save's header, what
 * the user asked for, and where each stored chunk of solutions ends.
 */
import * as v from 'valibot';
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
const FORMAT = StoredFormat.first(V1);

export interface StoredSession {
  search: Search;
  wishes: Wishes;
  /** For each chunk, the number of solutions in it and in those before. */
  chunkEnds: number[];
}

export function sessionDocument(header: ReturnType<typeof saveHeader>, wishes: Wishes, chunkEnds: number[]): object {
  return { ...FORMAT.stamp, header, wishes, chunkEnds: [...chunkEnds] };
}

export function parseSession(document: unknown): StoredSession {
  const { header, wishes, chunkEnds } = FORMAT.read(document);
  return { search: parseSaveHeader(header).search, wishes, chunkEnds };
}
