/**
 * A definition compiled for the engines: variables (variables.ts), the rule's constraints on them (constraints.ts), gates
 * that derive more (gates.ts), and bounds on sums (sums.ts). Variable 0 is always off and variable 1 always on, so the
 * variable of a given cell, or of a place outside the field, is its state.
 */
import { InputError } from '../../life/errors';
import { ON, UNKNOWN } from '../../life/pattern';
import type { Distinction } from '../../objects/distinct';
import { cellPlace, type Definition } from '../definition';
import { distinctionIn, objectiveOf, type Goal } from '../goal';
import { planeOf } from '../plane';
import { boxedGenerations } from '../results/objective';
import { CONSTRAINT_SIZE, listConstraints, type Constraints } from './constraints';
import { Gates } from './gates';
import { EITHER, type Law } from './implications';
import { Measures, type Sum } from './sums';
import { FIRST_FREE_VARIABLE, mergeCells, ROLE } from './variables';

export { CONSTRAINT_SIZE, FIRST_FREE_VARIABLE, ROLE };

/** The engines keep a constraint's number in 20 bits. */
const MAX_CONSTRAINTS = 2 ** 20;

export interface Problem extends Constraints {
  definition: Definition;
  /** How many variables there are: the two constants, those of cells, and from `firstDerived` on the gates' outputs. */
  variables: number;
  firstDerived: number;
  variableOf: Int32Array;
  /** For each variable: one of its cells or -1, its role, and its state in the background, which is the one to try first. */
  cellOf: Int32Array;
  roles: Uint8Array;
  rest: Uint8Array;
  /** For each cell of generation 0, the variable that says that it counts as on. */
  liveOf: Int32Array;
  /** For each position, the variable that it adds to what is minimised, if that is not the population. */
  objective?: number[];
  /** Only one solution is needed for each object, or for each rotor. */
  distinction?: Distinction;
  /** What the constraints obey. The last of them are gates, and obey these instead. */
  law: Law;
  gates: Law[];
  sums: Sum[];
  /** A cell that would have to be both on and off. Then there is no solution. */
  contradiction?: number;
}

export function compile(definition: Definition, goal: Goal = 'list'): Problem {
  const { variableOf, cellOf, roles, twins, contradiction } = mergeCells(definition);
  const gates = new Gates(cellOf.length);
  for (const [variable, twin] of twins) gates.oppose(variable, twin);
  const measures = new Measures(definition, variableOf, gates);
  const liveOf = new Int32Array(definition.width * definition.height).map((_, cell) => measures.live(cell));
  const sums = definition.counts.map((count) => measures.sumOf(count));
  const objective = objectiveFor(definition, goal, measures);
  const { variables } = gates;
  const own = listConstraints(definition, variableOf);
  const count = own.centres.length + gates.laws.length;
  if (count > MAX_CONSTRAINTS)
    throw new InputError(`this search has ${count} constraints, past the limit of ${MAX_CONSTRAINTS}`);
  const allCells = extended(cellOf, variables).fill(-1, cellOf.length);
  return {
    definition,
    variables,
    firstDerived: cellOf.length,
    variableOf,
    cellOf: allCells,
    roles: Uint8Array.from(extended(roles, variables)),
    rest: restOf(definition, allCells),
    liveOf,
    objective,
    distinction: distinctionIn(goal),
    ...withGates(own, gates, allCells),
    law: lawOf(definition),
    gates: gates.laws,
    sums,
    contradiction,
  };
}

/** The variable at a place on the plane, inside the field or not. */
export function variableAt({ definition, variableOf }: Problem, x: number, y: number, generation: number): number {
  const plane = planeOf(definition);
  return variableOf[plane.cellAt(x, y, generation)] ?? plane.backgroundAt(x, y, generation);
}

/** The state of every cell, from the state of every variable. */
export function cellsOf(
  { variableOf }: Problem,
  values: Uint8Array,
  cells: Uint8Array = new Uint8Array(variableOf.length),
): Uint8Array {
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = values[variableOf[cell]];
  return cells;
}

/** The variables that tell results apart. */
export function shownVariables({ roles }: Problem): number[] {
  return [...roles.keys()].filter((variable) => roles[variable] === ROLE.shown);
}

function objectiveFor(definition: Definition, goal: Goal, measures: Measures): number[] | undefined {
  if (objectiveOf(goal) === 'rotor') return measures.rotor();
  return objectiveOf(goal) === 'box' ? measures.boxed(boxedGenerations(definition)) : undefined;
}

/** In a range, a neighbourhood whose transition may vary allows either successor. */
function lawOf({ rule, range }: Definition): Law {
  return range ? { table: rule.table.map((next, each) => (next === range.max.table[each] ? next : EITHER)) } : rule;
}

function restOf(definition: Definition, cellOf: Int32Array): Uint8Array {
  const plane = planeOf(definition);
  const rest = new Uint8Array(cellOf.length);
  for (let variable = FIRST_FREE_VARIABLE; !plane.isEmpty && cellOf[variable] >= 0; variable++) {
    const { x, y, generation } = cellPlace(definition, cellOf[variable]);
    rest[variable] = plane.backgroundAt(x, y, generation);
  }
  return rest;
}

/** A gate's centre is a cell of one of its inputs. */
function withGates(own: Constraints, { constraints: added, laws }: Gates, cellOf: Int32Array): Constraints {
  if (laws.length === 0) return own;
  const constraints = extended(own.constraints, own.constraints.length + added.length);
  const centres = extended(own.centres, own.centres.length + laws.length);
  constraints.set(added, own.constraints.length);
  centres.set(
    laws.map((_, gate) =>
      Math.max(cellOf[added[gate * CONSTRAINT_SIZE]], cellOf[added[gate * CONSTRAINT_SIZE + 1]], 0),
    ),
    own.centres.length,
  );
  return { constraints, centres };
}

function extended(values: ArrayLike<number>, length: number): Int32Array {
  const longer = new Int32Array(length);
  longer.set(values);
  return longer;
}

/** The values before anything is decided. */
export function unknownValues({ variables }: Problem): Uint8Array {
  const values = new Uint8Array(variables).fill(UNKNOWN, FIRST_FREE_VARIABLE);
  values[ON] = ON;
  return values;
}
