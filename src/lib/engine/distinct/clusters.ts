/**
 * A cluster of a solution is a set of on variables that shares no constraint with any other on variable, and cannot be
 * divided so. It is a flotilla's glider or the still life beside an oscillator, with its mirror images if there is a symmetry.
 *
 * Take, for any object, a solution with the fewest on cells that has it. That solution is one cluster: if it were more,
 * the one with the object would be a smaller solution of the same period. So once a cluster has been tried as a solution
 * by itself, every other solution that has it can be skipped. The cluster's nogood says which: its variables are on, and
 * all that share a constraint with them are off.
 *
 * Cells that are drawn on make one cluster that every solution needs. Another cluster then cannot stand by itself, and
 * is skipped only if its period is too short for it to hold an object.
 */
import { UNKNOWN } from '../../life/pattern';
import { Propagator } from '../cell/propagator';
import { OFF, ON } from '../definition';
import type { Nogood } from '../engine';
import { supportFor, type Support } from '../features';
import { CONSTRAINT_SIZE, type Problem } from '../problem/problem';
import { stepCell, stepState, type Unit } from '../units';
import { USE_SHIFT } from '../cell/wiring';

/** The features under which a solution, less a cluster that has no cell drawn on, breaks no demand but that on its period. */
export const CLUSTERED: Support = {
  ...supportFor('anisotropicRule', 'shift', 'transform', 'symmetry', 'subperiods', 'periods'),
  ...supportFor('offCells', 'onCells', 'frozenCells', 'maxCells', 'maxCellsPerColumn', 'maxColumnWidth'),
};

export interface Cluster extends Nogood {
  /** It shares a constraint with a cell that is drawn on. */
  isAnchored: boolean;
}

export class Clusters {
  private readonly propagator: Propagator;
  private readonly neighbours: (number[] | undefined)[];
  /** The number of the cluster that last met each variable. */
  private readonly marks: Float64Array;
  private mark = 0;
  /** The steps that the propagator has been given, and the size of its trail before each and after the last. */
  private readonly steps: number[] = [];
  private readonly sizes: number[];
  /** For each decided variable, how many of those steps it took. */
  private readonly depths: Int32Array;

  constructor(readonly problem: Problem) {
    this.propagator = new Propagator(problem);
    this.neighbours = Array.from({ length: problem.variables }, () => undefined);
    this.marks = new Float64Array(problem.variables);
    this.depths = new Int32Array(problem.variables);
    this.sizes = [this.propagator.size];
  }

  of(values: Uint8Array): Cluster[] {
    const clusters: Cluster[] = [];
    const before = this.mark;
    for (let variable = ON + 1; variable < values.length; variable++) {
      if (values[variable] === ON && this.marks[variable] <= before) clusters.push(this.around(variable, values));
    }
    return clusters;
  }

  /** How many steps of the path to a solution it takes to force one of these nogoods, which that solution has. */
  depthOfAny(nogoods: Nogood[], path: Unit): number {
    if (!this.follow(path)) return Infinity;
    const { values } = this.propagator;
    const deeper = (depth: number, variable: number): number =>
      Math.max(depth, values[variable] === UNKNOWN ? Infinity : this.depths[variable]);
    return Math.min(...nogoods.map(({ on, off }) => off.reduce(deeper, on.reduce(deeper, 0))));
  }

  private around(first: number, values: Uint8Array): Cluster {
    const { marks } = this;
    const mark = (marks[first] = ++this.mark);
    const cluster: Cluster = { on: [first], off: [], isAnchored: false };
    for (const variable of cluster.on) {
      for (const other of (this.neighbours[variable] ??= this.neighboursOf(variable))) {
        if (marks[other] === mark) continue;
        marks[other] = mark;
        if (other === ON) cluster.isAnchored = true;
        else cluster[values[other] === ON ? 'on' : 'off'].push(other);
      }
    }
    return cluster;
  }

  private neighboursOf(variable: number): number[] {
    const { starts, uses } = this.propagator.wiring;
    const neighbours = new Set<number>();
    for (const use of uses.subarray(starts[variable], starts[variable + 1])) {
      const start = (use >> USE_SHIFT) * CONSTRAINT_SIZE;
      for (const other of this.problem.constraints.subarray(start, start + CONSTRAINT_SIZE)) neighbours.add(other);
    }
    neighbours.delete(OFF);
    return [...neighbours];
  }

  /** Keeps the steps that the path has in common with the one before. False if they contradict the problem. */
  private follow(path: Unit): boolean {
    const { steps, sizes, propagator, depths } = this;
    const plain = (index: number): number => 2 * stepCell(path[index]) + stepState(path[index]);
    let kept = 0;
    while (kept < steps.length && kept < path.length && steps[kept] === plain(kept)) kept++;
    steps.length = kept;
    propagator.undo(sizes[kept]);
    for (let index = kept; index < path.length; index++) {
      const variable = this.problem.variableOf[stepCell(path[index])];
      // A rotor step names no variable: it is part of the problem.
      if (variable !== undefined && !propagator.assume(variable, stepState(path[index]))) return false;
      for (let at = sizes[index]; at < propagator.size; at++) depths[propagator.trail[at]] = index + 1;
      steps.push(plain(index));
      sizes[index + 1] = propagator.size;
    }
    return true;
  }
}
