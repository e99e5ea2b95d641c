/**
 * The plain bitboard stepper: a fixed box of cells whose edges are walls, or wrap round.
 *
 * The box is cut into upright strips 30 cells wide, a word a row, each strip's rows side by side in memory. Bits 1 to 30
 * of a word are cells. The bit on either side of them, and a spare row above and below the strip, take a copy of the
 * neighbouring cells for the time of a step and are 0 otherwise. With more than two states there are several planes of
 * such words (states.ts). A grid with odd seams has a ring of spare cells round it, which take copies in the same way.
 */
import { countBits, lowestBit } from './bits';
import { placeOnGrid } from './grid';
import { emptyPattern, type Box, type Pattern } from './pattern';
import { planeKernelsFor, type PlaneKernel } from './plane-kernel';
import { bitsOf, planeCount, worthOf } from './states';
import type { World } from './world';

const STRIP = 30;

/** A box, and what happens at its edges. Without any of these they are walls. */
export interface Reach extends Box {
  wrapsAcross?: boolean;
  wrapsDown?: boolean;
  /** It is the world's grid and a ring round that. */
  hasRing?: boolean;
}

export class Board {
  /** Boards over the same box can be compared and combined word by word. */
  readonly planes: Int32Array[];
  /** The first plane: the cells that count. */
  readonly words: Int32Array;
  private readonly strips: number;
  private readonly stride: number;
  private readonly kernels: PlaneKernel[];
  /** For each cell of the ring: its word and bit, and those of the cell that it copies. */
  private readonly ring: number[] = [];

  /** `phase` is 1 in an odd generation, which matters where the background flashes. */
  constructor(
    readonly box: Reach,
    private readonly world: World,
    public phase = 0,
  ) {
    this.strips = Math.ceil(box.width / STRIP);
    this.stride = box.height + 2;
    this.planes = Array.from({ length: planeCount(world.states) }, () => new Int32Array(this.strips * this.stride));
    this.words = this.planes[0];
    this.kernels = planeKernelsFor(world);
    if (box.hasRing) this.layRing();
  }

  /** Switches on a cell inside the box. */
  set(x: number, y: number, words = this.words): void {
    words[this.wordAt(x, y)] |= this.bitAt(x);
  }

  /** Its cells are states of the world. With two states, any but on counts as off. */
  add({ x, y, width, height, cells }: Pattern): this {
    const { states } = this.world;
    this.planes.forEach((words, plane) => {
      for (let row = 0; row < height; row++) {
        for (let column = 0; column < width; column++)
          if ((bitsOf(cells[row * width + column], states) >> plane) & 1) this.set(x + column, y + row, words);
      }
    });
    return this;
  }

  /** Visits the on cells in reading order. `words` may be a combination of boards over this box. */
  forEachCell(visit: (x: number, y: number) => void, words = this.words): void {
    const { box, strips, stride } = this;
    for (let row = 0; row < box.height; row++) {
      for (let strip = 0; strip < strips; strip++) {
        for (let word = words[strip * stride + row + 1]; word !== 0; word &= word - 1) {
          visit(box.x + strip * STRIP + lowestBit(word) - 1, box.y + row);
        }
      }
    }
  }

  /** `box` must hold every cell that is not off. */
  toPattern(box = this.boundingBox(), planes = this.planes): Pattern {
    const { states } = this.world;
    const pattern = emptyPattern(box.width, box.height, box.x, box.y);
    planes.forEach((words, plane) => {
      const worth = worthOf(plane, states);
      this.forEachCell((x, y) => (pattern.cells[(y - box.y) * box.width + x - box.x] += worth), words);
    });
    return pattern;
  }

  population(): number {
    const { words } = this;
    let count = 0;
    for (let i = 0; i < words.length; i++) if (words[i] !== 0) count += countBits(words[i]);
    return count;
  }

  boundingBox(): Box {
    const { box, stride } = this;
    const words = this.planes.reduce((all, plane) => all.map((word, at) => word | plane[at]));
    let [left, right, top, bottom] = [-1, -1, stride, -1];
    for (let strip = 0; strip < this.strips; strip++) {
      let columns = 0;
      for (let row = 0; row < box.height; row++) {
        const word = words[strip * stride + row + 1];
        if (word === 0) continue;
        columns |= word;
        top = Math.min(top, row);
        bottom = Math.max(bottom, row);
      }
      if (columns === 0) continue;
      if (left < 0) left = strip * STRIP + lowestBit(columns) - 1;
      right = strip * STRIP + 30 - Math.clz32(columns);
    }
    if (left < 0) return { x: 0, y: 0, width: 0, height: 0 };
    return { x: box.x + left, y: box.y + top, width: right - left + 1, height: bottom - top + 1 };
  }

  step(): void {
    const { planes, strips, stride, ring } = this;
    for (const words of planes) this.copyEdges(words);
    for (let strip = 0; strip < strips; strip++) {
      const top = strip * stride;
      const bottom = top + stride - 1;
      this.kernels[this.phase](planes, top + 1, bottom);
      const cells = ((1 << this.widthOf(strip)) - 1) << 1;
      for (const words of planes) {
        for (let i = top + 1; i < bottom; i++) words[i] &= cells;
        words[top] = words[bottom] = 0;
      }
    }
    for (const words of planes) for (let i = 0; i < ring.length; i += 4) words[ring[i]] &= ~ring[i + 1];
    this.phase ^= 1;
  }

  private copyEdges(words: Int32Array): void {
    const { box, strips, stride, ring } = this;
    for (let i = 0; i < ring.length; i += 4) if (words[ring[i + 2]] & ring[i + 3]) words[ring[i]] |= ring[i + 1];
    for (let strip = 1; strip < strips; strip++) this.join(words, strip - 1, strip);
    if (box.wrapsAcross) this.join(words, strips - 1, 0);
    for (let top = 0; box.wrapsDown && top < words.length; top += stride) {
      words[top] = words[top + stride - 2];
      words[top + stride - 1] = words[top + 1];
    }
  }

  /** Gives each of two neighbouring strips a copy of the other's nearest column. */
  private join(words: Int32Array, west: number, east: number): void {
    const { stride } = this;
    const width = this.widthOf(west);
    for (let row = 1; row < stride - 1; row++) {
      words[east * stride + row] |= (words[west * stride + row] >>> width) & 1;
      words[west * stride + row] |= (words[east * stride + row] & 2) << width;
    }
  }

  private layRing(): void {
    const { x: left, y: top, width, height } = this.box;
    for (let y = top; y < top + height; y++) {
      const isEdge = y === top || y === top + height - 1;
      for (let x = left; x < left + width; x += isEdge ? 1 : width - 1) {
        const [column, row] = placeOnGrid(this.world.bounds!, x, y);
        this.ring.push(this.wordAt(x, y), this.bitAt(x), this.wordAt(column, row), this.bitAt(column));
      }
    }
  }

  private wordAt(x: number, y: number): number {
    return Math.floor((x - this.box.x) / STRIP) * this.stride + y - this.box.y + 1;
  }

  private bitAt(x: number): number {
    return 2 << ((x - this.box.x) % STRIP);
  }

  private widthOf(strip: number): number {
    return Math.min(STRIP, this.box.width - strip * STRIP);
  }
}
