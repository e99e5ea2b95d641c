/**
 * The solutions of one search, numbered from 0 in the order of finding. All but the newest are in chunks of the saved
 * item, one record each, and are read on demand; so memory holds only those not saved yet and a small cache.
 */
import type { Packing } from '../engine/results/packing';
import type { Bytes } from '../formats/common/records';
import { solutionsIn, solutionsRecord } from '../formats/search/save';
import { damaged } from './database';
import type { SavedItem } from './item';

const CACHE_BYTES = 2 ** 24;

export class Solutions {
  count: number;

  private waiting: Uint8Array[] = [];
  /** The oldest first. */
  private readonly cache = new Map<number, Promise<Uint8Array>>();
  private cachedSolutions = 0;

  constructor(
    private readonly item: SavedItem,
    readonly packing: Packing,
    /** For each chunk, the number of solutions in it and in those before. */
    readonly chunkEnds: number[] = [],
  ) {
    this.count = this.startOf(chunkEnds.length);
  }

  get waitingBytes(): number {
    return (this.count - this.startOf(this.chunkEnds.length)) * this.packing.size;
  }

  add(packed: Uint8Array): void {
    this.waiting.push(packed);
    this.count += this.packing.count(packed);
  }

  /** The record of the solutions that are in no chunk yet, if there are any. The caller must append it at once. */
  takeChunk(): Bytes[] {
    if (this.waitingBytes === 0) return [];
    const record = solutionsRecord(this.waiting);
    this.waiting = [];
    this.chunkEnds.push(this.count);
    return [record];
  }

  /** Packed solutions from number `first` on: at least one, and at most `most`. */
  async read(first: number, most = 1): Promise<Uint8Array> {
    const chunk = this.chunkOf(first);
    const packed = await (chunk < this.chunkEnds.length ? this.chunk(chunk) : this.joinWaiting());
    const offset = (first - this.startOf(chunk)) * this.packing.size;
    return packed.subarray(offset, offset + most * this.packing.size);
  }

  private startOf(chunk: number): number {
    return chunk === 0 ? 0 : this.chunkEnds[chunk - 1];
  }

  private sizeOf(chunk: number): number {
    return this.chunkEnds[chunk] - this.startOf(chunk);
  }

  private chunkOf(solution: number): number {
    let [low, high] = [0, this.chunkEnds.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.chunkEnds[middle] > solution) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  private joinWaiting(): Uint8Array {
    if (this.waiting.length > 1) this.waiting = [solutionsIn(solutionsRecord(this.waiting))!];
    return this.waiting[0];
  }

  private chunk(index: number): Promise<Uint8Array> {
    if (!this.cache.has(index)) {
      for (const oldest of this.cache.keys()) {
        if (this.cachedSolutions * this.packing.size <= CACHE_BYTES) break;
        this.cache.delete(oldest);
        this.cachedSolutions -= this.sizeOf(oldest);
      }
      this.cache.set(index, this.load(index));
      this.cachedSolutions += this.sizeOf(index);
    }
    return this.cache.get(index)!;
  }

  private async load(index: number): Promise<Uint8Array> {
    const [record] = await this.item.readChunk(index);
    const packed = record && solutionsIn(record);
    if (!packed || this.packing.count(packed) !== this.sizeOf(index)) throw damaged('a part of its results');
    return packed;
  }
}
