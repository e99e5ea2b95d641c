/**
 * Lets any engine go on with units that have rotor steps (peeling.ts). It searches as if they were not there, and the
 * candidates that break one are passed over.
 */
import type { DeadEnds } from '../backtracking/dead-ends';
import type { Engine, EngineStatus, ImpactAverages, Narrowing } from '../engine';
import { cellsOf, type Problem } from '../problem/problem';
import { contains, WHOLE_SEARCH, type Unit } from '../units';
import { isRotorStep, withRotor } from './peeling';

export class SiftingEngine implements Engine {
  private unit = WHOLE_SEARCH;

  constructor(
    private readonly problem: Problem,
    private readonly engine: Engine,
  ) {}

  get work(): number {
    return this.engine.work;
  }

  get deadEnds(): DeadEnds | undefined {
    return this.engine.deadEnds;
  }

  get impact(): ImpactAverages | undefined {
    return this.engine.impact;
  }

  take(unit: Unit): void {
    this.unit = unit;
    this.engine.take(unit.filter((step) => !isRotorStep(this.problem.definition, step)));
  }

  search(budget: number): EngineStatus {
    const { problem, engine } = this;
    const status = engine.search(budget);
    if (status !== 'found') return status;
    return contains(this.unit, withRotor(problem.definition, cellsOf(problem, engine.values()))) ? 'found' : 'paused';
  }

  values(): Uint8Array {
    return this.engine.values();
  }

  path(): Unit {
    return this.engine.path();
  }

  closeFirstStep(): void {
    this.engine.closeFirstStep();
  }

  narrow(narrowing: Narrowing): void {
    this.engine.narrow(narrowing);
  }

  furthest(): Uint8Array | undefined {
    return this.engine.furthest();
  }
}
