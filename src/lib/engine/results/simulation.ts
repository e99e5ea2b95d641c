/**
 * Checks a result on the empty plane against the rule and the motion by plain simulation, one table lookup per cell. The generations are
 * laid out one after another with two rings of off cells round each, and after them generation 0 as the motion leaves
 * it, so that each plane must simply evolve into the next.
 */
import { UNKNOWN } from '../../life/pattern';
import { transformCell } from '../../life/transform';
import { ON, type Definition } from '../definition';

const MARGIN = 2;

/** Whether the neighbourhood with these on places gives the successor for some state of its unknown places. */
export function mayBecome(table: Uint8Array, on: number, unknown: number, successor: number): boolean {
  for (let chosen = unknown; ; chosen = (chosen - 1) & unknown) {
    if (table[on | chosen] === successor) return true;
    if (chosen === 0) return false;
  }
}

export class Simulation {
  private readonly stride: number;
  private readonly planeSize: number;
  private readonly planes: Uint8Array;
  /** Where in a plane the motion takes each position, or -1 if that is beyond the ring in which cells can be born. */
  private readonly moved: Int32Array;

  constructor(private readonly definition: Definition) {
    const { width, height, generations, motion } = definition;
    this.stride = width + 2 * MARGIN;
    this.planeSize = this.stride * (height + 2 * MARGIN);
    this.planes = new Uint8Array(this.planeSize * (generations + 1));
    this.moved = new Int32Array(width * height).map((_, position) => {
      const turned = transformCell(motion.transform, position % width, Math.floor(position / width), width, height);
      const [x, y] = [turned[0] + motion.dx, turned[1] + motion.dy];
      return x < -1 || y < -1 || x > width || y > height ? -1 : (y + MARGIN) * this.stride + x + MARGIN;
    });
  }

  /** A partial cannot be simulated, so each of its neighbourhoods must be one that can be completed. */
  faultOf(cells: Uint8Array): string | undefined {
    const { generations, parentsOnly } = this.definition;
    this.layOut(cells);
    if (!parentsOnly && !this.move(cells)) return 'it moves further than it can grow';
    const partial = cells.includes(UNKNOWN);
    for (let generation = 0; generation < generations - Number(parentsOnly); generation++) {
      const follows = partial ? this.mayEvolve(generation) : this.evolves(generation);
      if (!follows) return `generation ${generation} does not evolve into the next`;
    }
    return undefined;
  }

  private layOut(cells: Uint8Array): void {
    const { width, height, generations } = this.definition;
    const { planes, planeSize, stride } = this;
    for (let generation = 0, cell = 0; generation < generations; generation++) {
      for (let y = 0; y < height; y++) {
        const start = generation * planeSize + (y + MARGIN) * stride + MARGIN;
        for (let at = start; at < start + width; at++) planes[at] = cells[cell++];
      }
    }
  }

  private move(cells: Uint8Array): boolean {
    const { planes, moved } = this;
    const last = planes.length - this.planeSize;
    for (let position = 0; position < moved.length; position++) {
      if (moved[position] >= 0) planes[last + moved[position]] = cells[position];
      else if (cells[position] === ON) return false;
    }
    return true;
  }

  /** Runs on from row to row: across the margins that passes only off neighbourhoods, which stay off. */
  private evolves(generation: number): boolean {
    const { planes, planeSize, stride } = this;
    const { table } = this.definition.rule;
    const end = (generation + 1) * planeSize - stride - 1;
    for (let at = generation * planeSize + stride, neighbourhood = 0; at < end; at++) {
      const entering = (planes[at + 1 - stride] << 6) | (planes[at + 1] << 3) | planes[at + 1 + stride];
      neighbourhood = ((neighbourhood << 1) & 0b110_110_110) | entering;
      if (table[neighbourhood] !== planes[at + planeSize]) return false;
    }
    return true;
  }

  private mayEvolve(generation: number): boolean {
    const { planes, planeSize, stride } = this;
    for (let at = generation * planeSize + stride + 1; at < (generation + 1) * planeSize - stride - 1; at++) {
      if (planes[at + planeSize] !== UNKNOWN && !this.mayBecome(at, planes[at + planeSize])) return false;
    }
    return true;
  }

  private mayBecome(at: number, successor: number): boolean {
    let on = 0;
    let unknown = 0;
    for (let place = 0; place < 9; place++) {
      const state = this.planes[at + (Math.floor(place / 3) - 1) * this.stride + (place % 3) - 1];
      on = on * 2 + Number(state === ON);
      unknown = unknown * 2 + Number(state === UNKNOWN);
    }
    return mayBecome(this.definition.rule.table, on, unknown, successor);
  }
}
