/** Counts the cells along the table extender's path, to drop a row after which every generation has too many. */
import { modulo } from '../../life/bits';
import { type Lattice } from '../geometry/lattice';

export class Allowance {
  /** By level: the last level before it in the same generation, or 0, and the room that the task gives that generation. */
  private readonly earlier: Int32Array;
  private readonly given: Int32Array;
  /** By level: the room left in its generation, and how many generations have any. */
  private readonly left: Int32Array;
  private readonly open: Int32Array;
  /** By phase and level, counted from the generation of level 1. */
  private readonly generations: number[][];

  constructor(
    private readonly lattice: Lattice,
    levels: number,
  ) {
    [this.earlier, this.given, this.left, this.open] = [0, 1, 2, 3].map(() => new Int32Array(levels));
    const generationOf = (row: number): number => lattice.lineOf(row).generation;
    this.generations = Array.from({ length: lattice.phases }, (_, phase) =>
      Array.from({ length: levels }, (_, level) =>
        modulo(generationOf(phase + level - 1) - generationOf(phase), lattice.velocity.period),
      ),
    );
  }

  begin(phase: number, room: number[]): void {
    const last = room.map(() => 0);
    this.generations[phase].forEach((generation, level) => {
      [this.earlier[level], this.given[level]] = [last[generation], room[generation]];
      last[generation] = level;
    });
    this.open[0] = room.filter((cells) => cells >= 0).length;
  }

  admits(level: number, row: number): boolean {
    const { earlier, left, open } = this;
    const before = earlier[level] === 0 ? this.given[level] : left[earlier[level]];
    left[level] = before - this.lattice.cellsIn(row);
    open[level] = open[level - 1] - Number(before >= 0 && left[level] < 0);
    return open[level] > 0;
  }
}
