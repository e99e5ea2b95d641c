/**
 * Where shifts, mirror images or other phases of a solution are solutions too, one of each orbit is searched for, its
 * representative, and the rest are emitted with it. A unit owes exactly the solutions whose representative lies in it.
 *
 * The representative cannot slide toward the front without leaving the cells that may be on, and of its mirror images and
 * phases it is the greatest, reading cells in the order of `sweep` with all generations of a position together.
 *
 * A ship slides through time: its generations 1 to p are a solution too, if they still fit the field. That takes it
 * forward by less than a cell, so one representative stands for every place and every phase.
 */
import { compose, inverse, transformCell, type Point, type Transform } from '../../life/transform';
import { cellCount, cellIndex, inField, OFF, type Definition } from '../definition';
import { sweepPositions, type Sweep } from '../sweep';
import { distinctMaps, peelingOrbits } from './peeling';

export interface Reduction {
  /** What a solution slides by: this shift, away from the front, or one generation. */
  front: Point | 'time' | null;
  /** A mirror that is no symmetry of the search. With it, it forms a group. */
  mirror: Transform | null;
  phases: boolean;
  /** In place of `front` and `mirror`: these mirrors and all that they make, compared as peeling.ts says. */
  peeling?: Transform[];
  sweep: Sweep;
}

export const NO_REDUCTION: Reduction = {
  front: null,
  mirror: null,
  phases: false,
  sweep: { along: [0, 1], middleOut: false },
};

/** Where each cell goes when a solution slides toward the front: -1 if it is off, or would leave the cells that may be on. */
export function slideMap(definition: Definition, front: Point | 'time'): Int32Array {
  const { width, height, generations, motion, cells } = definition;
  const map = new Int32Array(cells.length).fill(-1);
  const link = (cell: number, x: number, y: number, generation: number): void => {
    const target = cellIndex(definition, x, y, generation);
    if (inField(definition, x, y) && cells[cell] !== OFF && cells[target] !== OFF) map[cell] = target;
  };
  for (let position = 0; position < width * height; position++) {
    const [x, y] = [position % width, Math.floor(position / width)];
    const turned = transformCell(motion.transform, x, y, width, height);
    for (let generation = 0, cell = position; generation < generations; generation++, cell += width * height) {
      if (front !== 'time') link(cell, x - front[0], y - front[1], generation);
      else if (generation > 0) link(cell, x, y, generation - 1);
      else link(cell, turned[0] + motion.dx, turned[1] + motion.dy, generations - 1);
    }
  }
  return map;
}

/** The cells of which an on one keeps a solution from sliding. */
export function blockingCells(map: Int32Array): number[] {
  const blocking: number[] = [];
  for (let cell = 0; cell < map.length; cell++) if (map[cell] < 0) blocking.push(cell);
  return blocking;
}

/** For each mirror image and phase but the solution itself, the cell from which each of its cells comes. */
export function imageMaps(definition: Definition, { mirror, phases, peeling }: Reduction): Int32Array[] {
  const maps: Int32Array[] = [];
  const turns: Transform[] = mirror ? ['Id', mirror] : ['Id'];
  for (const transform of peeling ? distinctMaps(definition, peeling) : turns) {
    for (let phase = transform === 'Id' ? 1 : 0; phase < (phases ? definition.generations : 1); phase++) {
      maps.push(imageMap(definition, transform, phase));
    }
  }
  return maps;
}

/** Every cell, in the order in which images are compared. */
export function comparingOrder(definition: Definition, { sweep, peeling }: Reduction): Int32Array {
  const { width, height, generations } = definition;
  const order = new Int32Array(cellCount(definition));
  const positions = peeling ? peelingOrbits(definition, peeling).flat() : sweepPositions(definition, sweep);
  positions.forEach((position, index) => {
    for (let each = 0; each < generations; each++) order[index * generations + each] = each * width * height + position;
  });
  return order;
}

export function imageMap(definition: Definition, transform: Transform, phase: number): Int32Array {
  const { width, height, generations, motion } = definition;
  const map = new Int32Array(cellCount(definition));
  for (let generation = 0; generation < generations; generation++) {
    const wraps = generation + phase >= generations;
    const back = inverse(wraps ? compose(motion.transform, transform) : transform);
    for (let position = 0; position < width * height; position++) {
      const from = transformCell(back, position % width, Math.floor(position / width), width, height);
      const source = cellIndex(definition, from[0], from[1], (generation + phase) % generations);
      map[generation * width * height + position] = source;
    }
  }
  return map;
}
