/**
 * The line engine: a backtracker that fills one slot (layout.ts) at a time with a whole line from a list (sources.ts). Read from
 * their highest bit, the lines of a list are the leaves of a tree of cell decisions, in order, so the stack is a unit.
 *
 * All that the future depends on is the last two periods of slots. Once they have led nowhere they are remembered, with
 * the slot at which they stood: what is dead with 20 lines left is dead with 5, but not the other way round. If the
 * search under them never came to the far end of the field, they are dead wherever they stand, in every phase.
 */
import { countBits, mixHash } from '../../life/bits';
import { UNKNOWN } from '../../life/pattern';
import { Chains, MAX_CHAIN_KEY_WORDS } from '../backtracking/chains';
import type { Conditions } from '../problem/conditions';
import { ALWAYS_DEAD, DeadEnds, NOT_DEAD } from '../backtracking/dead-ends';
import { ON } from '../definition';
import type { Engine, Narrowing, EngineStatus } from '../engine';
import { supportFor, supports } from '../features';
import { FIRST_FREE_VARIABLE, unknownValues, type Problem } from '../problem/problem';
import type { Sweep } from '../sweep';
import { makeStep, stepCell, stepState, type Unit } from '../units';
import { layOut, type Layout } from './layout';
import { sourceFor, type LineSource } from './sources';
import { Thrift } from './thrift';

export interface LineSettings {
  sweep: Sweep;
  /** Without its memory and its lookahead the engine is the plain backtracker. */
  plain?: boolean;
  /**
   * The number of the worker. While keys pay, each tries lines in an order of its own. In one order they would meet the
   * same partial in different phases and search it side by side, before either could tell the other that it is dead.
   */
  workerIndex?: number;
}

/**
 * The features under which a dead end holds wherever its key is met. Given cells and pending chains tie a key to its slot,
 * a failure that is due to the population spoils the slot, and the limits on columns never cut a branch here.
 */
const KEYED_FEATURES = {
  ...supportFor('anisotropicRule', 'shift', 'transform', 'symmetry', 'subperiods', 'offCells', 'onCells'),
  ...supportFor('onInColumn', 'onInRow', 'maxCells', 'maxCellsPerColumn', 'maxColumnWidth', 'nearColumns'),
};

const LOOKUPS_PER_STEP = 8;

export class LineEngine implements Engine {
  work = 0;
  readonly deadEnds: DeadEnds;

  private readonly layout: Layout;
  private readonly source: LineSource;
  private readonly remembers: boolean;
  private readonly thrift: Thrift;
  private readonly chains: Chains;
  /** For each variable, `slot × width + bit`. */
  private readonly placeOf: Int32Array;
  /** What the chains see. It is written only while one is pending, for the slots before `shown`. */
  private readonly chainValues: Uint8Array;
  private shown = 0;

  /** By slot: the line in it, its list, how many of the list are tried and how many are ours to try. */
  private readonly lines: Int32Array;
  private readonly lists: Int32Array;
  private readonly tried: Int32Array;
  private readonly counts: Int32Array;
  /** By slot, as they were before it was filled. */
  private readonly chainMarks: Int32Array;
  private readonly populations: Int32Array;
  private readonly workBefore: Int32Array;
  /** The layout's masks, tightened by the unit. */
  private readonly mayBeOn: Int32Array;
  private readonly mustBeOn: Int32Array;

  /** The next slot to fill, if the lines before it hold. */
  private slot = 0;
  private holds = false;
  private maxCells: number;
  /** The slots before these are not to be remembered at all, or not as dead everywhere. */
  private spoilt = 0;
  private sawFarEnd = 0;
  private unitNumber = 0;
  private lastAssumed = 0;
  /** The last slot in which a line was tried. The lines before it held, and the source still knows what follows from them. */
  private reached = 0;
  private mayRetrace = false;

  private patternStart = 0;
  private longest = 0;
  private longestValues: Uint8Array | undefined = undefined;

  constructor(
    private readonly problem: Problem,
    conditions: Conditions,
    { sweep, plain, workerIndex = 0 }: LineSettings,
  ) {
    const layout = (this.layout = layOut(problem, sweep.along));
    const bySlot = (): Int32Array => new Int32Array(layout.slots + 1);
    [this.lines, this.lists, this.tried, this.counts] = [bySlot(), bySlot(), bySlot(), bySlot()];
    [this.chainMarks, this.populations, this.workBefore] = [bySlot(), bySlot(), bySlot()];
    [this.mayBeOn, this.mustBeOn] = [bySlot(), bySlot()];
    this.source = sourceFor(layout, this.lines, workerIndex === 1 ? -1 : mixHash(0, workerIndex), plain);
    this.remembers = !plain && supports(KEYED_FEATURES, problem.definition);
    this.thrift = new Thrift(this.lines);
    this.deadEnds = new DeadEnds(2 + layout.reach + MAX_CHAIN_KEY_WORDS);
    this.placeOf = new Int32Array(problem.variables);
    layout.variableAt.forEach((variable, place) => (this.placeOf[variable] = place));
    this.chains = new Chains(conditions, this.placeOf);
    this.chainValues = unknownValues(problem);
    this.maxCells = Math.min(problem.definition.limits.maxCells ?? Infinity, problem.variableOf.length);
  }

  take(unit: Unit, afresh = false): void {
    const { layout, problem } = this;
    this.slot = this.patternStart = layout.first;
    this.spoilt = this.sawFarEnd = this.lastAssumed = 0;
    this.unitNumber++;
    this.chains.undo(0);
    this.mayBeOn.set(layout.mayBeOn);
    this.mustBeOn.set(layout.mustBeOn);
    this.holds = problem.contradiction === undefined;
    for (const step of unit) {
      const variable = problem.variableOf[stepCell(step)];
      if (variable >= FIRST_FREE_VARIABLE) this.assume(this.placeOf[variable], stepState(step));
      else if (variable !== stepState(step)) this.holds = false;
    }
    this.mayRetrace = this.holds && !afresh;
  }

  search(budget: number): EngineStatus {
    if (this.mayRetrace) this.retrace();
    const end = this.work + budget;
    if (this.source.makeRoom()) {
      for (let slot = this.layout.first; slot < this.slot; slot++) this.lists[slot] = this.source.listFor(slot, true);
    }
    for (;;) {
      if (!this.holds && !this.backtrack()) return 'exhausted';
      this.holds = this.slot < this.layout.slots;
      if (!this.holds) {
        this.spoilt = this.slot;
        return 'found';
      }
      if (this.work >= end) return 'paused';
      this.holds = false;
      this.noteLength();
      if (!this.isKnownDead()) this.enterSlot();
    }
  }

  values(): Uint8Array {
    const values = unknownValues(this.problem);
    for (let slot = this.layout.first; slot < this.slot; slot++) this.show(values, slot);
    return values;
  }

  path(): Unit {
    const { first, width, cellAt } = this.layout;
    const steps: number[] = [];
    for (let slot = first; slot < this.slot; slot++) {
      const free = this.mayBeOn[slot] & ~this.mustBeOn[slot];
      const open = this.openBits(slot);
      for (let bit = width - 1; bit >= 0; bit--) {
        if (((free >> bit) & 1) === 0) continue;
        steps.push(makeStep(cellAt[slot * width + bit], (this.lines[slot] >> bit) & 1, ((open >> bit) & 1) === 1));
      }
    }
    return Int32Array.from(steps);
  }

  closeFirstStep(): void {
    let slot = this.layout.first;
    while (slot < this.slot && this.openBits(slot) === 0) slot++;
    const bit = 31 - Math.clz32(this.openBits(slot));
    const lastLine = (): number => this.source.pool[this.lists[slot] + this.counts[slot]];
    while (lastLine() >> bit !== this.lines[slot] >> bit) this.counts[slot]--;
    this.spoilt = Math.max(this.spoilt, slot + 1);
  }

  narrow({ maxCells = Infinity }: Narrowing): void {
    this.maxCells = Math.min(this.maxCells, maxCells);
  }

  furthest(): Uint8Array | undefined {
    const values = this.longestValues;
    this.longestValues = undefined;
    return values;
  }

  private assume(place: number, state: number): void {
    const slot = Math.floor(place / this.layout.width);
    const bit = 1 << (place % this.layout.width);
    if (state === ON) this.mustBeOn[slot] |= bit;
    else this.mayBeOn[slot] &= ~bit;
    this.lastAssumed = Math.max(this.lastAssumed, slot);
  }

  /**
   * Passes over the first slots of a new unit, as far as it forces the lines that stand there already. Units mostly begin
   * alike, and to look ahead from the sparse lines at a front can cost more than all the rest of one.
   */
  private retrace(): void {
    const { lines, mayBeOn, mustBeOn } = this;
    const isKept = (slot: number): boolean => mayBeOn[slot] === lines[slot] && mustBeOn[slot] === lines[slot];
    while (this.slot < Math.min(this.reached, this.lastAssumed) && isKept(this.slot)) {
      const slot = this.slot++;
      this.tried[slot] = this.counts[slot] = 0;
      this.chainMarks[slot] = this.chains.mark;
      if (this.chains.pending !== 0) this.chainsHold(slot);
      this.spoilt = this.slot;
    }
    this.mayRetrace = false;
  }

  /** Puts the next slot on the stack, with none of its lines tried. */
  private enterSlot(): void {
    const slot = this.slot++;
    if (this.spoilt > slot) this.spoilt = slot;
    if (slot >= this.layout.farEnd) this.sawFarEnd = slot + 1;
    else if (this.sawFarEnd > slot) this.sawFarEnd = slot;
    this.lists[slot] = this.source.listFor(slot, this.thrift.keysPay);
    this.counts[slot] = this.source.pool[this.lists[slot]];
    this.tried[slot] = 0;
    this.chainMarks[slot] = this.chains.mark;
    this.workBefore[slot] = this.work++;
  }

  /** Goes back to the last slot that has another line that holds. */
  private backtrack(): boolean {
    for (; this.slot > this.layout.first; this.slot--) {
      const slot = this.slot - 1;
      while (this.tried[slot] < this.counts[slot]) {
        if (this.place(slot, this.source.pool[this.lists[slot] + ++this.tried[slot]])) return true;
      }
      this.chains.undo(this.chainMarks[slot]);
      if (slot >= this.spoilt) this.remember(slot);
    }
    return false;
  }

  private place(slot: number, line: number): boolean {
    if ((line & ~this.mayBeOn[slot]) !== 0 || (~line & this.mustBeOn[slot]) !== 0) return false;
    this.lines[slot] = line;
    this.reached = slot;
    const passes = this.source.passes(slot);
    this.work += 1 + ((this.source.lookups / LOOKUPS_PER_STEP) | 0);
    if (!passes) return false;
    this.chains.undo(this.chainMarks[slot]);
    if (this.chains.pending !== 0 && !this.chainsHold(slot)) return false;
    this.populations[slot + 1] =
      this.populations[slot] + (this.layout.generationOf[slot] === 0 ? this.cellsIn(line) : 0);
    if (this.populations[slot + 1] <= this.maxCells) return true;
    this.spoilt = slot + 1;
    return false;
  }

  private cellsIn(line: number): number {
    const { edge } = this.layout;
    return edge === 'dead' ? countBits(line) : 2 * countBits(line) - (edge === 'odd' ? line & 1 : 0);
  }

  private chainsHold(slot: number): boolean {
    const { width, variableAt } = this.layout;
    for (let place = (slot + 1) * width; place < this.shown * width; place++) {
      if (variableAt[place] >= FIRST_FREE_VARIABLE) this.chainValues[variableAt[place]] = UNKNOWN;
    }
    this.shown = slot + 1;
    this.show(this.chainValues, slot);
    if (!this.chains.allDiffer) this.patternStart = slot;
    return this.chains.advance(this.chainValues);
  }

  private show(values: Uint8Array, slot: number): void {
    const { width, variableAt } = this.layout;
    for (let bit = 0; bit < width; bit++) values[variableAt[slot * width + bit]] = (this.lines[slot] >> bit) & 1;
  }

  /** The bits at which a line of this slot that is still to be tried first differs from the one in it. */
  private openBits(slot: number): number {
    let bits = 0;
    for (let i = this.tried[slot] + 1; i <= this.counts[slot]; i++) {
      bits |= 1 << (31 - Math.clz32(this.source.pool[this.lists[slot] + i] ^ this.lines[slot]));
    }
    return bits & this.mayBeOn[slot] & ~this.mustBeOn[slot];
  }

  private isKnownDead(): boolean {
    const { slot, layout } = this;
    const length = this.thrift.looksUp(slot) ? this.writeKey(slot) : -1;
    const deadFrom = length < 0 ? NOT_DEAD : this.deadEnds.find(length);
    // In another phase the far end cuts through the generations differently.
    if (slot < deadFrom || (slot < deadFrom + layout.stagger && (slot - deadFrom) % layout.period !== 0)) return false;
    if (deadFrom !== ALWAYS_DEAD) this.sawFarEnd = slot;
    this.thrift.noteSaved(this.deadEnds.saving);
    return true;
  }

  private remember(slot: number): void {
    const work = (this.work - this.workBefore[slot]) >>> 0;
    const length = this.thrift.remembers(slot, work) ? this.writeKey(slot) : -1;
    if (length >= 0)
      this.deadEnds.add(length, slot < this.sawFarEnd ? slot : ALWAYS_DEAD, work, slot <= this.lastAssumed);
  }

  /** Given cells ahead and pending chains tie a key to its slot, and a unit's steps ahead tie it to that unit. */
  private writeKey(slot: number): number {
    if (!this.remembers) return -1;
    const { lines } = this;
    const { width, reach, cycle, lastGiven } = this.layout;
    const { key } = this.deadEnds;
    const tied = slot <= lastGiven || slot <= this.lastAssumed || this.chains.pending !== 0;
    let length = 0;
    key[length++] = tied ? slot : slot % cycle;
    for (let at = slot - reach; at < slot;) {
      let word = 0;
      for (let bits = width; bits <= 32 && at < slot; bits += width) word = (word << width) | lines[at++];
      key[length++] = word;
    }
    if (!tied) return length;
    key[length++] = slot <= this.lastAssumed ? this.unitNumber : 0;
    return this.chains.writeKey(key, length, slot * width, this.chainValues);
  }

  /** Each record is a copy of all values, so in a large field it must be broken by more. */
  private noteLength(): void {
    if (this.slot - this.patternStart <= this.longest + (this.layout.slots >> 9)) return;
    this.longest = this.slot - this.patternStart;
    this.longestValues = this.values();
  }
}
