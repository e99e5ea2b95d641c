import type { Definition } from '../../../engine/definition';
import type { Prepared } from '../../../engine/problem/prepare';
import type { PrepareJob } from '../../../jobs/prepare';
import type { Thread } from '../../../jobs/thread';
import { lastingThread } from '../../dead-workers';
import { openPrepareThread } from './prepare-thread';

/** The check that follows every edit gives up after this many slices. The given cells are settled before the first. */
const CHECK_SLICES = 10;

/** Runs Prepare in a worker. What it finds holds for one definition, and goes with it. */
export class Preparer {
  /** From 0 to 1, while Prepare is running. */
  progress = $state<number>();
  private found = $state.raw<{ definition: Definition; prepared: Prepared; isShown: boolean }>();
  private thread: Thread<PrepareJob> | undefined;
  /** What a new worker must begin on, if this one dies. */
  private begun: Definition | undefined;
  /** Counts the runs, so that one which has been stopped or overtaken can tell. */
  private runs = 0;

  resultFor(definition: Definition): Prepared | undefined {
    return this.found?.definition === definition ? this.found.prepared : undefined;
  }

  /** The result, if the user asked to see it. */
  shownFor(definition: Definition): Prepared | undefined {
    return this.found?.isShown ? this.resultFor(definition) : undefined;
  }

  prepare(definition: Definition): Promise<void> {
    this.progress = 0;
    return this.run(definition, true);
  }

  /** Looks briefly for a contradiction, and shows nothing else. */
  async check(definition: Definition): Promise<void> {
    if (this.progress === undefined && !this.resultFor(definition)) await this.run(definition, false);
  }

  stop(): void {
    this.runs++;
    this.progress = undefined;
  }

  hide(): void {
    this.found &&= { ...this.found, isShown: false };
  }

  close(): void {
    this.stop();
    this.thread?.close();
    this.thread = this.begun = undefined;
  }

  private async run(definition: Definition, isShown: boolean): Promise<void> {
    const run = ++this.runs;
    const { api } = (this.thread ??= lastingThread(openPrepareThread, (api) => this.begun && api.start(this.begun)));
    try {
      await api.start(definition);
      this.begun = definition;
      for (let slices = 0; run === this.runs && (isShown || slices < CHECK_SLICES); slices++) {
        const { progress, prepared } = await api.slice();
        if (run !== this.runs) return;
        if (isShown) this.progress = progress;
        if (!prepared) continue;
        this.found = { definition, prepared, isShown };
        this.stop();
      }
    } catch (error) {
      if (run !== this.runs) return;
      this.close();
      throw error;
    }
  }
}
