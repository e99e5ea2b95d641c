/** Prepare as a job that its owner pulls in slices. */
import type { Definition } from '../engine/definition';
import { Preparation, type Prepared } from '../engine/problem/prepare';
import { SLICE_MS } from './thread';

const VARIABLES_BETWEEN_CLOCK_CHECKS = 64;

export interface PrepareSlice {
  progress: number;
  /** Present in the last slice. */
  prepared?: Prepared;
}

export class PrepareJob {
  private preparation!: Preparation;

  start(definition: Definition): void {
    this.preparation = new Preparation(definition);
  }

  slice(): PrepareSlice {
    const { preparation } = this;
    const end = performance.now() + SLICE_MS;
    while (!preparation.done && performance.now() < end) preparation.run(VARIABLES_BETWEEN_CLOCK_CHECKS);
    return { progress: preparation.progress, prepared: preparation.done ? preparation.result() : undefined };
  }
}
