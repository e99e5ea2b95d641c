/** A pattern of any number of states, as a tree for each plane of bits (life/states.ts). */
import { emptyPattern, type Pattern } from '../life/pattern';
import { bitsOf, holdsStates, planeCount, worthOf, type States } from '../life/states';
import { treeOf } from './builder';
import { united, without } from './edit';
import { extentOf } from './measure';
import { forEachRun } from './runs';
import type { Store } from './store';
import { boxOf, emptyTree, type Area, type Tree } from './tree';

export interface Cells {
  /** The cells that count in the population. */
  tree: Tree;
  /** The further planes. Those that are left out are empty. */
  marks?: Tree[];
}

export const planesOf = ({ tree, marks = [] }: Cells): Tree[] => [tree, ...marks];

export const fromPlanes = ([tree, ...marks]: Tree[]): Cells => ({ tree, marks: marks.length > 0 ? marks : undefined });

export const mapPlanes = (cells: Cells, change: (tree: Tree) => Tree): Cells =>
  fromPlanes(planesOf(cells).map((tree) => change(tree)));

export const hasMarks = ({ marks = [] }: Cells): boolean => marks.some(({ node }) => node !== 0);

export function allPlanesOf(cells: Cells, states: States | undefined): Tree[] {
  const planes = planesOf(cells);
  return Array.from({ length: planeCount(states) }, (_, plane) => planes[plane] ?? emptyTree());
}

/** The smallest box round the cells that are not in state 0. */
export function fullExtentOf(store: Store, cells: Cells): Area {
  if (!hasMarks(cells)) return extentOf(store, cells.tree);
  const areas = planesOf(cells).flatMap((tree) => (tree.node === 0 ? [] : extentOf(store, tree)));
  const least = (places: bigint[]): bigint => places.reduce((a, b) => (b < a ? b : a));
  const [x, y] = [least(areas.map(({ x }) => x)), least(areas.map(({ y }) => y))];
  const [right, bottom] = [least(areas.map((a) => -a.x - a.width)), least(areas.map((a) => -a.y - a.height))];
  return { x, y, width: -right - x, height: -bottom - y };
}

/** The states of an area, a byte each. */
export function statesIn(store: Store, cells: Cells, states: States | undefined, area: Area): Pattern {
  const box = boxOf(area);
  const pattern = emptyPattern(box.width, box.height, box.x, box.y);
  planesOf(cells).forEach((tree, plane) => {
    const worth = worthOf(plane, states);
    forEachRun(store, tree, area, (x, y, length) => {
      for (let at = y * box.width + x, end = at + length; at < end; at++) pattern.cells[at] += worth;
    });
  });
  return pattern;
}

export function cellsOfStates(store: Store, pattern: Pattern, states: States | undefined): Cells {
  const planeOf = (_: unknown, plane: number): Tree =>
    treeOf(store, { ...pattern, cells: pattern.cells.map((state) => (bitsOf(state, states) >> plane) & 1) });
  return fromPlanes(Array.from({ length: planeCount(states) }, planeOf));
}

/** Visits the cells that are not in state 0, one by one in reading order, with places counted from the area's corner. */
export function forEachState(
  store: Store,
  cells: Cells,
  states: States | undefined,
  area: Area,
  visit: (x: number, y: number, state: number) => void,
): void {
  const lists = planesOf(cells).map((tree, plane) => {
    const places: number[] = [];
    forEachRun(store, tree, area, (x, y, length) => {
      for (let i = 0; i < length; i++) places.push(y, x + i);
    });
    places.push(Infinity, Infinity);
    return { places, at: 0, worth: worthOf(plane, states) };
  });
  for (;;) {
    let [y, x, state] = [Infinity, Infinity, 0];
    for (const { places, at } of lists) {
      if (places[at] < y || (places[at] === y && places[at + 1] < x)) [y, x] = [places[at], places[at + 1]];
    }
    if (y === Infinity) return;
    for (const list of lists) {
      if (list.places[list.at] !== y || list.places[list.at + 1] !== x) continue;
      state += list.worth;
      list.at += 2;
    }
    visit(x, y, state);
  }
}

/** Wherever the upper pattern is not in state 0, it takes the place of the lower. */
export function overlaid(store: Store, lower: Cells, upper: Cells, states: States | undefined): Cells {
  if (!states) return { tree: united(store, lower.tree, upper.tree) };
  const [below, above] = [allPlanesOf(lower, states), allPlanesOf(upper, states)];
  const covered = unionOfPlanes(store, above);
  return fromPlanes(below.map((tree, plane) => united(store, without(store, tree, covered), above[plane])));
}

/** The pattern under a rule with other states. If that has no room for its marks, only the on cells are left. */
export function converted(store: Store, cells: Cells, from: States | undefined, to: States | undefined): Cells {
  const { tree, marks } = cells;
  if (!from || !hasMarks(cells)) return fromPlanes([tree]);
  if (holdsStates(to, from)) return { tree, marks };
  return fromPlanes([from.family === 'Generations' ? without(store, tree, unionOfPlanes(store, marks!)) : tree]);
}

/** Whether a History or Super pattern has cells of state 6, the only marks that change how it evolves. */
export function hasWalls(store: Store, { tree, marks = [] }: Cells, states: States | undefined): boolean {
  if (states?.family === 'Generations' || marks.length < 2) return false;
  const [twos, fours, ...higher] = marks;
  const others = unionOfPlanes(store, [tree, without(store, twos, fours), ...higher]);
  return without(store, twos, others).node !== 0;
}

function unionOfPlanes(store: Store, planes: Tree[]): Tree {
  return planes.reduce((all, tree) => united(store, all, tree));
}
