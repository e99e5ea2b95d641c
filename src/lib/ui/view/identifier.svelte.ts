/** Identifying has no slices and may take long, so it has a worker of its own, which can be ended at any moment. */
import type { Finding } from '../../hashlife/finding';
import type { Thread } from '../../jobs/thread';
import type { ViewerJob } from '../../jobs/viewer';
import { lastingThread } from '../dead-workers';
import { openViewerThread } from './worker';

export class Identifier {
  finding = $state.raw<Finding>();
  private thread = $state.raw<Thread<ViewerJob>>();

  get isBusy(): boolean {
    return this.thread !== undefined;
  }

  async identify(text: Promise<string>): Promise<void> {
    this.forget();
    const thread = (this.thread = lastingThread(openViewerThread, () => {}));
    try {
      this.finding = await thread.api.identify(await text);
    } finally {
      thread.close();
      if (this.thread === thread) this.thread = undefined;
    }
  }

  /** Drops the answer, or the search for it. */
  forget(): void {
    this.thread?.close();
    this.thread = this.finding = undefined;
  }
}
