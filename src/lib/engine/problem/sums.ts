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

/** Its addends are free variables, each once. What the constants add is `given`, and is taken off the bounds. */
export interface Sum {
  addends: Addend[];
  given: number;
  min: number;
  max: number;
}

export function sumOf(
  width: number,
  counted: Iterable<[position: number, variable: number]>,
  { min = 0, max = Infinity }: Pick<Count, 'min' | 'max'>,
): Sum {
  const addends = new Map<number, Addend>();
  for (const [position, variable] of counted) {
    if (!addends.has(variable))
      addends.set(variable, { variable, weight: 0, x: position % width, y: Math.floor(position / width) });
    addends.get(variable)!.weight++;
  }
  const given = addends.get(ON)?.weight ?? 0;
  for (const constant of [OFF, ON]) addends.delete(constant);
  return { addends: [...addends.values()], given, min: min - given, max: max - given };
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
    const counted = countedPositions(this.definition, count).flatMap((position) => {
      const cells = generations.map((generation) => generation * width * height + position);
      return this.counted(count.of, cells).map((variable): [number, number] => [position, variable]);
    });
    return sumOf(width, counted, count);
  }

  /** For each position, the variable that says that it lies in the bounding box of the first so many generations. */
  boxed(generations: number): number[] {
    const { width, height } = this.definition;
    const { gates } = this;
    const [columns, rows] = [width, height].map((length) => Array.from({ length }, (): number[] => []));
    for (let cell = 0; cell < width * height * generations; cell++) {
      columns[cell % width].push(this.live(cell));
      rows[Math.floor(cell / width) % height].push(this.live(cell));
    }
    const [across, down] = [columns, rows].map((lines) => {
      const used = lines.map((line) => gates.some(line));
      const [before, after] = [this.soFar(used), this.soFar(used.toReversed()).reverse()];
      return used.map((_, at) => gates.every([before[at], after[at]]));
    });
    return down.flatMap((row) => across.map((column) => gates.every([row, column])));
  }

  /** For each position, the variable that says that it changes. */
  rotor(): number[] {
    const { width, height, generations } = this.definition;
    const area = width * height;
    const column = (position: number): number[] =>
      Array.from({ length: generations }, (_, each) => each * area + position);
    return Array.from({ length: area }, (_, position) => this.counted('changes', column(position))[0]);
  }

  /** Each says that one of the variables up to its own is on. */
  private soFar(variables: number[]): number[] {
    let some: number = OFF;
    return variables.map((variable) => (some = this.gates.some([some, variable])));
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
