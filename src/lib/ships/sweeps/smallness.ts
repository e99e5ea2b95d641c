/** Cuts off a pattern once every one of its generations has too many cells. */
import type { Restraint } from '../../engine/cell/engine';
import type { Propagator } from '../../engine/cell/propagator';
import { cellPlace } from '../../engine/definition';
import type { Problem } from '../../engine/problem/problem';
import { ON } from '../../life/pattern';

export class Smallness implements Restraint {
  private readonly generationOf: Int32Array;
  private readonly populations: Int32Array;
  /** The on cells that have been counted: where each is on the trail, and its generation. */
  private readonly counted: number[] = [];
  private readonly generations: number[] = [];

  /** Each variable must be one cell. */
  constructor(
    private readonly propagator: Propagator,
    { definition, cellOf }: Problem,
    private readonly maxCells: number,
  ) {
    this.generationOf = cellOf.map((cell) => cellPlace(definition, cell).generation);
    this.populations = new Int32Array(definition.generations);
    definition.cells.forEach((kind, cell) => {
      if (kind === ON) this.populations[cellPlace(definition, cell).generation]++;
    });
  }

  holds(from: number): boolean {
    const { populations, counted, generations, maxCells } = this;
    const { trail, size, values } = this.propagator;
    for (; counted.length > 0 && counted[counted.length - 1] >= from; counted.pop()) populations[generations.pop()!]--;
    for (let at = from; at < size; at++) {
      if (values[trail[at]] !== ON) continue;
      const generation = this.generationOf[trail[at]];
      populations[generation]++;
      counted.push(at);
      generations.push(generation);
    }
    for (let generation = 0; generation < populations.length; generation++) {
      if (populations[generation] <= maxCells) return true;
    }
    return false;
  }
}
