/**
 * The learning engine: the clause-learning solver behind the interface of all engines. A unit becomes assumptions, so
 * what was learned in one unit serves the next. Narrowings only tighten, so they become clauses for good.
 */
import { UNKNOWN } from '../../life/pattern';
import type { Conditions } from '../problem/conditions';
import { OFF, ON } from '../definition';
import type { Engine, Narrowing, EngineStatus } from '../engine';
import { FIRST_FREE_VARIABLE, shownVariables, type Problem } from '../problem/problem';
import { makeStep, stepCell, stepState, type Unit } from '../units';
import type { Counter } from './counter';
import { boundObjective, encode, type CountingLimits } from './encoding';
import { Enumeration } from './enumeration';
import { literalOf, not, variableOf, type Formula, type Literal } from './formula';
import { clauseAgainst } from './late-limits';
import { clauseAgainstNogood, RotorClauses } from './repeats';
import { Solver } from './solver';
import { weightsOf } from './weights';

/** The solver's work in one step of the engine. */
const WORK_PER_STEP = 10;

/** Learned clauses are not saved, so a part that has taken this much of the solver's work is cut in two. */
const PATIENCE = 1e8;

/** Of all ordered chains together. The caller sifts out what the pairs past this would have refused. */
const MAX_ORDERED_PAIRS = 100_000;

/** On a larger field the limits are kept late (late-limits.ts). */
const MAX_COUNTED_CELLS = 2 ** 14;

/** A solver that tries the background first, and knows which cells to decide early. */
export function solverFor(problem: Problem, formula: Formula): Solver {
  const solver = new Solver(formula);
  problem.rest.forEach((state, variable) => state === ON && solver.prefer(literalOf(variable)));
  weightsOf(problem, formula.variables).forEach((weight, variable) => solver.weigh(variable, weight));
  return solver;
}

export class LearningEngine implements Engine {
  work = 0;
  private solver!: Solver;
  /** The bound on what is minimised, which is the population unless the problem has an objective, and its counter. */
  private bound: number | undefined;
  private counter: Counter | undefined;
  private unlike: Literal[] | undefined;
  private rotors: RotorClauses | undefined;
  private readonly variables: number[];
  private readonly shown: number[];
  private readonly states: Uint8Array;
  private listing: Enumeration;
  private unitLength = 0;
  private found = false;
  /** The step that `path` made up when there was no open one. It is taken only if its other side is given away. */
  private offered: Literal | undefined;
  /** The work since the path last changed. */
  private spent = 0;
  private longestValues: Uint8Array | undefined;

  constructor(
    private readonly problem: Problem,
    private readonly conditions: Conditions,
    private readonly patience = PATIENCE,
    private readonly hasLateLimits = problem.definition.width * problem.definition.height > MAX_COUNTED_CELLS,
  ) {
    this.variables = Array.from({ length: problem.variables }, (_, variable) => variable).slice(FIRST_FREE_VARIABLE);
    this.shown = shownVariables(problem);
    this.states = new Uint8Array(problem.variables).fill(ON, ON);
    this.bound = problem.objective ? undefined : problem.definition.limits.maxCells;
    this.build();
    this.listing = new Enumeration(this.solver, this.shown, [], this.variables);
  }

  take(unit: Unit): void {
    const { variableOf } = this.problem;
    const assumptions = Array.from(unit, (step) => literalOf(variableOf[stepCell(step)], stepState(step) === ON));
    this.listing = new Enumeration(this.solver, this.shown, assumptions, this.variables);
    this.unitLength = unit.length;
    this.found = false;
    this.offered = undefined;
    this.spent = 0;
  }

  search(budget: number): EngineStatus {
    const { solver, listing } = this;
    const { path } = listing;
    const before = solver.work;
    const outcome = listing.next(Math.min(budget * WORK_PER_STEP, this.patience));
    this.work += Math.ceil((solver.work - before + 1) / WORK_PER_STEP);
    this.spent = listing.path === path ? this.spent + solver.work - before : 0;
    this.offered = undefined;
    this.found = outcome === 'found';
    if (outcome === 'impossible') return 'exhausted';
    if (outcome === 'found') return 'found';
    if (this.spent >= this.patience && listing.branch()) this.spent = 0;
    return 'paused';
  }

  values(): Uint8Array {
    if (!this.found) return this.partial();
    this.states.set(this.listing.solution, FIRST_FREE_VARIABLE);
    return this.states;
  }

  furthest(): Uint8Array | undefined {
    const values = this.longestValues;
    this.longestValues = undefined;
    return values;
  }

  path(): Unit {
    const { path, owed } = this.listing;
    const open = new Set(owed);
    const steps = path
      .slice(this.unitLength)
      .map((literal, at) => this.stepOf(literal, open.has(this.unitLength + at)));
    if (owed.length === 0) this.offered ??= this.listing.branchLiteral();
    if (this.offered !== undefined) steps.push(this.stepOf(this.offered, true));
    return Int32Array.from(steps);
  }

  closeFirstStep(): void {
    if (this.listing.owed.length === 0) this.listing.branch(this.offered);
    this.offered = undefined;
    this.listing.giveAway();
  }

  narrow({ maxCells, maxSize: bound = maxCells, unlike, nogoods = [], otherRotor }: Narrowing): void {
    const repeats = otherRotor ? [this.rotors!.against(this.values())] : nogoods.map(clauseAgainstNogood);
    for (const clause of repeats) this.solver.addClause(clause);
    if (bound !== undefined && bound < (this.bound ?? Infinity)) this.lowerBound(bound);
    if (unlike) this.requireUnlike(unlike);
    if (this.found && (repeats.length > 0 || this.isRuledOut(this.values()))) this.listing.rejoin();
  }

  private partial(): Uint8Array {
    const { states, solver } = this;
    for (const variable of this.variables) {
      const on = literalOf(variable);
      states[variable] = solver.holds(on) ? ON : solver.holds(not(on)) ? OFF : UNKNOWN;
    }
    return states;
  }

  private build(): void {
    const { differ, ordered } = this.conditions;
    const pairs = Math.floor(MAX_ORDERED_PAIRS / ordered.length);
    const conditions = { differ, ordered: ordered.map((chain) => chain.subarray(0, 2 * pairs)) };
    const { definition, objective } = this.problem;
    const limits = (): CountingLimits => ({ ...definition.limits, ...(!objective && { maxCells: this.bound }) });
    const { formula, population } = encode(this.problem, conditions, this.hasLateLimits ? {} : limits());
    this.counter = objective ? undefined : population;
    if (objective && this.bound !== undefined) this.counter = boundObjective(formula, this.problem, this.bound);
    if (this.problem.distinction === 'rotor') this.rotors = new RotorClauses(formula, this.problem);
    this.solver = solverFor(this.problem, formula);
    // Under a bound on the population, steering makes a proof take several times as long.
    if (!population && !this.counter) this.solver.aimForSolution();
    if (this.hasLateLimits)
      this.solver.objection = () => clauseAgainst(this.problem, limits(), (literal) => this.solver.holds(literal));
    this.solver.onRecord = () => (this.longestValues = this.partial().slice());
    if (this.unlike) this.solver.addClause(this.unlike);
  }

  /** A counter built for a far higher bound is needlessly large, so then the solver starts afresh with a smaller one. */
  private lowerBound(bound: number): void {
    this.bound = bound;
    if (this.hasLateLimits && !this.problem.objective) return;
    if (this.counter && 2 * bound >= this.counter.most) {
      for (const clause of this.counter.atMost(bound)) this.solver.addClause(clause);
      return;
    }
    this.build();
    this.listing.solver = this.solver;
  }

  private requireUnlike(states: Uint8Array): void {
    const known = this.variables.filter((variable) => states[variable] !== UNKNOWN);
    if (known.length === this.unlike?.length) return;
    this.unlike = known.map((variable) => literalOf(variable, states[variable] === OFF));
    this.solver.addClause(this.unlike);
  }

  private isRuledOut(states: Uint8Array): boolean {
    const holds = (literal: Literal): boolean =>
      literal === literalOf(variableOf(literal), states[variableOf(literal)] === ON);
    const size = [...(this.problem.objective ?? this.problem.liveOf)].reduce(
      (count, variable) => count + states[variable],
      0,
    );
    return size > (this.bound ?? Infinity) || this.unlike?.some(holds) === false;
  }

  private stepOf(literal: Literal, open: boolean): number {
    const variable = variableOf(literal);
    return makeStep(this.problem.cellOf[variable], literal === literalOf(variable) ? ON : OFF, open);
  }
}
