/** What runs on each thread of a ship search: the extenders, a slice at a time. It holds no part of the tree. */
import { parseRule, type Rule } from '../../life/rule';
import { Lattice } from '../../ships/geometry/lattice';
import { LearningExtender } from '../../ships/learning/extender';
import { TableExtender, tablesServe } from '../../ships/table/extender';
import type { Extender, Extension, Job, Report } from '../../ships/task';
import { beginAttempt } from '../../ships/learning/attempt';
import { sweepEnding } from '../../ships/sweeps/ending';
import { sweepSideways } from '../../ships/sweeps/sideways';
import type { Velocity } from '../../ships/geometry/velocity';
import { SLICE_MS } from '../thread';
import { beginBoxed } from './boxed';
import { beginSweep } from './sweeping';

export interface WorkerSetup {
  velocity: Velocity;
  rule: string;
  lookahead?: number;
  /** For the tables and solvers of this thread, all of which can be made again. */
  maxBytes: number;
}

export interface Slice {
  reports: Report[];
  /** How many of the offered tasks were begun. The others are the caller's again. */
  begun: number;
  /** How many tasks are under way, and need more slices. */
  unfinished: number;
}

/** A hard task shares its thread with others, so that it cannot hold up an easy one for long. */
const MAX_UNFINISHED = 2;
/** These are checked and entered on the thread that holds the tree, which may be the page's. */
const MAX_ENDINGS = 8;
const MAX_STEPS = 8000;

export class ShipWorker {
  private setup!: WorkerSetup;
  private rule!: Rule;
  private readonly lattices = new Map<string, Lattice>();
  /** The most recently used last. */
  private readonly extenders = new Map<string, Extender>();
  private unfinished: Extension[] = [];

  begin(setup: WorkerSetup): void {
    this.setup = setup;
    this.rule = parseRule(setup.rule);
    this.lattices.clear();
    this.extenders.clear();
    this.unfinished = [];
  }

  work(tasks: Job[], milliseconds = SLICE_MS): Slice {
    const stop = performance.now() + milliseconds;
    const reports: Report[] = [];
    let [begun, endings, steps] = [0, 0, 0];
    do {
      const takesMore = begun < tasks.length && this.unfinished.length < MAX_UNFINISHED;
      const extension = takesMore ? this.open(tasks[begun++]) : this.unfinished.shift();
      if (!extension) break;
      const report = extension();
      reports.push(report);
      endings += report.endings.length + (report.ships?.length ?? 0);
      steps += report.steps.length;
      if (!report.finished) this.unfinished.push(extension);
    } while (performance.now() < stop && endings < MAX_ENDINGS && steps < MAX_STEPS);
    return { reports, begun, unfinished: this.unfinished.length };
  }

  private open(task: Job): Extension {
    const { velocity, lookahead, maxBytes } = this.setup;
    if ('box' in task && task.span) return beginSweep(task, sweepSideways(task.box, task.span, velocity, this.rule));
    if ('box' in task) return beginBoxed(task, velocity, this.rule);
    const { symmetry, end } = task;
    const name = `${symmetry} ${end}`;
    const lattice = this.lattices.get(name) ?? new Lattice(velocity, symmetry, end);
    this.lattices.set(name, lattice);
    if ('template' in task && task.band)
      return beginSweep(task, sweepEnding(task.template, task.band, lattice, this.rule));
    if ('template' in task) return beginAttempt(task, lattice, this.rule);
    const { span } = task;
    const byTable = tablesServe(lattice, span);
    const key = byTable ? `${name} ${span}` : name;
    let extender = this.extenders.get(key);
    this.extenders.delete(key);
    extender ??= byTable
      ? new TableExtender(lattice, this.rule, span, lookahead, maxBytes)
      : new LearningExtender(lattice, this.rule, lookahead, maxBytes);
    this.makeRoom(maxBytes - extender.bytes);
    this.extenders.set(key, extender);
    return extender.begin(task);
  }

  private makeRoom(allowed: number): void {
    let bytes = 0;
    for (const extender of this.extenders.values()) bytes += extender.bytes;
    for (const [key, oldest] of this.extenders) {
      if (bytes <= allowed) return;
      bytes -= oldest.bytes;
      this.extenders.delete(key);
    }
  }
}
