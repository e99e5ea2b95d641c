/**
 * Extends a window by depth-first search over the line table, for narrow orthogonal ships.
 *
 * A row is kept once the search gets `lookahead` rows beyond it. The search goes on through the kept rows of a whole
 * jump, and leaves only the last of them open, so the dead branches on the way are walked once. If it outlasts its
 * budget it keeps its whole path and leaves the untried rows open, so no work is lost and a task is always short.
 */
import { LineTable } from '../../engine/line/table';
import { ThinnedLists } from '../../engine/line/thinning/thinned-lists';
import { reverseBits } from '../../life/bits';
import type { Rule } from '../../life/rule';
import { Allowance } from './allowance';
import { FloatingRows, FRAME_BITS } from './floating-rows';
import type { Lattice } from '../geometry/lattice';
import { stripOf, suitsTables, type RowSource } from './row-source';
import { longStageRows, type Extender, type Extension, type Report, type Task } from '../task';
import { rowAt } from '../tree/tree';

/** At these spans the two extenders are about level on the same tasks, and beyond them the learning engine is the quicker. */
const MAX_MIRROR_SPAN = 11;
const MAX_FLOATING_SPAN = 10;
/** The default lookahead in rows of cells is the period, within these bounds. */
const [LEAST_LOOKAHEAD_LINES, MOST_LOOKAHEAD_LINES] = [4, 5];
const TASK_WORK = 1_000_000;
/** What entering a row in the tree and checking a ship cost the search. */
const STEP_WORK = 50;
const ENDING_WORK = 100_000;

export function tablesServe(lattice: Lattice, span: number): boolean {
  return suitsTables(lattice) && span <= (lattice.floats ? MAX_FLOATING_SPAN : MAX_MIRROR_SPAN);
}

export class TableExtender implements Extender {
  private readonly source: RowSource;
  private readonly lookahead: number;
  private jump = 0;
  /** Only under a maximum of cells. */
  private allowance: Allowance | undefined;
  /** The window, and then the path. Level 1 is the first row after the window. */
  private readonly rows: Int32Array;
  /** The choices of every level of the path. Those of one level that are still untried run from `nexts` to `ends`. */
  private readonly choices: Int32Array;
  private readonly nexts: Int32Array;
  private readonly ends: Int32Array;
  /** By level: how many rows in a run up to it are empty. */
  private readonly blanks: Int32Array;
  /** The task's column for bit 0 of a row. */
  private origin = 0;
  /** How many levels of the path are in the report. */
  private reported = 0;
  private report!: Report;

  constructor(
    private readonly lattice: Lattice,
    rule: Rule,
    readonly span: number,
    lookahead: number | undefined,
    private readonly maxBytes: number,
  ) {
    const { period } = lattice.velocity;
    this.lookahead = lookahead ?? Math.min(Math.max(period, LEAST_LOOKAHEAD_LINES), MOST_LOOKAHEAD_LINES) * period;
    const levels = longStageRows(lattice) + this.lookahead + 2;
    this.rows = new Int32Array(lattice.window + levels);
    this.source = lattice.floats
      ? new FloatingRows(lattice, new LineTable(rule, span, 'dead', false, maxBytes / 2))
      : new ThinnedLists(stripOf(lattice, rule, span), this.rows.length);
    this.choices = new Int32Array(levels * (lattice.floats ? span << span : 1 << span));
    this.nexts = new Int32Array(levels);
    this.ends = new Int32Array(levels);
    this.blanks = new Int32Array(levels);
  }

  get bytes(): number {
    return this.source.bytes + this.choices.byteLength;
  }

  begin(task: Task): Extension {
    return () => {
      if (this.bytes > this.maxBytes) this.source.clear?.();
      this.report = { id: task.id, steps: [], endings: [], work: 0, finished: true };
      this.source.work = 0;
      this.jump = task.jump;
      if (task.room) (this.allowance ??= new Allowance(this.lattice, this.ends.length)).begin(task.phase, task.room);
      this.listFirstLevel(task);
      this.walk(task.phase);
      this.report.work = this.source.work;
      return this.report;
    };
  }

  private listFirstLevel({ window, phase, known }: Task): void {
    const { rows, choices } = this;
    const all = window.reduce((sum, row) => sum | row);
    const spread = all === 0 ? this.span : 32 - Math.clz32(all);
    const shift = this.lattice.floats ? (FRAME_BITS - spread) >> 1 : 0;
    window.forEach((row, at) => (rows[at] = row << shift));
    this.origin = -shift;
    this.reported = 0;
    this.blanks[0] = window.length - 1 - window.findLastIndex(Boolean);
    const isNew = (word: number): boolean => {
      const { bits, left } = rowAt(word, this.origin);
      // Of a ship in a strip and its mirror image, one is enough.
      if (all === 0 && this.lattice.symmetry === 'strip' && word > reverseBits(word, this.span)) return false;
      return (word | all) !== 0 && !known.some((row) => row.bits === bits && row.left === left);
    };
    const fresh = choices.subarray(0, this.source.list(rows, window.length, phase, choices, 0)).filter(isNew);
    choices.set(fresh);
    this.nexts[1] = 0;
    this.ends[1] = fresh.length;
  }

  private walk(phase: number): void {
    const { source, rows, choices, nexts, ends, blanks, jump, lookahead, allowance } = this;
    const { window, phases } = this.lattice;
    let level = 1;
    while (level > 0) {
      if (this.reported >= level) this.reported = level - 1;
      if (nexts[level] === ends[level]) {
        level--;
        continue;
      }
      if (source.work > TASK_WORK && level > 1) return this.handBack(level);
      const row = (rows[window + level - 1] = choices[nexts[level]++]);
      if (allowance && !allowance.admits(level, row)) continue;
      blanks[level] = row === 0 ? blanks[level - 1] + 1 : 0;
      if (blanks[level] >= window) {
        this.reportEnding(level);
        level = this.keepPath(level, Math.min(level - 1, jump));
        continue;
      }
      if (level - lookahead > this.reported) {
        const goesOn = level - lookahead < jump;
        const resumed = this.keepPath(level, level - lookahead);
        if (!goesOn) {
          level = resumed;
          continue;
        }
      }
      const end = source.list(rows, window + level, phases > 1 ? (phase + level) % phases : 0, choices, ends[level]);
      if (end < 0) {
        level = this.keepPath(level, Math.min(level, jump), true);
      } else if (end > ends[level]) {
        nexts[level + 1] = ends[level];
        ends[++level] = end;
      }
    }
  }

  /** Reports the path down to `last`. If that row is left open, the search goes on from its level. */
  private keepPath(level: number, last: number, open = last === this.jump): number {
    while (this.reported < last)
      this.reportRow(
        ++this.reported,
        this.rows[this.lattice.window + this.reported - 1],
        open && this.reported === last,
      );
    return open ? last : level;
  }

  private handBack(level: number): void {
    this.keepPath(level, level - 1, false);
    for (; level > 0; level--) {
      for (const word of this.choices.subarray(this.nexts[level], this.ends[level])) this.reportRow(level, word, true);
    }
  }

  private reportRow(level: number, word: number, open: boolean): void {
    const { bits, left } = rowAt(word, this.origin);
    this.report.steps.push({ bits, left, level, open });
    this.source.work += STEP_WORK;
  }

  private reportEnding(level: number): void {
    const { window } = this.lattice;
    this.report.endings.push(
      Array.from(this.rows.subarray(window, window + level), (word) => rowAt(word, this.origin)),
    );
    this.source.work += ENDING_WORK;
  }
}
