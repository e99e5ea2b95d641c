/** What the solver solves and the CNF writer writes: clauses and rule constraints over numbered variables. */
import type { Law } from '../problem/implications';
import { FIRST_FREE_VARIABLE } from '../problem/problem';
import { withRoom, WordList } from './word-list';

/** A statement about one variable: twice its number for "it is on", and one more for "it is off". */
export type Literal = number;

/** Variables 0 and 1 are the constants off and on, as in a compiled problem. Their literals have the same numbers. */
export const FALSE: Literal = 0;
export const TRUE: Literal = 1;

export function literalOf(variable: number, on = true): Literal {
  return (variable < FIRST_FREE_VARIABLE ? variable : 2 * variable) ^ (on ? 0 : 1);
}

export function variableOf(literal: Literal): number {
  return literal >> 1;
}

export function not(literal: Literal): Literal {
  return literal ^ 1;
}

export class Formula {
  /** The number of variables, the constants included. */
  variables = FIRST_FREE_VARIABLE;
  clauseCount = 0;
  /** The laws of the last constraints, as in a compiled problem. */
  gates: Law[] = [];
  /** Where the law leaves a choice: for each neighbourhood, the literal that says that it gives an on cell. */
  transitions: Int32Array | undefined;
  private readonly words = new WordList();
  private readonly constraintWords = new WordList();
  /** By literal: the last call of `addClause` that had it. */
  private stamps: Int32Array = new Int32Array(0);
  private stamp = 0;

  constructor(readonly law: Law) {}

  /** The rule constraints, ten variables each, as in a compiled problem. */
  get constraints(): Int32Array {
    return this.constraintWords.view();
  }

  /** Each clause as its length and then its literals. */
  get clauseWords(): Int32Array {
    return this.words.view();
  }

  /** A new variable, as the literal that says that it is on. */
  addVariable(): Literal {
    return literalOf(this.variables++);
  }

  /** At least one of the literals holds. FALSE and repeats are left out, and so is a clause that always holds. */
  addClause(literals: readonly Literal[]): void {
    const { words } = this;
    const stamps = (this.stamps = withRoom(this.stamps, 2 * this.variables));
    const stamp = ++this.stamp;
    const start = words.length;
    words.push(0);
    stamps[FALSE] = stamp;
    for (const literal of literals) {
      if (stamps[not(literal)] === stamp) return words.cut(start);
      if (stamps[literal] !== stamp) words.push(literal);
      stamps[literal] = stamp;
    }
    words.put(start, words.length - start - 1);
    this.clauseCount++;
  }

  /**
   * The nine cells, in reading order, evolve into the successor. Each is a constant or says that a variable is on, and
   * one may occur several times.
   */
  addRule(neighbourhood: ArrayLike<Literal>, successor: Literal): void {
    const cells = [...Array.from(neighbourhood).slice(0, 9), successor];
    this.addConstraints(cells.map((literal) => (literal <= TRUE ? literal : variableOf(literal))));
  }

  addConstraints(variables: ArrayLike<number>): void {
    this.constraintWords.pushAll(variables);
  }

  *clauses(): Generator<Int32Array> {
    const words = this.clauseWords;
    for (let at = 0; at < words.length; at += words[at] + 1) yield words.subarray(at + 1, at + 1 + words[at]);
  }
}
