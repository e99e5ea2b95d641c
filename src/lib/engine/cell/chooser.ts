/** The search settings that look at the state of the search to choose the next variable and the state to try first. */
import { UNKNOWN } from '../../life/pattern';
import { cellPlace, OFF, ON } from '../definition';
import type { ImpactAverages } from '../engine';
import { DEFAULT_IMPACT_THRESHOLD, DEFAULT_IMPACT_WINDOW, type SearchOptions } from '../options';
import { variableAt, type Problem } from '../problem/problem';
import type { Sweep } from '../sweep';
import type { Order } from './order';
import type { Propagator } from './propagator';

const AVERAGED_CHOICES = 100_000;

export function needsChooser({ impact, nearPrevious, firstState = 'off' }: SearchOptions): boolean {
  return Boolean(impact || nearPrevious) || firstState !== 'off';
}

export class Chooser {
  /** The state to try first for the variable chosen last. */
  state = OFF;
  readonly averages: ImpactAverages = { window: 0, impact: 0 };

  private choices = 0;

  constructor(
    private readonly problem: Problem,
    private readonly propagator: Propagator,
    private readonly order: Order,
    private readonly sweep: Sweep,
    private readonly options: SearchOptions,
  ) {}

  /** Whether it may pass over the first undecided variable. */
  get reorders(): boolean {
    return Boolean(this.options.impact || this.options.nearPrevious);
  }

  /** An undecided variable, given the position of the first. */
  choose(position: number): number {
    if (this.options.impact) return this.withMostImpact(position);
    const variable = this.options.nearPrevious ? this.nearOnCells(position) : this.order.variables[position];
    this.state = this.firstState(variable);
    return variable;
  }

  private firstState(variable: number): number {
    if (this.options.firstState !== 'adjacent') return this.options.firstState === 'on' ? ON : OFF;
    const { generations } = this.problem.definition;
    const { x, y, generation } = cellPlace(this.problem.definition, this.order.cellOf[variable]);
    const isOn = (offset: number): boolean => this.isOn(x, y, (generation + offset) % generations);
    return isOn(1) || isOn(generations - 1) ? ON : OFF;
  }

  /** The first undecided variable of the current line that touches an on cell of an earlier line, if one does. */
  private nearOnCells(position: number): number {
    const { variables, shownCount, cellOf } = this.order;
    const lineOf = (x: number, y: number): number => this.sweep.along[0] * x + this.sweep.along[1] * y;
    const start = cellPlace(this.problem.definition, cellOf[variables[position]]);
    for (let i = position; i < shownCount; i++) {
      const { x, y, generation } = cellPlace(this.problem.definition, cellOf[variables[i]]);
      if (lineOf(x, y) !== lineOf(start.x, start.y)) break;
      if (this.propagator.values[variables[i]] !== UNKNOWN) continue;
      for (let place = 0; place < 9; place++) {
        const [dx, dy] = [(place % 3) - 1, Math.floor(place / 3) - 1];
        if (lineOf(dx, dy) < 0 && this.isOn(x + dx, y + dy, generation)) return variables[i];
      }
    }
    return variables[position];
  }

  private withMostImpact(position: number): number {
    const { impactWindow = DEFAULT_IMPACT_WINDOW, impactThreshold = DEFAULT_IMPACT_THRESHOLD } = this.options;
    const { variables, shownCount } = this.order;
    let [best, most, tried] = [0, -1, 0];
    for (let i = position; i < shownCount && tried < impactWindow && most < impactThreshold; i++) {
      if (this.propagator.values[variables[i]] !== UNKNOWN) continue;
      tried++;
      const [off, on] = [this.impactOf(variables[i], OFF), this.impactOf(variables[i], ON)];
      if (Math.max(off, on) <= most) continue;
      [best, most] = [variables[i], Math.max(off, on)];
      this.state = this.options.impactOnFirst && on > off ? ON : this.firstState(best);
    }
    const share = 1 / Math.min(++this.choices, AVERAGED_CHOICES);
    this.averages.window += (tried - this.averages.window) * share;
    this.averages.impact += ((most < Infinity ? most : impactThreshold) - this.averages.impact) * share;
    return best;
  }

  /** How many other variables this decision forces. One that fails settles its variable for free, and beats all. */
  private impactOf(variable: number, state: number): number {
    const { size } = this.propagator;
    const forced = this.propagator.decide(variable, state) ? this.propagator.size - size - 1 : Infinity;
    this.propagator.undo(size);
    return forced;
  }

  private isOn(x: number, y: number, generation: number): boolean {
    return this.propagator.values[variableAt(this.problem, x, y, generation)] === ON;
  }
}
