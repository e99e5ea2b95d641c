/**
 * "The first N" and "the first, then each next". A solution arrives together with its shifts, mirror images and phases,
 * so a run often finds more than was asked for. All of them are saved, and those past `batchEnd` wait for a later batch.
 */
import type { Wishes } from '../../formats/search/session';

/** The most solutions that are shown. */
export function limitOf({ batch, batchEnd }: Wishes): number {
  return batch === undefined ? Infinity : (batchEnd ?? Infinity);
}

/** At Start and Continue. A batch that was interrupted, by Pause or a reload, is completed before the next begins. */
export function withOpenBatch(wishes: Wishes, found: number): Wishes {
  const { batch, batchEnd = found } = wishes;
  return batch === undefined || batchEnd > found ? wishes : { ...wishes, batchEnd: batchEnd + batch };
}

/** No batch means all solutions. What has been shown stays. */
export function withBatchSize(wishes: Wishes, batch: number | undefined, found: number): Wishes {
  return { ...wishes, batch, batchEnd: batch && Math.max(batch, Math.min(found, limitOf(wishes))) };
}
