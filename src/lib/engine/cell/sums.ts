/**
 * Holds the sums of a problem within their bounds while the cell engine decides variables. Each sum keeps the weight of
 * its on addends and of those that are not off. Once an addend could not take one state without breaking a bound, it
 * is given the other.
 */
import { UNKNOWN } from '../../life/pattern';
import { OFF, ON } from '../definition';
import type { Problem } from '../problem/problem';
import { sumOf, type Addend } from '../problem/sums';
import type { Propagator } from './propagator';

/** A frontier that more sums cross is hardly ever met twice. */
export const MAX_SUM_KEY_WORDS = 64;
/** In a key, for a sum that holds whatever comes. */
const SAFE = -1;

interface Tally {
  /** In the engine's order. */
  addends: Addend[];
  given: number;
  min: number;
  max: number;
  total: number;
  heaviest: number;
  /** The least and the most that the sum can still come to. */
  least: number;
  most: number;
}

export class Sums {
  private readonly tallies: Tally[];
  /** The last of the tallies, if there is one. Its bound falls as the search goes on. */
  private readonly objective: Tally | undefined;
  private readonly usesOf: { tally: Tally; weight: number }[][];
  /** The part of the trail that the tallies hold, as twice each variable plus its state. */
  private readonly counted: number[] = [];
  private readonly crossing: Tally[][] = [];

  constructor(
    { sums, variables, objective, definition }: Problem,
    private readonly propagator: Propagator,
    private readonly positionOf: Int32Array,
  ) {
    this.usesOf = Array.from({ length: variables }, () => []);
    const all = objective ? [...sums, sumOf(definition.width, objective.entries(), {})] : sums;
    this.tallies = all.map(({ addends, given, min, max }) => {
      const total = addends.reduce((sum, { weight }) => sum + weight, 0);
      const heaviest = addends.reduce((most, { weight }) => Math.max(most, weight), 0);
      const inOrder = addends.toSorted((a, b) => positionOf[a.variable] - positionOf[b.variable]);
      const tally = { addends: inOrder, given, min, max: Math.min(max, total), total, heaviest, least: 0, most: total };
      for (const { variable, weight } of addends) this.usesOf[variable].push({ tally, weight });
      return tally;
    });
    this.objective = objective && this.tallies.at(-1);
  }

  lowerObjective(most: number): void {
    this.objective!.max = Math.min(this.objective!.max, most - this.objective!.given);
  }

  /** Takes in the trail from this index on, and decides what follows. False if a bound is broken. */
  propagate(from: number): boolean {
    const { counted, propagator } = this;
    while (counted.length > from) this.count(counted.pop()!, -1);
    if (from === 0 && !this.tallies.every((tally) => this.holdsBelow(tally) && this.holdsAbove(tally))) return false;
    while (counted.length < propagator.size) {
      const variable = propagator.trail[counted.length];
      const state = propagator.values[variable];
      counted.push(2 * variable + state);
      this.count(2 * variable + state, 1);
      for (const { tally } of this.usesOf[variable]) {
        if (!(state === ON ? this.holdsBelow(tally) : this.holdsAbove(tally))) return false;
      }
    }
    return !this.objective || this.objective.least <= this.objective.max;
  }

  /**
   * Appends to a dead-end key what the variables before `position` add to each sum that also has later ones. Gives the
   * key's new length, or -1 if there are too many.
   */
  writeKey(key: Int32Array, length: number, position: number): number {
    const { positionOf } = this;
    const { values } = this.propagator;
    const crossing = (this.crossing[position] ??= this.crossingAt(position));
    if (crossing.length > MAX_SUM_KEY_WORDS) return -1;
    for (const { addends, min, max, total } of crossing) {
      let [least, most] = [0, total];
      for (let at = 0; positionOf[addends[at].variable] < position; at++) {
        if (values[addends[at].variable] === ON) least += addends[at].weight;
        else most -= addends[at].weight;
      }
      key[length++] = least >= min && most <= max ? SAFE : least;
    }
    return length;
  }

  private crossingAt(position: number): Tally[] {
    const isBefore = (addend: Addend): boolean => this.positionOf[addend.variable] < position;
    const crosses = ({ addends }: Tally): boolean =>
      addends.length > 0 && isBefore(addends[0]) && !isBefore(addends.at(-1)!);
    return this.tallies.filter(crosses).slice(0, MAX_SUM_KEY_WORDS + 1);
  }

  private count(decision: number, sign: number): void {
    for (const { tally, weight } of this.usesOf[decision >> 1]) {
      if (decision & 1) tally.least += sign * weight;
      else tally.most -= sign * weight;
    }
  }

  private holdsBelow(tally: Tally): boolean {
    return this.spend(tally, tally.max - tally.least, OFF);
  }

  private holdsAbove(tally: Tally): boolean {
    return this.spend(tally, tally.most - tally.min, ON);
  }

  /** Gives this state to each open addend that is heavier than the slack. */
  private spend({ addends, heaviest }: Tally, slack: number, state: number): boolean {
    if (slack < 0 || slack >= heaviest) return slack >= 0;
    const { propagator } = this;
    for (const { variable, weight } of addends) {
      if (weight > slack && propagator.values[variable] === UNKNOWN && !propagator.decide(variable, state))
        return false;
    }
    return true;
  }
}
