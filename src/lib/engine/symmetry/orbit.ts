/** The solutions that a reduction (reduction.ts) maps to each other. Each is given as the states of all its cells. */
import { OFF, ON, type Definition } from '../definition';
import { gathered, lanesUnlike, lanesWithAny, type Batch } from '../results/batch';
import { RotorImages } from './peeling';
import { blockingCells, comparingOrder, imageMaps, slideMap, type Reduction } from './reduction';

interface Slide {
  map: Int32Array;
  blocking: Int32Array;
}

export class Orbits {
  private readonly maps: Int32Array[];
  private readonly order: Int32Array;
  private readonly rotors: RotorImages | undefined;
  private readonly forward: Slide | undefined;
  private readonly backward: Slide | undefined;
  /** Copies are made in these by turns. */
  private readonly copies: Uint8Array[];
  /** And images in these, one for each map. */
  private readonly images: Uint8Array[];

  constructor(
    private readonly definition: Definition,
    reduction: Reduction,
  ) {
    this.maps = imageMaps(definition, reduction);
    this.order = this.maps.length > 0 ? comparingOrder(definition, reduction) : new Int32Array(0);
    this.rotors = reduction.peeling && new RotorImages(definition, this.order, this.maps);
    this.copies = [new Uint8Array(definition.cells.length), new Uint8Array(definition.cells.length)];
    this.images = this.maps.map(() => new Uint8Array(definition.cells.length));
    if (!reduction.front) return;
    const forward = slideMap(definition, reduction.front);
    const backward = new Int32Array(forward.length).fill(-1);
    for (let cell = 0; cell < forward.length; cell++) if (forward[cell] >= 0) backward[forward[cell]] = cell;
    [this.forward, this.backward] = [forward, backward].map((map) => ({
      map,
      blocking: Int32Array.from(blockingCells(map)),
    }));
  }

  isRepresentative(cells: Uint8Array): boolean {
    return !canSlide(cells, this.forward) && !this.betterImage(cells);
  }

  /** Valid until the next call. */
  representativeOf(solution: Uint8Array): Uint8Array {
    let cells = solution;
    while (canSlide(cells, this.forward)) cells = this.slid(cells, this.forward);
    for (let better; (better = this.betterImage(cells));) cells = mapped(cells, better);
    return cells;
  }

  /** The representative and all its copies, each once, and each valid only until the next. */
  *membersOf(representative: Uint8Array): Generator<Uint8Array> {
    const images = [representative];
    for (const [at, map] of this.maps.entries()) {
      const image = mapped(representative, map, this.images[at]);
      if (!images.some((other) => isSame(other, image))) images.push(image);
    }
    for (let cells of images) {
      yield cells;
      while (canSlide(cells, this.backward)) yield (cells = this.slid(cells, this.backward));
    }
  }

  /** As `membersOf`, for each lane. */
  membersOfEach(representatives: Batch): Batch[] {
    const { forward, backward } = this;
    const images = [representatives];
    for (const map of this.maps) {
      const image = { cells: gathered(representatives.cells, map), lanes: representatives.lanes };
      for (const other of images) image.lanes = lanesUnlike(image, other.cells);
      images.push(image);
    }
    const members: Batch[] = [];
    for (let member of images) {
      while (member.lanes !== 0) {
        members.push(member);
        if (!forward || !backward) break;
        const lanes = member.lanes & ~lanesWithAny(member, backward.blocking);
        member = { cells: gathered(member.cells, forward.map), lanes };
      }
    }
    return members;
  }

  private slid(cells: Uint8Array, { map }: Slide): Uint8Array {
    const copy = this.copies[cells === this.copies[0] ? 1 : 0].fill(OFF);
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === ON) copy[map[cell]] = ON;
    return copy;
  }

  /** Under peeling, by which positions change, and then by the states of the first that does. Last, by all cells. */
  private betterImage(cells: Uint8Array): Int32Array | undefined {
    const { maps, order, rotors } = this;
    const { generations } = this.definition;
    const first = rotors ? generations * rotors.read(cells) : order.length;
    const firstEnd = Math.min(first + generations, order.length);
    for (let at = 0; at < maps.length; at++) {
      const lead = rotors ? rotors.compare(at) || this.compare(cells, maps[at], first, firstEnd) : 0;
      if ((lead || this.compare(cells, maps[at], 0, order.length)) < 0) return maps[at];
    }
    return undefined;
  }

  /** Positive if the solution is greater than its image, in this stretch of the order. */
  private compare(cells: Uint8Array, map: Int32Array, from: number, to: number): number {
    const { order } = this;
    for (let at = from; at < to; at++) {
      const difference = cells[order[at]] - cells[map[order[at]]];
      if (difference !== 0) return difference;
    }
    return 0;
  }
}

function canSlide(cells: Uint8Array, slide: Slide | undefined): slide is Slide {
  return slide !== undefined && slide.blocking.every((cell) => cells[cell] === OFF);
}

function isSame(a: Uint8Array, b: Uint8Array): boolean {
  for (let cell = 0; cell < a.length; cell++) if (a[cell] !== b[cell]) return false;
  return true;
}

function mapped(cells: Uint8Array, map: Int32Array, image: Uint8Array = new Uint8Array(cells.length)): Uint8Array {
  for (let cell = 0; cell < image.length; cell++) image[cell] = cells[map[cell]];
  return image;
}
