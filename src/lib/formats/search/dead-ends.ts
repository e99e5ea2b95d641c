/**
 * Dead ends in a save: the words of their entries (engine/backtracking/entries.ts) in base64, with a checksum.
 *
 * A key means something only to the code that made it, and under one search, plan and reduction. So the checksum covers
 * all of those, the code by a digest of its source. Whatever does not match is dropped, which costs only time.
 */
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import crc32 from 'crc-32';
import type { Search, SearchState } from '../../engine/search';
import { encodeText } from '../common/text';
import { toDocument } from './definition';

/** The build supplies it. */
declare const ENGINES_DIGEST: string;

interface Stored {
  checksum: number;
  entries: string;
}

type Setting = Pick<SearchState, 'plan' | 'reduction'>;

export function writeDeadEnds(search: Search, state: SearchState): Stored | undefined {
  const { deadEnds } = state;
  const entries = deadEnds && toBase64(new Uint8Array(deadEnds.buffer, deadEnds.byteOffset, deadEnds.byteLength));
  return entries ? { checksum: checksumOf(search, state, entries), entries } : undefined;
}

export function readDeadEnds(search: Search, setting: Setting, stored: unknown): Int32Array | undefined {
  const { checksum, entries } = Object(stored);
  if (typeof entries !== 'string' || checksum !== checksumOf(search, setting, entries)) return undefined;
  return new Int32Array(fromBase64(entries).slice().buffer);
}

function checksumOf({ definition, goal }: Search, { plan, reduction }: Setting, entries: string): number {
  const setting = [ENGINES_DIGEST, toDocument(definition), goal, plan, reduction];
  return crc32.buf(encodeText(entries), crc32.str(JSON.stringify(setting)));
}
