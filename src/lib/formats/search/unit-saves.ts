/** Reads the file or the checkpoint of a unit as a run of it. Unlike a printed result, it says what is left. */
import { firstEntries } from '../../engine/backtracking/entries';
import { periodicIn } from '../../engine/distinct/objects';
import { distinctionIn } from '../../engine/goal';
import { Packing } from '../../engine/results/packing';
import { Recheck } from '../../engine/results/recheck';
import type { Search, SearchState } from '../../engine/search';
import { InputError } from '../../life/errors';
import { MAX_CARRIED_WORDS } from './parts';
import { checkResult } from './results';
import { readSave } from './save';
import type { UnitRun } from './unit-results';

/** A record is handed on in parts of so many results. */
const MOST_AT_ONCE = 2 ** 10;

export async function readUnitSave(file: Blob): Promise<UnitRun> {
  const { search, state, solutions } = await readSave(file);
  const { part } = search;
  if (!part) throw new InputError('this is the save of a whole search, not of a unit of a split');
  if (part.unit < 1 || part.unit > part.units) throw new InputError('the save names a unit that its split lacks');
  const figures = { solutions: state.solutions, seconds: state.seconds };
  return {
    ...endingOf(state, part.units),
    ...figures,
    search: { ...search, part },
    results: () => resultsIn(solutions(), search),
  };
}

/** The saves of all units are in memory at once, so each keeps only its share of dead ends. */
function endingOf(state: SearchState, units: number): Pick<UnitRun, 'status' | 'reason' | 'rest'> {
  if (state.units.length === 0)
    return state.skipped ? { status: 'stopped', reason: 'skipped' } : { status: 'exhausted' };
  const deadEnds = state.deadEnds && firstEntries(state.deadEnds, MAX_CARRIED_WORDS / units).slice();
  return { status: 'stopped', rest: { ...state, deadEnds } };
}

async function* resultsIn(
  records: AsyncIterable<Uint8Array>,
  { definition, goal }: Search,
): AsyncGenerator<Uint8Array[]> {
  const packing = new Packing(definition);
  const { size } = packing;
  const recheck = new Recheck(packing);
  const check = distinctionIn(goal) ? checkObject : checkResult;
  for await (const record of records) {
    for (let start = 0; start < record.length; start += MOST_AT_ONCE * size) {
      const length = Math.min((record.length - start) / size, MOST_AT_ONCE);
      const results = Array.from({ length }, (_, at) => record.subarray(start + at * size, start + (at + 1) * size));
      recheck.passes(results).forEach((passes, at) => passes || check(packing, results[at]));
      yield results;
    }
  }
}

function checkObject(packing: Packing, packed: Uint8Array): void {
  if (periodicIn(packing.definition, packing.first(packed, 0), packing.rule(packed, 0))) return;
  throw new InputError('this is no object of its search, as it does not repeat');
}
