/**
 * The rule constraints under a range of rules. The table of the range's law propagates what all its rules agree on. Each
 * transition that may vary is a variable, and for each neighbourhood there is the clause: if the nine cells are so, then
 * the successor is what that variable says. These clauses are never stored. Each constraint keeps
 *
 *   code = a bit for each unknown place × 2^10 + a bit for each on place, the successor lowest
 *
 * and is looked at when at most one of its nine cells is unknown, or when a transition is decided.
 */
import { CONSTRAINT_SIZE, FIRST_FREE_VARIABLE } from '../problem/problem';
import { literalOf, not, TRUE, variableOf, type Formula, type Literal } from './formula';
import { RuleConstraints } from './rules';
import { FAILS, HOLDS, NONE, OPEN, type Reason, type Trail } from './trail';

const PLACES = 2 ** CONSTRAINT_SIZE - 1;
const FIRST_PLACE = 2 ** (CONSTRAINT_SIZE - 1);

export class VaryingRule extends RuleConstraints {
  private readonly cells: Int32Array;
  private readonly transitions: Int32Array;
  private readonly isTransition: Uint8Array;
  /** By variable: each constraint that it is in × 2^10 + its places there. */
  private readonly usesOf: number[][];
  private readonly states: Int32Array;
  /** These constraints are numbered as reasons after those of the table. */
  private readonly firstReason: number;
  private followed = 0;

  constructor(formula: Formula, trail: Trail) {
    super(formula, trail);
    this.cells = formula.constraints;
    this.transitions = formula.transitions!;
    this.firstReason = this.cells.length / CONSTRAINT_SIZE;
    this.isTransition = new Uint8Array(formula.variables);
    for (const literal of this.transitions) this.isTransition[variableOf(literal)] = Number(literal > TRUE);
    this.usesOf = Array.from({ length: formula.variables }, () => []);
    this.states = new Int32Array(this.firstReason - formula.gates.length).map((_, constraint) =>
      this.enter(constraint),
    );
  }

  override start(): boolean {
    return super.start() && this.examineAll() === NONE;
  }

  override propagate(): Reason {
    let conflict = super.propagate();
    while (conflict === NONE && this.followed < this.trail.size) {
      conflict = this.follow(this.trail.literals[this.followed++]) || super.propagate();
    }
    return conflict;
  }

  override undo(size: number): void {
    super.undo(size);
    while (this.followed > size) this.toggle(this.trail.literals[--this.followed]);
  }

  override explain(reason: number, before: number, marks: Int8Array, out: Int32Array, count: number): number {
    if (reason < this.firstReason) return super.explain(reason, before, marks, out, count);
    const { values, positions, levels } = this.trail;
    const start = (reason - this.firstReason) * CONSTRAINT_SIZE;
    /** Whether the literal holds, with the forced one in its opposite state. It joins the causes if it is one. */
    const blame = (literal: Literal): boolean => {
      const variable = variableOf(literal);
      const holds = values[literal] === HOLDS;
      if (positions[variable] === before) return !holds;
      if (marks[variable] <= 0 && levels[variable] > 0) out[count++] = holds ? not(literal) : literal;
      return holds;
    };
    let places = 0;
    for (let at = start; at < start + CONSTRAINT_SIZE; at++)
      places = 2 * places + Number(blame(literalOf(this.cells[at])));
    blame(this.transitions[places >> 1]);
    return count;
  }

  /** Notes the constraint with its variables, and gives its first code. */
  private enter(constraint: number): number {
    let code = 0;
    for (let place = 0; place < CONSTRAINT_SIZE; place++) {
      const [variable, bit] = [this.cells[constraint * CONSTRAINT_SIZE + place], FIRST_PLACE >> place];
      code |= variable < FIRST_FREE_VARIABLE ? variable * bit : bit << CONSTRAINT_SIZE;
      if (variable >= FIRST_FREE_VARIABLE) this.usesOf[variable].push((constraint << CONSTRAINT_SIZE) | bit);
    }
    return code;
  }

  private toggle(literal: Literal): void {
    const { states } = this;
    const spread = (1 << CONSTRAINT_SIZE) | (~literal & 1);
    for (const use of this.usesOf[literal >> 1]) states[use >> CONSTRAINT_SIZE] ^= (use & PLACES) * spread;
  }

  private follow(literal: Literal): Reason {
    if (this.isTransition[literal >> 1]) return this.examineAll();
    this.toggle(literal);
    for (const use of this.usesOf[literal >> 1]) {
      if (!this.examine(use >> CONSTRAINT_SIZE)) return ~(this.firstReason + (use >> CONSTRAINT_SIZE));
    }
    return NONE;
  }

  private examineAll(): Reason {
    for (let constraint = 0; constraint < this.states.length; constraint++) {
      if (!this.examine(constraint)) return ~(this.firstReason + constraint);
    }
    return NONE;
  }

  /** Assigns what the constraint's clauses force. False on a conflict. */
  private examine(constraint: number): boolean {
    const code = this.states[constraint];
    const open = code >> (CONSTRAINT_SIZE + 1);
    if ((open & (open - 1)) !== 0) return true;
    const { trail, transitions, cells } = this;
    const { values } = trail;
    const reason = ~(this.firstReason + constraint);
    const neighbourhood = (code & PLACES) >> 1;
    const successor = literalOf(cells[constraint * CONSTRAINT_SIZE + 9]);
    const transition = transitions[neighbourhood];
    if (open === 0) {
      if (values[transition] === values[successor]) return true;
      if (values[transition] === OPEN) trail.assign(values[successor] === HOLDS ? transition : not(transition), reason);
      else if (values[successor] === OPEN)
        trail.assign(values[transition] === HOLDS ? successor : not(successor), reason);
      else return false;
      return true;
    }
    const last = literalOf(cells[constraint * CONSTRAINT_SIZE + Math.clz32(open) - 23]);
    if (values[last] !== OPEN) return true;
    if (values[transition] * values[successor] === FAILS) trail.assign(last, reason);
    else if (values[transitions[neighbourhood | open]] * values[successor] === FAILS) trail.assign(not(last), reason);
    return true;
  }
}
