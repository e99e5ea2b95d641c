/** Writes a search's formula, and a DRAT refutation of it, a slice at a time. Nothing that it has given is kept. */
import type { Definition } from '../../engine/definition';
import { solverFor } from '../../engine/learning/engine';
import { exactFormula, type ExactFormula } from '../../engine/proof/exact';
import { Representative } from '../../engine/proof/representative';
import type { SolverStatus } from '../../engine/learning/solver';
import type { Bytes } from '../../formats/common/records';
import { cnfPieces } from '../../formats/search/cnf';
import { ClauseLines } from '../../formats/search/dimacs';
import { SLICE_MS } from '../thread';

/** The solver's work between two looks at the clock. */
const STRIDE = 100_000;
/** Before it pays for a representative, the solver gets this much work for each clause of that, which is a part of its cost. */
const PLAIN_WORK_PER_CLAUSE = 4;

export class Prover {
  private formula!: Generator<Bytes>;
  private refutation!: Generator<void, SolverStatus>;
  private lines!: ClauseLines;

  constructor(private readonly plainWorkPerClause = PLAIN_WORK_PER_CLAUSE) {}

  /** Refuses a search that has no formula. */
  open(definition: Definition): void {
    const exact = exactFormula(definition);
    this.lines = new ClauseLines();
    this.formula = cnfPieces(exact);
    this.refutation = this.refuting(exact);
  }

  /** The next piece of the formula, until there is none. Take them all before the proof. */
  state(): Bytes | undefined {
    return this.formula.next().value;
  }

  /** The next lines of the proof. With `impossible` they are its last. */
  refute(): { status: SolverStatus; lines: Bytes } {
    let status: SolverStatus | void = undefined;
    for (const end = performance.now() + SLICE_MS; !status && performance.now() < end;) {
      status = this.refutation.next().value;
    }
    if (status === 'impossible') this.lines.add([]);
    return { status: status ?? 'out-of-budget', lines: this.lines.take() };
  }

  private *refuting(exact: ExactFormula): Generator<void, SolverStatus> {
    const representative = new Representative(exact);
    const { length } = representative;
    const plain = yield* this.solving(exact, length === 0 ? Infinity : length * this.plainWorkPerClause);
    if (plain !== 'out-of-budget') return plain;
    yield* representative.derive(this.lines);
    return yield* this.solving(exact, Infinity);
  }

  private *solving({ problem, formula, population }: ExactFormula, budget: number): Generator<void, SolverStatus> {
    const solver = solverFor(problem, formula);
    if (!population) solver.aimForSolution();
    solver.log = this.lines;
    while (solver.work < budget) {
      const status = solver.solve([], STRIDE);
      if (status !== 'out-of-budget') return status;
      yield;
    }
    return 'out-of-budget';
  }
}
