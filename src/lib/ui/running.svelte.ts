/** What goes on in the whole app. Work belongs to its workspace and not to a route, so it runs on behind others. */
import { untrack } from 'svelte';
import type { Work } from './saved/saving.svelte';
import { workspaces } from './saved/workspaces.svelte';

class Jobs {
  readonly running: Work[] = $derived(
    [...workspaces.values()].flatMap(({ current }) => (current?.running ? [current] : [])),
  );
  /** How many links, files and saves are being opened. Until they are, Start would start the wrong thing. */
  opening = $state(0);

  async whileOpening<Result>(open: () => Promise<Result>): Promise<Result> {
    untrack(() => this.opening++);
    try {
      return await open();
    } finally {
      this.opening--;
    }
  }
}

export const jobs = new Jobs();
