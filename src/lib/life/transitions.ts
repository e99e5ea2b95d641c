/**
 * A transition is a class of neighbourhoods that a kind of rule cannot tell apart: there are 102 in an isotropic rule,
 * one for each Hensel letter of birth and of survival, and 18 in a totalistic one. Each is known by its least neighbourhood.
 */
import { countBits } from './bits';
import { CENTRE, imagesUnder, MOORE, NEIGHBOURHOODS } from './neighbourhood';
import { UNKNOWN } from './pattern';
import { ruleOf, type Rule } from './rule';
import { TRANSFORMS } from './transform';

const known = new Map<boolean, Uint16Array>();

/** The transition of each neighbourhood. */
export function transitionsOf(totalistic = false): Uint16Array {
  if (!known.has(totalistic)) known.set(totalistic, new Uint16Array(NEIGHBOURHOODS).map(leastLike(totalistic)));
  return known.get(totalistic)!;
}

function leastLike(totalistic: boolean): (_: number, neighbourhood: number) => number {
  const lowest = [0b0, 0b1, 0b11, 0b111, 0b1111, 0b10_1111, 0b110_1111, 0b1110_1111, MOORE];
  return (_, each) =>
    totalistic
      ? (each & CENTRE) | lowest[countBits(each & MOORE)]
      : Math.min(...TRANSFORMS.map((transform) => imagesUnder(transform)[each]));
}

/** What an evolution demands of a rule. */
export class UsedTransitions {
  /** By transition: the state that it must give, or unknown if it has not occurred. */
  readonly outcomes = new Uint8Array(NEIGHBOURHOODS).fill(UNKNOWN);
  private readonly transitionOf: Uint16Array;

  constructor(totalistic = false) {
    this.transitionOf = transitionsOf(totalistic);
  }

  /** False if the same transition gave the other state before, so that no rule of the kind will do. */
  note(neighbourhood: number, next: number): boolean {
    const transition = this.transitionOf[neighbourhood];
    if (this.outcomes[transition] === UNKNOWN) this.outcomes[transition] = next;
    return this.outcomes[transition] === next;
  }

  /** The least rule that evolves alike. */
  get min(): Rule {
    return ruleOf(this.table(() => 0));
  }

  get max(): Rule {
    return ruleOf(this.table(() => 1));
  }

  /** The table of the rule that evolves alike, and otherwise does as it is told. */
  table(otherwise: (neighbourhood: number) => number): Uint8Array {
    return new Uint8Array(NEIGHBOURHOODS).map((_, each) => {
      const outcome = this.outcomes[this.transitionOf[each]];
      return outcome === UNKNOWN ? otherwise(each) : outcome;
    });
  }
}
