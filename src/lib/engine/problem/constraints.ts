/**
 * The rule's demands on a field, as constraints of ten variables: a neighbourhood in reading order, then what its centre
 * becomes. There is one for each neighbourhood that holds a cell of the field, in every generation that has a successor,
 * less those that repeat and those that a loose cell drops.
 */
import { PLACE_MAPS } from '../../life/neighbourhood';
import { preservesRule } from '../../life/rule';
import { SYMMETRY_GROUPS, type Point } from '../../life/transform';
import { cellIndex, isLoose, type Definition } from '../definition';
import { OUTSIDE, planeOf } from '../plane';
import { FIRST_FREE_VARIABLE } from './variables';

export const CONSTRAINT_SIZE = 10;

export interface Constraints {
  constraints: Int32Array;
  /** For each constraint, the cell of the field nearest to its centre. */
  centres: Int32Array;
}

export function listConstraints(definition: Definition, variableOf: Int32Array): Constraints {
  const { width, height, generations, parentsOnly } = definition;
  const write = constraintWriter(definition, variableOf);
  const places = centresOf(definition);
  const constraints = new Int32Array(places.length * generations * CONSTRAINT_SIZE);
  const centres = new Int32Array(places.length * generations);
  let count = 0;
  for (let generation = 0; generation < generations - Number(parentsOnly); generation++) {
    for (let at = 0; at < places.length; at++) {
      const x = places[at][0];
      const y = places[at][1];
      if (!write(x, y, generation, constraints, count * CONSTRAINT_SIZE)) continue;
      centres[count++] = cellIndex(definition, nearest(x, width), nearest(y, height), generation);
    }
  }
  return siftConstraints(definition, constraints, centres.subarray(0, count));
}

/** Leaves out those that always hold and those that repeat. It overwrites the arrays that it is given. */
export function siftConstraints(definition: Definition, constraints: Int32Array, centres: Int32Array): Constraints {
  const isRepeat = repeatFinder(definition);
  let count = 0;
  for (let each = 0; each < centres.length; each++) {
    const start = count * CONSTRAINT_SIZE;
    if (count < each) constraints.copyWithin(start, each * CONSTRAINT_SIZE, (each + 1) * CONSTRAINT_SIZE);
    if (!alwaysHolds(definition, constraints, start) && !isRepeat(constraints, start)) centres[count++] = centres[each];
  }
  return { constraints: constraints.slice(0, count * CONSTRAINT_SIZE), centres: centres.slice(0, count) };
}

/** The field and the ring round it. A tiling folds the ring onto the field, or past its corners if there is a shift. */
function centresOf(definition: Definition): Point[] {
  const { width, height } = definition;
  const plane = planeOf(definition);
  const centres = new Map<number, Point>();
  for (let row = -1; row <= height; row++) {
    for (let column = -1; column <= width; column++) {
      const { x, y } = plane.folded(column, row, 0);
      centres.set(y * 2 ** 22 + x, [x, y]);
    }
  }
  return [...centres.values()];
}

/** The function writes the constraint of one neighbourhood, and says whether its demand stands. */
function constraintWriter(
  definition: Definition,
  variableOf: Int32Array,
): (x: number, y: number, generation: number, constraints: Int32Array, start: number) => boolean {
  const { generations, cells } = definition;
  const plane = planeOf(definition);
  return (x, y, generation, constraints, start) => {
    let seesLoose = false;
    for (let place = 0; place < 9; place++) {
      const column = x + (place % 3) - 1;
      const row = y + ((place / 3) | 0) - 1;
      const cell = plane.cellAt(column, row, generation);
      constraints[start + place] = cell === OUTSIDE ? plane.backgroundAt(column, row, generation) : variableOf[cell];
      seesLoose ||= cell !== OUTSIDE && isLoose(cells[cell]);
    }
    const next = (generation + 1) % generations;
    const place = next === 0 ? plane.movedFrom(x, y) : [x, y];
    const cell = plane.cellAt(place[0], place[1], next);
    constraints[start + 9] = cell === OUTSIDE ? plane.backgroundAt(place[0], place[1], next) : variableOf[cell];
    return cell === OUTSIDE ? !seesLoose : !isLoose(cells[cell]);
  };
}

function nearest(coordinate: number, side: number): number {
  return Math.min(Math.max(coordinate, 0), side - 1);
}

/** In a range even a constant neighbourhood demands something, if its transition may vary. */
function alwaysHolds({ rule, range }: Definition, constraints: Int32Array, start: number): boolean {
  let neighbourhood = 0;
  for (let place = 0; place < 9; place++) {
    if (constraints[start + place] >= FIRST_FREE_VARIABLE) return false;
    neighbourhood = neighbourhood * 2 + constraints[start + place];
  }
  const next = rule.table[neighbourhood];
  return next === constraints[start + 9] && next === (range?.max ?? rule).table[neighbourhood];
}

/** Tells whether a constraint was seen before, as it is or turned by a symmetry that the rule shares. */
function repeatFinder({ symmetry, rule }: Definition): (constraints: Int32Array, start: number) => boolean {
  const turns = SYMMETRY_GROUPS[symmetry].filter((each) => preservesRule(each, rule)).map((each) => PLACE_MAPS[each]);
  const seen = new Map<number, number>();
  return (constraints, start) => {
    // The hash is the same for every turn. Two constraints that merely share it are both kept, which is harmless.
    let hash = Math.imul(constraints[start + 9], 0x2545f491) + Math.imul(constraints[start + 4], 0x9e3779b1);
    for (let place = 0; place < 9; place++) hash += Math.imul(constraints[start + place], constraints[start + place]);
    const earlier = seen.get(hash >> 1);
    if (earlier === undefined) seen.set(hash >> 1, start);
    if (earlier === undefined || constraints[earlier + 9] !== constraints[start + 9]) return false;
    return turns.some((places) => places.every((to, from) => constraints[earlier + to] === constraints[start + from]));
  };
}
