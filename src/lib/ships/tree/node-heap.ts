/** A binary heap of node numbers: the least rank first, and among equals the node that was made first. */
import { Column } from './column';

export class NodeHeap {
  size = 0;
  private readonly nodes = new Column(Int32Array);

  constructor(private readonly rankOf: (node: number) => number) {}

  get bytes(): number {
    return this.nodes.bytes;
  }

  get first(): number {
    return this.nodes.get(0);
  }

  push(node: number): void {
    const { nodes } = this;
    let at = this.size++;
    for (; at > 0 && this.precedes(node, nodes.get((at - 1) >> 1)); at = (at - 1) >> 1) {
      nodes.set(at, nodes.get((at - 1) >> 1));
    }
    nodes.set(at, node);
  }

  dropFirst(): void {
    const { nodes } = this;
    const node = nodes.get(--this.size);
    let at = 0;
    for (let child = 1; child < this.size; at = child, child = 2 * at + 1) {
      if (child + 1 < this.size && this.precedes(nodes.get(child + 1), nodes.get(child))) child++;
      if (!this.precedes(nodes.get(child), node)) break;
      nodes.set(at, nodes.get(child));
    }
    nodes.set(at, node);
  }

  private precedes(a: number, b: number): boolean {
    return (this.rankOf(a) - this.rankOf(b) || a - b) < 0;
  }
}
