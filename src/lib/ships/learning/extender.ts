/**
 * Extends a window with the learning engine, on any lattice. It lists the ways to add a few rows, the jump, that leave
 * room for the lookahead after them. Where there is a way, it also asks outright for an ending.
 */
import { Enumeration } from '../../engine/learning/enumeration';
import { FALSE, not, variableOf, type Literal } from '../../engine/learning/formula';
import type { SolverStatus } from '../../engine/learning/solver';
import { lowestBit } from '../../life/bits';
import type { Rule } from '../../life/rule';
import { Band, type BandShape } from './band';
import type { Lattice } from '../geometry/lattice';
import { stageRows, WORK_PER_CALL, type Extender, type Extension, type Report, type Task } from '../task';
import type { Row } from '../tree/tree';

/** The default lookahead, in rows of cells. */
const LOOKAHEAD_LINES = 6;
/** The least room for drifting on either side of the span. */
const MARGIN = 2;
/** Cores are rounded up to a multiple of this beyond the span, so that few solvers serve all windows. */
const CORE_STEP = 4;
/** The lengths of ending that are tried, in rows of cells. */
const SHORTEST_ENDING = 3;
const LONGEST_ENDING = 8;
/** One length is given up after this much work. */
const ENDING_WORK = 1_000_000;
/** What a solver is taken to need, most of it for learned clauses. */
const BAND_BYTES = 8 * 2 ** 20;
/** A task needs two, and with no more than those each task would build them anew. */
const LEAST_BANDS = 4;

/** A band, and the place of a task in it. */
interface Placement {
  band: Band;
  /** The band's column for the task's column 0. */
  offset: number;
}

type Findings = Pick<Report, 'steps' | 'endings' | 'work'>;

export class LearningExtender implements Extender {
  /** The most recently used last. */
  private readonly bands = new Map<string, Band>();
  private readonly lookahead: number;

  constructor(
    private readonly lattice: Lattice,
    private readonly rule: Rule,
    lookahead: number | undefined,
    private readonly maxBytes: number,
  ) {
    this.lookahead = lookahead ?? (LOOKAHEAD_LINES * lattice.window) >> 1;
  }

  get bytes(): number {
    return this.bands.size * BAND_BYTES;
  }

  begin(task: Task): Extension {
    const findings: Findings = { steps: [], endings: [], work: 0 };
    const search = this.extend(task, findings);
    let spent = 0;
    return () => {
      const { done } = search.next();
      const { steps, endings, work } = findings;
      Object.assign(findings, { steps: [], endings: [], work: 0 });
      spent += work;
      const gaveUp = !done && spent > task.budget;
      return { id: task.id, steps, endings, work, finished: done || gaveUp, gaveUp };
    };
  }

  private *extend(task: Task, findings: Findings): Generator<void> {
    // The rows of the jump must lie inside the core wherever they drift, so a non-empty row has to hold them.
    const jump = Math.max(1, Math.min(task.jump, task.window.findLastIndex(Boolean) + 1));
    const placement = this.placeLookahead(task, jump);
    const { band, offset } = placement;
    const jumped = band.rows.slice(task.window.length, task.window.length + jump);
    const variables = jumped.flat().flatMap((cell) => (cell === FALSE ? [] : variableOf(cell)));
    const places = new Map(variables.map((variable, at) => [variable, at]));
    let promising = false;
    for (const assumptions of this.cases(task, placement)) {
      const ways = new Enumeration(band.solver, variables, assumptions);
      const isOn = (cell: Literal): boolean => cell !== FALSE && ways.solution[places.get(variableOf(cell))!] === 1;
      for (let outcome; (outcome = charged(findings, band, () => ways.next(WORK_PER_CALL))) !== 'impossible'; yield) {
        if (outcome !== 'found') continue;
        jumped.forEach((cells, at) => {
          findings.steps.push({ ...readRow(cells, offset, isOn), level: at + 1, open: at + 1 === jump });
        });
        if (!promising) yield* this.seekEnding(task, findings);
        promising = true;
      }
    }
  }

  /**
   * Tries a closed band in each place where it holds the window. Each further row of cells makes that several times
   * harder, so short endings come first, and the attempt is over once a length cannot be settled.
   */
  private *seekEnding(task: Task, findings: Findings): Generator<void> {
    const { window, span, phase } = task;
    const line = window.length >> 1;
    const band = this.bandOf({ phase, span, depth: LONGEST_ENDING * line, core: span, closed: true });
    const slack = this.lattice.floats ? span - 32 + Math.clz32(window.reduce((all, row) => all | row) || 1) : 0;
    const offsets = Array.from({ length: slack + 1 }, (_, offset) => offset);
    for (let lines = SHORTEST_ENDING, settled = true; lines <= LONGEST_ENDING && settled; lines++) {
      const behind = band.rows.slice(window.length + lines * line).flat();
      const empty = behind.flatMap((cell) => (cell === FALSE ? [] : not(cell))).reverse();
      for (const offset of offsets) {
        const cases = this.cases(task, { band, offset }).map((assumptions) => [...empty, ...assumptions]);
        const outcome = yield* solveAny(band, cases, ENDING_WORK / Math.max(2, offsets.length), findings);
        settled &&= outcome === 'impossible';
        if (outcome !== 'found') continue;
        findings.endings.push(readEnding({ band, offset }, window.length));
        return yield;
      }
    }
  }

  private placeLookahead({ window, span, phase }: Task, jump: number): Placement {
    const shape = { phase, span, depth: stageRows(this.lattice) + this.lookahead, core: span, closed: false };
    if (!this.lattice.floats) return { band: this.bandOf(shape), offset: 0 };
    const anchor = window.subarray(jump - 1).reduce((all, row) => all | row) || 1;
    const [low, high] = [32 - Math.clz32(anchor) - span, lowestBit(anchor) + span];
    const core = span + CORE_STEP * Math.ceil(Math.max(high - low - span, 2 * MARGIN) / CORE_STEP);
    const band = this.bandOf({ ...shape, core });
    return { band, offset: band.padding + ((core - (high - low)) >> 1) - low };
  }

  private bandOf(shape: BandShape): Band {
    const key = [shape.phase, shape.span, shape.core, shape.closed].join();
    const band = this.bands.get(key) ?? new Band(this.lattice, this.rule, shape);
    this.bands.delete(key);
    for (const oldest of this.bands.keys()) {
      if (this.bands.size >= LEAST_BANDS && this.bytes + BAND_BYTES > this.maxBytes) this.bands.delete(oldest);
    }
    this.bands.set(key, band);
    return band;
  }

  /** Disjoint sets of assumptions that together allow the window and every next row but the known ones. */
  private cases({ window, known }: Task, { band, offset }: Placement): Literal[][] {
    const given = [...window].flatMap((word, row) => rowLiterals(band.rows[row], offset, { bits: word, left: 0 }));
    const next = band.rows[window.length];
    const isRoot = !window.some(Boolean);
    const excluded = (isRoot ? [...known, { bits: 0, left: 0 }] : known)
      .filter(
        ({ bits, left }) => bits === 0 || (left + offset >= 0 && left + offset + 32 - Math.clz32(bits) <= next.length),
      )
      .map((row) => rowLiterals(next, offset, row));
    // A floating ship's first on cell is put in column 0.
    if (isRoot && this.lattice.floats) given.push(...next.slice(0, offset).map(not), next[offset]);
    return avoiding(excluded, 0).map((literals) => [...given, ...literals]);
  }
}

/** Solves under one list of assumptions after another, within one budget. */
function* solveAny(band: Band, cases: Literal[][], budget: number, findings: Findings): Generator<void, SolverStatus> {
  for (let at = 0; at < cases.length;) {
    if (findings.work >= WORK_PER_CALL) yield;
    if (budget <= 0) return 'out-of-budget';
    const before = findings.work;
    const outcome = charged(findings, band, () => band.solver.solve(cases[at], WORK_PER_CALL));
    budget -= findings.work - before;
    if (outcome === 'found') return outcome;
    if (outcome === 'impossible') at++;
  }
  return 'impossible';
}

function charged(findings: Findings, { solver }: Band, solve: () => SolverStatus): SolverStatus {
  const before = solver.work;
  const outcome = solve();
  findings.work += solver.work - before;
  return outcome;
}

/** The rows of a solution after the window. Whatever comes after the first empty window is another ship. */
function readEnding({ band, offset }: Placement, window: number): Row[] {
  const rows = band.rows.map((cells) => readRow(cells, offset, (cell) => band.solver.holds(cell)));
  const end = rows.findIndex((_, at) => at > 0 && rows.slice(at, at + window).every(({ bits }) => bits === 0));
  return rows.slice(window, end);
}

/** Disjoint lists of literals that cover every assignment but the excluded ones, which agree before `from`. */
function avoiding(excluded: Literal[][], from: number): Literal[][] {
  if (excluded.length === 0) return [[]];
  if (from === excluded[0].length) return [];
  const literal = excluded[0][from];
  return [not(literal), literal].flatMap((choice) => {
    const agreeing = excluded.filter((literals) => literals[from] === choice);
    return avoiding(agreeing, from + 1).map((rest) => [choice, ...rest]);
  });
}

function rowLiterals(cells: Literal[], offset: number, { bits, left }: Row): Literal[] {
  return cells.flatMap((cell, column) => {
    const bit = column - offset - left;
    if (cell === FALSE) return [];
    return bit >= 0 && bit < 32 && (bits >>> bit) & 1 ? cell : not(cell);
  });
}

function readRow(cells: Literal[], offset: number, isOn: (cell: Literal) => boolean): Row {
  const first = cells.findIndex(isOn);
  if (first < 0) return { bits: 0, left: 0 };
  const bits = cells.reduce((word, cell, column) => (isOn(cell) ? word | (1 << (column - first)) : word), 0);
  return { bits, left: first - offset };
}
