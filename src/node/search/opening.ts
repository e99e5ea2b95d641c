/** Works out which search a command means, and where it stands. */
import type { Goal } from '../../lib/engine/goal';
import type { Search } from '../../lib/engine/search';
import { readSearchFile, type SearchFile } from '../../lib/formats/search/file';
import { checkSameGoal } from '../../lib/formats/search/resuming';
import { nameOf, naming, readInput, type Input } from '../files/input';
import { readOrRecover, type Recovery } from '../files/recovery';

export const SEARCH_ARGUMENT = { name: '<FILE>', about: 'a definition, link, save or unit, or - for standard input' };

export interface Opening extends SearchFile {
  search: Search;
}

/** With no goal asked for, FILE keeps its own, or else is listed. */
export async function openSearch(input: Input, goal: Goal | undefined, recovery: Recovery): Promise<Opening> {
  const file = await readInput(input, (each) => searchIn(each, nameOf(input), recovery));
  const { definition, save, aim } = file;
  if (save && goal) await naming(input, () => checkSameGoal(save.search, goal));
  return { ...file, search: save?.search ?? { definition, goal: goal ?? aim?.goal ?? 'list' } };
}

export async function searchIn(file: Blob, name: string, { recover, tell }: Recovery): Promise<SearchFile> {
  const read = await readOrRecover(file, readSearchFile, { recover, tell: (notice) => tell(`${name}: ${notice}`) });
  for (const notice of read.notices) tell(notice);
  return read;
}
