/**
 * The judge of every result, written from the definition alone and sharing nothing with the engines. `cells` holds
 * every generation; a partial's may be unknown, and it is then rejected only for what its decided cells already break.
 */
import { sameShape, trim, UNKNOWN, type Pattern } from '../../life/pattern';
import { SYMMETRY_GROUPS, transformCell } from '../../life/transform';
import { FROZEN, OFF, ON, type Definition, type Size } from '../definition';
import type { Feature } from '../features';
import { Simulation } from './simulation';

/** Where each feature is checked. A new one does not compile until it has its check. */
export const CHECKED_BY = {
  anisotropicRule: faultOf,
  shift: faultOf,
  transform: faultOf,
  parents: faultOf,
  symmetry: faultOf,
  offCells: faultOf,
  onCells: faultOf,
  frozenCells: faultOf,
  uncheckedCells: faultOf,
  looseCells: undefined,
  hiddenCells: undefined,
  periods: undefined,
  ties: undefined,
  counts: undefined,
  tiling: undefined,
  background: undefined,
  b0: undefined,
  ruleRange: undefined,
  subperiods: repeatsEarly,
  onInColumn: keepsLimits,
  onInRow: keepsLimits,
  maxCells: keepsLimits,
  maxCellsPerColumn: keepsLimits,
  maxColumnWidth: keepsLimits,
  nearColumns: keepsLimits,
} satisfies Record<Feature, unknown>;

/** What a definition demands of every result, listed once because a search may have millions. */
interface Demands {
  given: Int32Array;
  /** Pairs of cells that must be equal. */
  frozen: Int32Array;
  mirrored: Int32Array;
  simulation: Simulation;
}

const demandsByDefinition = new WeakMap<Definition, Demands>();

export function generationOf({ width, height }: Size, cells: Uint8Array, generation: number): Pattern {
  const area = width * height;
  return { x: 0, y: 0, width, height, cells: cells.subarray(generation * area, (generation + 1) * area) };
}

/** Whether a candidate is not empty, keeps the limits and has no unwanted subperiod. Engines may leave this to us. */
export function isWanted(definition: Definition, cells: Uint8Array): boolean {
  const { width, height, limits } = definition;
  let someOn = false;
  for (let cell = 0; cell < width * height && !someOn; cell++) someOn = mayBeOn(cells[cell]);
  const limited = Object.keys(limits).length > 0;
  return (
    someOn &&
    (!limited || keepsLimits(definition, generationOf(definition, cells, 0))) &&
    !repeatsEarly(definition, cells)
  );
}

/** What is wrong with a result that no engine may get wrong, or undefined if nothing is. */
export function faultOf(definition: Definition, cells: Uint8Array): string | undefined {
  if (!demandsByDefinition.has(definition)) demandsByDefinition.set(definition, listDemands(definition));
  const { given, frozen, mirrored, simulation } = demandsByDefinition.get(definition)!;
  for (const cell of given) if (cells[cell] !== definition.cells[cell]) return 'it breaks a given cell';
  if (!pairsAgree(frozen, cells)) return 'it changes a frozen cell';
  return pairsAgree(mirrored, cells) ? simulation.faultOf(cells) : 'it breaks the symmetry';
}

function listDemands(definition: Definition): Demands {
  const { width, height, symmetry, cells: kinds } = definition;
  const area = width * height;
  const [given, frozen, mirrored]: number[][] = [[], [], []];
  kinds.forEach((kind, cell) => kind <= ON && given.push(cell));
  for (let position = 0; position < area; position++) {
    const column = Array.from({ length: definition.generations }, (_, generation) => generation * area + position);
    if (column.some((cell) => kinds[cell] === FROZEN)) for (const cell of column.slice(1)) frozen.push(position, cell);
    for (const transform of SYMMETRY_GROUPS[symmetry]) {
      const [x, y] = transformCell(transform, position % width, Math.floor(position / width), width, height);
      if (y * width + x > position) for (const cell of column) mirrored.push(cell, cell - position + y * width + x);
    }
  }
  const simulation = new Simulation(definition);
  return {
    given: Int32Array.from(given),
    frozen: Int32Array.from(frozen),
    mirrored: Int32Array.from(mirrored),
    simulation,
  };
}

function pairsAgree(pairs: Int32Array, cells: Uint8Array): boolean {
  for (let i = 0; i < pairs.length; i += 2) if (cells[pairs[i]] !== cells[pairs[i + 1]]) return false;
  return true;
}

function mayBeOn(state: number): boolean {
  return state !== OFF;
}

function keepsLimits({ limits }: Definition, first: Pattern): boolean {
  const { width, height } = first;
  const { onInColumn, onInRow, maxCells, maxCellsPerColumn, maxColumnWidth, nearColumns } = limits;
  if (onInColumn !== undefined && !someMayBeOn(first, onInColumn, onInColumn, 0, height - 1)) return false;
  if (onInRow !== undefined && !someMayBeOn(first, 0, width - 1, onInRow, onInRow)) return false;
  let total = 0;
  for (let x = 0; x < width; x++) {
    for (let y = 0, count = 0, top = 0; y < height; y++) {
      if (first.cells[y * width + x] !== ON) continue;
      if (count++ === 0) top = y;
      if (++total > (maxCells ?? Infinity) || count > (maxCellsPerColumn ?? Infinity)) return false;
      if (y - top + 1 > (maxColumnWidth ?? Infinity)) return false;
      const reach = x > 0 ? nearColumns : undefined;
      if (reach !== undefined && !someMayBeOn(first, x - reach, x - 1, y - reach, y + reach)) return false;
    }
  }
  return true;
}

function someMayBeOn(
  { width, height, cells }: Pattern,
  left: number,
  right: number,
  top: number,
  bottom: number,
): boolean {
  for (let y = Math.max(top, 0); y <= Math.min(bottom, height - 1); y++) {
    for (let x = Math.max(left, 0); x <= right; x++) if (mayBeOn(cells[y * width + x])) return true;
  }
  return false;
}

function repeatsEarly(definition: Definition, cells: Uint8Array): boolean {
  const { width, height, generations, subperiods, parentsOnly } = definition;
  if (subperiods || parentsOnly) return false;
  for (let generation = 1; generation < generations; generation++) {
    if (!readsAlike(cells, generation * width * height, width * height)) continue;
    const [first, later] = [0, generation].map((each) => trim(generationOf(definition, cells, each)));
    if (!first.cells.includes(UNKNOWN) && sameShape(first, later)) return true;
  }
  return false;
}

/** A quick test that a moved copy of generation 0 always passes: from their first on cells, both read the same. */
function readsAlike(cells: Uint8Array, start: number, area: number): boolean {
  let [first, later] = [0, 0];
  while (first < area && cells[first] === OFF) first++;
  while (later < area && cells[start + later] === OFF) later++;
  for (; first < area && later < area; first++, later++) if (cells[first] !== cells[start + later]) return false;
  return true;
}
