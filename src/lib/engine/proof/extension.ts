/**
 * Variables that a proof defines beyond those of its formula. Each clause of a definition is a RAT step on its first
 * literal. A checker reads all clauses so far at such a step, so definitions should come before the bulk of a proof.
 */
import type { ProofLog } from '../learning/clauses';
import { not, TRUE, type Literal } from '../learning/formula';

export class Extension {
  constructor(
    readonly log: ProofLog,
    /** How many there are so far. */
    private variables: number,
  ) {}

  /** The first of so many unused variables in a row, as a literal. */
  reserve(count = 1): Literal {
    this.variables += count;
    return 2 * (this.variables - count);
  }

  /** FALSE is left out, and so is a clause with TRUE. */
  add(literals: Literal[]): void {
    if (!literals.includes(TRUE)) this.log.add(literals.filter((literal) => literal > TRUE));
  }

  every(literals: Literal[]): Literal {
    const fresh = this.reserve();
    this.add([fresh, ...literals.map(not)]);
    for (const literal of literals) this.add([not(fresh), literal]);
    return fresh;
  }

  /** It holds if `before` does, and one of the other two. */
  still(before: Literal, one: Literal, other: Literal, fresh = this.reserve()): Literal {
    for (const either of [one, other]) this.add([fresh, not(before), not(either)]);
    this.add([not(fresh), before]);
    this.add([not(fresh), one, other]);
    return fresh;
  }

  /** It is the option whose selector holds. Unit propagation must be able to tell that no two of those do. */
  choice(selectors: Literal[], options: Literal[], fresh = this.reserve()): Literal {
    selectors.forEach((selector, at) => this.add([fresh, not(selector), not(options[at])]));
    selectors.forEach((selector, at) => this.add([not(fresh), not(selector), options[at]]));
    return fresh;
  }

  /** Derives a clause that follows by unit propagation under each way to decide these literals. */
  addByTrying(clause: Literal[], literals: Literal[]): void {
    const steps: Literal[][] = [];
    const branch = (path: Literal[], depth: number): void => {
      if (depth === literals.length) return;
      const first = [...path, literals[depth]];
      branch(first, depth + 1);
      steps.push(first);
      branch([...path, not(literals[depth])], depth + 1);
    };
    branch(clause, 0);
    for (const step of [...steps, clause]) this.log.add(step);
    for (const step of steps) this.log.delete(step);
  }
}
