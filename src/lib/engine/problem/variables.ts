/**
 * Which cells share a variable. The symmetry, frozen positions, periods and ties join cells in a union-find, in which each
 * cell also knows whether it is the opposite of its parent. A class with a given cell is constant. Any other gets one
 * variable, and a twin for the cells that are opposite, if it has some.
 */
import { SYMMETRY_GROUPS, transformCell } from '../../life/transform';
import {
  cellIndex,
  FROZEN,
  givenState,
  hasUncheckedCells,
  HIDDEN,
  isLoose,
  OFF,
  ON,
  UNCHECKED,
  type CellPlace,
  type Definition,
} from '../definition';
import { OUTSIDE, planeOf } from '../plane';

export const FIRST_FREE_VARIABLE = 2;

/**
 * What a variable is to a result. Results differ in the shown ones, and one state of the hidden ones must work. Unchecked
 * ones are never branched on. A derived one is a gate's output. Of its cells' roles, a variable takes the greatest.
 */
export const ROLE = { derived: 0, unchecked: 1, hidden: 2, shown: 3 } as const;

export interface Variables {
  variableOf: Int32Array;
  /** For each variable, a cell that has its role, and that role. */
  cellOf: number[];
  roles: number[];
  twins: [variable: number, twin: number][];
  /** A cell that would have to be both on and off. Then there is no solution. */
  contradiction?: number;
}

export function mergeCells(definition: Definition): Variables {
  const { cells } = definition;
  const classes = new Classes(cells.length);
  for (const join of [joinImages, joinPhases, joinTies]) join(definition, classes);
  // By signed root: the variable of the cells that have it.
  const variableAt = constantsOf(definition, classes);
  const made: Variables = { variableOf: new Int32Array(cells.length), cellOf: [-1, -1], roles: [0, 0], twins: [] };
  const { variableOf, cellOf, roles, twins } = made;
  // In a partial nothing is tried on a hidden cell, since what that forced would pass for certain.
  const hidden = hasUncheckedCells(definition) ? ROLE.unchecked : ROLE.hidden;
  for (let cell = 0; cell < cells.length; cell++) {
    const root = classes.find(cell);
    if (variableAt[root] < 0) {
      variableAt[root] = cellOf.push(cell) - 1;
      roles.push(ROLE.derived);
      if (variableAt[root ^ 1] >= 0) twins.push([variableAt[root ^ 1], variableAt[root]]);
    }
    const variable = (variableOf[cell] = variableAt[root]);
    const role = cells[cell] === UNCHECKED ? ROLE.unchecked : cells[cell] === HIDDEN ? hidden : ROLE.shown;
    if (variable >= FIRST_FREE_VARIABLE && role > roles[variable]) [roles[variable], cellOf[variable]] = [role, cell];
  }
  return { ...made, contradiction: classes.contradiction };
}

/** A signed cell is twice its number, plus 1 for its opposite. */
class Classes {
  contradiction: number | undefined;
  private readonly parents: Int32Array;

  constructor(cells: number) {
    this.parents = new Int32Array(cells);
    for (let cell = 0; cell < cells; cell++) this.parents[cell] = 2 * cell;
  }

  /** The signed root that the cell is equal to. */
  find(cell: number): number {
    const { parents } = this;
    let signed = 2 * cell;
    while (parents[signed >> 1] >> 1 !== signed >> 1) {
      const parent = parents[signed >> 1];
      parents[signed >> 1] = parents[parent >> 1] ^ (parent & 1);
      signed = parents[signed >> 1] ^ (signed & 1);
    }
    return signed;
  }

  join(first: number, second: number, opposite = false): void {
    const root = this.find(first);
    const other = this.find(second) ^ Number(opposite);
    if (root >> 1 !== other >> 1) this.parents[other >> 1] = root ^ (other & 1);
    else if (root !== other) this.contradiction ??= second;
  }
}

function joinImages({ width, height, symmetry, cells }: Definition, classes: Classes): void {
  const area = width * height;
  for (const transform of SYMMETRY_GROUPS[symmetry].slice(1)) {
    for (let position = 0; position < area; position++) {
      const image = transformCell(transform, position % width, Math.floor(position / width), width, height);
      const offset = image[1] * width + image[0] - position;
      for (let cell = position; offset > 0 && cell < cells.length; cell += area) classes.join(cell, cell + offset);
    }
  }
}

/** A frozen position has period 1. */
function joinPhases({ width, height, cells, periods }: Definition, classes: Classes): void {
  const area = width * height;
  const frozen = new Uint8Array(area);
  for (let cell = cells.indexOf(FROZEN); cell >= 0; cell = cells.indexOf(FROZEN, cell + 1)) frozen[cell % area] = 1;
  for (let position = 0; position < area; position++) {
    const stride = (frozen[position] || (periods?.[position] ?? 0)) * area;
    for (let cell = position; stride > 0 && cell + stride < cells.length; cell += area)
      classes.join(cell, cell + stride);
  }
}

function joinTies(definition: Definition, classes: Classes): void {
  const cellOf = ({ x, y, generation }: CellPlace): number => cellIndex(definition, x, y, generation);
  for (const { same, opposite } of definition.ties) {
    for (const place of same) classes.join(cellOf(same[0]), cellOf(place));
    for (const place of opposite) classes.join(cellOf(same[0] ?? opposite[0]), cellOf(place), same.length > 0);
  }
}

/** The state of each signed root that is given, and -1 for the others. Off cells go first, so that an on one is blamed. */
function constantsOf(definition: Definition, classes: Classes): Int32Array {
  const states = new Int32Array(2 * definition.cells.length).fill(-1);
  const given = definition.cells.map(givenState);
  const fix = (cell: number, state: number): void => {
    const root = classes.find(cell);
    if (states[root] < 0) [states[root], states[root ^ 1]] = [state, state ^ 1];
    else if (states[root] !== state) classes.contradiction ??= cell;
  };
  for (const [cell, state] of outOfReach(definition)) fix(cell, state);
  for (const state of [OFF, ON]) {
    for (let cell = given.indexOf(state); cell >= 0; cell = given.indexOf(state, cell + 1)) fix(cell, state);
  }
  return states;
}

/** The cells of generation 0 that the motion takes to where the field has no neighbour. They are the background's. */
function* outOfReach(definition: Definition): Generator<[cell: number, state: number]> {
  const { width, height, cells, motion, parentsOnly } = definition;
  if (parentsOnly || (motion.dx === 0 && motion.dy === 0)) return;
  const plane = planeOf(definition);
  for (let cell = 0; cell < width * height; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const [column, row] = plane.moved(x, y);
    let reached = isLoose(cells[cell]);
    for (let place = 0; place < 9 && !reached; place++) {
      reached = plane.cellAt(column + (place % 3) - 1, row + Math.floor(place / 3) - 1, 0) !== OUTSIDE;
    }
    if (!reached) yield [cell, plane.backgroundAt(x, y, 0)];
  }
}
