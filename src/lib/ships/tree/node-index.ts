/**
 * A hash table of node numbers, by open addressing. It is cut into shards that grow one at a time, so that no insertion
 * stops the page for long or needs room for a second copy of the whole.
 */
import { Column } from './column';

export const NO_NODE = -1;

const SHARD_BITS = 7;
const FIRST_SLOTS = 8;

export class NodeIndex {
  /** Each slot is a node's number plus 1, or 0. */
  private readonly shards = Array.from({ length: 1 << SHARD_BITS }, () => new Int32Array(FIRST_SLOTS));
  private readonly counts = new Int32Array(1 << SHARD_BITS);
  private readonly hashes = new Column(Int32Array);

  get bytes(): number {
    return this.shards.reduce((sum, shard) => sum + shard.byteLength, this.hashes.bytes);
  }

  /** A node that has this hash and passes the test. */
  find(hash: number, matches: (node: number) => boolean): number {
    const slots = this.shards[hash >>> (32 - SHARD_BITS)];
    const mask = slots.length - 1;
    for (let at = hash & mask; slots[at] !== 0; at = (at + 1) & mask) {
      const node = slots[at] - 1;
      if (this.hashes.get(node) === hash && matches(node)) return node;
    }
    return NO_NODE;
  }

  add(node: number, hash: number): void {
    const shard = hash >>> (32 - SHARD_BITS);
    this.hashes.set(node, hash);
    if (2 * ++this.counts[shard] > this.shards[shard].length) {
      const larger = new Int32Array(2 * this.shards[shard].length);
      for (const slot of this.shards[shard]) if (slot !== 0) this.place(larger, slot - 1);
      this.shards[shard] = larger;
    }
    this.place(this.shards[shard], node);
  }

  private place(slots: Int32Array, node: number): void {
    const mask = slots.length - 1;
    let at = this.hashes.get(node) & mask;
    while (slots[at] !== 0) at = (at + 1) & mask;
    slots[at] = node + 1;
  }
}
