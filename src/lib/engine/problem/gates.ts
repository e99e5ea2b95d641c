/**
 * Gates derive a variable from up to eight others. Each is a constraint like any other, under a totalistic law of its
 * own: its inputs are the neighbours, the spare places are off, and its output is the successor. So whatever propagates,
 * explains, remembers or writes out the rule does the same for gates.
 */
import { countBits } from '../../life/bits';
import { MOORE, NEIGHBOURHOODS } from '../../life/neighbourhood';
import { OFF, ON } from '../definition';
import type { Law } from './implications';
import { FIRST_FREE_VARIABLE } from './variables';

const MOST_INPUTS = 8;

/** A law is known by the numbers of on inputs that turn its output on, a bit for each. */
const NONE_ON = 0b1;
const SOME_ON = 0b1_1111_1110;

const laws = new Map<number, Law>();

function lawOf(counts: number): Law {
  const table = (): Uint8Array =>
    new Uint8Array(NEIGHBOURHOODS).map((_, each) => (counts >> countBits(each & MOORE)) & 1);
  if (!laws.has(counts)) laws.set(counts, { table: table() });
  return laws.get(counts)!;
}

export class Gates {
  /** Ten variables and a law for each gate. A gate comes after those of its inputs. */
  readonly constraints: number[] = [];
  readonly laws: Law[] = [];
  private readonly outputs = new Map<string, number>();

  /** `variables` is their number so far, and grows with each gate. */
  constructor(public variables: number) {}

  /** Demands that two variables differ. */
  oppose(variable: number, twin: number): void {
    this.add(NONE_ON, [variable], twin);
  }

  not(variable: number): number {
    return variable < FIRST_FREE_VARIABLE ? variable ^ 1 : this.derive(NONE_ON, [variable]);
  }

  some(variables: number[]): number {
    const inputs = distinct(variables).filter((each) => each !== OFF);
    if (inputs.includes(ON)) return ON;
    if (inputs.length <= 1) return inputs[0] ?? OFF;
    if (inputs.length <= MOST_INPUTS) return this.derive(SOME_ON, inputs);
    return this.some(chunks(inputs, MOST_INPUTS).map((chunk) => this.some(chunk)));
  }

  /** Of at most three, since each number of inputs is another law. */
  every(variables: number[]): number {
    const inputs = distinct(variables).filter((each) => each !== ON);
    if (inputs.includes(OFF)) return OFF;
    return inputs.length <= 1 ? (inputs[0] ?? ON) : this.derive(1 << inputs.length, inputs);
  }

  /** Some are on and some are off. */
  mixed(variables: number[]): number {
    const inputs = distinct(variables);
    if (inputs.length <= 1) return OFF;
    if (inputs[0] === OFF) return this.some(inputs);
    if (inputs.length <= MOST_INPUTS) return this.derive((1 << inputs.length) - 2, inputs);
    return this.some(chunks(inputs.slice(1), MOST_INPUTS - 1).map((chunk) => this.mixed([inputs[0], ...chunk])));
  }

  private derive(counts: number, inputs: number[]): number {
    return this.outputs.get(`${counts} ${inputs}`) ?? this.add(counts, inputs, this.variables++);
  }

  private add(counts: number, inputs: number[], output: number): number {
    const padded = [...inputs, ...Array<number>(MOST_INPUTS - inputs.length).fill(OFF)];
    this.constraints.push(...padded.slice(0, 4), OFF, ...padded.slice(4), output);
    this.laws.push(lawOf(counts));
    this.outputs.set(`${counts} ${inputs}`, output);
    return output;
  }
}

function distinct(variables: number[]): number[] {
  return [...new Set(variables)].sort((a, b) => a - b);
}

function chunks(variables: number[], size: number): number[][] {
  return Array.from({ length: Math.ceil(variables.length / size) }, (_, at) =>
    variables.slice(at * size, (at + 1) * size),
  );
}
