/**
 * The judge of every result, written from the definition alone and sharing nothing with the engines. `cells` holds
 * every generation; a partial's may be unknown, and it is then rejected only for what its decided cells already break.
 */
import { sameShape, trim, UNKNOWN, type Pattern } from '../../life/pattern';
import { SYMMETRY_GROUPS, transformCell } from '../../life/transform';
import {
  cellIndex,
  FROZEN,
  givenState,
  HIDDEN,
  OFF,
  ON,
  type CellPlace,
  type Definition,
  type Size,
} from '../definition';
import type { Feature } from '../features';
import { OUTSIDE, planeOf, type Repeat } from '../plane';
import { demandsOf } from './demands';
import { countOf, liveCells } from './measures';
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
  looseCells: faultOf,
  hiddenCells: faultOf,
  periods: faultOf,
  ties: faultOf,
  counts: keepsCounts,
  tiling: faultOf,
  background: faultOf,
  b0: faultOf,
  ruleRange: faultOf,
  subperiods: repeatsEarly,
  onInColumn: keepsLimits,
  onInRow: keepsLimits,
  maxCells: keepsLimits,
  maxCellsPerColumn: keepsLimits,
  maxColumnWidth: keepsLimits,
  nearColumns: keepsLimits,
} satisfies Record<Feature, unknown>;

/** What a definition asks of every result's cells, listed once because a search may have millions. */
interface Checklist {
  given: Int32Array;
  /** Pairs of cells that must be equal, or opposite, with the fault of a result in which they are not. */
  pairs: { cells: Int32Array; opposite?: boolean; fault: string }[];
  simulation?: Simulation;
}

const checklists = new WeakMap<Definition, Checklist>();

export function generationOf({ width, height }: Size, cells: Uint8Array, generation: number): Pattern {
  const area = width * height;
  return { x: 0, y: 0, width, height, cells: cells.subarray(generation * area, (generation + 1) * area) };
}

/** Whether a candidate is not empty, keeps the limits and counts, and has no unwanted subperiod. Engines may leave this to us. */
export function isWanted(definition: Definition, cells: Uint8Array): boolean {
  const live = liveCells(definition, cells);
  const limited = Object.keys(definition.limits).length > 0;
  return (
    (live.cells.includes(ON) || live.cells.includes(UNKNOWN)) &&
    (!limited || keepsLimits(definition, live)) &&
    keepsCounts(definition, cells) &&
    !repeatsEarly(definition, cells)
  );
}

/** The table of the least rule of the definition under which a result can hold. Its hidden cells must be known. */
export function tableFor(definition: Definition, cells: Uint8Array): Uint8Array {
  const { rule, range } = definition;
  if (!range) return rule.table;
  return demandsOf(definition)
    .transitionsOf(cells, range.totalistic)
    .table((each) => rule.table[each]);
}

/** What is wrong with a result that no engine may get wrong, or undefined if nothing is. */
export function faultOf(
  definition: Definition,
  cells: Uint8Array,
  table = tableFor(definition, cells),
): string | undefined {
  if (!checklists.has(definition)) checklists.set(definition, checklistOf(definition));
  const { given, pairs, simulation } = checklists.get(definition)!;
  const { rule, range } = definition;
  for (const cell of given) if (cells[cell] !== givenState(definition.cells[cell])) return 'it breaks a given cell';
  for (const each of pairs) if (!pairsAgree(definition, each, cells)) return each.fault;
  if (range && table.some((next, each) => next < rule.table[each] || next > range.max.table[each])) {
    return 'it needs a rule outside the range';
  }
  return simulation ? simulation.faultOf(cells) : demandsOf(definition).faultOf(cells, table);
}

export function checklistOf(definition: Definition): Checklist {
  const { width, height, periods, range, cells: kinds } = definition;
  const area = width * height;
  const [given, frozen, repeated, mirrored]: number[][] = [[], [], [], []];
  kinds.forEach((kind, cell) => givenState(kind) !== UNKNOWN && given.push(cell));
  for (let position = 0; position < area; position++) {
    const column = Array.from({ length: definition.generations }, (_, generation) => generation * area + position);
    const period = periods?.[position] ?? 0;
    if (column.some((cell) => kinds[cell] === FROZEN)) for (const cell of column.slice(1)) frozen.push(position, cell);
    if (period > 0) for (const cell of column.slice(period)) repeated.push(cell - period * area, cell);
    if (definition.symmetry !== 'C1') mirrored.push(...mirroredPairs(definition, position));
  }
  const pairs = [
    { cells: Int32Array.from(frozen), fault: 'it changes a frozen cell' },
    { cells: Int32Array.from(repeated), fault: 'it breaks the period of a position' },
    { cells: Int32Array.from(mirrored), fault: 'it breaks the symmetry' },
    ...tiedPairs(definition),
  ];
  const isPlain = planeOf(definition).isClosed && !range;
  return { given: Int32Array.from(given), pairs, simulation: isPlain ? new Simulation(definition) : undefined };
}

/** The images of a cell agree once each agrees with one that is shown. The first position of an orbit lists them all. */
function mirroredPairs({ width, height, symmetry, cells: kinds }: Definition, position: number): number[] {
  const images = SYMMETRY_GROUPS[symmetry].map((transform) => {
    const [x, y] = transformCell(transform, position % width, Math.floor(position / width), width, height);
    return y * width + x;
  });
  if (images.some((image) => image < position)) return [];
  const pairs: number[] = [];
  for (let start = 0; start < kinds.length; start += width * height) {
    const model = images.find((image) => kinds[start + image] !== HIDDEN) ?? position;
    for (const image of images) if (image !== model) pairs.push(start + model, start + image);
  }
  return pairs;
}

function tiedPairs(definition: Definition): Checklist['pairs'] {
  const [equal, unequal]: number[][] = [[], []];
  const cellOf = ({ x, y, generation }: CellPlace): number => cellIndex(definition, x, y, generation);
  for (const tie of definition.ties) {
    const [same, opposite] = [tie.same.map(cellOf), tie.opposite.map(cellOf)];
    for (const side of [same, opposite]) for (const cell of side) equal.push(side[0], cell);
    if (same.length > 0 && opposite.length > 0) unequal.push(same[0], opposite[0]);
  }
  const fault = 'it breaks a tie';
  return [
    { cells: Int32Array.from(equal), fault },
    { cells: Int32Array.from(unequal), opposite: true, fault },
  ];
}

/** A printed result no longer has its hidden cells, so they agree with anything. */
function pairsAgree(
  { cells: kinds }: Definition,
  { cells: pairs, opposite }: Checklist['pairs'][0],
  cells: Uint8Array,
): boolean {
  for (let i = 0; i < pairs.length; i += 2) {
    const state = cells[pairs[i]];
    const wanted = opposite && state !== UNKNOWN ? state ^ 1 : state;
    if (cells[pairs[i + 1]] === wanted) continue;
    if (!isBlind(kinds, cells, pairs[i]) && !isBlind(kinds, cells, pairs[i + 1])) return false;
  }
  return true;
}

function isBlind(kinds: Uint8Array, cells: Uint8Array, cell: number): boolean {
  return kinds[cell] === HIDDEN && cells[cell] === UNKNOWN;
}

function keepsCounts(definition: Definition, cells: Uint8Array): boolean {
  return definition.counts.every((count) => {
    const { least, most } = countOf(definition, count, cells);
    return most >= (count.min ?? 0) && least <= (count.max ?? Infinity);
  });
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
  const plane = planeOf(definition);
  if (!plane.isClosed) return plane.bannedRepeats().some((repeat) => repeatsOnPlane(definition, cells, repeat));
  for (let generation = 1; generation < generations; generation++) {
    if (!readsAlike(cells, generation * width * height, width * height)) continue;
    const [first, later] = [0, generation].map((each) => trim(generationOf(definition, cells, each)));
    if (!first.cells.includes(UNKNOWN) && sameShape(first, later)) return true;
  }
  return false;
}

/** Only places where one of the two is in the field need comparing: `bannedRepeats` has compared the background. */
function repeatsOnPlane(definition: Definition, cells: Uint8Array, { generation, dx, dy }: Repeat): boolean {
  const { width, height, generations } = definition;
  const plane = planeOf(definition);
  const isSame = (x: number, y: number, first: number): boolean => {
    const places: [number, number, number][] = [
      [x, y, first],
      [x + dx, y + dy, (first + generation) % generations],
    ];
    const isHidden = (cell: number): boolean => cell !== OUTSIDE && definition.cells[cell] === HIDDEN;
    if (places.some((place) => isHidden(plane.cellAt(...place)))) return true;
    const [state, later] = places.map((place) => plane.stateAt(cells, ...place));
    return state === later && state !== UNKNOWN;
  };
  return plane.phasesAtStart().every((first) => {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) if (!isSame(x, y, first) || !isSame(x - dx, y - dy, first)) return false;
    }
    return true;
  });
}

/** A quick test that a moved copy of generation 0 always passes: from their first on cells, both read the same. */
function readsAlike(cells: Uint8Array, start: number, area: number): boolean {
  let [first, later] = [0, 0];
  while (first < area && cells[first] === OFF) first++;
  while (later < area && cells[start + later] === OFF) later++;
  for (; first < area && later < area; first++, later++) if (cells[first] !== cells[start + later]) return false;
  return true;
}
