/** What passes between the search and its extenders. Columns count from bit 0 of the task's window. */
import type { Definition } from '../engine/definition';
import type { Engine } from '../engine/engine';
import type { Unit } from '../engine/units';
import type { Pattern } from '../life/pattern';
import type { End, Lattice, Layout } from './geometry/lattice';
import type { Row } from './tree/tree';

/** What a solver does in one call of an extension. */
export const WORK_PER_CALL = 250_000;

/** A sweep loses nothing by being given back, and what is left of it is then noted. */
export const MAX_SWEEP_BUDGET = 25_000_000;

/** A tree grows in stages of one row of cells. */
export function stageRows(lattice: Lattice): number {
  return lattice.velocity.period;
}

/**
 * The tables walk again what the last stage only looked ahead into, so longer stages save them work. But partials that end
 * alike are merged only between stages, and at a low period there are many.
 */
export function longStageRows({ velocity: { period } }: Lattice): number {
  return period * Math.min(Math.max(period - 2, 1), 3);
}

/** Find every row, other than the known ones, that can follow a window within a span and lead far enough. */
export interface Task {
  id: number;
  symmetry: Layout;
  end: End;
  phase: number;
  span: number;
  /** The most rows to add, which bring the partial to the end of its stage. */
  jump: number;
  /** After this much work the solver gives the task back unsettled, so that it cannot hold up all others. */
  budget: number;
  window: Int32Array;
  known: Row[];
  /** For each generation, from that of the next row on: how many more cells it may have. One that keeps to it is enough. */
  room?: number[];
}

/** Lattice rows of kept cells: `o` for on, `.` for off and `?` for a blank. All around them is off. */
export interface Template {
  /** The number of the first row, and the column of the first cell. */
  first: number;
  left: number;
  rows: string[];
}

/** Behind a line, each stretch of a template keeps within a span, which may end in half a column. */
export interface Band {
  line: number;
  span: number;
}

/** Fill in a template, or give up after the budget. */
export interface Attempt extends Pick<Task, 'id' | 'symmetry' | 'end' | 'budget'> {
  template: Template;
  /** With a band it is swept, and only these units are left. Else it is for the solver. */
  band?: Band;
  units: Unit[];
}

/** Go on with a boxed search, until the budget is spent. */
export interface Boxed extends Pick<Task, 'id' | 'budget'> {
  box: Pick<Definition, 'width' | 'height' | 'symmetry' | 'subperiods' | 'limits'>;
  /** With a span it is swept sideways. */
  span?: number;
  units: Unit[];
}

/** A search with the cell engine, and what to report of its candidate. */
export interface Sweep {
  engine: Engine;
  read(): Pick<Report, 'ships' | 'filled'>;
}

/** What a thread is given to do. */
export type Job = Task | Attempt | Boxed;

/** A row for the tree. It follows the last step before it of one level less; level 1 follows the task's window. */
export interface Step extends Row {
  level: number;
  /** If not, every row that can follow it and lead far enough is among the task's steps as well. */
  open: boolean;
}

/** What a task has found since its last report. */
export interface Report {
  id: number;
  steps: Step[];
  /** Lists of rows that lead from the window to empty space. */
  endings: Row[][];
  /** In units of which a million take some 20 ms, counted so that they repeat exactly. */
  work: number;
  /** Whether this is its last report, and whether that is only because the budget is spent. */
  finished: boolean;
  gaveUp?: boolean;
  /** The template of an attempt that has succeeded. */
  filled?: Template;
  /** Generation 0 of the new ships of a boxed search. */
  ships?: Pattern[];
  /** In the last report of a boxed search or a sweep: what is left of it. */
  units?: Unit[];
}

/** A task under way. Each call does a bounded part of it. */
export type Extension = () => Report;

export interface Extender {
  readonly bytes: number;
  begin(task: Task): Extension;
}
