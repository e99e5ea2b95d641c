import { treeOf } from '../../src/lib/hashlife/builder';
import { extentOf } from '../../src/lib/hashlife/measure';
import { fullExtentOf, statesIn } from '../../src/lib/hashlife/planes';
import { patternIn } from '../../src/lib/hashlife/runs';
import { Store } from '../../src/lib/hashlife/store';
import { Universe } from '../../src/lib/hashlife/universe';

/** The trimmed cells of a tree, to compare with `trim` or `evolve` of a pattern. */
export const cellsOf = (store, tree) => patternIn(store, tree, extentOf(store, tree));

export function universeOf(pattern, world, memoryMib) {
  const store = new Store(memoryMib);
  return new Universe(store, { tree: treeOf(store, pattern), world, generation: 0n });
}

/** The place and the state of every cell of a pattern that has a store, as text. */
export function spelled(pattern) {
  const { store, world } = pattern;
  const { cells, ...box } = statesIn(store, pattern, world.states, fullExtentOf(store, pattern));
  return `${JSON.stringify(box)} ${cells.join()}`;
}
