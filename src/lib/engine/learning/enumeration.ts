/**
 * Lists every solution once, without blocking clauses. Two solutions count as one if they agree on the chosen variables.
 *
 * The state is one path of literals, which the solver takes as its assumptions. Beside each literal lies a sibling: the
 * path before it, and its opposite. A solution extends the path until the path allows nothing else. Then the deepest
 * sibling that is still owed takes over. So what remains is always the path and the siblings that are owed.
 */
import { literalOf, not, type Literal } from './formula';
import type { SolverStatus, Solver } from './solver';

export class Enumeration {
  /** The assumptions, then the enumeration's own steps. After 'found' it allows that solution alone. */
  path: Literal[];
  /** The depths on the path whose sibling is owed, in rising order. */
  readonly owed: number[] = [];
  /** The states of the recorded variables in the last solution found, 1 for on. */
  readonly solution: Uint8Array;
  /** After 'found': how long the path was before the solution extended it. */
  private foundAt: number | undefined;
  private done = false;

  /** The solver may be exchanged at any time for one that numbers the chosen variables alike. */
  constructor(
    public solver: Solver,
    private readonly variables: readonly number[],
    assumptions: readonly Literal[] = [],
    private readonly recorded = variables,
  ) {
    this.path = assumptions.slice();
    this.solution = new Uint8Array(recorded.length);
  }

  /** Looks for the next solution. 'impossible' means that there are no more. */
  next(budget = Infinity): SolverStatus {
    const { solver } = this;
    const stop = solver.work + budget;
    if (this.foundAt !== undefined) this.close(this.path.length);
    this.foundAt = undefined;
    while (!this.done) {
      const outcome = solver.solve(this.path, stop - solver.work);
      if (outcome === 'found') this.takeSolution();
      if (outcome !== 'impossible') return outcome;
      this.close(solver.refutedDepth);
    }
    return 'impossible';
  }

  /** Disjoint sets of assumptions that hold exactly the solutions not yet found, the nearest first. */
  remaining(): Literal[][] {
    const siblings = this.owed.map((depth) => this.sibling(depth)).reverse();
    return this.done || this.foundAt !== undefined ? siblings : [this.path.slice(), ...siblings];
  }

  /** A literal that would cut the part in hand in two. There is none if that part holds one solution at most. */
  branchLiteral(): Literal | undefined {
    return this.done || this.foundAt !== undefined ? undefined : this.solver.branchLiteral(this.variables);
  }

  /** Goes on under the literal, and owes its opposite. */
  branch(literal = this.branchLiteral()): boolean {
    if (literal !== undefined) this.owed.push(this.path.push(literal) - 1);
    return literal !== undefined;
  }

  /** Gives up the largest part that is owed, for another solver to search. */
  giveAway(): Literal[] | undefined {
    const depth = this.owed.shift();
    return depth === undefined ? undefined : this.sibling(depth);
  }

  /** After 'found', once a new clause rules that solution out: joins again the parts that were cut to set it apart. */
  rejoin(): void {
    if (this.foundAt === undefined) return;
    while (this.path.length > this.foundAt && this.owed.at(-1) === this.path.length - 1) {
      this.owed.pop();
      this.path.pop();
    }
    this.foundAt = undefined;
  }

  private takeSolution(): void {
    const { solver, variables } = this;
    this.recorded.forEach((variable, at) => (this.solution[at] = solver.holds(literalOf(variable)) ? 1 : 0));
    this.foundAt = this.path.length;
    for (const literal of solver.decisionPath(variables)) this.branch(literal);
  }

  private sibling(depth: number): Literal[] {
    return [...this.path.slice(0, depth), not(this.path[depth])];
  }

  /** Nothing is left under the first `length` literals of the path. */
  private close(length: number): void {
    let depth = this.owed.pop();
    while (depth !== undefined && depth >= length) depth = this.owed.pop();
    if (depth === undefined) this.done = true;
    else this.path = this.sibling(depth);
  }
}
