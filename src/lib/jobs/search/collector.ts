/** Turns an engine's candidates into results: sifts them, adds their copies, checks each one, and packs them. */
import { combineLanes, fillLane, LANES, resultIn, type Batch } from '../../engine/results/batch';
import { BATCH_FEATURES, BatchCheck, MAX_BATCHED_CELLS } from '../../engine/results/batch-check';
import { faultOf, isWanted, tableFor } from '../../engine/results/check';
import type { Definition } from '../../engine/definition';
import { inItsField } from '../../engine/distinct/objects';
import { smallerThan, type Narrowing } from '../../engine/engine';
import { supports } from '../../engine/features';
import { Orbits } from '../../engine/symmetry/orbit';
import { withRotor } from '../../engine/symmetry/peeling';
import { shownCells } from '../../engine/results/measures';
import { sizeOf } from '../../engine/results/objective';
import { Packing } from '../../engine/results/packing';
import type { Problem } from '../../engine/problem/problem';
import { distinctionIn, keepsSolutions, objectiveOf, type Goal, type Objective } from '../../engine/goal';
import { contains, type Unit } from '../../engine/units';
import { RunError } from '../../life/errors';
import { UNKNOWN } from '../../life/pattern';
import { Finder } from './finder';
import type { Report, Setup } from './protocol';

type Results = Pick<Report, 'count' | 'packed' | 'sizes' | 'keys' | 'descriptions' | 'combination'>;

export const NO_RESULTS: Results = { count: 0, packed: new Uint8Array(0), sizes: [] };

/** After so many results a search is taken to be rich, and goes on in batches (results/batch.ts). */
const BEFORE_BATCHES = 64;
/** A batch with all its copies can hold hundreds of results, which is too many for a run that is to stop soon. */
const LEAST_WANTED_FOR_BATCHES = 10_000;

export class Collector {
  /** Of the results to gather, but for those that wait in a batch. */
  count = 0;
  /** How many more results the run asks for. */
  wanted = Infinity;
  smallest: number;
  combination: Uint8Array | undefined;
  readonly finder: Finder | undefined;

  private readonly definition: Definition;
  private readonly goal: Goal;
  private readonly objective: Objective | undefined;
  private readonly packing: Packing;
  private readonly orbits: Orbits;
  private readonly earlier: { orbits: Orbits; units: Unit[] }[];
  private packed = new Uint8Array(0);
  private sizes: number[] = [];
  private combinationChanged = false;

  /** How many more results go one by one. After them the representatives wait in a batch. */
  private singly: number;
  private readonly batch: Batch;
  private waiting = 0;
  private batchCheck: BatchCheck | undefined = undefined;

  constructor({
    search,
    reduction,
    earlier,
    smallest = Infinity,
    combination,
    describes,
  }: Omit<Setup, 'plan' | 'workerIndex' | 'solutions' | 'bell'>) {
    const { definition } = search;
    this.definition = definition;
    this.goal = search.goal;
    this.objective = objectiveOf(search.goal);
    const distinction = distinctionIn(search.goal);
    this.finder = distinction && new Finder(definition, distinction, describes);
    this.smallest = smallest;
    this.combination = combination?.slice();
    this.packing = new Packing(definition);
    this.orbits = new Orbits(definition, reduction);
    this.earlier = earlier.map(({ reduction, units }) => ({ orbits: new Orbits(definition, reduction), units }));
    const takesAll = (this.goal === 'list' || this.goal === 'count') && earlier.length === 0;
    const mayBatch = takesAll && definition.cells.length <= MAX_BATCHED_CELLS && supports(BATCH_FEATURES, definition);
    this.singly = mayBatch ? BEFORE_BATCHES : Infinity;
    this.batch = { cells: new Int32Array(mayBatch ? definition.cells.length : 0), lanes: 0 };
  }

  /** What the engine may rule out because of the results so far, for the goals that allow it. */
  narrowingOf(problem: Problem): Narrowing | undefined {
    const { combination, smallest } = this;
    if (this.objective && smallest < Infinity) return smallerThan(problem, smallest);
    if (this.goal !== 'combine' || !combination) return undefined;
    return { unlike: Uint8Array.from(problem.cellOf, (cell) => (cell < 0 ? UNKNOWN : combination[cell])) };
  }

  /** Takes in what the other workers have found. Gives whether that rules out more. */
  hear({ smallest = Infinity, combination }: Pick<Setup, 'smallest' | 'combination'>): boolean {
    const isNarrower = combination !== undefined && narrows(this.combination, combination);
    if (smallest >= this.smallest && !isNarrower) return false;
    this.smallest = Math.min(this.smallest, smallest);
    if (isNarrower) this.combination = combined(this.combination, combination);
    return true;
  }

  offer(cells: Uint8Array): void {
    if (this.finder) return void this.offerObjects(cells);
    if (!isWanted(this.definition, cells) || !this.orbits.isRepresentative(cells)) return;
    if (this.objective) return this.offerSmaller(cells);
    if (this.goal === 'combine' && !narrows(this.combination, cells)) return;
    if (this.singly <= 0 && this.wanted >= LEAST_WANTED_FOR_BATCHES) return this.addToBatch(cells);
    for (const member of this.orbits.membersOf(cells)) if (this.isOwed(member)) this.keep(member);
  }

  /** Gives whether it is a solution. Any solution will do, representative or not. */
  offerObjects(cells: Uint8Array): boolean {
    if (!isWanted(this.definition, cells)) return false;
    if (this.finder!.isRepeat(cells)) return true;
    const table = this.checked(cells);
    for (const part of this.finder!.newObjectsIn(cells, table))
      this.pack(inItsField(this.definition, part).cells, table);
    return true;
  }

  /** The results since the last call. */
  gather(): Results {
    if (this.waiting > 0) this.keepBatch();
    const { count, sizes } = this;
    const packed = this.packed.slice(0, keepsSolutions(this.goal) ? count * this.packing.size : 0);
    const combination = this.combinationChanged ? this.combination!.slice() : undefined;
    this.packed.fill(0, 0, packed.length);
    [this.count, this.sizes, this.combinationChanged] = [0, [], false];
    return { count, packed, sizes, ...this.finder?.gather(), combination };
  }

  private offerSmaller(cells: Uint8Array): void {
    const size = sizeOf(this.definition, this.objective!, cells);
    if (size >= this.smallest) return;
    this.smallest = size;
    this.sizes.push(size);
    this.keep(cells);
  }

  private addToBatch(cells: Uint8Array): void {
    fillLane(this.batch, this.waiting++, cells);
    if (this.waiting === LANES) this.keepBatch();
  }

  /** In the same order as one by one, which is still the way of those that fail. */
  private keepBatch(): void {
    const { batch, waiting, combination } = this;
    const check = (this.batchCheck ??= new BatchCheck(this.definition));
    const members = this.orbits.membersOfEach(batch);
    const failing = new Int32Array(members.length);
    for (let at = 0; at < members.length; at++) {
      failing[at] = check.failing(members[at]);
      if (combineLanes(members[at], combination!)) this.combinationChanged = true;
    }
    for (let lane = 0; lane < waiting; lane++) {
      for (let at = 0; at < members.length; at++) {
        if ((failing[at] >> lane) & 1) this.keep(resultIn(members[at], lane));
        else if ((members[at].lanes >> lane) & 1) this.packLane(members[at], lane);
      }
    }
    batch.cells.fill(0);
    batch.lanes = this.waiting = 0;
  }

  private isOwed(cells: Uint8Array): boolean {
    return this.earlier.every(({ orbits, units }) => {
      const representative = withRotor(this.definition, orbits.representativeOf(cells));
      return units.some((unit) => contains(unit, representative));
    });
  }

  /** Gives the table of the rule under which it holds. */
  private checked(cells: Uint8Array): Uint8Array {
    const { definition } = this;
    const table = tableFor(definition, cells);
    const fault = faultOf(definition, cells, table) ?? (isWanted(definition, cells) ? undefined : 'it breaks a limit');
    if (fault) throw new RunError(`a result failed its check, which is a fault in Lifesmith: ${fault}`);
    return table;
  }

  private keep(cells: Uint8Array): void {
    const table = this.checked(cells);
    this.singly--;
    if (narrows(this.combination, cells)) {
      this.combination = combined(this.combination, shownCells(this.definition, cells));
      this.combinationChanged = true;
    }
    this.pack(cells, table);
  }

  private pack(cells: Uint8Array, table: Uint8Array): void {
    const offset = this.nextPlace();
    if (offset >= 0) this.packing.write(cells, this.packed, offset, table);
  }

  private packLane(batch: Batch, lane: number): void {
    const offset = this.nextPlace();
    if (offset >= 0) this.packing.writeLane(batch, lane, this.packed, offset);
  }

  /** Counts a result, and gives the offset at which to pack it, or -1 if results are not kept. */
  private nextPlace(): number {
    const offset = this.count++ * this.packing.size;
    if (!keepsSolutions(this.goal)) return -1;
    if (offset === this.packed.length) {
      const larger = new Uint8Array(2 * offset + this.packing.size);
      larger.set(this.packed);
      this.packed = larger;
    }
    return offset;
  }
}

/** The states on which two combinations agree. A result is the combination of itself. */
export function combined(combination: Uint8Array | undefined, cells: Uint8Array): Uint8Array {
  return cells.map((state, cell) => (!combination || combination[cell] === state ? state : UNKNOWN));
}

function narrows(combination: Uint8Array | undefined, cells: Uint8Array): boolean {
  if (!combination) return true;
  for (let cell = 0; cell < cells.length; cell++) {
    if (combination[cell] !== UNKNOWN && combination[cell] !== cells[cell]) return true;
  }
  return false;
}
