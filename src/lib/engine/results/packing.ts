/**
 * Results as they are stored and passed between threads, all of one search the same size. A solution is generation 0 at
 * one bit a cell. Where that does not decide the rest, because the plane is not closed, it is every generation, with 0
 * for a hidden cell. A partial is every generation at two bits a cell (0 off, 1 on, 2 unknown). Cells go in the order
 * of their numbers, from the lowest bit of each byte. In a range a bit follows for each transition that may vary, in the
 * order of their least neighbourhoods. The last byte is filled with zeros.
 */
import { lowestBit } from '../../life/bits';
import { crop, toRows, type Pattern } from '../../life/pattern';
import { ruleOf, type Rule } from '../../life/rule';
import { step } from '../../life/step';
import { transitionsOf } from '../../life/transitions';
import type { Batch } from './batch';
import { generationOf, tableFor } from './check';
import { cellCount, hasUncheckedCells, HIDDEN, type Definition } from '../definition';
import { planeOf } from '../plane';
import { shownCells } from './measures';

/** The eight cells of each byte of a solution, as text. */
const BYTE_TEXTS = Array.from({ length: 256 }, (_, byte) => {
  const cells = Uint8Array.from({ length: 8 }, (_, bit) => (byte >> bit) & 1);
  return toRows({ x: 0, y: 0, width: 8, height: 1, cells })[0];
});

export class Packing {
  /** Whether the results are partials. */
  readonly partials: boolean;
  /** The bits and the bytes of one result. */
  readonly bits: number;
  readonly size: number;

  private readonly cells: number;
  private readonly cellBits: number;
  /** The transitions that may vary. */
  private readonly varying: number[];

  constructor(readonly definition: Definition) {
    const { width, height, rule, range } = definition;
    this.partials = hasUncheckedCells(definition);
    this.cells = this.partials || !planeOf(definition).isClosed ? cellCount(definition) : width * height;
    this.cellBits = this.partials ? 2 : 1;
    const transitions = range ? [...new Set(transitionsOf(range.totalistic))] : [];
    this.varying = transitions.filter((each) => rule.table[each] !== range!.max.table[each]);
    this.bits = this.cells * this.cellBits + this.varying.length;
    this.size = Math.ceil(this.bits / 8);
  }

  count(packed: Uint8Array): number {
    return packed.length / this.size;
  }

  /** Writes a result, with its rule's table, over the zeros at `offset`. `cells` may hold more generations than are stored. */
  write(cells: Uint8Array, packed: Uint8Array, offset: number, table = tableFor(this.definition, cells)): void {
    const kinds = this.definition.cells;
    let bit = 0;
    for (let cell = 0; cell < this.cells; cell++, bit += this.cellBits) {
      if (kinds[cell] !== HIDDEN) packed[offset + (bit >> 3)] |= cells[cell] << (bit & 7);
    }
    for (const transition of this.varying) packed[offset + (bit >> 3)] |= table[transition] << (bit++ & 7);
  }

  /** As `write`, for a solution on the empty plane under one rule. */
  writeLane({ cells }: Batch, lane: number, packed: Uint8Array, offset: number): void {
    for (let cell = 0, at = offset; cell < this.cells; at++) {
      let byte = 0;
      for (let bit = 0; bit < 8 && cell < this.cells; bit++) byte |= ((cells[cell++] >> lane) & 1) << bit;
      packed[at] = byte;
    }
  }

  /** The other way: puts generation 0 of one such solution into a lane that is empty. */
  readLane(packed: Uint8Array, batch: Batch, lane: number): void {
    for (let at = 0; at < this.size; at++) {
      for (let bits = packed[at]; bits !== 0; bits &= bits - 1) {
        const cell = 8 * at + lowestBit(bits);
        if (cell < this.cells) batch.cells[cell] |= 1 << lane;
      }
    }
    batch.lanes |= 1 << lane;
  }

  /** The stored cells of the result with this index. Hidden ones are unknown. */
  read(packed: Uint8Array, index: number): Uint8Array {
    const cells = new Uint8Array(this.cells);
    const mask = (1 << this.cellBits) - 1;
    for (let cell = 0, bit = 0; cell < this.cells; cell++, bit += this.cellBits) {
      cells[cell] = (packed[index * this.size + (bit >> 3)] >> (bit & 7)) & mask;
    }
    return shownCells(this.definition, cells);
  }

  /** The rule under which a result holds. */
  rule(packed: Uint8Array, index: number): Rule {
    const { rule, range } = this.definition;
    if (!range) return rule;
    const table = rule.table.slice();
    this.varying.forEach((transition, at) => {
      const bit = this.cells * this.cellBits + at;
      table[transition] = (packed[index * this.size + (bit >> 3)] >> (bit & 7)) & 1;
    });
    return ruleOf(Uint8Array.from(transitionsOf(range.totalistic), (transition) => table[transition]));
  }

  /** Generation 0 of a result, as the whole field. */
  first(packed: Uint8Array, index: number): Pattern {
    const { width, height } = this.definition;
    const cells = this.read(packed, index);
    return cells.length > width * height
      ? generationOf(this.definition, cells, 0)
      : { x: 0, y: 0, width, height, cells };
  }

  /** The rows of `first`, straight from the bytes where those hold nothing else. A search may print millions. */
  firstRows(packed: Uint8Array, index: number): string[] {
    const { width, height } = this.definition;
    if (this.bits !== width * height || !planeOf(this.definition).isClosed) return toRows(this.first(packed, index));
    let text = '';
    for (let at = index * this.size; at < (index + 1) * this.size; at++) text += BYTE_TEXTS[packed[at]];
    const rows: string[] = [];
    for (let y = 0; y < height; y++) rows.push(text.slice(y * width, (y + 1) * width));
    return rows;
  }

  /** Every generation of a result, each as the whole field. */
  generations(packed: Uint8Array, index: number): Pattern[] {
    const cells = this.allCells(packed, index);
    return Array.from({ length: this.definition.generations }, (_, each) => generationOf(this.definition, cells, each));
  }

  /** The cells of every generation. Those that are not stored are worked out by the rule. */
  allCells(packed: Uint8Array, index: number): Uint8Array {
    const { definition } = this;
    const cells = new Uint8Array(cellCount(definition));
    cells.set(this.read(packed, index));
    if (this.cells === cells.length) return cells;
    const rule = this.rule(packed, index);
    for (let generation = 1; generation < definition.generations; generation++) {
      const before = generationOf(definition, cells, generation - 1);
      cells.set(crop(step(before, rule), before).cells, generation * this.cells);
    }
    return cells;
  }
}
