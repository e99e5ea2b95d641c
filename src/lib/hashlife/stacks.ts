/**
 * HashLife for more than two states. The planes of a pattern are zipped into one tree, which has a *stack* where a
 * two-state tree has a leaf: a branch whose quarters are the leaves of up to four planes, or else groups of four such.
 * Above the leaves nothing differs, so the store, its collection and the recursion of the step are the same.
 */
import { planeKernelsFor, type PlaneKernel } from '../life/plane-kernel';
import { planeCount } from '../life/states';
import type { World } from '../life/world';
import { centreOfLeaves, middleLeaf, spread, Stepper } from './stepper';
import { LEAF_LEVEL, LEAF_SIDE, NE, NW, SE, SW, type Store } from './store';
import { expanded, shrunk, type Tree } from './tree';

const GROUP = 4;

function stackOf(store: Store, leaves: ArrayLike<number>): number {
  if (leaves.length <= GROUP) return groupOf(store, leaves, 0);
  return store.branch(groupOf(store, leaves, 0), groupOf(store, leaves, GROUP), groupOf(store, leaves, 2 * GROUP), 0);
}

function groupOf(store: Store, leaves: ArrayLike<number>, from: number): number {
  const leafAt = (plane: number): number => (plane < leaves.length ? leaves[plane] : 0);
  return store.branch(leafAt(from), leafAt(from + 1), leafAt(from + 2), leafAt(from + 3));
}

function leafIn({ words }: Store, stack: number, plane: number, planes: number): number {
  return planes <= GROUP ? words[stack + plane] : words[words[stack + (plane >> 2)] + (plane & 3)];
}

export function zipped(store: Store, planes: Tree[]): Tree {
  const top = Math.max(...planes.map(({ level }) => level));
  const known = new Map<string, number>();
  const zip = (nodes: number[], level: number): number => {
    if (level === LEAF_LEVEL) return stackOf(store, nodes);
    if (!nodes.some(Boolean)) return 0;
    const key = nodes.join();
    if (!known.has(key)) {
      const part = (quarter: number): number =>
        zip(
          nodes.map((node) => store.words[node + quarter]),
          level - 1,
        );
      known.set(key, store.branch(part(NW), part(NE), part(SW), part(SE)));
    }
    return known.get(key)!;
  };
  return {
    node: zip(
      planes.map((tree) => expanded(store, tree, top).node),
      top,
    ),
    level: top,
  };
}

export function unzipped(store: Store, tree: Tree, planes: number): Tree[] {
  return Array.from({ length: planes }, (_, plane) => {
    const known = new Map([[0, 0]]);
    const unzip = (node: number, level: number): number => {
      if (level === LEAF_LEVEL) return leafIn(store, node, plane, planes);
      if (!known.has(node)) {
        const part = (quarter: number): number => unzip(store.words[node + quarter], level - 1);
        known.set(node, store.branch(part(NW), part(NE), part(SW), part(SE)));
      }
      return known.get(node)!;
    };
    return shrunk(store, { node: unzip(tree.node, tree.level), level: tree.level });
  });
}

/** Steps a zipped tree. */
export class StackStepper extends Stepper {
  private readonly planeKernel: PlaneKernel;
  private readonly planes: Int32Array[];
  private readonly leaves: Int32Array;

  constructor(store: Store, world: World) {
    super(store, world.rule);
    [this.planeKernel] = planeKernelsFor(world);
    this.leaves = new Int32Array(planeCount(world.states));
    this.planes = Array.from(this.leaves, () => new Int32Array(2 * LEAF_SIDE));
  }

  protected override centreOfCells(nw: number, ne: number, sw: number, se: number): number {
    const { store, leaves } = this;
    for (let plane = 0; plane < leaves.length; plane++) {
      const leaf = (stack: number): number => leafIn(store, stack, plane, leaves.length);
      leaves[plane] = centreOfLeaves(store, leaf(nw), leaf(ne), leaf(sw), leaf(se));
    }
    return stackOf(store, leaves);
  }

  protected override stepCells(node: number, generations: number): number {
    const { store, planes, leaves } = this;
    const { words } = store;
    for (let plane = 0; plane < planes.length; plane++) {
      const leaf = (quarter: number): number => leafIn(store, words[node + quarter], plane, planes.length);
      spread(words, leaf(NW), leaf(NE), planes[plane], 0);
      spread(words, leaf(SW), leaf(SE), planes[plane], LEAF_SIDE);
    }
    for (let margin = generations - 1; margin >= 0; margin--) this.planeKernel(planes, 8 - margin, 24 + margin);
    for (let plane = 0; plane < planes.length; plane++) leaves[plane] = middleLeaf(store, planes[plane]);
    return stackOf(store, leaves);
  }
}
