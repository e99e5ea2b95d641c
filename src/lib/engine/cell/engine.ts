/**
 * The cell engine: a backtracker that decides one variable at a time, at or just past the first undecided one in its
 * order, and propagates. Each decision is a level of the stack, which records how to undo it
 * and whether its other state is still to be tried.
 *
 * When both states of a level have failed, its frontier (frontier.ts) is remembered as dead, and is not searched again.
 * That is right only if the whole subtree was searched here and failed for reasons that the key holds. So a candidate,
 * a step given away or a limit outside the key spoils all the levels above it.
 *
 * Hidden variables come last. Their levels are no part of its path, and are closed once one state of them has worked.
 */
import { ON, UNKNOWN } from '../../life/pattern';
import { Chains, MAX_CHAIN_KEY_WORDS } from '../backtracking/chains';
import type { Conditions } from '../problem/conditions';
import { ALWAYS_DEAD, DeadEnds, NOT_DEAD } from '../backtracking/dead-ends';
import type { Engine, EngineStatus, ImpactAverages, Narrowing } from '../engine';
import { supports } from '../features';
import type { SearchOptions } from '../options';
import type { Problem } from '../problem/problem';
import { makeStep, type Unit } from '../units';
import { Assumptions } from './assumptions';
import { Branching } from './branching';
import { Chooser, needsChooser } from './chooser';
import { Frontier, KEYED_FEATURES, MAX_FRONTIER_WORDS } from './frontier';
import { Guard } from './guard';
import { isRagged, orderVariables, type Order, type Ordering } from './order';
import { Propagator } from './propagator';
import { StatorMemory } from './stator-memory';
import { MAX_SUM_KEY_WORDS, Sums } from './sums';

/** A demand of the caller's own, which may force variables. */
export interface Restraint {
  /** Judges the trail from this index on. What stood there before has been undone. */
  holds(from: number): boolean;
}

export interface CellSettings extends Ordering {
  options?: SearchOptions;
  /** Without its memory and its branching the engine is the plain backtracker. */
  plain?: boolean;
  /** Engines for different problems can have one memory, if each has its own tag. */
  memory?: { deadEnds: DeadEnds; tag: number };
  /** No key holds these, so it then remembers nothing, and branches as at a ragged frontier. */
  restrain?: (propagator: Propagator) => Restraint[];
}

export const LONGEST_KEY = 2 + MAX_FRONTIER_WORDS + MAX_SUM_KEY_WORDS + MAX_CHAIN_KEY_WORDS;
/** Positions lie below this bit of a key's first word. */
const TAG_SHIFT = 21;

/** A smaller subtree is cheaper to search again than to remember. @fitted boxes */
const WORTH_REMEMBERING = 8;
/**
 * Using a key costs about one decision. Each position has an account of what its keys have saved, less that cost. While
 * it is overdrawn, only one key in `THRIFT` is looked up, and only subtrees `THRIFT` times as large are remembered.
 * Where keys pay they soon pay well, and every worker and every unit spends this anew. @fitted boxes
 */
const FIRST_CREDIT = 200;
/** Ragged frontiers are seldom met twice, so they begin with less. @fitted boxes */
const RAGGED_CREDIT = 60;
/** An account stays between these, so that it can turn. */
const [LEAST_CREDIT, MOST_CREDIT] = [-2000, 200_000];
/** @fitted boxes */
const THRIFT = 16;

/** Enough on variables to reach well behind a frontier. */
const LIKENESS_LENGTH = 48;

/** The fields of a level. */
const VARIABLE = 0;
const POSITION = 1;
const TRAIL_SIZE = 2;
const CHAIN_MARK = 3;
const OPEN = 4;
const KEYED = 5;
const WORK = 6;
const STATE = 7;
const LEVEL_SIZE = 8;

export class CellEngine implements Engine {
  work = 0;
  readonly deadEnds: DeadEnds;

  private readonly tag: number;
  private readonly chooser: Chooser | undefined;
  private readonly propagator: Propagator;
  private readonly order: Order;
  private readonly chains: Chains;
  private readonly guard: Guard;
  private readonly sums: Sums | undefined;
  private readonly restraints: Restraint[] | undefined;
  private readonly frontier: Frontier | undefined;
  private readonly branching: Branching | undefined;
  private readonly assumptions: Assumptions;
  /** Keys are looked up where this changes from one level to the next. */
  private readonly stretchOf: Int32Array;
  private readonly credits: Int32Array;
  private stators: StatorMemory | undefined = undefined;

  private readonly levels: Int32Array;
  private depth = 0;
  /** Whether the decisions on the stack hold, and the next thing to do is to go deeper. */
  private holds = false;
  /** The levels below these are spoilt: altogether, or for any smaller population. */
  private spoilt = 0;
  private spoiltByPopulation = 0;
  /** The levels below this hold solutions whose rotors were reported. The other is `spoilt` before the last candidate. */
  private spoiltByRotors = 0;
  private spoiltBefore = 0;
  /** A unit's steps hold only in that unit, so keys up to the last of them carry its number. */
  private unitNumber = 0;
  private lastAssumed = -1;

  /** Where the pattern at hand began, and the greatest length that any has reached. */
  private patternStart = 0;
  private longest = 0;
  private longestValues: Uint8Array | undefined = undefined;

  constructor(
    private readonly problem: Problem,
    conditions: Conditions,
    { options, plain, memory, restrain, ...ordering }: CellSettings,
  ) {
    this.deadEnds = memory?.deadEnds ?? new DeadEnds(LONGEST_KEY);
    this.tag = (memory?.tag ?? 0) << TAG_SHIFT;
    this.propagator = new Propagator(problem);
    this.order = orderVariables(problem, ordering);
    this.chains = new Chains(conditions, this.order.positionOf);
    this.guard = new Guard(problem, this.propagator);
    if (problem.sums.length > 0 || problem.objective)
      this.sums = new Sums(problem, this.propagator, this.order.positionOf);
    if (options && needsChooser(options))
      this.chooser = new Chooser(problem, this.propagator, this.order, ordering.sweep, options);
    this.restraints = restrain?.(this.propagator);
    const isKeyed = !plain && !this.chooser?.reorders && supports(KEYED_FEATURES, problem.definition);
    const frontier = isKeyed ? new Frontier(problem, this.propagator, this.order.positionOf) : undefined;
    const ragged = isRagged(ordering) || restrain !== undefined;
    this.frontier = restrain ? undefined : frontier;
    this.assumptions = new Assumptions(problem, this.propagator, frontier?.joinsAfter ?? this.order.positionOf);
    // An order that was spelled out is kept to.
    if (frontier && !options) this.branching = new Branching(this.propagator, this.order, frontier.joinsAfter, ragged);
    this.stretchOf = this.order.variables.map((_, position) => Math.floor(position / problem.definition.generations));
    this.credits = new Int32Array(problem.variables).fill(ragged ? RAGGED_CREDIT : FIRST_CREDIT);
    this.levels = new Int32Array(problem.variables * LEVEL_SIZE);
  }

  get impact(): ImpactAverages | undefined {
    return this.chooser?.averages;
  }

  /** A measure of the memory that it holds. */
  get tableWords(): number {
    return this.propagator.wiring.table.length + this.propagator.wiring.uses.length;
  }

  take(unit: Unit): void {
    this.depth = this.spoilt = this.spoiltByPopulation = this.spoiltByRotors = this.patternStart = 0;
    this.unitNumber = this.deadEnds.nextUnit();
    this.chains.undo(0);
    this.holds = this.assumptions.change(unit) && this.isAllowed(0);
    this.lastAssumed = this.assumptions.reach;
  }

  search(budget: number): EngineStatus {
    const { levels, order } = this;
    const { values } = this.propagator;
    const end = this.work + budget;
    for (;;) {
      if (!this.holds && !this.backtrack()) return 'exhausted';
      const parent = this.depth === 0 ? -1 : levels[(this.depth - 1) * LEVEL_SIZE + POSITION];
      let position = Math.max(parent, 0);
      while (position < order.searchedCount && values[order.variables[position]] !== UNKNOWN) position++;
      if (position === order.searchedCount) {
        for (let depth = this.shownDepth; depth < this.depth; depth++) levels[depth * LEVEL_SIZE + OPEN] = 0;
        this.holds = false;
        [this.spoiltBefore, this.spoilt] = [this.spoilt, this.depth];
        return 'found';
      }
      if (this.work >= end) return 'paused';
      this.noteLength(position);
      const keyed = parent < 0 || this.stretchOf[position] !== this.stretchOf[parent];
      this.holds =
        !(keyed && (this.isKnownDead(position) || this.isOtherStator(position))) && this.descend(position, keyed);
    }
  }

  values(): Uint8Array {
    return this.propagator.values;
  }

  path(): Unit {
    return new Int32Array(this.shownDepth).map((_, depth) => {
      const variable = this.levels[depth * LEVEL_SIZE + VARIABLE];
      const open = this.levels[depth * LEVEL_SIZE + OPEN] === 1;
      return makeStep(this.order.cellOf[variable], this.propagator.values[variable], open);
    });
  }

  closeFirstStep(): void {
    let depth = 0;
    while (depth < this.depth && this.levels[depth * LEVEL_SIZE + OPEN] === 0) depth++;
    this.levels[depth * LEVEL_SIZE + OPEN] = 0;
    this.spoilt = Math.max(this.spoilt, depth + 1);
  }

  /** The positions of its on variables, the last first: what lies ahead depends least on what lies furthest behind. */
  likeness(): number[] {
    const { variables } = this.order;
    const { values } = this.propagator;
    const positions: number[] = [];
    for (let position = variables.length - 1; position >= 0 && positions.length < LIKENESS_LENGTH; position--) {
      if (values[variables[position]] === ON) positions.push(position);
    }
    return positions;
  }

  narrow(narrowing: Narrowing): void {
    if (narrowing.otherRotor) return this.passOverStators();
    this.guard.narrow(narrowing);
    if (narrowing.maxSize !== undefined) this.sums!.lowerObjective(narrowing.maxSize);
  }

  furthest(): Uint8Array | undefined {
    const values = this.longestValues;
    this.longestValues = undefined;
    return values;
  }

  private get shownDepth(): number {
    let { depth } = this;
    while (depth > 0 && this.levels[(depth - 1) * LEVEL_SIZE + POSITION] >= this.order.shownCount) depth--;
    return depth;
  }

  private passOverStators(): void {
    this.stators ??= new StatorMemory(this.problem, this.propagator.values, this.order.positionOf, this.deadEnds.key);
    [this.spoilt, this.spoiltByRotors] = [this.spoiltBefore, this.depth];
  }

  private descend(position: number, keyed: boolean): boolean {
    const { levels, order } = this;
    const chooser = position < order.shownCount ? this.chooser : undefined;
    const branching = position < order.shownCount ? this.branching : undefined;
    const variable = (chooser ?? branching)?.choose(position) ?? order.variables[position];
    if (this.spoilt > this.depth) this.spoilt = this.depth;
    if (this.spoiltByPopulation > this.depth) this.spoiltByPopulation = this.depth;
    if (this.spoiltByRotors > this.depth) this.spoiltByRotors = this.depth;
    const level = this.depth++ * LEVEL_SIZE;
    levels[level + VARIABLE] = variable;
    levels[level + POSITION] = position;
    levels[level + TRAIL_SIZE] = this.propagator.size;
    levels[level + CHAIN_MARK] = this.chains.mark;
    levels[level + OPEN] = 1;
    levels[level + KEYED] = keyed ? 1 : 0;
    levels[level + WORK] = this.work;
    levels[level + STATE] = chooser ? chooser.state : this.problem.rest[variable];
    this.propagator.expectUndo();
    return this.decide(variable, levels[level + STATE]);
  }

  /** Goes back to the deepest open level whose other state holds. */
  private backtrack(): boolean {
    const { levels } = this;
    while (this.depth > 0) {
      const level = (this.depth - 1) * LEVEL_SIZE;
      if (levels[level + OPEN] === 1) {
        levels[level + OPEN] = 0;
        this.undo(level);
        if (this.decide(levels[level + VARIABLE], levels[level + STATE] ^ 1)) return (this.holds = true);
      } else if (--this.depth >= this.spoilt && levels[level + KEYED] === 1) {
        this.remember(level);
      }
    }
    return false;
  }

  private undo(level: number): void {
    this.propagator.undo(this.levels[level + TRAIL_SIZE]);
    this.chains.undo(this.levels[level + CHAIN_MARK]);
  }

  private decide(variable: number, state: number): boolean {
    const from = this.propagator.size;
    this.work++;
    return this.propagator.decide(variable, state) && this.isAllowed(from);
  }

  private isAllowed(from: number): boolean {
    if (this.restraints && !this.restraintsHold(from)) return false;
    if (this.sums && !this.sums.propagate(from)) return false;
    if (this.chains.pending !== 0 && !this.chains.advance(this.propagator.values)) return false;
    if (!this.guard.active) return true;
    const verdict = this.guard.check(from);
    if (verdict === 'too many cells') this.spoiltByPopulation = this.depth;
    // A falling objective forces more and more cells, so the population at one key would not mean the same each time.
    if (verdict === 'forbidden' || (verdict !== 'allowed' && this.problem.objective)) this.spoilt = this.depth;
    return verdict === 'allowed';
  }

  private restraintsHold(from: number): boolean {
    for (const restraint of this.restraints!) if (!restraint.holds(from)) return false;
    return true;
  }

  private isKnownDead(position: number): boolean {
    const { credits, deadEnds } = this;
    const thrifty = credits[position] <= 0;
    if (thrifty && this.work % THRIFT !== 0) return false;
    if (credits[position] > LEAST_CREDIT) credits[position]--;
    const length = this.writeKey(position);
    const leastExcess = length < 0 ? NOT_DEAD : deadEnds.find(length);
    if (leastExcess === NOT_DEAD) return false;
    if (leastExcess !== ALWAYS_DEAD) {
      if (this.guard.excess < leastExcess) return false;
      this.spoiltByPopulation = this.depth;
    }
    credits[position] = Math.min(credits[position] + deadEnds.saving, MOST_CREDIT);
    return true;
  }

  private isOtherStator(position: number): boolean {
    const length = this.stators?.mayHave(position) ? this.writeKey(position) : -1;
    if (length < 0 || !this.stators!.has(position, length)) return false;
    this.spoiltByRotors = this.depth;
    return true;
  }

  private rememberRotors(level: number): void {
    const position = this.levels[level + POSITION];
    this.undo(level);
    const length = this.depth < this.spoiltByPopulation ? -1 : this.writeKey(position);
    if (length >= 0) this.stators!.add(position, length);
  }

  private remember(level: number): void {
    const position = this.levels[level + POSITION];
    const work = (this.work - this.levels[level + WORK]) >>> 0;
    if (this.depth < this.spoiltByRotors) return this.rememberRotors(level);
    if (work < WORTH_REMEMBERING * (this.credits[position] <= 0 ? THRIFT : 1)) return;
    this.undo(level);
    const length = this.writeKey(position);
    const leastExcess = this.depth < this.spoiltByPopulation ? this.guard.excess : ALWAYS_DEAD;
    if (length >= 0) this.deadEnds.add(length, leastExcess, work, position <= this.lastAssumed);
  }

  private writeKey(position: number): number {
    if (!this.frontier) return -1;
    const { key } = this.deadEnds;
    key[0] = this.tag + position;
    key[1] = position <= this.lastAssumed ? this.unitNumber : 0;
    let length = this.sums?.writeKey(key, 2, position) ?? 2;
    if (length >= 0) length = this.chains.writeKey(key, length, position, this.propagator.values);
    return length < 0 ? -1 : this.frontier.writeKey(key, length, position);
  }

  private noteLength(position: number): void {
    if (this.chains.pending !== 0 && !this.chains.allDiffer) this.patternStart = position;
    // Each record is a copy of all values, so in a large field it must be broken by more.
    if (position - this.patternStart <= this.longest + (this.problem.variables >> 10)) return;
    this.longest = position - this.patternStart;
    this.longestValues = this.propagator.values.slice();
  }
}
