/**
 * The check by simulation for any plane: with a tiling, a background or loose cells, and under any rule of a range. It lists
 * the definition's demands once, each as ten indices into a result's cells followed by an off and an on one: a
 * neighbourhood, and the cell that must be what the rule makes of it. simulation.ts is its fast path on the empty plane.
 */
import { NEIGHBOURHOODS } from '../../life/neighbourhood';
import { UNKNOWN } from '../../life/pattern';
import { UsedTransitions } from '../../life/transitions';
import { cellCount, isLoose, ON, type Definition } from '../definition';
import { OUTSIDE, planeOf } from '../plane';
import { mayBecome } from './simulation';

const SIZE = 10;

const known = new WeakMap<Definition, Demands>();

export function demandsOf(definition: Definition): Demands {
  if (!known.has(definition)) known.set(definition, new Demands(definition));
  return known.get(definition)!;
}

export class Demands {
  private readonly indices: Int32Array;
  private readonly states: Uint8Array;

  constructor(private readonly definition: Definition) {
    const { generations, parentsOnly } = definition;
    const all = Array.from({ length: generations }, (_, generation) => generation).slice(Number(parentsOnly));
    this.indices = Int32Array.from(all.flatMap((generation) => demandsOn(definition, generation)));
    this.states = new Uint8Array(cellCount(definition) + 2).fill(ON, -1);
  }

  /** Where cells are unknown, each neighbourhood must be one that can be completed. */
  faultOf(cells: Uint8Array, table: Uint8Array): string | undefined {
    const holds = this.every(cells, (on, unknown, next) => next === UNKNOWN || mayBecome(table, on, unknown, next));
    return holds ? undefined : 'a cell is not what the rule makes of its neighbourhood';
  }

  /** The transitions that a result uses, in the field and outside it. If two demands disagree, the first stands. */
  transitionsOf(cells: Uint8Array, totalistic = false): UsedTransitions {
    const { generations, parentsOnly } = this.definition;
    const plane = planeOf(this.definition);
    const used = new UsedTransitions(totalistic);
    this.every(cells, (on, unknown, next) => {
      if (unknown === 0 && next !== UNKNOWN) used.note(on, next);
      return true;
    });
    // A range has no background but a blank one.
    for (let generation = 0; plane.hasOutside && generation < generations - Number(parentsOnly); generation++) {
      used.note(plane.backgroundAt(0, 0, generation) * (NEIGHBOURHOODS - 1), plane.backgroundAt(0, 0, generation + 1));
    }
    return used;
  }

  private every(cells: Uint8Array, test: (on: number, unknown: number, next: number) => boolean): boolean {
    const { indices, states } = this;
    states.set(cells);
    for (let start = 0; start < indices.length; start += SIZE) {
      let [on, unknown] = [0, 0];
      for (let at = start; at < start + 9; at++) {
        on = 2 * on + (states[indices[at]] & 1);
        unknown = 2 * unknown + (states[indices[at]] >> 1);
      }
      if (!test(on, unknown, states[indices[start + 9]])) return false;
    }
    return true;
  }
}

/** The demands on the field's cells of one generation, and on the places outside whose neighbourhood holds one of its cells. */
function demandsOn(definition: Definition, generation: number): number[] {
  const { width, height, generations, cells: kinds } = definition;
  const plane = planeOf(definition);
  const before = (generation || generations) - 1;
  const indexAt = (x: number, y: number, at: number): number => {
    const cell = plane.cellAt(x, y, at);
    return cell === OUTSIDE ? kinds.length + plane.backgroundAt(x, y, at) : cell;
  };
  const holdsLoose = (index: number): boolean => index < kinds.length && isLoose(kinds[index]);
  const indices: number[] = [];
  const demand = (x: number, y: number): void => {
    const [column, row] = generation === 0 ? plane.moved(x, y) : [x, y];
    const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => indexAt(column + dx, row + dy, before)));
    const next = indexAt(x, y, generation);
    if (next < kinds.length ? !holdsLoose(next) : !around.some(holdsLoose)) indices.push(...around, next);
  };
  for (let y = -1; y <= height; y++) {
    for (let x = -1; x <= width; x++) {
      if (x >= 0 && y >= 0 && x < width && y < height) demand(x, y);
      const reached = generation === 0 ? plane.movedFrom(x, y) : ([x, y] as const);
      if (plane.cellAt(reached[0], reached[1], generation) === OUTSIDE) demand(reached[0], reached[1]);
    }
  }
  return indices;
}
