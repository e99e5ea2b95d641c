/** Draws straight from the tree, so a picture costs its pixels, however many cells each of them stands for. */
import { countBits } from '../life/bits';
import { worthOf, type States } from '../life/states';
import { roughPopulation } from './measure';
import { hasMarks, planesOf, type Cells } from './planes';
import { LEAF_LEVEL, NW, SE, type Store } from './store';
import { covering, sideOf, type Area, type Tree } from './tree';

/** A picture with a pixel for each square of some level. */
export interface Shading {
  area: Area;
  width: number;
  height: number;
  /** Row by row: 0 where the square is empty, and else from 1 to SHADES as it is fuller. */
  cells: Uint8Array;
  /** If the pattern has marks: the state of each cell that has one, and else 0. */
  marks?: Uint8Array;
}

export const SHADES = 12;

/** Patterns seen from afar are very sparse, so each shade stands for half the density of the next. */
function shadeOf(population: number, level: number): number {
  return population === 0
    ? 0
    : Math.max(1, Math.min(SHADES, Math.ceil(Math.log2(population)) - 2 * level + SHADES + 1));
}

/** From afar, a square with nothing but marks in it shows as state 2, and any other by its shade. */
export function shadeStates(
  store: Store,
  cells: Cells,
  states: States | undefined,
  wanted: Area,
  pixelLevel: number,
): Shading {
  if (!hasMarks(cells)) return shade(store, cells.tree, wanted, pixelLevel);
  const [picture, ...planes] = planesOf(cells).map((tree) => shade(store, tree, wanted, pixelLevel));
  const marks = picture.cells.map((shade, at) => {
    let state = 0;
    for (let i = 0; i < planes.length; i++) if (planes[i].cells[at] !== 0) state += worthOf(i + 1, states);
    if (state === 0 || pixelLevel === 0) return state && state + Math.sign(shade);
    return shade === 0 ? 2 : 0;
  });
  return { ...picture, marks };
}

/** The picture covers `wanted`, widened to whole squares. */
export function shade(store: Store, tree: Tree, wanted: Area, pixelLevel: number): Shading {
  const shift = BigInt(pixelLevel);
  const [left, top] = [wanted.x >> shift, (wanted.y - 1n) >> shift];
  const width = Number(((wanted.x + wanted.width - 1n) >> shift) - left) + 1;
  const height = Number(((wanted.y + wanted.height - 2n) >> shift) - top) + 1;
  const area = {
    x: left << shift,
    y: (top << shift) + 1n,
    width: BigInt(width) << shift,
    height: BigInt(height) << shift,
  };
  const cells = new Uint8Array(width * height);
  const { words } = store;
  const leafPixel = 1 << pixelLevel;
  const leafShades = Uint8Array.from({ length: 65 }, (_, population) => shadeOf(population, pixelLevel));

  function drawSquare(node: number, level: number, x: number, y: number, side: number): void {
    if (node === 0 || x >= width || y >= height || x + side <= 0 || y + side <= 0) return;
    if (level <= pixelLevel) cells[y * width + x] = shadeOf(roughPopulation(store, node), pixelLevel);
    else if (level === LEAF_LEVEL) drawLeaf(node, x, y, side);
    else {
      const half = side / 2;
      for (let quarter = NW; quarter <= SE; quarter++) {
        drawSquare(words[node + quarter], level - 1, x + (quarter & 1) * half, y + (quarter >> 1) * half, half);
      }
    }
  }

  function drawLeaf(leaf: number, x: number, y: number, side: number): void {
    for (let row = Math.max(0, -y); row < Math.min(side, height - y); row++) {
      let used = 0;
      for (let i = 0; i < leafPixel; i++) used |= store.row(leaf, row * leafPixel + i);
      for (let column = Math.max(0, -x); used !== 0 && column < Math.min(side, width - x); column++) {
        const mask = ((1 << leafPixel) - 1) << (column * leafPixel);
        if ((used & mask) === 0) continue;
        let population = 0;
        for (let i = 0; i < leafPixel; i++) population += countBits(store.row(leaf, row * leafPixel + i) & mask);
        cells[(y + row) * width + x + column] = leafShades[population];
      }
    }
  }

  for (const { node, level, x, y } of covering(store, tree, area)) {
    const side = Math.max(1, Number(sideOf(level) >> shift));
    drawSquare(node, level, Number((x - area.x) >> shift), Number((y - area.y) >> shift), side);
  }
  return { area, width, height, cells };
}
