/** Several files that came at once, or in a zip archive. One is opened at a time, and the rest stay on offer. */
import { notices, type Notice } from '../notices.svelte';

export interface Offered {
  name: string;
  file(): File;
}

class Choice {
  /** While the user is being asked. */
  files = $state.raw<Offered[]>();
  private reminder: Notice | undefined;

  offer(files: Offered[]): void {
    if (this.reminder) notices.dismiss(this.reminder);
    this.files = files;
  }

  /** Call this when one of them has been opened. */
  setAside(): void {
    const files = this.files!;
    this.files = undefined;
    const action = { label: 'Open another', run: () => this.offer(files) };
    this.reminder = notices.remark(`${files.length} files came together`, { stays: true, action });
  }
}

export const choice = new Choice();
