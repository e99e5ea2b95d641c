/**
 * The quotient lattice. A ship's history repeats: the cell (x, y) of generation t is the cell (x - sideways,
 * y - forward) of generation t + period. Taking those as one leaves a flat lattice, which holds each phase once.
 *
 * A lattice row is one line of cells in one generation. Rows are ordered by how far back they lie in the ship's own
 * frame, period · y + forward · t, which interleaves the phases. Where forward and period have a common factor several
 * lines tie, and go by y modulo forward. Columns run along the direction of travel.
 *
 * The lines of a mirrored diagonal ship are its cross-diagonals, x + y = constant, so that the mirror maps each row to
 * itself. Such a row has a cell in every second column only.
 *
 * A glide ship is its own mirror image after half a period. That pairs each row with one that it ties with.
 *
 * A tail grows on the same lattice with the rows numbered the other way.
 */
import { countBits, modulo } from '../../life/bits';
import type { Velocity } from './velocity';

export const SHIP_SYMMETRIES = ['none', 'odd', 'even', 'gutter', 'glide-odd', 'glide-even'] as const;
export type ShipSymmetry = (typeof SHIP_SYMMETRIES)[number];

/** How rows are held. In a `strip` they have no symmetry, and yet do not float. */
export type Layout = ShipSymmetry | 'strip';

export function isGlide(layout: Layout): boolean {
  return layout === 'glide-odd' || layout === 'glide-even';
}

export function isMirror(layout: Layout): layout is 'odd' | 'even' | 'gutter' {
  return layout === 'odd' || layout === 'even' || layout === 'gutter';
}

export const ENDS = ['head', 'tail'] as const;
export type End = (typeof ENDS)[number];

export type Place = [row: number, column: number];

/** From a cell to its nine neighbours in reading order, itself among them, and then to its successor. */
export type Stencil = Place[];

/** What `fold` gives for the gutter, which is always off. */
export const GUTTER = -1;

export function commonFactor(a: number, b: number): number {
  return b === 0 ? a : commonFactor(b, a % b);
}

export class Lattice {
  /** Nothing ties the rows to any column. */
  readonly floats: boolean;
  /** Only half of each row is kept. */
  readonly mirrors: boolean;
  readonly glides: boolean;
  /** Whether the lines are cross-diagonals. */
  readonly slanted: boolean;
  /** The lines in the length of one cell. */
  readonly lineStep: number;
  /** 1 if the rows are numbered from the front, -1 if from the back. */
  readonly sign: number;
  /** The lattice looks the same from rows that are this many apart. */
  readonly phases: number;
  /** The rule ties a row to this many before it. They are the window, and with the row itself a stretch. */
  readonly window: number;
  /** The lines that the ship advances in one period. */
  private readonly advance: number;
  /** How many rows tie. */
  readonly factor: number;
  private readonly stencils: Stencil[];

  constructor(
    readonly velocity: Velocity,
    readonly symmetry: Layout = 'none',
    readonly end: End = 'head',
  ) {
    this.floats = symmetry === 'none';
    this.mirrors = isMirror(symmetry);
    this.glides = isGlide(symmetry);
    this.slanted = (this.mirrors || this.glides) && velocity.sideways > 0;
    this.lineStep = this.slanted ? 2 : 1;
    this.sign = end === 'head' ? 1 : -1;
    this.advance = velocity.forward * this.lineStep;
    this.factor = commonFactor(this.advance, velocity.period);
    this.stencils = Array.from({ length: this.advance }, (_, row) => this.measureStencil(row));
    const looks = this.stencils.map(
      (stencil, row) => `${stencil} ${this.hasCell(row, 0)} ${this.partnerOf(row) - row}`,
    );
    const repeatsAfter = (rows: number): boolean =>
      looks.every((look, at) => look === looks[(at + rows) % looks.length]);
    this.phases = 1 + looks.findIndex((_, at) => repeatsAfter(at + 1));
    this.window = Math.max(...this.stencils.map((stencil) => extent(stencil.map(([row]) => row))));
  }

  /** How many columns apart two cells of one stencil can be. */
  get breadth(): number {
    return Math.max(...this.stencils.map((stencil) => extent(stencil.map(([, column]) => column))));
  }

  /** The line of a cell. It counts from the front whichever end grows. */
  lineAt(x: number, y: number): number {
    return this.slanted ? x + y : y;
  }

  locate(x: number, y: number, generation: number): Place {
    return [this.rowOf(this.lineAt(x, y), generation), x - this.drift(y)];
  }

  rowOf(line: number, generation: number): number {
    const tie = Math.floor((modulo(line, this.advance) * this.factor) / this.advance);
    return (this.sign * (this.velocity.period * line + this.advance * generation + tie)) | 0;
  }

  /** The line that a row is, in a generation from 0 to period - 1. */
  lineOf(row: number): { line: number; generation: number } {
    for (let generation = 0; ; generation++) {
      const line = Math.floor((this.sign * row - this.advance * generation) / this.velocity.period);
      if (this.rowOf(line, generation) === row) return { line, generation };
    }
  }

  /** The x and y of a column of a line. */
  cellOn(line: number, column: number): [x: number, y: number] {
    return this.slanted ? [(line + column) / 2, (line - column) / 2] : [column + this.drift(line), line];
  }

  hasCell(row: number, column: number): boolean {
    return !this.slanted || modulo(this.lineOf(row).line + column, 2) === 0;
  }

  stencilAt(row: number): Stencil {
    return this.stencils[modulo(row, this.advance)];
  }

  /** The row that is this one's mirror image. */
  partnerOf(row: number): number {
    if (!this.glides) return row;
    const { line, generation } = this.lineOf(row);
    return this.rowOf(line + this.advance / 2, generation - this.velocity.period / 2);
  }

  /**
   * Where a column is kept. With a mirror only half of a row is, from the middle outward. With a glide both halves are, by
   * turns, so that a wider span adds to both sides.
   */
  fold(column: number): number {
    if (this.glides) return column < 0 ? -1 - 2 * column : 2 * column;
    if (!this.mirrors) return column;
    if (this.symmetry === 'even') return column < 0 ? -1 - column : column;
    return Math.abs(column) - (this.symmetry === 'gutter' ? 1 : 0);
  }

  /** The columns that are kept in one place. */
  unfold(kept: number): number[] {
    if (this.glides) return [kept & 1 ? -(kept + 1) / 2 : kept / 2];
    if (!this.mirrors) return [kept];
    const column = this.symmetry === 'gutter' ? kept + 1 : kept;
    return [column, this.mirror(column)];
  }

  mirror(column: number): number {
    return (this.symmetry === 'even' || this.symmetry === 'glide-even' ? -1 : 0) - column;
  }

  /** The on cells of a row whose lowest bit stands for this kept column. */
  cellsIn(bits: number, left = 0): number {
    return this.mirrors
      ? 2 * countBits(bits) - (this.symmetry === 'odd' && left === 0 ? bits & 1 : 0)
      : countBits(bits);
  }

  /** The least span from this one on that is worth searching. */
  usefulSpan(span: number): number {
    return this.glides && span % 2 !== Number(this.symmetry === 'glide-odd') ? span + 1 : span;
  }

  private drift(y: number): number {
    return Math.floor((this.velocity.sideways * y) / this.velocity.forward);
  }

  private measureStencil(row: number): Stencil {
    const { line, generation } = this.lineOf(row);
    const column = this.hasCell(row, 0) ? 0 : 1;
    const [x, y] = this.cellOn(line, column);
    const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => this.locate(x + dx, y + dy, generation)));
    return [...around, this.locate(x, y, generation + 1)].map((place) => [place[0] - row, place[1] - column]);
  }
}

function extent(values: number[]): number {
  return Math.max(...values) - Math.min(...values);
}
