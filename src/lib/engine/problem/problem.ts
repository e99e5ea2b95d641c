/**
 * A definition compiled for the engines. Cells that symmetry or freezing make equal become one variable. Variable 0 is
 * always off and variable 1 always on, so a given cell's variable is its state, and the plane outside is variable 0.
 *
 * A constraint is ten variables: a neighbourhood in reading order, then what its centre becomes. There is one for
 * every cell of the field and of the ring round it, in every generation that has a successor, less repeats.
 */
import { PLACE_MAPS } from '../../life/neighbourhood';
import { preservesRule } from '../../life/rule';
import { inverse, SYMMETRY_GROUPS, transformCell } from '../../life/transform';
import {
  cellCount,
  cellIndex,
  cellPlace,
  FROZEN,
  inField,
  OFF,
  ON,
  UNCHECKED,
  type CellPlace,
  type Definition,
} from '../definition';

export const FIRST_FREE_VARIABLE = 2;
export const CONSTRAINT_SIZE = 10;

export interface Problem {
  definition: Definition;
  /** How many variables there are, the two constants included. */
  variables: number;
  variableOf: Int32Array;
  /** One cell of each free variable. */
  cellOf: Int32Array;
  /** 1 for a free variable with a cell that is not unchecked. */
  checked: Uint8Array;
  constraints: Int32Array;
  /** For each constraint, the cell of the field nearest to its centre. */
  centres: Int32Array;
  /** A given cell that contradicts the symmetry, a frozen position or the motion. Then there is no solution. */
  contradiction?: number;
}

export function compile(definition: Definition): Problem {
  const variables = mergeCells(definition);
  return { definition, ...variables, ...listConstraints(definition, variables.variableOf) };
}

/** The variable at a place on the plane, inside the field or not. */
export function variableAt({ definition, variableOf }: Placed, x: number, y: number, generation: number): number {
  return inField(definition, x, y) ? variableOf[cellIndex(definition, x, y, generation)] : OFF;
}

/** The state of every cell, from the state of every variable. */
export function cellsOf({ variableOf }: Problem, values: Uint8Array): Uint8Array {
  const cells = new Uint8Array(variableOf.length);
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = values[variableOf[cell]];
  return cells;
}

type Placed = Pick<Problem, 'definition' | 'variableOf'>;
type Variables = Pick<Problem, 'variables' | 'variableOf' | 'cellOf' | 'checked' | 'contradiction'>;

function mergeCells(definition: Definition): Variables {
  const { cells } = definition;
  const variableOf = new Int32Array(cells.length).fill(-1);
  const frozen = frozenPositions(definition);
  const cellOf = [-1, -1];
  const checked = [0, 0];
  let contradiction: number | undefined;
  for (let cell = 0; cell < cells.length; cell++) {
    if (variableOf[cell] >= 0) continue;
    const tied = tiedCells(definition, frozen, cell);
    const on = tied.find((each) => cells[each] === ON);
    const off = tied.some((each) => cells[each] === OFF || movesOutOfReach(definition, cellPlace(definition, each)));
    if (off) contradiction ??= on;
    const variable = off ? OFF : on === undefined ? cellOf.length : ON;
    if (variable >= FIRST_FREE_VARIABLE) {
      cellOf.push(cell);
      checked.push(Number(tied.some((each) => cells[each] !== UNCHECKED)));
    }
    for (const each of tied) variableOf[each] = variable;
  }
  const variables = cellOf.length;
  return { variables, variableOf, cellOf: Int32Array.from(cellOf), checked: Uint8Array.from(checked), contradiction };
}

function frozenPositions(definition: Definition): Uint8Array {
  const frozen = new Uint8Array(definition.width * definition.height);
  definition.cells.forEach((kind, cell) => (frozen[cell % frozen.length] |= Number(kind === FROZEN)));
  return frozen;
}

/** The cell's images under the symmetry: in its generation, or in all of them if one of the images is frozen. */
function tiedCells(definition: Definition, frozen: Uint8Array, cell: number): number[] {
  const { width, height, symmetry } = definition;
  const { x, y } = cellPlace(definition, cell);
  const positions = SYMMETRY_GROUPS[symmetry].map((transform) => {
    const image = transformCell(transform, x, y, width, height);
    return image[1] * width + image[0];
  });
  if (!positions.some((position) => frozen[position])) return positions.map((each) => each + cell - (y * width + x));
  const tied: number[] = [];
  for (let plane = 0; plane < cellCount(definition); plane += frozen.length) {
    for (const position of positions) tied.push(plane + position);
  }
  return tied;
}

/** Whether the motion takes this cell of generation 0 to where nothing in the field can give birth. */
function movesOutOfReach({ width, height, motion, parentsOnly }: Definition, { x, y, generation }: CellPlace): boolean {
  if (generation > 0 || parentsOnly) return false;
  const image = transformCell(motion.transform, x, y, width, height);
  const column = image[0] + motion.dx;
  const row = image[1] + motion.dy;
  return column < -1 || row < -1 || column > width || row > height;
}

function listConstraints(definition: Definition, variableOf: Int32Array): Pick<Problem, 'constraints' | 'centres'> {
  const { width, height, generations, parentsOnly } = definition;
  const placed = { definition, variableOf };
  const isRepeat = repeatFinder(definition);
  const most = (width + 2) * (height + 2) * generations;
  const constraints = new Int32Array(most * CONSTRAINT_SIZE);
  const centres = new Int32Array(most);
  let count = 0;
  for (let generation = 0; generation < generations - Number(parentsOnly); generation++) {
    for (let y = -1; y <= height; y++) {
      for (let x = -1; x <= width; x++) {
        const start = count * CONSTRAINT_SIZE;
        for (let place = 0; place < 9; place++) {
          constraints[start + place] = variableAt(placed, x + (place % 3) - 1, y + ((place / 3) | 0) - 1, generation);
        }
        constraints[start + 9] = successorOf(placed, x, y, generation);
        if (alwaysHolds(definition, constraints, start) || isRepeat(constraints, start)) continue;
        centres[count++] = cellIndex(definition, nearest(x, width), nearest(y, height), generation);
      }
    }
  }
  return { constraints: constraints.slice(0, count * CONSTRAINT_SIZE), centres: centres.slice(0, count) };
}

function nearest(coordinate: number, side: number): number {
  return Math.min(Math.max(coordinate, 0), side - 1);
}

function successorOf(placed: Placed, x: number, y: number, generation: number): number {
  const { width, height, generations, motion } = placed.definition;
  if (generation + 1 < generations) return variableAt(placed, x, y, generation + 1);
  const source = transformCell(inverse(motion.transform), x - motion.dx, y - motion.dy, width, height);
  const reachable = Math.abs(motion.dx) <= width && Math.abs(motion.dy) <= height;
  return reachable ? variableAt(placed, source[0], source[1], 0) : OFF;
}

function alwaysHolds({ rule }: Definition, constraints: Int32Array, start: number): boolean {
  let neighbourhood = 0;
  for (let place = 0; place < 9; place++) {
    if (constraints[start + place] >= FIRST_FREE_VARIABLE) return false;
    neighbourhood = neighbourhood * 2 + constraints[start + place];
  }
  return rule.table[neighbourhood] === constraints[start + 9];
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
