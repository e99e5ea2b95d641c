/**
 * In a search for objects: hands a candidate to the collector, and skips the solutions that could only repeat its objects.
 * engine/distinct/clusters.ts and stators.ts say why nothing is lost.
 */
import { ON } from '../../engine/definition';
import { CLUSTERED, Clusters, type Cluster } from '../../engine/distinct/clusters';
import { standsForItsStators, STATORS } from '../../engine/distinct/stators';
import type { Narrowing, Plan } from '../../engine/engine';
import { featuresOf, supports } from '../../engine/features';
import { traitsOf } from '../../engine/planning/plans';
import { cellsOf, type Problem } from '../../engine/problem/problem';
import { isWanted } from '../../engine/results/check';
import type { Collector } from './collector';
import type { Walk } from './walk';

/** In the engine's steps. Clusters cost a backtracker some tens of those, so it looks at them only so often if they do not pay. */
const WORK_PER_LOOK = 1000;
const FREE_LOOKS = 50;

export class Pruner {
  /** The engine has ruled something out for good, which is right only if the run takes in all that was collected. */
  hasNarrowed = false;

  /** For the problem of the last candidate. */
  private clusters: Clusters | undefined;
  /** The engine's work by which the looks so far are paid for. */
  private paidAt = -FREE_LOOKS * WORK_PER_LOOK;
  /** The last rotor that was asked about. Its stators mostly come one after another. */
  private judged: { rotorCode: string; stands: boolean } | undefined;
  private readonly isClustered: boolean;
  private readonly isAnchored: boolean;
  private readonly skipsStators: boolean;
  private readonly walksInOrder: boolean;

  constructor(
    private readonly problem: Problem,
    private readonly walk: Walk,
    plan: Plan,
  ) {
    const { definition, distinction } = problem;
    this.isClustered = supports(CLUSTERED, definition);
    this.isAnchored = featuresOf(definition).includes('onCells');
    this.skipsStators = distinction === 'rotor' && supports(STATORS, definition);
    this.walksInOrder = traitsOf(plan).walksInOrder;
  }

  collect(collector: Collector): void {
    const { walk, isAnchored } = this;
    const { problem, engine } = walk.engine!.part ?? { problem: this.problem, engine: walk.engine! };
    const values = engine.values();
    if (this.isClustered && this.clusters?.problem !== problem) this.clusters = new Clusters(problem);
    const clusters = this.clusters && this.mayLook() ? this.clusters.of(values) : [];
    const isScattered = !isAnchored && clusters.length > 1;
    if (isScattered) for (const cluster of clusters) collector.offer(this.alone(cluster));
    const isSolution = (!isScattered || this.skipsStators) && collector.offerObjects(cellsOf(problem, values));
    const otherRotor = isSolution && this.skipsStators && this.standsForItsStators(collector);
    const nogoods = isAnchored ? clusters.filter((cluster) => this.holdsNoObject(cluster)) : clusters;
    if (nogoods.length > Number(!isAnchored)) this.paidAt -= WORK_PER_LOOK;
    if (otherRotor) this.narrow({ otherRotor });
    else if (nogoods.length === 0) return;
    else if (this.walksInOrder) walk.cut((path) => this.clusters!.depthOfAny(nogoods, path));
    // A solver lists solutions faster without clauses against them, so it gets those only once flotillas show.
    else if (isScattered || isAnchored) this.narrow({ nogoods });
  }

  private mayLook(): boolean {
    if (this.walksInOrder && this.walk.engine!.work < this.paidAt) return false;
    this.paidAt += WORK_PER_LOOK;
    return true;
  }

  private narrow(narrowing: Narrowing): void {
    this.hasNarrowed = true;
    this.walk.narrow(narrowing);
  }

  private standsForItsStators({ finder }: Collector): boolean {
    const solution = finder!.last!;
    if (!finder!.hasMet(solution)) return false;
    const { rotorCode, periodic } = solution;
    if (rotorCode !== this.judged?.rotorCode) {
      this.judged = { rotorCode, stands: standsForItsStators(this.problem.definition, periodic) };
    }
    return this.judged.stands;
  }

  private holdsNoObject(cluster: Cluster): boolean {
    return !cluster.isAnchored && !isWanted(this.problem.definition, this.alone(cluster));
  }

  /** Without the cells that are drawn on, too. */
  private alone({ on }: Cluster): Uint8Array {
    const { problem } = this.clusters!;
    const values = new Uint8Array(problem.variables);
    for (const variable of on) values[variable] = ON;
    return cellsOf(problem, values);
  }
}
