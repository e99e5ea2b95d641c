/**
 * The plane round a field. Each place on it is a cell of the field, directly or by the tiling, or lies outside and holds
 * the background. The background is a tile that evolves on its own: all off, unless it is given or the rule has B0.
 */
import { modulo } from '../life/bits';
import { emptyPattern, ON, type Pattern } from '../life/pattern';
import { hasB0, restsOn, type Rule } from '../life/rule';
import { inverse, transformCell, type Point } from '../life/transform';
import { cellIndex, inField, isLoose, isTiled, type CellPlace, type Definition } from './definition';

/** In place of a cell's number. */
export const OUTSIDE = -1;

/** A motion may be longer only on the empty plane, where it makes no difference. */
export const MAX_SHIFT = 2 ** 20;

/** Generation `generation` is generation 0 again, moved by (dx, dy). */
export interface Repeat {
  generation: number;
  dx: number;
  dy: number;
}

const planes = new WeakMap<Definition, Plane>();

export function planeOf(definition: Definition): Plane {
  if (!planes.has(definition)) planes.set(definition, new Plane(definition));
  return planes.get(definition)!;
}

export class Plane {
  /** The background's tile in each generation, and in the one after the last. */
  readonly tiles: Pattern[];
  /** The background is off everywhere, always. */
  readonly isEmpty: boolean;
  /** Some place lies outside the field and its tiles. */
  readonly hasOutside: boolean;
  /** The field is all there is: a pattern in it evolves on the empty plane, just as it would if it were run. */
  readonly isClosed: boolean;

  constructor(private readonly definition: Definition) {
    const { rule, background, tiling, generations, cells } = definition;
    this.tiles = [background ?? { ...emptyPattern(1, 1), cells: Uint8Array.of(Number(restsOn(rule))) }];
    while (this.tiles.length <= generations) this.tiles.push(stepOnTorus(this.tiles.at(-1)!, rule));
    this.isEmpty = !hasB0(rule) && !this.tiles[0].cells.includes(ON);
    this.hasOutside = !tiling.x || !tiling.y;
    this.isClosed = this.isEmpty && !isTiled(definition) && !cells.some(isLoose);
  }

  /** The number of the cell that is at this place, or OUTSIDE. */
  cellAt(x: number, y: number, generation: number): number {
    const { definition } = this;
    if (inField(definition, x, y)) return cellIndex(definition, x, y, generation);
    if (!isTiled(definition)) return OUTSIDE;
    const place = this.folded(x, y, generation);
    return inField(definition, place.x, place.y) ? cellIndex(definition, place.x, place.y, place.generation) : OUTSIDE;
  }

  /** The place that is the same by the tiling, and lies within the field along each tiled axis. */
  folded(x: number, y: number, generation: number): CellPlace {
    const { width, height, generations, tiling } = this.definition;
    // Only one axis has a shift, so the other is folded before and after it.
    for (const axis of ['x', 'y', 'x'] as const) {
      const seam = tiling[axis];
      if (!seam) continue;
      const tiles = Math.floor(axis === 'x' ? x / width : y / height);
      x -= tiles * (axis === 'x' ? width : seam.shift);
      y -= tiles * (axis === 'x' ? seam.shift : height);
      generation = modulo(generation - tiles * (seam.delay % generations), generations);
    }
    return { x, y, generation };
  }

  backgroundAt(x: number, y: number, generation: number): number {
    const { width, height, cells } = this.tiles[generation];
    return cells[modulo(y, height) * width + modulo(x, width)];
  }

  /** The state at any place, given the states of all the field's cells. */
  stateAt(cells: Uint8Array, x: number, y: number, generation: number): number {
    const cell = this.cellAt(x, y, generation);
    return cell === OUTSIDE ? this.backgroundAt(x, y, generation) : cells[cell];
  }

  /** The generations of the field that its tiles show at generation 0: more than one if there is a delay. */
  phasesAtStart(): number[] {
    const { generations, tiling } = this.definition;
    const phases = new Set([0]);
    for (const phase of phases) {
      for (const seam of [tiling.x, tiling.y])
        phases.add(modulo(phase + ((seam?.delay ?? 0) % generations), generations));
    }
    return [...phases];
  }

  /** The shorter periods that are banned on a plane that is not closed, less those that the background itself breaks. */
  bannedRepeats(): Repeat[] {
    const { generations, motion } = this.definition;
    const repeats = Array.from({ length: generations - 1 }, (_, index) => index + 1).flatMap((generation) => {
      if (motion.transform !== 'Id') return { generation, dx: 0, dy: 0 };
      const [dx, dy] = [motion.dx, motion.dy].map((shift) => (shift * generation) / generations);
      const isWhole = generations % generation === 0 && Number.isInteger(dx) && Number.isInteger(dy);
      return isWhole ? { generation, dx, dy } : [];
    });
    const { width, cells } = this.tiles[0];
    const isShared = ({ generation, dx, dy }: Repeat): boolean =>
      cells.every(
        (state, at) => state === this.backgroundAt((at % width) + dx, Math.floor(at / width) + dy, generation),
      );
    return this.hasOutside ? repeats.filter(isShared) : repeats;
  }

  /** Where the motion takes a position of generation 0: its neighbourhood lies there, in the last generation. */
  moved(x: number, y: number): Point {
    const { width, height, motion } = this.definition;
    const turned = transformCell(motion.transform, x, y, width, height);
    return [turned[0] + clamped(motion.dx), turned[1] + clamped(motion.dy)];
  }

  /** The position that the motion takes here. */
  movedFrom(x: number, y: number): Point {
    const { width, height, motion } = this.definition;
    return transformCell(inverse(motion.transform), x - clamped(motion.dx), y - clamped(motion.dy), width, height);
  }
}

function clamped(shift: number): number {
  return Math.min(Math.max(shift, -MAX_SHIFT), MAX_SHIFT);
}

function stepOnTorus(tile: Pattern, { table }: Rule): Pattern {
  const { width, height } = tile;
  const cells = tile.cells.map((_, position) => {
    const [x, y] = [position % width, Math.floor(position / width)];
    let neighbourhood = 0;
    for (let row = y - 1; row <= y + 1; row++) {
      for (let column = x - 1; column <= x + 1; column++) {
        neighbourhood = 2 * neighbourhood + tile.cells[modulo(row, height) * width + modulo(column, width)];
      }
    }
    return table[neighbourhood];
  });
  return { ...tile, cells };
}
