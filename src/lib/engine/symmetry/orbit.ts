/** The solutions that a reduction (reduction.ts) maps to each other. Each is given as the states of all its cells. */
import { OFF, ON, type Definition } from '../definition';
import { rotorOf } from './peeling';
import { blockingCells, comparingOrder, imageMaps, slideMap, type Reduction } from './reduction';

interface Slide {
  map: Int32Array;
  blocking: number[];
}

export class Orbits {
  private readonly maps: Int32Array[];
  private readonly order: Int32Array;
  /** Under peeling: for each position of the solution that is being compared, whether it changes. */
  private readonly rotor: Uint8Array | undefined;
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
    this.rotor = reduction.peeling && new Uint8Array(definition.width * definition.height);
    this.maps = imageMaps(definition, reduction);
    this.order = this.maps.length > 0 ? comparingOrder(definition, reduction) : new Int32Array(0);
    this.copies = [new Uint8Array(definition.cells.length), new Uint8Array(definition.cells.length)];
    this.images = this.maps.map(() => new Uint8Array(definition.cells.length));
    if (!reduction.front) return;
    const forward = slideMap(definition, reduction.front);
    const backward = new Int32Array(forward.length).fill(-1);
    for (let cell = 0; cell < forward.length; cell++) if (forward[cell] >= 0) backward[forward[cell]] = cell;
    [this.forward, this.backward] = [forward, backward].map((map) => ({ map, blocking: blockingCells(map) }));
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

  private slid(cells: Uint8Array, { map }: Slide): Uint8Array {
    const copy = this.copies[cells === this.copies[0] ? 1 : 0].fill(OFF);
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === ON) copy[map[cell]] = ON;
    return copy;
  }

  private betterImage(cells: Uint8Array): Int32Array | undefined {
    const rotor = this.rotor && rotorOf(this.definition, cells, this.rotor);
    return this.maps.find((map) => ((rotor && this.compareRotors(cells, rotor, map)) || this.compare(cells, map)) < 0);
  }

  /** By which positions change, and then by the states of the first that does. */
  private compareRotors(cells: Uint8Array, rotor: Uint8Array, map: Int32Array): number {
    const { order } = this;
    const { generations } = this.definition;
    let first = -1;
    for (let at = 0; at < order.length; at += generations) {
      const difference = rotor[order[at]] - rotor[map[order[at]] % rotor.length];
      if (difference !== 0) return difference;
      if (first < 0 && rotor[order[at]] === 1) first = at;
    }
    for (let at = first; first >= 0 && at < first + generations; at++) {
      if (cells[order[at]] !== cells[map[order[at]]]) return cells[order[at]] - cells[map[order[at]]];
    }
    return 0;
  }

  /** Positive if the solution is greater than its image. */
  private compare(cells: Uint8Array, map: Int32Array): number {
    for (const cell of this.order) if (cells[cell] !== cells[map[cell]]) return cells[cell] - cells[map[cell]];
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
