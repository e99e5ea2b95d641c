/** Counts as bounds on sums of variables. What is counted, if it is not a cell, is derived by gates. */
import {
  cellPlace,
  countedGenerations,
  countedPositions,
  HIDDEN,
  OFF,
  ON,
  type Count,
  type Definition,
} from '../definition';
import { planeOf } from '../plane';
import type { Gates } from './gates';

/** A variable that counts `weight` times when it is on, as it does under a symmetry. It stands for a cell at (x, y). */
export interface Addend {
  variable: number;
  weight: number;
  x: number;
  y: number;
}

/** Its addends are free variables, each once. What the constants add is taken off the bounds. */
export interface Sum {
  addends: Addend[];
  min: number;
  max: number;
}

export class Measures {
  constructor(
    private readonly definition: Definition,
    private readonly variableOf: Int32Array,
    private readonly gates: Gates,
  ) {}

  /** The variable that says that a cell counts as on: it is not hidden, and differs from the background. */
  live(cell: number): number {
    const { definition, variableOf } = this;
    if (definition.cells[cell] === HIDDEN) return OFF;
    const plane = planeOf(definition);
    if (plane.isEmpty) return variableOf[cell];
    const { x, y, generation } = cellPlace(definition, cell);
    return plane.backgroundAt(x, y, generation) === ON ? this.gates.not(variableOf[cell]) : variableOf[cell];
  }

  sumOf(count: Count): Sum {
    const { width, height } = this.definition;
    const generations = countedGenerations(this.definition, count);
    const addends = new Map<number, Addend>();
    for (const position of countedPositions(this.definition, count)) {
      const cells = generations.map((generation) => generation * width * height + position);
      for (const variable of this.counted(count.of, cells)) {
        if (!addends.has(variable))
          addends.set(variable, { variable, weight: 0, x: position % width, y: Math.floor(position / width) });
        addends.get(variable)!.weight++;
      }
    }
    const given = addends.get(ON)?.weight ?? 0;
    for (const constant of [OFF, ON]) addends.delete(constant);
    return { addends: [...addends.values()], min: (count.min ?? 0) - given, max: (count.max ?? Infinity) - given };
  }

  /** What the cells of one position add to a count. */
  private counted(measure: Count['of'], cells: number[]): number[] {
    if (measure === 'on') return cells.map((cell) => this.live(cell));
    if (measure === 'everOn') return [this.gates.some(cells.map((cell) => this.live(cell)))];
    const shown = cells.filter((cell) => this.definition.cells[cell] !== HIDDEN).map((cell) => this.variableOf[cell]);
    if (measure === 'changes') return [this.gates.mixed(shown)];
    return shown.length < cells.length ? [] : [this.hasFullPeriod(shown)];
  }

  /** Every shorter period divides the full one over one of its prime factors. */
  private hasFullPeriod(states: number[]): number {
    const { gates } = this;
    const breaks = (period: number): number =>
      gates.some(
        states.slice(0, period).map((_, phase) => gates.mixed(states.filter((_, at) => at % period === phase))),
      );
    return gates.every(primeFactors(states.length).map((prime) => breaks(states.length / prime)));
  }
}

function primeFactors(number: number): number[] {
  const primes: number[] = [];
  for (let factor = 2; factor <= number; factor++) {
    if (number % factor === 0 && primes.every((prime) => factor % prime !== 0)) primes.push(factor);
  }
  return primes;
}
