/** The names of a split and of its files. */
import type { Part, Search, SearchState } from '../../engine/search';
import { progressRecord, saveHeader } from './save';

export const MAX_UNITS = 10_000;
/** Every unit carries the weightiest dead ends so far, in so many words for all together. */
export const MAX_CARRIED_WORDS = 2 ** 21;

export function unitFileName(unit: number): string {
  return `unit-${String(unit).padStart(String(MAX_UNITS).length, '0')}.lifesmith`;
}

/**
 * A digest of all that the units hold, so that results merge only if their units fit together. The split of a unit has
 * that unit's name in front, and its merged results then stand for that unit.
 */
export async function splitName(search: Search, states: readonly SearchState[]): Promise<string> {
  const contents = new Blob([JSON.stringify(saveHeader(search)), ...states.map((state) => progressRecord(state))]);
  const hash = new DataView(await crypto.subtle.digest('SHA-256', await contents.arrayBuffer()));
  const { part } = search;
  const parent = part ? `${part.split}/${part.unit}of${part.units}/` : '';
  return parent + hash.getBigUint64(0).toString(16).padStart(16, '0');
}

/** The unit that was split, unless it was a whole search. */
export function parentOf(split: string): Part | undefined {
  const match = /^(.+)\/(\d+)of(\d+)\/\w+$/.exec(split);
  return match ? { split: match[1], unit: Number(match[2]), units: Number(match[3]) } : undefined;
}
