/** Changes to a tree. Each makes a new tree that shares most of the old, and visits each different square only once. */
import { LEAF_LEVEL, LEAF_SIDE, NE, NW, RECORD, SE, SW, type Store } from './store';
import { bitLength, expanded, shrunk, sideOf, squareOf, type Area, type Tree } from './tree';

const scratch = new Int32Array(RECORD);

/** The leaf with these sixteen rows. */
export function leafOfRows(store: Store, rowAt: (y: number) => number): number {
  for (let i = 0; i < RECORD; i++) scratch[i] = (rowAt(2 * i) & 0xffff) | (rowAt(2 * i + 1) << LEAF_SIDE);
  return store.leaf(scratch);
}

function branchOf(store: Store, quarterAt: (quarter: number) => number): number {
  return store.branch(quarterAt(NW), quarterAt(NE), quarterAt(SW), quarterAt(SE));
}

function remembering<Key>(known: Map<Key, number>, key: Key, make: () => number): number {
  const node = known.get(key) ?? make();
  known.set(key, node);
  return node;
}

/** The same tree in another store. Trees that share squares are copied faster if they share `known`. */
export function copiedInto(store: Store, source: Store, tree: Tree, known = new Map<number, number>()): Tree {
  const copy = (node: number): number =>
    node <= 0
      ? store.leaf(source.words, -node)
      : remembering(known, node, () => branchOf(store, (quarter) => copy(source.words[node + quarter])));
  return { node: copy(tree.node), level: tree.level };
}

/** The cells that are on in either tree. */
export function united(store: Store, first: Tree, second: Tree): Tree {
  const known = new Map<string, number>();
  const unite = (a: number, b: number): number => {
    if (a === 0 || b === 0 || a === b) return a || b;
    if (a < 0) return leafOfRows(store, (y) => store.row(a, y) | store.row(b, y));
    return remembering(known, `${a} ${b}`, () =>
      branchOf(store, (quarter) => unite(store.words[a + quarter], store.words[b + quarter])),
    );
  };
  const level = Math.max(first.level, second.level);
  return { node: unite(expanded(store, first, level).node, expanded(store, second, level).node), level };
}

/** The cells of the first tree that are not in the second. */
export function without(store: Store, first: Tree, second: Tree): Tree {
  const known = new Map<string, number>();
  const take = (a: number, b: number): number => {
    if (a === 0 || b === 0) return a;
    if (a < 0) return leafOfRows(store, (y) => store.row(a, y) & ~store.row(b, y));
    return remembering(known, `${a} ${b}`, () =>
      branchOf(store, (quarter) => take(store.words[a + quarter], store.words[b + quarter])),
    );
  };
  const level = Math.max(first.level, second.level);
  return shrunk(store, { node: take(expanded(store, first, level).node, expanded(store, second, level).node), level });
}

/** Only the cells inside the area, or only those outside it. */
export function clipped(store: Store, tree: Tree, area: Area, keep: 'inside' | 'outside'): Tree {
  const known = new Map<string, number>();
  const clip = (node: number, level: number, x: bigint, y: bigint): number => {
    if (node === 0) return 0;
    const side = sideOf(level);
    const within = (place: bigint): bigint => (place < 0n ? 0n : place > side ? side : place);
    const [left, right] = [within(area.x - x), within(area.x + area.width - x)];
    const [top, bottom] = [within(area.y - y), within(area.y + area.height - y)];
    if (left === right || top === bottom) return keep === 'inside' ? 0 : node;
    if (right - left === side && bottom - top === side) return keep === 'inside' ? node : 0;
    if (level === LEAF_LEVEL) {
      const inside = (row: number): number => (row >= top && row < bottom ? Number((1n << right) - (1n << left)) : 0);
      return leafOfRows(store, (row) => store.row(node, row) & (keep === 'inside' ? inside(row) : ~inside(row)));
    }
    const half = side / 2n;
    return remembering(known, `${node} ${left} ${right} ${top} ${bottom}`, () =>
      branchOf(store, (quarter) =>
        clip(store.words[node + quarter], level - 1, quarter & 1 ? x + half : x, quarter & 2 ? y + half : y),
      ),
    );
  };
  const { node, level, x, y } = squareOf(tree);
  return shrunk(store, { node: clip(node, level, x, y), level });
}

/** The pattern moved right and down. */
export function translated(store: Store, tree: Tree, dx: bigint, dy: bigint): Tree {
  if (dx === 0n && dy === 0n) return tree;
  const level = Math.max(tree.level, bitLength(dx < 0n ? -dx : dx), bitLength(dy < 0n ? -dy : dy)) + 2;
  // The result is a window of half the side onto a larger tree. So is each of its quarters, at the same offset.
  const [left, top] = [sideOf(level - 1) - dx, sideOf(level - 1) - dy];
  const known = new Map<number, number>();
  const windowOn = (node: number, windowLevel: number): number => {
    if (node === 0) return 0;
    return remembering(known, node, () => {
      if (windowLevel === LEAF_LEVEL) return leafWindow(store, node, Number(left & 15n), Number(top & 15n));
      const [column, row] = [left, top].map((offset) => Number((offset >> BigInt(windowLevel - 1)) & 1n));
      const part = (x: number, y: number): number =>
        store.words[store.words[node + (y & 2) + (x >> 1)] + 2 * (y & 1) + (x & 1)];
      return branchOf(store, (quarter) => {
        const [x, y] = [column + (quarter & 1), row + (quarter >> 1)];
        return windowOn(store.branch(part(x, y), part(x + 1, y), part(x, y + 1), part(x + 1, y + 1)), windowLevel - 1);
      });
    });
  };
  return shrunk(store, { node: windowOn(expanded(store, tree, level + 1).node, level), level });
}

function leafWindow(store: Store, node: number, left: number, top: number): number {
  return leafOfRows(store, (y) => {
    const west = node + (top + y < LEAF_SIDE ? NW : SW);
    const row = (top + y) % LEAF_SIDE;
    return (store.row(store.words[west], row) | (store.row(store.words[west + 1], row) << LEAF_SIDE)) >>> left;
  });
}
