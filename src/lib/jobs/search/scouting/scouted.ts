/** The solutions that scouts delivered before the search itself got to them. It passes over each when it does. */
import type { Packing } from '../../../engine/results/packing';
import { lowestBit } from '../../../life/bits';

/** They are written with every save, so there may be only so many on cells in all. */
const MOST_CELLS = 20_000;

export class Scouted {
  private readonly keys: Set<string>;
  /** A quick first test, since the search may have millions of results. */
  private readonly sums: Set<number>;
  private cells: number;

  constructor(
    private readonly packing: Packing,
    /** Each as its packed bits that are set, in rising order. The list is replaced, never changed. */
    public solutions: number[][],
  ) {
    this.keys = new Set(solutions.map(String));
    this.sums = new Set(solutions.map(sumOf));
    this.cells = solutions.reduce((sum, cells) => sum + cells.length, 0);
  }

  get isFull(): boolean {
    return this.cells >= MOST_CELLS;
  }

  /** Takes in a scout's results while there is room, and gives those that are new. */
  admit(packed: Uint8Array): Uint8Array {
    const admitted: number[][] = [];
    const fresh = this.filter(packed, (cells) => {
      if (this.isFull || this.has(cells)) return false;
      this.keys.add(String(cells));
      this.sums.add(sumOf(cells));
      this.cells += cells.length;
      return admitted.push(cells) > 0;
    });
    this.solutions = [...this.solutions, ...admitted];
    return fresh;
  }

  /** The results that no scout has delivered. */
  without(packed: Uint8Array): Uint8Array {
    return this.keys.size === 0 ? packed : this.filter(packed, (cells) => !this.has(cells));
  }

  private has(cells: number[]): boolean {
    return this.sums.has(sumOf(cells)) && this.keys.has(String(cells));
  }

  private filter(packed: Uint8Array, keeps: (cells: number[]) => boolean): Uint8Array {
    const { size } = this.packing;
    const kept = new Uint8Array(packed.length);
    let end = 0;
    for (let start = 0; start < packed.length; start += size) {
      const result = packed.subarray(start, start + size);
      if (!keeps(onCellsOf(result))) continue;
      kept.set(result, end);
      end += size;
    }
    return kept.subarray(0, end);
  }
}

/** Of squares, which tells mirror images apart. */
function sumOf(cells: number[]): number {
  return cells.reduce((sum, cell) => sum + cell * cell, 0);
}

function onCellsOf(result: Uint8Array): number[] {
  const cells: number[] = [];
  for (let at = 0; at < result.length; at++) {
    for (let bits = result[at]; bits !== 0; bits &= bits - 1) cells.push(8 * at + lowestBit(bits));
  }
  return cells;
}
