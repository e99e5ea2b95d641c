/** What limits, counts and minimising see of a result. `cells` holds every generation, and a partial's may be unknown. */
import { population, UNKNOWN, type Pattern } from '../../life/pattern';
import {
  cellPlace,
  countedGenerations,
  countedPositions,
  HIDDEN,
  OFF,
  ON,
  type Count,
  type Definition,
} from '../definition';
import { planeOf } from '../plane';

/** Generation 0, with the cells on that count as on: those that are not hidden and differ from the background. */
export function liveCells(definition: Definition, cells: Uint8Array): Pattern {
  const { width, height } = definition;
  const first = cells.subarray(0, width * height);
  const live = planeOf(definition).isClosed ? first : first.map((_, cell) => liveState(definition, cells, cell));
  return { x: 0, y: 0, width, height, cells: live };
}

export function livePopulation(definition: Definition, cells: Uint8Array): number {
  return population(liveCells(definition, cells));
}

/** The cells as a result shows them, with the hidden ones unknown. */
export function shownCells(definition: Definition, cells: Uint8Array): Uint8Array {
  if (planeOf(definition).isClosed) return cells;
  return cells.map((state, cell) => (definition.cells[cell] === HIDDEN ? UNKNOWN : state));
}

/** The least and the most that a count can come to. They differ only for a partial. */
export function countOf(definition: Definition, count: Count, cells: Uint8Array): { least: number; most: number } {
  const area = definition.width * definition.height;
  const generations = countedGenerations(definition, count);
  const tally = { least: 0, most: 0 };
  const add = (state: number): void => {
    tally.least += Number(state === ON);
    tally.most += Number(state !== OFF);
  };
  for (const position of countedPositions(definition, count)) {
    const shown = generations.map((each) => each * area + position).filter((cell) => definition.cells[cell] !== HIDDEN);
    const states = shown.map((cell) => cells[cell]);
    if (count.of === 'on') for (const cell of shown) add(liveState(definition, cells, cell));
    else if (count.of === 'everOn') add(isEverOn(shown.map((cell) => liveState(definition, cells, cell))));
    else if (count.of === 'changes') add(changes(states));
    else if (shown.length === generations.length) add(hasFullPeriod(states));
  }
  return tally;
}

export function liveState(definition: Definition, cells: Uint8Array, cell: number): number {
  if (definition.cells[cell] === HIDDEN) return OFF;
  const { x, y, generation } = cellPlace(definition, cell);
  return cells[cell] === UNKNOWN ? UNKNOWN : cells[cell] ^ planeOf(definition).backgroundAt(x, y, generation);
}

function isEverOn(states: number[]): number {
  if (states.includes(ON)) return ON;
  return states.includes(UNKNOWN) ? UNKNOWN : OFF;
}

function changes(states: number[]): number {
  if (states.includes(OFF) && states.includes(ON)) return ON;
  return states.includes(UNKNOWN) ? UNKNOWN : OFF;
}

function hasFullPeriod(states: number[]): number {
  if (states.includes(UNKNOWN)) return UNKNOWN;
  const repeats = (period: number): boolean =>
    states.every((state, at) => state === states[(at + period) % states.length]);
  return Number(!states.some((_, period) => period > 0 && repeats(period)));
}
