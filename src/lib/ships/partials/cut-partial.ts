/**
 * A partial as something to complete in one go: from it to a template with blanks, and from that, filled in, to a ship.
 *
 * A partial says more than its valid front. Its last lines often fail to come back after a period only because the lines
 * behind them are missing. So a template takes generation 0 as given down to some line, and leaves the other generations
 * to follow from it. Behind that line lies a box of blanks, and all else is off.
 *
 * Here lines count away from the end that grows, and columns are the kept ones.
 */
import type { Point } from '../../life/transform';
import type { Lattice } from '../geometry/lattice';
import type { Front } from './front';
import type { Template } from '../task';

export interface EndingBox {
  /** The last line that is taken as given. */
  line: number;
  /** The lines after it that may hold on cells. */
  depth: number;
  left: number;
  right: number;
}

export class CutPartial {
  readonly lattice: Lattice;
  /** The last line that can be right: none that lies more than a period behind the valid front is. */
  readonly lastLine: number;
  /** The on columns of each line of generation 0 that has any. */
  private readonly lines = new Map<number, number[]>();
  /** The greatest of each of `reachOf` among the given cells. */
  private readonly furthest = [-Infinity, -Infinity, -Infinity];

  constructor(private readonly front: Front) {
    const { lattice, first, rows, given } = front;
    this.lattice = lattice;
    for (const [row, column] of given) {
      const line = this.lineOf(row);
      if (!this.lines.has(line)) this.lines.set(line, []);
      this.lines.get(line)!.push(lattice.fold(column));
      this.reachOf(row, column).forEach((reach, at) => (this.furthest[at] = Math.max(this.furthest[at], reach)));
    }
    const { period } = lattice.velocity;
    const lastValid = Math.floor((first + rows.length) / period);
    this.lastLine = Math.min(Math.max(...this.lines.keys()), lastValid + (period + 1) * lattice.lineStep);
  }

  /** The share of the given cells that lie behind a line. */
  shareBehind(last: number): number {
    let cells = 0;
    for (const [line, columns] of this.lines) if (line > last) cells += columns.length;
    return cells / this.front.given.length;
  }

  /** The least and greatest on column in so many lines, from the last that has any, at or before `last`. */
  edgesAt(last: number, count: number): [left: number, right: number] {
    while (!this.lines.has(last)) last--;
    const columns = Array.from({ length: count }, (_, back) => this.lines.get(last - back) ?? []).flat();
    return [Math.min(...columns), Math.max(...columns)];
  }

  templateOf(box: EndingBox): Template {
    const { lattice, front } = this;
    const { period } = lattice.velocity;
    const rowsOf = (lineAt: (generation: number) => number): number[] =>
      Array.from({ length: period }, (_, generation) => lattice.rowOf(lattice.sign * lineAt(generation), generation));
    // What is not given reaches one row of cells further in each generation. The rows before that are the front's.
    const reached = rowsOf((generation) => box.line + 1 - generation * lattice.lineStep);
    const start = Math.min(front.first + front.rows.length, ...reached);
    const end = Math.max(...rowsOf(() => box.line + box.depth)) + 1 + lattice.window;
    const first = start - lattice.window;
    const given = Array.from({ length: end - first }, (_, at) => this.givenIn(first + at, start, box.line));
    const margin = 1 + (period >> 1);
    const left = lattice.floats ? Math.min(box.left, ...given.map((columns) => Math.min(...columns))) - margin : 0;
    const right = Math.max(box.right, ...given.map((columns) => Math.max(...columns))) + margin;
    const rows = given.map((columns, at) => {
      const isBlank = first + at < start ? () => false : this.blanksIn(first + at, box);
      const cells = Array.from({ length: right - left + 1 }, (_, x): string => (isBlank(left + x) ? '?' : '.'));
      for (const column of columns) cells[column - left] = 'o';
      return cells.join('');
    });
    return { first, left, rows };
  }

  /** The picture of the ship that a filled template makes, unless a stretch of its own is wider than the span. */
  shipOf({ first, left, rows }: Template, span: number): Point[] | undefined {
    const { lattice, front } = this;
    const ending = rows.map((row) => [...row].flatMap((cell, at) => (cell === 'o' ? left + at : [])));
    const isGiven = (columns: number[], row: number): boolean =>
      row < front.first + front.rows.length && `${columns}` === `${this.validRow(row)}`;
    const own = ending.findIndex((columns, at) => !isGiven(columns, first + at));
    for (let last = own; last < ending.length; last++) {
      const stretch = ending.slice(last - lattice.window, last + 1).flat();
      if (Math.max(...stretch) - (lattice.floats ? Math.min(...stretch) : 0) >= span) return undefined;
    }
    const before = front.rows.slice(0, Math.max(0, first - front.first));
    const all = [...before, ...ending.map((columns) => columns.flatMap((kept) => lattice.unfold(kept)))];
    const top = first - before.length;
    return all.flatMap((columns, at) => columns.map((column): Point => [column, lattice.sign * (top + at)]));
  }

  private lineOf(row: number): number {
    return this.lattice.sign * this.lattice.lineOf(row).line;
  }

  private validRow(row: number): number[] {
    const { lattice, rows, first } = this.front;
    return [...new Set(rows[row - first]?.map((column) => lattice.fold(column)))].sort((a, b) => a - b);
  }

  private givenIn(row: number, start: number, lastLine: number): number[] {
    if (row < start) return this.validRow(row);
    const isGiven = this.lattice.lineOf(row).generation === 0 && this.lineOf(row) <= lastLine;
    return (isGiven && this.lines.get(this.lineOf(row))) || [];
  }

  private blanksIn(row: number, { line: lastLine, depth, left, right }: EndingBox): (kept: number) => boolean {
    const { lattice } = this;
    const line = this.lineOf(row);
    const isLater = lattice.lineOf(row).generation > 0;
    return (kept) => {
      const columns = lattice.unfold(kept);
      if (!lattice.hasCell(row, columns[0])) return false;
      if (line > lastLine) return line <= lastLine + depth && kept >= left && kept <= right;
      return isLater || columns.every((column) => this.isCutOff(row, column));
    };
  }

  /** A diagonal ship may have been cut along a column or across, as well as along a row. */
  private isCutOff(row: number, column: number): boolean {
    const { forward, sideways } = this.lattice.velocity;
    return forward === sideways && this.reachOf(row, column).some((reach, at) => reach > this.furthest[at]);
  }

  /** How far back a cell lies by column, by row and across. */
  private reachOf(row: number, column: number): number[] {
    const { lattice } = this;
    const [x, y] = lattice.cellOn(lattice.lineOf(row).line, column);
    return [x, y, x + y].map((each) => lattice.sign * each);
  }
}
