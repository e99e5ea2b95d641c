/** Names that Lifesmith makes up are numbered, as in "heart (2)", so that the list never shows two alike. */
import { listEntries, type Entry } from './database';

export function withoutNumber(name: string): string {
  return name.replace(/ \(\d+\)$/, '');
}

/** The name, or the first numbered form of it that no other item of the tool has. */
export async function freeName({ tool, id, name }: Pick<Entry, 'tool' | 'id' | 'name'>): Promise<string> {
  const { entries } = await listEntries();
  const taken = new Set(entries.filter((other) => other.tool === tool && other.id !== id).map((other) => other.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${withoutNumber(name)} (${number})`;
  return free;
}
