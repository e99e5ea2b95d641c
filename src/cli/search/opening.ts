/** Works out which search a command line means, and where it stands. */
import { existsSync, statSync } from 'node:fs';
import type { Goal, Search } from '../../lib/engine/search';
import { sameSearch } from '../../lib/formats/search/definition';
import { readSearchFile } from '../../lib/formats/search/file';
import { readSave, type Save } from '../../lib/formats/search/save';
import { InputError } from '../../lib/life/errors';
import { readInput } from '../input';
import { tell } from '../output';

export interface Opening {
  search: Search;
  save?: Save;
}

const GOAL_WORDS: Record<Goal, string> = {
  list: 'lists solutions',
  count: 'only counts (--count)',
  minimise: 'minimises (--minimize)',
  combine: 'only combines (--combine)',
};

/** A checkpoint that holds anything wins over FILE. With no goal asked for, FILE keeps its own, or else is listed. */
export async function openSearch(path: string, goal: Goal | undefined, checkpoint?: string): Promise<Opening> {
  const { search, save } = await readInput(path, async (file): Promise<Opening> => {
    const { definition, notices, save, aim } = await readSearchFile(file);
    notices.forEach(tell);
    if (save && goal) checkGoal(save, goal);
    return { search: save?.search ?? { definition, goal: goal ?? aim?.goal ?? 'list' }, save };
  });
  if (checkpoint === undefined || !existsSync(checkpoint) || statSync(checkpoint).size === 0) return { search, save };
  return readInput(checkpoint, async (file) => {
    const resumed = await readSave(file);
    if (!sameSearch(resumed.search.definition, search.definition)) {
      throw new InputError(`this save is of another definition than ${path}`);
    }
    if (JSON.stringify(resumed.search.part) !== JSON.stringify(search.part)) {
      throw new InputError(`this save is of another unit than ${path}`);
    }
    checkGoal(resumed, search.goal);
    return { search, save: resumed };
  });
}

function checkGoal({ search }: Save, goal: Goal): void {
  if (search.goal === goal) return;
  throw new InputError(`this save has another goal: it ${GOAL_WORDS[search.goal]}, and this run ${GOAL_WORDS[goal]}`);
}
