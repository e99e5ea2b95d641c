/**
 * The formula that the learning engine solves to extend a window: the window's rows and some after them, in a band of
 * columns. The window comes in as assumptions, so one solver and all that it has learned serve many nodes.
 *
 * With a mirror the band is the span, and everything beyond it is off. Floating rows may drift anywhere, which no band
 * can hold. So there the rule is enforced only inside the band, and clauses keep each stretch within the span. Any true
 * continuation satisfies that, so a lookahead that fails has ruled out every drift. A closed band, which is
 * much easier to solve, only serves to look for an ending, so it need not allow for drift.
 */
import { FALSE, Formula, not, type Literal } from '../../engine/learning/formula';
import { Solver } from '../../engine/learning/solver';
import { CONSTRAINT_SIZE } from '../../engine/problem/problem';
import type { Rule } from '../../life/rule';
import type { Lattice } from '../geometry/lattice';

export interface BandShape {
  phase: number;
  span: number;
  /** The rows after the window that may hold on cells. */
  depth: number;
  /** The columns that may hold on cells in the first of those rows. */
  core: number;
  /** Whether everything beside and behind the core is off, so that a solution ends a ship. */
  closed: boolean;
}

export interface Grid {
  /** The kept cells of consecutive lattice rows. */
  rows: Literal[][];
  /** The number of the first. */
  first: number;
  /** Whether the cells beside the rows are unknown, and not off. */
  open: boolean;
}

/** Enforces the rule wherever the grid has all the rows that it ties together. */
export function addRules(formula: Formula, lattice: Lattice, { rows, first, open }: Grid): void {
  const { mirrors, glides, breadth } = lattice;
  const slots = new Array<Literal>(CONSTRAINT_SIZE);
  for (let row = 0; row < rows.length; row++) {
    if (glides) addGlide(formula, lattice, rows[row], rows[lattice.partnerOf(first + row) - first]);
    const stencil = lattice.stencilAt(first + row);
    if (stencil.some(([down]) => row + down < 0 || row + down >= rows.length)) continue;
    const hasCell = [0, 1].map((column) => lattice.hasCell(first + row, column));
    for (
      let column = mirrors ? 0 : -breadth - (glides ? rows[row].length : 0);
      column < rows[row].length + breadth;
      column++
    ) {
      if (!hasCell[column & 1]) continue;
      let [inside, blank] = [true, true];
      for (let slot = 0; slot < CONSTRAINT_SIZE; slot++) {
        const cells = rows[row + stencil[slot][0]];
        const kept = lattice.fold(column + stencil[slot][1]);
        const isKept = kept >= 0 && kept < cells.length;
        slots[slot] = isKept ? cells[kept] : FALSE;
        inside &&= isKept;
        blank &&= slots[slot] === FALSE;
      }
      if (!blank && (inside || !open)) formula.addRule(slots, slots[9]);
    }
  }
}

/** Each on cell of a row has its image in the partner, if the grid has that. */
function addGlide(formula: Formula, lattice: Lattice, cells: Literal[], partner: Literal[] | undefined): void {
  cells.forEach((cell, kept) => {
    if (partner)
      formula.addClause([not(cell), partner[lattice.fold(lattice.mirror(lattice.unfold(kept)[0]))] ?? FALSE]);
  });
}

export class Band {
  readonly solver: Solver;
  /** The columns on either side of the core. While they are off, nothing can be born outside the band. */
  readonly padding: number;
  /** The cells of each row, the window's first. */
  readonly rows: Literal[][];
  private readonly formula: Formula;

  constructor(
    private readonly lattice: Lattice,
    rule: Rule,
    private readonly shape: BandShape,
  ) {
    const { window } = lattice;
    const formula = (this.formula = new Formula(rule));
    const open = lattice.floats && !shape.closed;
    this.padding = open ? lattice.breadth : 0;
    const isFree = (row: number, kept: number): boolean =>
      row < window + shape.depth && lattice.hasCell(this.latticeRow(row), lattice.unfold(kept)[0]);
    this.rows = Array.from({ length: window + shape.depth + (shape.closed ? window : 0) }, (_, row) =>
      Array.from({ length: shape.core + 2 * this.padding }, (_, kept) =>
        isFree(row, kept) ? formula.addVariable() : FALSE,
      ),
    );
    addRules(formula, lattice, { rows: this.rows, first: this.latticeRow(0), open });
    if (open) for (let row = window; row < this.rows.length; row++) this.limitStretch(row);
    this.solver = new Solver(formula);
  }

  private latticeRow(row: number): number {
    return this.shape.phase - this.lattice.window + row;
  }

  /** For each column a variable says that the stretch starts there or before, and so must end within a span of it. */
  private limitStretch(lastRow: number): void {
    const { formula, rows } = this;
    const { span } = this.shape;
    const stretch = rows.slice(lastRow - this.lattice.window, lastRow + 1);
    for (let column = 0, before = FALSE; column + span < rows[0].length; column++) {
      const started = formula.addVariable();
      formula.addClause([not(before), started]);
      for (const cells of stretch) {
        formula.addClause([not(cells[column]), started]);
        formula.addClause([not(started), not(cells[column + span])]);
      }
      before = started;
    }
  }
}
