/** The flags of the commands that report objects, and the lists that they name. */
import { readList, type Entry } from '../lib/formats/objects/list';
import { Names, ObjectList } from '../lib/formats/objects/names';
import type { Sieve } from '../lib/formats/objects/sieve';
import type { Distinction } from '../lib/objects/distinct';
import { inputOf, readInput } from './files/input';
import type { ObjectOptions } from './options';

export async function namesOf({ names }: ObjectOptions): Promise<Names> {
  return Names.load(await entriesIn(names));
}

export async function sieveOf(by: Distinction, options: ObjectOptions): Promise<Sieve> {
  const { exclude, unlisted, nontrivial } = options;
  return {
    by,
    names: await namesOf(options),
    excluded: new ObjectList(await entriesIn(exclude)),
    unlisted,
    nontrivial,
  };
}

export async function entriesIn(files: ObjectOptions['names'] = []): Promise<Entry[]> {
  const lists: Entry[][] = [];
  for (const file of [files].flat()) lists.push(await readInput(inputOf(file), readList));
  return lists.flat();
}
