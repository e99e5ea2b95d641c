/** Checks packed results that come from a file in batches (batch.ts), where it can. What it does not pass is for check.ts to judge. */
import { supports } from '../features';
import { LANES } from './batch';
import { BATCH_FEATURES, BatchCheck, MAX_BATCHED_CELLS } from './batch-check';
import type { Packing } from './packing';

export class Recheck {
  private check: BatchCheck | undefined;

  constructor(private readonly packing: Packing) {}

  /** For each, whether it passed. The list may have gaps. */
  passes(results: (Uint8Array | undefined)[]): boolean[] {
    const { definition } = this.packing;
    const takes = definition.cells.length <= MAX_BATCHED_CELLS && supports(BATCH_FEATURES, definition);
    if (!takes || results.length < LANES) return results.map(() => false);
    const passed: boolean[] = [];
    for (let start = 0; start < results.length; start += LANES) {
      const some = results.slice(start, start + LANES);
      const lanes = this.passingLanes(some);
      some.forEach((_, lane) => passed.push(((lanes >> lane) & 1) === 1));
    }
    return passed;
  }

  private passingLanes(results: (Uint8Array | undefined)[]): number {
    const { packing } = this;
    const check = (this.check ??= new BatchCheck(packing.definition));
    const batch = { cells: new Int32Array(packing.definition.cells.length), lanes: 0 };
    results.forEach((packed, lane) => packed && packing.readLane(packed, batch, lane));
    check.evolve(batch);
    return batch.lanes & ~check.failing(batch);
  }
}
