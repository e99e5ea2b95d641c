/** Cuts off the cell engine's branches that break a limit on generation 0 or a narrowing. */
import { UNKNOWN } from '../../life/pattern';
import { OFF, ON, type Limits } from '../definition';
import type { Narrowing } from '../engine';
import { FIRST_FREE_VARIABLE, type Problem } from '../problem/problem';
import type { Propagator } from './propagator';

/** A dead end that is due to the population holds again for any greater one. Any other is not to be remembered. */
export type Verdict = 'allowed' | 'too many cells' | 'forbidden';

export class Guard {
  /** Whether there is anything to check. */
  active: boolean;

  private readonly limits: Limits;
  private readonly hasColumnLimits: boolean;
  private maxCells: number;
  /** The cells of generation 0 that each variable stands for. */
  private readonly cellsOf: number[][];
  /** The population of generation 0 with the first n variables of the trail. */
  private readonly populations: Int32Array;
  private unlike: Uint8Array | undefined = undefined;
  /** A variable that last showed that `unlike` can still be met. */
  private witness = 0;

  constructor(
    private readonly problem: Problem,
    private readonly propagator: Propagator,
  ) {
    const { width, height, limits } = problem.definition;
    this.limits = limits;
    this.maxCells = limits.maxCells ?? Infinity;
    this.hasColumnLimits = (limits.maxCellsPerColumn ?? limits.maxColumnWidth ?? limits.nearColumns) !== undefined;
    this.active = this.hasColumnLimits || this.maxCells < Infinity;
    this.cellsOf = Array.from({ length: problem.variables }, () => []);
    for (let cell = 0; cell < width * height; cell++) this.cellsOf[problem.liveOf[cell]].push(cell);
    this.populations = new Int32Array(problem.variables + 1);
    this.populations[0] = this.cellsOf[ON].length;
  }

  /** How far the population is above its bound, which is at most 0 on an allowed branch. */
  get excess(): number {
    return this.active ? this.populations[this.propagator.size] - this.maxCells : -Infinity;
  }

  narrow({ maxCells = Infinity, unlike = this.unlike }: Narrowing): void {
    this.maxCells = Math.min(this.maxCells, maxCells);
    this.unlike = unlike;
    this.active ||= this.maxCells < Infinity || unlike !== undefined;
    this.count(0);
  }

  /** Judges the variables on the trail from this index on. */
  check(from: number): Verdict {
    this.count(from);
    if (this.excess > 0) return 'too many cells';
    if (this.hasColumnLimits && !this.columnsHold(from)) return 'forbidden';
    return this.unlike && !this.mayDiffer(this.unlike) ? 'forbidden' : 'allowed';
  }

  private count(from: number): void {
    const { trail, size, values } = this.propagator;
    for (let i = from; i < size; i++) {
      this.populations[i + 1] = this.populations[i] + values[trail[i]] * this.cellsOf[trail[i]].length;
    }
  }

  private mayDiffer(unlike: Uint8Array): boolean {
    const { values } = this.propagator;
    const differs = (variable: number): boolean =>
      unlike[variable] !== UNKNOWN && unlike[variable] !== values[variable];
    if (differs(this.witness)) return true;
    for (this.witness = unlike.length - 1; this.witness >= FIRST_FREE_VARIABLE; this.witness--) {
      if (differs(this.witness)) return true;
    }
    return false;
  }

  private columnsHold(from: number): boolean {
    const { trail, size, values } = this.propagator;
    const { width } = this.problem.definition;
    for (let i = from; i < size; i++) {
      for (const cell of this.cellsOf[trail[i]]) {
        const [x, y] = [cell % width, Math.floor(cell / width)];
        const holds = values[trail[i]] === ON ? this.columnHolds(x) && this.isNear(x, y) : this.othersStayNear(x, y);
        if (!holds) return false;
      }
    }
    return true;
  }

  private columnHolds(x: number): boolean {
    const { maxCellsPerColumn = Infinity, maxColumnWidth = Infinity } = this.limits;
    for (let y = 0, count = 0, top = 0; y < this.problem.definition.height; y++) {
      if (this.stateAt(x, y) !== ON) continue;
      if (count++ === 0) top = y;
      if (count > maxCellsPerColumn || y - top >= maxColumnWidth) return false;
    }
    return true;
  }

  private isNear(x: number, y: number): boolean {
    const reach = this.limits.nearColumns;
    if (reach === undefined || x === 0) return true;
    return this.some(x - reach, x - 1, y, (column, row) => this.stateAt(column, row) !== OFF);
  }

  /** Whether the on cells that this off cell might have been near to can do without it. */
  private othersStayNear(x: number, y: number): boolean {
    const stranded = (column: number, row: number): boolean =>
      this.stateAt(column, row) === ON && !this.isNear(column, row);
    return !this.some(x + 1, x + (this.limits.nearColumns ?? 0), y, stranded);
  }

  /** Whether a cell in these columns, within `nearColumns` rows of y, passes the test. */
  private some(left: number, right: number, y: number, test: (x: number, y: number) => boolean): boolean {
    const { width, height } = this.problem.definition;
    const reach = this.limits.nearColumns ?? 0;
    for (let column = Math.min(right, width - 1); column >= Math.max(left, 0); column--) {
      for (let row = Math.max(y - reach, 0); row <= Math.min(y + reach, height - 1); row++) {
        if (test(column, row)) return true;
      }
    }
    return false;
  }

  private stateAt(x: number, y: number): number {
    return this.propagator.values[this.problem.liveOf[y * this.problem.definition.width + x]];
  }
}
