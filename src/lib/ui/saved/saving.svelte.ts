import type { Entry } from '../../storage/database';
import type { SavedItem } from '../../storage/item';
import { notices } from '../notices.svelte';

/** The name of a saved item and why it is not being saved, as state that a page can show. */
export class SaveState {
  entry: Entry;
  problem = $state<string>();
  isStored = $state(false);

  constructor(item: SavedItem) {
    this.entry = $state.raw(item.entry);
    item.onchange = () => {
      this.entry = item.entry;
      this.problem = item.problem;
      this.isStored = item.isStored;
    };
    item.onchange();
  }
}

/** For work that has been closed, and that storage would not take. */
export function offerRescue(name: string, download: () => unknown): void {
  const action = { label: 'Download the file', run: download };
  notices.remark(`“${name}” could not be saved, and is lost unless you take its file`, { stays: true, action });
}
