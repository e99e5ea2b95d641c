/** The names of objects for the whole page: the list that Lifesmith has, and the user's own. They load on demand. */
import { readText } from '../../formats/common/text-file';
import { MAX_LIST_MIB, parseList, type Entry } from '../../formats/objects/list';
import { Names } from '../../formats/objects/names';
import { readNameLists, writeNameList } from '../../storage/name-lists';
import type { MenuItem } from '../controls/Menu.svelte';
import { attempt, notices } from '../notices.svelte';
import { grouped } from '../units';

class Lists {
  names = $state.raw<Names>();
  entries = $state.raw<Entry[]>([]);
  private own = $state.raw<string[]>([]);
  private loading: Promise<Names> | undefined;

  get menuItems(): MenuItem[] {
    const add = {
      label: 'Add a list of names…',
      detail: 'An apgcode and a name on each line',
      action: () => this.choose(),
    };
    return [add, ...this.own.map((name) => ({ label: `Remove ${name}`, action: () => this.change(name) }))];
  }

  load(): Promise<Names> {
    return (this.loading ??= this.read());
  }

  /** Where storage is blocked, the page has said so already, and there can be no list in it. */
  private async read(): Promise<Names> {
    const lists = await readNameLists().catch((error) => (error.name === 'InputError' && notices.error(error)) || []);
    this.own = lists.map(({ name }) => name);
    this.entries = lists.flatMap(({ text }) => parseList(text));
    return (this.names = await Names.load(this.entries));
  }

  private choose(): void {
    const input = Object.assign(document.createElement('input'), { type: 'file' });
    input.onchange = () => attempt(() => this.add(input.files![0]), input.files![0].name);
    input.click();
  }

  private async add(file: File): Promise<void> {
    const text = await readText(file, MAX_LIST_MIB, 'list of apgcodes');
    const { length } = parseList(text);
    await this.change(file.name, text);
    notices.remark(`${grouped(length, 'object')} added from ${file.name}`);
  }

  private async change(name: string, text?: string): Promise<void> {
    await writeNameList(name, text);
    await (this.loading = this.read());
  }
}

export const lists = new Lists();
