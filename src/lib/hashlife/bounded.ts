/** A bounded grid: the tree is unpacked onto a bitboard for some generations, and packed again. */
import { InputError, RunError } from '../life/errors';
import { gridStart, placeOnGrid } from '../life/grid';
import { boardOver, reachOf } from '../life/reach';
import type { Point } from '../life/transform';
import type { World } from '../life/world';
import { TreeBuilder } from './builder';
import { clipped, united } from './edit';
import { extentOf, populationOf } from './measure';
import { fromPlanes, fullExtentOf, planesOf, type Cells } from './planes';
import { forEachRun } from './runs';
import type { Store } from './store';
import { areaOf, boxOf, type Area, type Tree } from './tree';

const MAX_BOARD_CELLS = 2 ** 28;
/** Enough work in a batch to outweigh the packing, and little enough to fit a slice. */
const CELL_STEPS_A_BATCH = 2 ** 27;
const LONGEST_BATCH = 240;
const MOST_FOLDED_CELLS = 2 ** 20;

/** The whole grid along each bounded axis, and `area` along an open one. */
export function gridArea(area: Area, { bounds }: Pick<World, 'bounds'>): Area {
  return {
    ...area,
    ...(bounds?.width ? { x: BigInt(gridStart(bounds.width)), width: BigInt(bounds.width) } : {}),
    ...(bounds?.height ? { y: BigInt(gridStart(bounds.height)), height: BigInt(bounds.height) } : {}),
  };
}

export function fitsWorld(store: Store, pattern: Cells, world: World): boolean {
  if (!world.bounds) return true;
  const cells = fullExtentOf(store, pattern);
  const grid = gridArea(cells, world);
  return (
    cells.x >= grid.x &&
    cells.y >= grid.y &&
    cells.x + cells.width <= grid.x + grid.width &&
    cells.y + cells.height <= grid.y + grid.height
  );
}

/** The cells beyond an edge come in at the edge that it is joined to. Beyond a wall they are lost. */
export function foldedIn(store: Store, tree: Tree, { bounds }: World): Tree {
  if (!bounds) return tree;
  const grid = gridArea(extentOf(store, tree), { bounds });
  const [inside, outside] = [clipped(store, tree, grid, 'inside'), clipped(store, tree, grid, 'outside')];
  if (!bounds.wraps || outside.node === 0) return inside;
  const area = extentOf(store, outside);
  const box = boxOf(area);
  const far = Math.max(Math.abs(box.x), Math.abs(box.y), box.width, box.height);
  if (populationOf(store, outside.node) > MOST_FOLDED_CELLS || far > 2 ** 50) {
    throw new InputError('too much of it lies beyond the edge of the grid, or too far');
  }
  const cells: Point[] = [];
  forEachRun(store, outside, area, (x, y, length) => {
    for (let i = 0; i < length; i++) cells.push(placeOnGrid(bounds, box.x + x + i, box.y + y));
  });
  const builder = new TreeBuilder(store);
  for (const [x, y] of cells.sort((a, b) => a[1] - b[1])) builder.addRun(x, y, 1);
  return united(store, inside, builder.finish());
}

/** Goes on by at least one generation and at most `most`, and says by how many. */
export function stepBounded(
  store: Store,
  cells: Cells,
  world: World,
  phase: number,
  most: bigint,
): Cells & { generations: bigint } {
  const box = boxOf(fullExtentOf(store, cells));
  const cellsIn = ({ width, height }: { width: number; height: number }): number => Math.max(width, 32) * height;
  const affordable = Math.ceil(CELL_STEPS_A_BATCH / cellsIn(reachOf(box, LONGEST_BATCH, world)));
  const generations = Math.min(Number(most), LONGEST_BATCH, affordable);
  const reach = reachOf(box, generations, world);
  if (cellsIn(reach) > MAX_BOARD_CELLS || Math.max(Math.abs(box.x), Math.abs(box.y)) > 2 ** 50) {
    throw new RunError('on a bounded grid a pattern may spread over 2^28 cells, and this one has outgrown that');
  }
  const board = boardOver(reach, world, phase);
  planesOf(cells).forEach((tree, plane) =>
    forEachRun(store, tree, areaOf(box), (x, y, length) => {
      for (let i = 0; i < length; i++) board.set(box.x + x + i, box.y + y, board.planes[plane]);
    }),
  );
  for (let i = 0; i < generations; i++) board.step();
  const planes = board.planes.map((words) => {
    const builder = new TreeBuilder(store);
    board.forEachCell((x, y) => builder.addRun(x, y, 1), words);
    return builder.finish();
  });
  return { ...fromPlanes(planes), generations: BigInt(generations) };
}
