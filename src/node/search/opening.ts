/** Works out which search a command means, and where it stands. */
import { checkHasObjects } from '../../lib/engine/distinct/objects';
import { distinctionIn, type Goal } from '../../lib/engine/goal';
import type { Search } from '../../lib/engine/search';
import { readSearchFile, type SearchFile } from '../../lib/formats/search/file';
import { checkSameGoal } from '../../lib/formats/search/resuming';
import { nameOf, naming, readInput, type Input } from '../files/input';
import { readOrRecover, type Recovery } from '../files/recovery';

export const SEARCH_ARGUMENT = { name: '<FILE>', about: 'a definition, link, save or unit, or - for standard input' };

export interface Opening extends SearchFile {
  search: Search;
}

/**
 * With no goal asked for, FILE keeps its own, or else is listed. With `anyListing`, a FILE that lists objects or rotors
 * keeps its own too.
 */
export async function openSearch(
  input: Input,
  asked: Goal | undefined,
  recovery: Recovery,
  anyListing = false,
): Promise<Opening> {
  const file = await readInput(input, (each) => searchIn(each, nameOf(input), recovery));
  const { definition, save, aim } = file;
  const own = save?.search.goal ?? aim?.goal ?? 'list';
  const goal = !asked || (anyListing && distinctionIn(own)) ? own : asked;
  // A unit that has listed nothing yet still holds all its objects.
  const isFreshUnit = save?.search.part && own === 'list' && save.state.solutions === 0;
  if (save && !(isFreshUnit && distinctionIn(goal))) await naming(input, () => checkSameGoal(save.search, goal));
  await naming(input, () => distinctionIn(goal) && checkHasObjects(definition));
  return { ...file, search: { definition, ...save?.search, goal } };
}

export async function searchIn(file: Blob, name: string, { recover, tell }: Recovery): Promise<SearchFile> {
  const read = await readOrRecover(file, readSearchFile, { recover, tell: (notice) => tell(`${name}: ${notice}`) });
  for (const notice of read.notices) tell(notice);
  return read;
}
