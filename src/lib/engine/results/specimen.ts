/**
 * A result with all that is needed to run it elsewhere. On the empty plane that is generation 0 and its rule. A wick, an
 * agar or a pattern in a background goes on a torus: as many tiles as bring the delay and the shift round again, and along
 * an open axis enough background to keep the copies apart.
 */
import { emptyPattern, ON, UNKNOWN, type Pattern } from '../../life/pattern';
import { flashes, restsOn, type Rule } from '../../life/rule';
import { HIDDEN, isLoose, isTiled, type Definition, type Seam } from '../definition';
import { modulo } from '../../life/bits';
import { OUTSIDE, planeOf } from '../plane';
import { generationOf } from './check';

/** Cells of background on either side of the field. */
const MARGIN = 8;
/** Rather than grow past this many cells, a torus keeps a shifted edge. */
const MAX_UNROLLED_CELLS = 2 ** 20;

export interface Specimen {
  /** As Golly holds it: under B0 with S8, the cells that are off. Hidden cells are at rest. */
  pattern: Pattern;
  /** The rule and the grid, as Golly spells them. */
  world: string;
  /** Whether the pattern fills a torus. */
  wraps: boolean;
  /** What someone who runs it must know. */
  notes: string[];
}

/**
 * `cells` holds the generations up to the one that is wanted, and with a tiling all of them. A flashing background is off
 * at the start of a run, so in place of an odd generation it gives the one before.
 */
export function specimenOf(
  definition: Definition,
  cells: Uint8Array,
  rule: Rule,
  { generation = 0, mostCells = MAX_UNROLLED_CELLS } = {},
): Specimen {
  if (flashes(rule)) generation -= generation % 2;
  const { width, height, background } = definition;
  const plane = planeOf(definition);
  if (plane.isClosed)
    return { pattern: generationOf(definition, cells, generation), world: rule.name, wraps: false, notes: [] };
  const wraps = isTiled(definition) || background !== undefined;
  const [across, down] = wraps ? torusOf(definition, mostCells) : [openAxis(width, 0), openAxis(height, 0)];
  const pattern = emptyPattern(across.length, down.length, 0 - across.margin, 0 - down.margin);
  pattern.cells = pattern.cells.map((_, at) => {
    let [x, y] = [(at % pattern.width) - across.margin, Math.floor(at / pattern.width) - down.margin];
    // A slanting wick leaves the torus on one side, and its copy comes in on the other.
    if (down.isOpen) y = intoBand(y, Math.floor(x / width) * across.shift, down);
    if (across.isOpen) x = intoBand(x, Math.floor(y / height) * down.shift, across);
    const cell = plane.cellAt(x, y, generation);
    const state =
      cell === OUTSIDE || definition.cells[cell] === HIDDEN ? plane.backgroundAt(x, y, generation) : cells[cell];
    return restsOn(rule) && state !== UNKNOWN ? state ^ ON : state;
  });
  const grid = wraps ? `:T${sideName(across, down, height)},${sideName(down, across, width)}` : '';
  return { pattern, world: rule.name + grid, wraps, notes: notesOn(definition, rule) };
}

/** One side of a torus. `shift` is how far each tile along it is moved along the other. */
interface Axis {
  length: number;
  margin: number;
  shift: number;
  isOpen: boolean;
}

function openAxis(length: number, margin: number): Axis {
  return { length, margin, shift: 0, isOpen: true };
}

function torusOf(definition: Definition, mostCells: number): Axis[] {
  const { width, height, generations, tiling } = definition;
  const [tile] = planeOf(definition).tiles;
  const axisOf = (size: number, period: number, seam?: Seam, other?: Seam): Axis => {
    if (seam) return { length: size * orderOf(seam.delay, generations), margin: 0, shift: seam.shift, isOpen: false };
    const slant = Math.abs(other?.shift ?? 0);
    return openAxis(period * Math.ceil((size + slant + 2 * MARGIN) / period), MARGIN);
  };
  const axes = [axisOf(width, tile.width, tiling.x, tiling.y), axisOf(height, tile.height, tiling.y, tiling.x)];
  return axes.map((axis, at) => {
    const other = axes[1 - at];
    const length = axis.length * orderOf((axis.length / [width, height][at]) * axis.shift, other.length);
    return length * other.length <= mostCells ? { ...axis, length } : axis;
  });
}

function intoBand(coordinate: number, start: number, { length, margin }: Axis): number {
  return modulo(coordinate - start + margin, length) + start - margin;
}

/** A side's length, and by how much Golly is to move a cell along it that leaves by the far edge of the other. */
function sideName(side: Axis, other: Axis, otherTile: number): string {
  const shift = modulo(-(other.length / otherTile) * other.shift, side.length);
  return shift === 0 ? String(side.length) : `${side.length}+${shift}`;
}

/** How many steps of this size come round again. */
function orderOf(step: number, cycle: number): number {
  let [divisor, rest] = [cycle, modulo(step, cycle)];
  while (rest > 0) [divisor, rest] = [rest, divisor % rest];
  return cycle / divisor;
}

function notesOn({ cells }: Definition, rule: Rule): string[] {
  return [
    restsOn(rule) && 'The rule has B0 and S8, so the cells that are marked are those that are off.',
    cells.some(isLoose) && 'Its loose cells need help from outside, so it does not run alone.',
    cells.includes(HIDDEN) && 'Hidden cells are written as background.',
  ].filter((note) => note !== false);
}
