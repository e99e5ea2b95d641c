/** One object, and what there is to say of it. Most are met only to be told from others, so each fact waits until it is asked for. */
import { orientationsOf, shapeCode } from '../life/apgcode';
import { population, UNKNOWN, type Pattern } from '../life/pattern';
import { isotropicName, LIFE } from '../life/rule';
import { forEachNeighbourhood } from '../life/step';
import { TRANSFORMS } from '../life/transform';
import { transitionsOf, UsedTransitions } from '../life/transitions';
import { periodicOf, type Periodic } from './periodic';
import { Rotor } from './rotor';

/** As plain data, which can go from thread to thread. */
export interface Facts {
  apgcode: string;
  period: number;
  dx: number;
  dy: number;
  /** Of the smallest phase. */
  population: number;
  /** The least and the greatest isotropic rule in which it evolves alike. There may be none if its own rule is not isotropic. */
  minRule: string | null;
  maxRule: string | null;
  rule: string;
  /** Its rule is isotropic, so its apgcode is the one that others use. */
  isStandard: boolean;
  /** It is standard, and evolves in Life as it does in its own rule. */
  isOfLife: boolean;
  /** An oscillator in which no cell has the full period. */
  isTrivial: boolean;
  /** Equal for oscillators with the same rotor. Every still life has the empty one, and a ship has its own apgcode. */
  rotorCode: string;
  /** Of an oscillator, and 0 for anything else. */
  rotorSize: number;
}

/** All that is printed of an object. */
export interface Description extends Facts {
  /** The first of the phases with the fewest cells. */
  smallest: Pattern;
}

interface Rules {
  minRule: string | null;
  maxRule: string | null;
  isOfLife: boolean;
}

export class LifeObject implements Description {
  private known: { apgcode?: string; rules?: Rules; rotor?: Rotor; rotorCode?: string; smallest?: Pattern } = {};

  constructor(readonly periodic: Periodic) {}

  /** Undefined if the pattern does not come back within so many generations. */
  static of(...given: Parameters<typeof periodicOf>): LifeObject | undefined {
    const periodic = periodicOf(...given);
    return periodic && new LifeObject(periodic);
  }

  get period(): number {
    return this.periodic.phases.length;
  }

  get dx(): number {
    return this.periodic.dx;
  }

  get dy(): number {
    return this.periodic.dy;
  }

  get rule(): string {
    return this.periodic.rule.name;
  }

  get smallest(): Pattern {
    const { phases } = this.periodic;
    return (this.known.smallest ??= phases.reduce((a, b) => (population(b) < population(a) ? b : a)));
  }

  get population(): number {
    return population(this.smallest);
  }

  get apgcode(): string {
    return (this.known.apgcode ??= apgcodeOf(this.periodic));
  }

  get minRule(): string | null {
    return this.rules.minRule;
  }

  get maxRule(): string | null {
    return this.rules.maxRule;
  }

  get isStandard(): boolean {
    return orientationsOf(this.periodic.rule).length === TRANSFORMS.length;
  }

  get isOfLife(): boolean {
    return this.rule === LIFE.name || (this.isStandard && this.rules.isOfLife);
  }

  get isTrivial(): boolean {
    return this.rotorSize > 0 && !this.rotor.hasFullPeriod;
  }

  get rotorSize(): number {
    return this.moves ? 0 : this.rotor.cells.length;
  }

  get rotorCode(): string {
    return (this.known.rotorCode ??= this.moves ? this.apgcode : this.rotor.code(orientationsOf(this.periodic.rule)));
  }

  get facts(): Facts {
    const { apgcode, period, dx, dy, population, minRule, maxRule, rule } = this;
    const { isStandard, isOfLife, isTrivial, rotorCode, rotorSize } = this;
    const measures = { apgcode, period, dx, dy, population, minRule, maxRule, rule };
    return { ...measures, isStandard, isOfLife, isTrivial, rotorCode, rotorSize };
  }

  get description(): Description {
    return Object.assign(this.facts, { smallest: this.smallest });
  }

  private get moves(): boolean {
    return this.dx !== 0 || this.dy !== 0;
  }

  private get rotor(): Rotor {
    return (this.known.rotor ??= new Rotor(this.periodic.phases));
  }

  private get rules(): Rules {
    return (this.known.rules ??= rulesOf(this.periodic));
  }
}

function apgcodeOf({ rule, phases, dx, dy }: Periodic): string {
  let code: string | undefined;
  for (const phase of phases) code = shapeCode(phase, orientationsOf(rule), code);
  if (dx !== 0 || dy !== 0) return `xq${phases.length}_${code}`;
  return phases.length === 1 ? `xs${population(phases[0])}_${code}` : `xp${phases.length}_${code}`;
}

function rulesOf({ rule, phases }: Periodic): Rules {
  const used = new UsedTransitions();
  let isIsotropic = used.note(0, 0);
  let isOfLife = true;
  for (const phase of phases) {
    forEachNeighbourhood(phase, (around) => {
      isIsotropic = used.note(around, rule.table[around]) && isIsotropic;
      isOfLife &&= rule.table[around] === LIFE.table[around];
    });
  }
  const transitions = transitionsOf();
  const nameWith = (otherwise: number): string =>
    isotropicName((around) => {
      const outcome = used.outcomes[transitions[around]];
      return outcome === UNKNOWN ? otherwise : outcome;
    });
  return { minRule: isIsotropic ? nameWith(0) : null, maxRule: isIsotropic ? nameWith(1) : null, isOfLife };
}
