/**
 * Results as they are stored and passed between threads, all of one search the same size. A solution is generation 0 at
 * one bit a cell, and a partial is every generation at two bits a cell (0 off, 1 on, 2 unknown). Cells go in the order
 * of their numbers, from the lowest bit of each byte, and the last byte is filled with zeros.
 */
import { crop, type Pattern } from '../../life/pattern';
import { step } from '../../life/step';
import { generationOf } from './check';
import { cellCount, hasUncheckedCells, type Definition } from '../definition';

export class Packing {
  /** Whether the results are partials. */
  readonly partials: boolean;
  /** The bytes of one result. */
  readonly size: number;

  private readonly cells: number;
  private readonly bits: number;

  constructor(private readonly definition: Definition) {
    this.partials = hasUncheckedCells(definition);
    this.cells = this.partials ? cellCount(definition) : definition.width * definition.height;
    this.bits = this.partials ? 2 : 1;
    this.size = Math.ceil((this.cells * this.bits) / 8);
  }

  count(packed: Uint8Array): number {
    return packed.length / this.size;
  }

  /** Writes a result over the zeros at `offset`. `cells` may hold more generations than are stored. */
  write(cells: Uint8Array, packed: Uint8Array, offset: number): void {
    for (let cell = 0, bit = 0; cell < this.cells; cell++, bit += this.bits) {
      packed[offset + (bit >> 3)] |= cells[cell] << (bit & 7);
    }
  }

  /** The stored cells of the result with this index. */
  read(packed: Uint8Array, index: number): Uint8Array {
    const cells = new Uint8Array(this.cells);
    const mask = 2 ** this.bits - 1;
    for (let cell = 0, bit = 0; cell < this.cells; cell++, bit += this.bits) {
      cells[cell] = (packed[index * this.size + (bit >> 3)] >> (bit & 7)) & mask;
    }
    return cells;
  }

  /** Generation 0 of a result, as the whole field. */
  first(packed: Uint8Array, index: number): Pattern {
    const { width, height } = this.definition;
    const cells = this.read(packed, index);
    return this.partials ? generationOf(this.definition, cells, 0) : { x: 0, y: 0, width, height, cells };
  }

  /** Every generation of a result, each as the whole field. */
  generations(packed: Uint8Array, index: number): Pattern[] {
    const { definition } = this;
    const cells = this.read(packed, index);
    const patterns = [generationOf(definition, cells, 0)];
    for (let generation = 1; generation < definition.generations; generation++) {
      const evolved = (): Pattern => crop(step(patterns[generation - 1], definition.rule), patterns[0]);
      patterns.push(this.partials ? generationOf(definition, cells, generation) : evolved());
    }
    return patterns;
  }
}
