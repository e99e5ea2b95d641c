/** The user's own lists of names, each as the text of its file. Version 1 is the one value of a database of its own. */
import { createStore, get, update, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import { stamped, StoredFormat } from '../formats/common/versions';

const LIST = v.object({ name: v.string(), text: v.string() });
const FORMAT = StoredFormat.first(v.object({ ...stamped('lifesmith-name-lists', 1), lists: v.array(LIST) }));
const KEY = 'lists';

export type NameList = v.InferOutput<typeof LIST>;

let store: UseStore | undefined;
const theStore = (): UseStore => (store ??= createStore('lifesmith-names', 'names'));

export function parseNameLists(stored: unknown): NameList[] {
  return stored === undefined ? [] : FORMAT.read(stored).lists;
}

export async function readNameLists(): Promise<NameList[]> {
  return parseNameLists(await get(KEY, theStore()));
}

/** Adds or replaces the list of this name, or without a text removes it. */
export function writeNameList(name: string, text?: string): Promise<void> {
  const change = (stored: unknown): object => {
    const others = parseNameLists(stored).filter((list) => list.name !== name);
    return { ...FORMAT.stamp, lists: text === undefined ? others : [...others, { name, text }] };
  };
  return update(KEY, change, theStore());
}
