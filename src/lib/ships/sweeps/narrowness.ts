/**
 * Keeps a pattern narrow while it drifts freely: on cells in lines that are near each other lie less than a span apart.
 * That prunes far more than a box that is wide enough for the same drift.
 *
 * An on cell forces off all that is too far from it. Each line remembers its outermost on cells so far, and one that lies
 * between them has nothing to add.
 */
import type { Restraint } from '../../engine/cell/engine';
import type { Propagator } from '../../engine/cell/propagator';
import { OFF, ON } from '../../life/pattern';

export interface Spot {
  variable: number;
  line: number;
  place: number;
}

const FREE = -1;

export class Narrowness implements Restraint {
  private readonly lineOf: Int32Array;
  private readonly placeOf: Int32Array;
  /** For each line: the variables of the lines within reach, by rising place. */
  private readonly near: Int32Array[];
  /** For each line: a variable that has cleared all that is too far after it, and one for before it, if they are still on. */
  private readonly firsts: Int32Array;
  private readonly lasts: Int32Array;

  /** Lines count from 0. Variables without a spot are free. */
  constructor(
    private readonly propagator: Propagator,
    spots: Spot[],
    reach: number,
    private readonly span: number,
  ) {
    this.lineOf = new Int32Array(propagator.values.length).fill(FREE);
    this.placeOf = new Int32Array(propagator.values.length);
    const lines = 1 + spots.reduce((last, { line }) => Math.max(last, line), 0);
    const near = Array.from({ length: lines }, (): number[] => []);
    for (const { variable, line, place } of spots.toSorted((a, b) => a.place - b.place)) {
      [this.lineOf[variable], this.placeOf[variable]] = [line, place];
      for (const variables of near.slice(Math.max(0, line - reach), line + reach + 1)) variables.push(variable);
    }
    this.near = near.map((variables) => Int32Array.from(variables));
    this.firsts = new Int32Array(lines);
    this.lasts = new Int32Array(lines);
  }

  holds(from: number): boolean {
    const { propagator, lineOf } = this;
    const { trail, values } = propagator;
    if (from === 0) this.forget();
    for (let at = from; at < propagator.size; at++) {
      const variable = trail[at];
      if (values[variable] !== ON || lineOf[variable] === FREE) continue;
      if (!this.clearSide(variable, this.lasts, 1) || !this.clearSide(variable, this.firsts, -1)) return false;
    }
    return true;
  }

  private forget(): void {
    this.firsts.fill(OFF);
    this.lasts.fill(OFF);
  }

  /** Works inward from one end of the near lines, in the given direction. */
  private clearSide(variable: number, outermost: Int32Array, direction: number): boolean {
    const { propagator, placeOf, span } = this;
    const { values } = propagator;
    const line = this.lineOf[variable];
    const place = placeOf[variable];
    const other = outermost[line];
    if (other !== variable && values[other] === ON && direction * (placeOf[other] - place) >= 0) return true;
    outermost[line] = variable;
    const near = this.near[line];
    for (
      let at = direction > 0 ? 0 : near.length - 1;
      direction * (place - placeOf[near[at]]) >= span;
      at += direction
    ) {
      if (values[near[at]] !== OFF && !propagator.assume(near[at], OFF)) return false;
    }
    return true;
  }
}
