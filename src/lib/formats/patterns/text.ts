/** Loads a pattern given as text, in any format, as a tree. */
import { fitsWorld } from '../../hashlife/bounded';
import { TreeBuilder } from '../../hashlife/builder';
import { translated } from '../../hashlife/edit';
import { fromPlanes, type Cells } from '../../hashlife/planes';
import { Store, StoreFull } from '../../hashlife/store';
import { emptyTree, type Tree } from '../../hashlife/tree';
import { InputError, RunError } from '../../life/errors';
import { gridStart } from '../../life/grid';
import { UNKNOWN, type Box } from '../../life/pattern';
import { bitsOf, planeCount } from '../../life/states';
import { worldName } from '../../life/world';
import { recognisePattern } from './recognition';
import type { ListedCells, PatternFacts } from './source';

export interface LoadedPattern extends PatternFacts, Cells {
  store: Store;
  /** The `?` cells, if they were allowed. */
  unknown: Tree;
  /** The box that the file draws or claims, margins included. */
  frame?: Box;
}

export interface LoadOptions {
  memoryMib?: number;
  allowUnknown?: boolean;
}

const MAX_LISTED_CELLS = 1e9;

export function loadPatternText(text: string, { memoryMib, allowUnknown = false }: LoadOptions = {}): LoadedPattern {
  const source = recognisePattern(text, allowUnknown);
  const store = new Store(memoryMib);
  try {
    const cells = 'build' in source ? { ...source.build(store), unknown: emptyTree() } : buildListed(source, store);
    const { world, generation, comments, notices } = source;
    if (!fitsWorld(store, cells, world)) {
      throw new InputError(`some cells lie outside the grid of ${worldName(world)}`);
    }
    return { world, generation, comments, notices, store, ...cells };
  } catch (error) {
    if (!(error instanceof StoreFull)) throw error;
    throw new RunError(`the pattern does not fit the memory ceiling of ${store.memoryMib} MiB`);
  }
}

function buildListed(source: ListedCells, store: Store): Pick<LoadedPattern, 'tree' | 'marks' | 'unknown' | 'frame'> {
  const { bounds, states } = source.world;
  let [cells, hasUnknown, width, height] = [0, false, 0, 0];
  source.list((x, y, length, state) => {
    cells += length;
    if (cells > MAX_LISTED_CELLS)
      throw new InputError('the pattern is past the limit of 10^9 listed cells; use macrocell');
    hasUnknown ||= state === UNKNOWN && !states;
    width = Math.max(width, x + length);
    height = y + 1;
  });
  width = framed(width, source.size?.width, bounds?.width);
  height = framed(height, source.size?.height, bounds?.height);
  // A pattern that gives no place is centred on a bounded grid, as Golly does it.
  const { x, y } = source.origin ?? {
    x: BigInt(bounds ? gridStart(width) : 0),
    y: BigInt(bounds ? gridStart(height) : 0),
  };
  const [nearX, nearY] = [x, y].map((place) => Number(place % 2n ** 32n));

  const treeOfPlane = (plane: number): Tree => {
    const builder = new TreeBuilder(store);
    source.list((column, row, length, state) => {
      if ((bitsOf(state, states) >> plane) & 1) builder.addRun(nearX + column, nearY + row, length);
    });
    return translated(store, builder.finish(), x - BigInt(nearX), y - BigInt(nearY));
  };
  return {
    ...fromPlanes(Array.from({ length: planeCount(states) }, (_, plane) => treeOfPlane(plane))),
    unknown: hasUnknown ? treeOfPlane(Math.log2(UNKNOWN)) : emptyTree(),
    frame: source.size && { x: Number(x), y: Number(y), width, height },
  };
}

/** The length of the frame along one axis: what the file claims, unless the cells or the grid say otherwise. */
function framed(used: number, claimed = 0, grid = 0): number {
  const length = grid > 0 && (claimed <= 0 || claimed > grid) ? grid : Math.min(claimed, 2 ** 50);
  return Math.max(used, length);
}
