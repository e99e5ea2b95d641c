/**
 * Prepare: what the drawing forces before any search. The given cells are propagated, and then each open cell is tried
 * both ways; where one state fails, the other is kept. Rounds go on until a whole one finds nothing.
 *
 * A trial that holds also vouches for every state that it set, since trying one of those sets a subset of the same
 * cells. Those trials are skipped until something new is forced.
 */
import { UNKNOWN } from '../../life/pattern';
import { Propagator } from '../cell/propagator';
import type { Contradiction } from './contradiction';
import { cellPlace, givenState, OFF, ON, type Definition } from '../definition';
import { cellsOf, compile, FIRST_FREE_VARIABLE, type Problem } from './problem';

export interface Prepared {
  /** Off, on or unknown, for every cell. */
  states: Uint8Array;
  /** How many cells that were not given are decided. */
  forced: number;
  open: number;
  contradiction?: Contradiction;
}

export class Preparation {
  private readonly problem: Problem;
  private readonly propagator: Propagator;
  /** At 2 × variable + state: how many variables were decided when that state was last seen to hold. */
  private readonly heldAt: Int32Array;
  private next = FIRST_FREE_VARIABLE;
  /** The variables still to pass before a whole round has forced nothing. */
  private left: number;
  private contradiction?: Contradiction;

  constructor(definition: Definition) {
    this.problem = compile(definition);
    this.propagator = new Propagator(this.problem);
    this.heldAt = new Int32Array(2 * this.problem.variables).fill(-1);
    this.left = this.roundLength;
    const cell = this.propagator.contradiction;
    if (cell !== undefined) this.fail(cell, this.problem.contradiction === undefined ? 'rule' : 'tied');
  }

  get done(): boolean {
    return this.left === 0;
  }

  /** How far the current round has come, from 0 to 1. */
  get progress(): number {
    return this.done ? 1 : 1 - this.left / this.roundLength;
  }

  /** Tests up to this many more variables. */
  run(budget: number): void {
    for (; budget > 0 && !this.done; budget--) {
      const variable = this.next;
      this.next = variable + 1 < this.problem.firstDerived ? variable + 1 : FIRST_FREE_VARIABLE;
      this.left--;
      if (this.propagator.values[variable] === UNKNOWN) this.test(variable);
    }
  }

  result(): Prepared {
    const { problem, propagator, contradiction } = this;
    const { cells } = problem.definition;
    // What was deduced on the way to a contradiction among the given cells means nothing.
    const states = propagator.contradiction === undefined ? cellsOf(problem, propagator.values) : cells.map(givenState);
    let [forced, open] = [0, 0];
    for (let cell = 0; cell < cells.length; cell++) {
      if (states[cell] === UNKNOWN) open++;
      else if (givenState(cells[cell]) === UNKNOWN) forced++;
    }
    return { states, forced, open, contradiction };
  }

  private get roundLength(): number {
    return this.problem.firstDerived - FIRST_FREE_VARIABLE;
  }

  private test(variable: number): void {
    const [canBeOff, canBeOn] = [this.holds(variable, OFF), this.holds(variable, ON)];
    if (canBeOff && canBeOn) return;
    if (!canBeOff && !canBeOn) return this.fail(this.problem.cellOf[variable], 'neither');
    this.propagator.decide(variable, canBeOn ? ON : OFF);
    this.left = this.roundLength;
  }

  private holds(variable: number, state: number): boolean {
    const { propagator, heldAt } = this;
    const { size, trail, values } = propagator;
    if (heldAt[2 * variable + state] === size) return true;
    const holds = propagator.decide(variable, state);
    for (let i = size; holds && i < propagator.size; i++) heldAt[2 * trail[i] + values[trail[i]]] = size;
    propagator.undo(size);
    return holds;
  }

  private fail(cell: number, cause: Contradiction['cause']): void {
    this.contradiction = { ...cellPlace(this.problem.definition, cell), cause };
    this.left = 0;
  }
}
