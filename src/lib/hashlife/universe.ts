/**
 * A pattern that moves through time under a memory ceiling. It picks its own steps: powers of two, the smallest that
 * the distance needs first, while the pattern is young, and none more than twice as long as one that has succeeded. So
 * a long run passes through whole generations on the way, and one that is stopped keeps the last of them.
 */
import { RunError } from '../life/errors';
import { flashes } from '../life/rule';
import { planeCount } from '../life/states';
import { ruleName, type World } from '../life/world';
import { stepBounded } from './bounded';
import { collect, forgetResults } from './collect';
import { MAX_GENERATION } from './generations';
import { allPlanesOf, fromPlanes, planesOf, type Cells } from './planes';
import { StackStepper, unzipped, zipped } from './stacks';
import { Stepper } from './stepper';
import { StoreFull, type Store } from './store';
import { bitLength, MAX_LEVEL, type Tree } from './tree';

export interface Moment extends Cells {
  world: World;
  generation: bigint;
}

export const phaseOf = ({ generation }: Pick<Moment, 'generation'>): number => Number(generation & 1n);

const FIRST_POWER = 6;
/** With less of the store free than this after a collection, nearly all the time would go into collecting. */
const LEAST_FREE_SHARE = 0.2;

export class Universe {
  collections = 0;
  private stepper: Stepper;
  /** With more than two states: the moment's planes in the one tree that is stepped. */
  private zip?: Tree;
  private nextPower = FIRST_POWER;
  /** Longer steps have run out of memory. */
  private powerLimit = Infinity;
  /** On a bounded grid, an earlier moment to watch for, which is moved up at ever longer intervals (Brent's method). */
  private landmark?: Moment & { patience: bigint };

  /** `kept` gives the owner's other trees in the store, which a collection must spare. */
  constructor(
    readonly store: Store,
    private moment: Moment,
    private readonly kept: () => Tree[] = () => [],
  ) {
    this.stepper = stepperFor(store, moment.world);
  }

  get now(): Moment {
    return this.moment;
  }

  /** Goes to another pattern, rule or generation in the same store. */
  jumpTo(moment: Moment): void {
    if (ruleName(moment.world) !== ruleName(this.moment.world)) {
      forgetResults(this.store);
      this.stepper = stepperFor(this.store, moment.world);
    }
    this.moment = moment;
    this.nextPower = FIRST_POWER;
    this.powerLimit = Infinity;
    this.landmark = this.zip = undefined;
  }

  /** Runs towards a later generation until the clock passes `deadline`, and says whether it has arrived. */
  runTo(target: bigint, deadline = Infinity): boolean {
    if (target > MAX_GENERATION) throw new RunError('the generation would pass the limit of 10^300');
    while (this.moment.generation < target) {
      const distance = target - this.moment.generation;
      if (planesOf(this.moment).every(({ node }) => node === 0)) this.advance(this.moment, distance);
      else if (this.moment.world.bounds) this.runBounded(distance);
      else this.runOpen(distance, deadline);
      if (performance.now() > deadline) break;
    }
    return this.moment.generation >= target;
  }

  /** Does something that adds to the store, a second time after a collection if the first finds it full. */
  withRoom<Result>(work: () => Result): Result {
    for (let attempt = 0; attempt < 2; attempt++) {
      try {
        return work();
      } catch (error) {
        if (!(error instanceof StoreFull)) throw error;
        this.stepper.trail.fill(0);
        this.collect(false);
      }
    }
    throw this.outOfMemory();
  }

  private runOpen(distance: bigint, deadline: number): void {
    const { store, moment } = this;
    const { states } = moment.world;
    const power = this.powerFor(distance);
    if (states) this.zip ??= this.withRoom(() => zipped(store, allPlanesOf(moment, states)));
    const from = this.zip ?? moment.tree;
    if (from.level >= MAX_LEVEL) throw new RunError(`the pattern has reached the limit of 2^${MAX_LEVEL} cells a side`);
    try {
      const tree = this.stepper.step(from, power, deadline, phaseOf(moment));
      if (!tree) return;
      this.advance(states ? this.takeZip(tree) : { tree }, 1n << BigInt(power));
      this.nextPower = Math.max(this.nextPower, power + 1);
    } catch (error) {
      if (!(error instanceof StoreFull)) throw error;
      if (this.collect(true)) return;
      // A shorter step holds less unfinished work.
      this.stepper.trail.fill(0);
      this.powerLimit = Math.max(0, power - 2);
      if (!this.collect(false) || power === 0) throw this.outOfMemory();
    }
  }

  /** Where the background flashes, the steps that are longer than one generation go between even ones. */
  private powerFor(distance: bigint): number {
    if (flashes(this.moment.world.rule)) {
      if (phaseOf(this.moment) === 1 || distance === 1n) return 0;
      distance &= ~1n;
    }
    return Math.min(bitLength(distance & -distance) - 1, this.nextPower, this.powerLimit);
  }

  private takeZip(zip: Tree): Cells {
    this.zip = zip;
    try {
      return fromPlanes(this.withRoom(() => unzipped(this.store, zip, planeCount(this.moment.world.states))));
    } catch (error) {
      this.zip = undefined;
      throw error;
    }
  }

  /** A finite grid must repeat itself, and whole laps of that cycle can then be skipped. */
  private runBounded(distance: bigint): void {
    const { generations, ...cells } = this.withRoom(() =>
      stepBounded(this.store, this.moment, this.moment.world, phaseOf(this.moment), distance),
    );
    this.advance(cells, generations);
    const landmark = (this.landmark ??= { ...this.moment, patience: 1n });
    const lap = this.moment.generation - landmark.generation;
    const isInPhase = lap % 2n === 0n || !flashes(landmark.world.rule);
    const isBack = planesOf(landmark).every(({ node }, plane) => node === planesOf(cells)[plane].node);
    if (lap > 0n && isInPhase && isBack) {
      this.advance(cells, ((distance - generations) / lap) * lap);
      this.landmark = { ...this.moment, patience: landmark.patience };
    } else if (lap > landmark.patience) {
      this.landmark = { ...this.moment, patience: 2n * lap };
    }
  }

  private advance({ tree, marks }: Cells, generations: bigint): void {
    this.moment = { tree, marks, world: this.moment.world, generation: this.moment.generation + generations };
  }

  /** Whether it made enough room to go on. */
  private collect(keepResults: boolean): boolean {
    const { store, landmark, zip } = this;
    collect(
      store,
      [...planesOf(this.moment), ...(landmark ? planesOf(landmark) : []), ...(zip ? [zip] : []), ...this.kept()],
      this.stepper.trail,
      keepResults,
    );
    this.collections++;
    return store.size <= store.capacity * (1 - LEAST_FREE_SHARE);
  }

  private outOfMemory(): RunError {
    const { generation } = this.moment;
    return new RunError(
      `after generation ${generation} the pattern does not fit the memory ceiling of ${this.store.memoryMib} MiB`,
    );
  }
}

function stepperFor(store: Store, world: World): Stepper {
  return world.states ? new StackStepper(store, world) : new Stepper(store, world.rule);
}
