/**
 * Conflict-driven clause learning over rule constraints and clauses.
 *
 * The solver decides a variable, propagates, and on a conflict learns a clause that rules out its cause. Assumptions
 * are its first decisions, one to a level. So a learned clause follows from the formula alone: it holds under any other
 * assumptions, and may be dropped at any time.
 */
import { FIRST_FREE_VARIABLE } from '../problem/problem';
import { Analysis } from './analysis';
import { Clauses, GIVEN, type ProofLog } from './clauses';
import { FALSE, literalOf, not, TRUE, type Formula, type Literal } from './formula';
import { VariableOrder } from './order';
import { RuleConstraints } from './rules';
import { Steering } from './steering';
import { FAILS, HOLDS, NONE, OPEN, Trail, type Reason } from './trail';
import { VaryingRule } from './varying-rule';

export type SolverStatus = 'found' | 'impossible' | 'out-of-budget';

/** What propagating one literal and analysing one conflict cost, in visits to a watch. */
const PROPAGATION_WORK = 10;
const CONFLICT_WORK = 300;

/** A field is filled patch by patch, and a restart breaks up the finished patches, so restarts are rare. @fitted ancestors */
const RESTART_INTERVAL = 10_000;
/** So many learned clauses are kept at first. @fitted ancestors */
const FIRST_CLAUSE_LIMIT = 2000;
/** And so many more after each thinning. @fitted ancestors */
const CLAUSE_LIMIT_STEP = 100;
const MAX_LEARNED_WORDS = 2 ** 22;

export class Solver {
  conflicts = 0;
  propagations = 0;
  /** After 'impossible': this many of the first assumptions were enough to make it so. */
  refutedDepth = 0;
  /** If set, it is called whenever clearly more literals hold without a conflict than ever before. */
  onRecord: (() => void) | undefined;
  /** If set, it is asked about each model, and may give a clause to add that the model breaks. */
  objection: (() => Literal[] | undefined) | undefined;
  /** If set from the start, it hears a refutation of the formula but for its last step. No clause may then be added. */
  log: ProofLog | undefined;
  private loggedFacts = FIRST_FREE_VARIABLE;
  private record = 0;
  private readonly trail: Trail;
  private readonly rules: RuleConstraints;
  private readonly clauses: Clauses;
  private readonly order: VariableOrder;
  private readonly analysis: Analysis;
  /** By variable: the literal to try first, which is the one that held last. */
  private readonly phases: Int32Array;
  private steering: Steering | undefined;
  private assumptions: Literal[] = [];
  private contradictory = false;
  private nextRestart = RESTART_INTERVAL;
  private clauseLimit = FIRST_CLAUSE_LIMIT;
  private wordLimit = MAX_LEARNED_WORDS;

  constructor(formula: Formula) {
    this.trail = new Trail(formula.variables);
    this.rules = new (formula.transitions ? VaryingRule : RuleConstraints)(formula, this.trail);
    this.clauses = new Clauses(formula, this.trail);
    this.order = new VariableOrder(formula.variables);
    this.analysis = new Analysis(this.trail, this.rules, this.clauses, this.order);
    this.phases = new Int32Array(formula.variables).map((_, variable) => not(2 * variable));
    // Variable 1 occurs in no literal. It is assigned only so that it is never decided.
    for (let constant = 0; constant < FIRST_FREE_VARIABLE; constant++) this.trail.assign(2 * constant + TRUE, NONE);
    this.contradictory = !this.rules.start();
    const words = formula.clauseWords;
    for (let at = 0; at < words.length; at += words[at] + 1) {
      if (words[at] < 2) this.addFact(words[at] === 0 ? FALSE : words[at + 1]);
    }
  }

  /** All the work done so far. It repeats exactly, and a million units take some 10 to 20 ms. */
  get work(): number {
    return this.clauses.visits + PROPAGATION_WORK * this.propagations + CONFLICT_WORK * this.conflicts;
  }

  /** Adds a clause for good, between two calls of `solve`. */
  addClause(literals: readonly Literal[]): void {
    this.backtrack(0);
    const { values } = this.trail;
    if (literals.some((literal) => values[literal] === HOLDS)) return;
    const open = Int32Array.from(new Set(literals.filter((literal) => values[literal] === OPEN)));
    if (open.length > 1) this.clauses.add(open, open.length, GIVEN, 0);
    else this.addFact(open[0] ?? FALSE);
  }

  /** Makes this the state of its variable to try first. That is off, unless told otherwise. */
  prefer(literal: Literal): void {
    this.phases[literal >> 1] = literal;
  }

  /** Holds on to its best assignment (steering.ts), until there is a solution. */
  aimForSolution(): void {
    this.steering = new Steering(this.trail, this.phases.slice());
  }

  /** Makes the variable's part in a conflict count this much towards deciding it early. The usual weight is 1. */
  weigh(variable: number, weight: number): void {
    this.order.weights[variable] = weight;
  }

  /** After 'found': whether the literal holds in the solution. */
  holds(literal: Literal): boolean {
    return this.trail.values[literal] === HOLDS;
  }

  /**
   * Looks for a solution in which the assumptions hold, for about `budget` units of work. After 'out-of-budget', a call
   * with the same assumptions carries on where this one stopped.
   */
  solve(assumptions: readonly Literal[] = [], budget = Infinity): SolverStatus {
    this.assume(assumptions);
    const { trail, clauses } = this;
    const stop = this.work + budget;
    while (!this.contradictory) {
      const conflict = this.propagate();
      if (conflict !== NONE) {
        this.learn(conflict);
      } else if (clauses.learned >= this.clauseLimit || clauses.learnedWords >= this.wordLimit) {
        this.reduce();
      } else if (this.conflicts >= this.nextRestart) {
        this.restart();
      } else if (trail.level < assumptions.length) {
        const literal = assumptions[trail.level];
        this.refutedDepth = trail.level + 1;
        if (trail.values[literal] === FAILS) return 'impossible';
        this.decide(literal);
      } else {
        if (this.onRecord && trail.size > this.record) this.noteRecord(this.onRecord);
        const literal = this.steering?.replayed() || this.firstStateOf(this.order.best(trail.values));
        if (literal !== 0) this.decide(literal);
        else if (this.acceptsModel()) return 'found';
        if (this.work >= stop) return 'out-of-budget';
      }
    }
    this.refutedDepth = 0;
    return 'impossible';
  }

  /**
   * After 'found': the solution's literals for some of these variables, from which, with the assumptions, the states of
   * all the others among them follow. The solution can no longer be read afterwards.
   */
  decisionPath(variables: readonly number[]): Literal[] {
    const { trail } = this;
    const solution = variables.map((variable) => literalOf(variable, this.holds(literalOf(variable))));
    solution.sort((a, b) => trail.positions[a >> 1] - trail.positions[b >> 1]);
    this.backtrack(this.assumptions.length);
    const path: Literal[] = [];
    for (const literal of solution) {
      if (trail.values[literal] !== OPEN) continue;
      path.push(literal);
      this.decide(literal);
      this.propagate();
    }
    this.assumptions.push(...path);
    return path;
  }

  /** The most active of these variables that is not known to follow from the assumptions, in its preferred state. */
  branchLiteral(variables: readonly number[]): Literal | undefined {
    const { values, levels } = this.trail;
    const { activities } = this.order;
    let best = 0;
    for (const variable of variables) {
      if (values[literalOf(variable)] !== OPEN && levels[variable] <= this.assumptions.length) continue;
      if (best === 0 || activities[variable] > activities[best]) best = variable;
    }
    return best === 0 ? undefined : this.firstStateOf(best);
  }

  /** Variable 0 stands for none, and gives 0. */
  private firstStateOf(variable: number): Literal {
    return variable && (this.steering?.targets ?? this.phases)[variable];
  }

  private acceptsModel(): boolean {
    const clause = this.objection?.();
    if (clause) this.addClause(clause);
    else this.steering = undefined;
    return !clause;
  }

  private noteRecord(tell: () => void): void {
    this.record = this.trail.size + (this.trail.literals.length >> 7);
    tell();
  }

  private addFact(literal: Literal): void {
    if (this.trail.values[literal] === FAILS) this.contradictory = true;
    if (this.trail.values[literal] === OPEN) this.trail.assign(literal, NONE);
  }

  /** Keeps the levels of the assumptions that stay the same. */
  private assume(assumptions: readonly Literal[]): void {
    const before = this.assumptions;
    let shared = 0;
    while (shared < before.length && before[shared] === assumptions[shared]) shared++;
    if (shared === before.length && shared === assumptions.length) return;
    this.backtrack(shared);
    this.assumptions = assumptions.slice();
  }

  private decide(literal: Literal): void {
    this.trail.openLevel();
    if (this.trail.values[literal] === OPEN) this.trail.assign(literal, NONE);
  }

  /** The rule is cheaper than the clauses, so it always goes first. */
  private propagate(): Reason {
    const { trail, rules, clauses } = this;
    const start = rules.head;
    let conflict = NONE;
    while (conflict === NONE && clauses.head < trail.size) {
      conflict = rules.propagate();
      if (conflict === NONE) conflict = clauses.propagateNext();
    }
    this.propagations += rules.head - start;
    return conflict;
  }

  private learn(conflict: Reason): void {
    const { analysis, trail } = this;
    if (trail.level === 0) {
      this.contradictory = true;
      return;
    }
    const now = ++this.conflicts;
    analysis.analyse(conflict, now);
    this.order.decay();
    this.steering?.noteConflict(analysis.backLevel, this.assumptions.length);
    this.backtrack(analysis.backLevel);
    const { clause, size, glue } = analysis;
    this.log?.add(clause.subarray(0, size));
    trail.assign(clause[0], size === 1 ? NONE : this.clauses.add(clause, size, glue, now));
  }

  private restart(): void {
    this.nextRestart = this.conflicts + RESTART_INTERVAL;
    this.backtrack(this.assumptions.length);
    this.steering?.noteRestart();
  }

  private reduce(): void {
    if (this.log) this.logFacts(this.log);
    this.clauses.reduce(this.conflicts, this.log);
    this.clauseLimit += CLAUSE_LIMIT_STEP;
    // Reasons cannot be dropped, and on a very large field they alone may pass the limit.
    this.wordLimit = Math.max(MAX_LEARNED_WORDS, this.clauses.learnedWords + MAX_LEARNED_WORDS / 4);
  }

  /** A fact outlives the clause that forced it, so it needs a line of its own before that clause goes. */
  private logFacts(log: ProofLog): void {
    const { literals, level, levelEnds, size } = this.trail;
    const facts = level === 0 ? size : levelEnds[0];
    while (this.loggedFacts < facts) log.add([literals[this.loggedFacts++]]);
  }

  private backtrack(level: number): void {
    const { trail, phases, order } = this;
    if (trail.level <= level) return;
    const { literals, values } = trail;
    const size = trail.levelEnds[level];
    this.rules.undo(size);
    for (let at = size; at < trail.size; at++) {
      const literal = literals[at];
      values[literal] = values[not(literal)] = OPEN;
      phases[literal >> 1] = literal;
      order.restore(literal >> 1);
    }
    trail.size = this.clauses.head = size;
    trail.level = level;
  }
}
