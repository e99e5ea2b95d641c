/** The names of a split and of its files. */
import { createHash } from 'node:crypto';
import type { Part, Search, SearchState } from '../../lib/engine/search';
import { progressRecord, saveHeader } from '../../lib/formats/search/save';

export const MAX_UNITS = 10_000;

export function unitFileName(unit: number): string {
  return `unit-${String(unit).padStart(String(MAX_UNITS).length, '0')}.lifesmith`;
}

/**
 * A digest of all that the units hold, so that results merge only if their units fit together. The split of a unit has
 * that unit's name in front, and its merged results then stand for that unit.
 */
export function splitName(search: Search, states: readonly SearchState[]): string {
  const hash = createHash('sha256').update(JSON.stringify(saveHeader(search)));
  for (const state of states) hash.update(progressRecord(state));
  const { part } = search;
  return `${part ? `${part.split}/${part.unit}of${part.units}/` : ''}${hash.digest('hex').slice(0, 16)}`;
}

/** The unit that was split, unless it was a whole search. */
export function parentOf(split: string): Part | undefined {
  const match = /^(.+)\/(\d+)of(\d+)\/\w+$/.exec(split);
  return match ? { split: match[1], unit: Number(match[2]), units: Number(match[3]) } : undefined;
}
