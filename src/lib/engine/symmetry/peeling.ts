/**
 * Peeling sorts oscillators by where their rotor begins. The positions are taken from the outside in, and the first one
 * that changes names the solution's case. Of its mirror images, the representative is one whose rotor begins soonest. So
 * it begins at the first position of an orbit, its leader, and the whole of every earlier orbit is still.
 *
 * A unit says "this position changes" by a step on a cell of one more generation, after the last.
 */
import { compose, SYMMETRY_GROUPS, transformCell, type Transform } from '../../life/transform';
import { cellCount, type Definition, type Size } from '../definition';
import { makeStep, stepCell } from '../units';

/** All the maps that the mirrors and the symmetry make, the identity first. */
export function groupOf({ symmetry }: Definition, mirrors: Transform[]): Transform[] {
  const group = new Set<Transform>(['Id', ...SYMMETRY_GROUPS[symmetry]]);
  const makers = [...group, ...mirrors];
  for (const member of group) for (const maker of makers) group.add(compose(member, maker));
  return [...group];
}

/** One map for each image that a solution can have, itself first. */
export function distinctMaps(definition: Definition, mirrors: Transform[]): Transform[] {
  const own = SYMMETRY_GROUPS[definition.symmetry];
  const group = groupOf(definition, mirrors);
  return group.filter((map, index) => own.every((each) => group.indexOf(compose(map, each)) >= index));
}

/** Twice the distance from the middle of the field, squared. */
export function remoteness({ width, height }: Size, position: number): number {
  return (2 * (position % width) - width + 1) ** 2 + (2 * Math.floor(position / width) - height + 1) ** 2;
}

/** The orbits of the positions, from the outside in. Saved reductions depend on this order staying as it is. */
export function peelingOrbits(definition: Definition, mirrors: Transform[]): number[][] {
  const { width, height } = definition;
  const group = groupOf(definition, mirrors);
  const orbitOf = (position: number): number[] => {
    const images = group.map((map) =>
      transformCell(map, position % width, Math.floor(position / width), width, height),
    );
    return [...new Set(images.map(([x, y]) => y * width + x))].sort((a, b) => a - b);
  };
  return Array.from({ length: width * height }, (_, position) => orbitOf(position))
    .filter(([leader], position) => leader === position)
    .sort(([a], [b]) => remoteness(definition, b) - remoteness(definition, a) || a - b);
}

export function rotorStep(definition: Definition, position: number, changes: boolean, open = false): number {
  return makeStep(cellCount(definition) + position, Number(changes), open);
}

export function isRotorStep(definition: Definition, step: number): boolean {
  return stepCell(step) >= cellCount(definition);
}

/** For each position, 1 if it changes. */
function rotorOf(
  { width, height }: Size,
  cells: Uint8Array,
  rotor: Uint8Array = new Uint8Array(width * height),
): Uint8Array {
  const area = rotor.fill(0).length;
  for (let start = area; start < cells.length; start += area) {
    for (let position = 0; position < area; position++) rotor[position] |= cells[start + position] ^ cells[position];
  }
  return rotor;
}

/** Compares the rotor of one solution at a time with those of its images. */
export class RotorImages {
  private readonly rotor: Uint8Array;
  /** The positions from the outside in, and for each image those from which they come. */
  private readonly positions: Int32Array;
  private readonly sources: Int32Array[];

  /** The order and the maps are of cells, as in reduction.ts. */
  constructor(
    private readonly size: Size,
    order: Int32Array,
    maps: Int32Array[],
  ) {
    const area = size.width * size.height;
    this.rotor = new Uint8Array(area);
    this.positions = order.filter((cell) => cell < area);
    this.sources = maps.map((map) => this.positions.map((position) => map[position] % area));
  }

  /** Takes up a solution. Gives how many positions are still before the first that changes. */
  read(cells: Uint8Array): number {
    const { positions } = this;
    const rotor = rotorOf(this.size, cells, this.rotor);
    let still = 0;
    while (still < positions.length && rotor[positions[still]] === 0) still++;
    return still;
  }

  /** Positive if the solution has a change before that image has. */
  compare(image: number): number {
    const { rotor, positions } = this;
    const sources = this.sources[image];
    for (let at = 0; at < positions.length; at++) {
      if (rotor[positions[at]] !== rotor[sources[at]]) return rotor[positions[at]] - rotor[sources[at]];
    }
    return 0;
  }
}

/** All that the steps of a unit may name. */
export function withRotor(size: Size, cells: Uint8Array): Uint8Array {
  const named = new Uint8Array(cells.length + size.width * size.height);
  named.set(cells);
  named.set(rotorOf(size, cells), cells.length);
  return named;
}
