/**
 * Turns a conflict into a clause worth learning. It resolves backwards along the trail until one literal of the
 * conflict's level is left (the first unique implication point), then drops each literal that the others imply.
 */
import { CONSTRAINT_SIZE } from '../problem/problem';
import { SIZE, type Clauses } from './clauses';
import type { VariableOrder } from './order';
import type { RuleConstraints } from './rules';
import { NONE, type Reason, type Trail } from './trail';

/** Marks on variables. The clause accounts for those above 0. */
const SEEN = 1;
const IMPLIED = 2;
const NOT_IMPLIED = -1;

const MAX_DEPTH = 30;

export class Analysis {
  /** The learned clause. Its first literal is the one that it forces, and its second is of `backLevel`. */
  readonly clause: Int32Array;
  size = 0;
  backLevel = 0;
  /** The number of levels in the clause. The fewer, the more use it is. */
  glue = 0;
  private readonly marks: Int8Array;
  private readonly marked: Int32Array;
  private markedCount = 0;
  /** A stack of the reasons being looked at. */
  private readonly causes: Int32Array;
  /** For each level in the clause, by where it starts on the trail: the number of the conflict. */
  private readonly levelStamps: Int32Array;
  /** Ten places for each variable. */
  private readonly knownCauses: Int32Array;
  private readonly noMarks: Int8Array;
  private now = 0;

  constructor(
    private readonly trail: Trail,
    private readonly rules: RuleConstraints,
    private readonly clauses: Clauses,
    private readonly order: VariableOrder,
  ) {
    const variables = trail.levels.length;
    this.clause = new Int32Array(variables);
    this.marks = new Int8Array(variables);
    this.marked = new Int32Array(2 * variables);
    this.causes = new Int32Array(variables * (MAX_DEPTH + 2));
    this.knownCauses = new Int32Array(variables * CONSTRAINT_SIZE);
    this.noMarks = new Int8Array(variables);
    this.levelStamps = new Int32Array(variables + 1);
  }

  /** The conflict must involve the current level, which is above 0. */
  analyse(conflict: Reason, now: number): void {
    this.now = now | 0;
    this.resolve(conflict);
    this.stampLevels();
    this.minimise();
    this.findBackLevel();
    this.bumpCauses();
    while (this.markedCount > 0) this.marks[this.marked[--this.markedCount]] = 0;
  }

  private resolve(conflict: Reason): void {
    const { trail, marks, causes, clause, order } = this;
    const { literals, levels, reasons, level } = trail;
    let reason = conflict;
    let position = trail.size;
    let pending = 0;
    let size = 1;
    do {
      if (reason > 0) this.clauses.touch(reason, this.now);
      const count = this.explain(reason, position, 0);
      for (let at = 0; at < count; at++) {
        const variable = causes[at] >> 1;
        if (marks[variable] !== 0) continue;
        this.mark(variable, SEEN);
        order.bump(variable, 1);
        if (levels[variable] === level) pending++;
        else clause[size++] = causes[at];
      }
      do position--;
      while (marks[literals[position] >> 1] === 0);
      reason = reasons[literals[position] >> 1];
    } while (--pending > 0);
    clause[0] = literals[position] ^ 1;
    this.size = size;
  }

  /** Stacks the failing literals of a reason that the clause does not account for yet, and returns the new top. */
  private explain(reason: Reason, position: number, top: number): number {
    const { marks, causes } = this;
    if (reason < 0) return this.rules.explain(~reason, position, marks, causes, top);
    const { words } = this.clauses;
    const { levels, positions } = this.trail;
    let count = top;
    for (let at = reason, stop = reason + words[reason + SIZE]; at < stop; at++) {
      const variable = words[at] >> 1;
      if (marks[variable] <= 0 && levels[variable] > 0 && positions[variable] !== position) causes[count++] = words[at];
    }
    return count;
  }

  private mark(variable: number, mark: number): void {
    this.marks[variable] = mark;
    this.marked[this.markedCount++] = variable;
  }

  private stampLevels(): void {
    const { clause, levelStamps, now } = this;
    const { levels, levelEnds } = this.trail;
    this.glue = 1;
    for (let at = 1; at < this.size; at++) {
      const start = levelEnds[levels[clause[at] >> 1] - 1];
      if (levelStamps[start] !== now) this.glue++;
      levelStamps[start] = now;
    }
  }

  private minimise(): void {
    const { clause } = this;
    let size = 1;
    for (let at = 1; at < this.size; at++) if (!this.isImplied(clause[at] >> 1, 0, 0)) clause[size++] = clause[at];
    this.size = size;
  }

  /** Whether the clause's other literals force this variable's value. */
  private isImplied(variable: number, depth: number, top: number): boolean {
    const { marks, causes, levelStamps } = this;
    const { reasons, positions, levels, levelEnds } = this.trail;
    if (reasons[variable] === NONE || depth > MAX_DEPTH) return false;
    const end = this.explain(reasons[variable], positions[variable], top);
    for (let at = top; at < end; at++) {
      const cause = causes[at] >> 1;
      if (marks[cause] === NOT_IMPLIED || levelStamps[levelEnds[levels[cause] - 1]] !== this.now) return false;
    }
    for (let at = top; at < end; at++) {
      const cause = causes[at] >> 1;
      if (marks[cause] === 0) this.mark(cause, this.isImplied(cause, depth + 1, end) ? IMPLIED : NOT_IMPLIED);
      if (marks[cause] === NOT_IMPLIED) return false;
    }
    return true;
  }

  /**
   * The cells that forced the clause's literals, and those that forced them, are at the root of the trouble. Deciding
   * them early leaves about a third of the conflicts.
   */
  private bumpCauses(): void {
    const { clause, causes, marks, marked, order } = this;
    const { reasons } = this.trail;
    // The marked list serves as the queue. It has room for a variable to be on it twice.
    let next = this.markedCount;
    for (let at = 1; at < this.size; at++) this.mark(clause[at] >> 1, SEEN);
    for (let amount = 2; amount > 0; amount--) {
      for (const end = this.markedCount; next < end; next++) {
        const variable = marked[next];
        const count = reasons[variable] === NONE ? 0 : this.recallCauses(variable);
        for (let at = 0; at < count; at++) {
          if (marks[causes[at] >> 1] === SEEN) continue;
          this.mark(causes[at] >> 1, SEEN);
          order.bump(causes[at] >> 1, amount);
        }
      }
    }
  }

  /** Stacks the causes of a variable, and gives their number. Those in the rule are worked out once while it is assigned. */
  private recallCauses(variable: number): number {
    const { causes, knownCauses } = this;
    const { reasons, positions, explained } = this.trail;
    if (reasons[variable] > 0) return this.explain(reasons[variable], positions[variable], 0);
    const start = variable * CONSTRAINT_SIZE;
    if (explained[variable] === 0) {
      const end = this.rules.explain(~reasons[variable], positions[variable], this.noMarks, knownCauses, start);
      explained[variable] = 1 + end - start;
    }
    const count = explained[variable] - 1;
    for (let at = 0; at < count; at++) causes[at] = knownCauses[start + at];
    return count;
  }

  private findBackLevel(): void {
    const { clause } = this;
    const { levels } = this.trail;
    this.backLevel = 0;
    for (let at = 1; at < this.size; at++) {
      const literal = clause[at];
      if (levels[literal >> 1] <= this.backLevel) continue;
      this.backLevel = levels[literal >> 1];
      clause[at] = clause[1];
      clause[1] = literal;
    }
  }
}
