/** Which variable fills which slot of which constraint, and the tables of implications.ts, in flat arrays. */
import {
  implicationTable,
  INDEX_SHIFT,
  perShape,
  shapeKey,
  shapesUnder,
  TEN_SLOTS,
  type Law,
  type Shape,
} from '../problem/implications';
import { CONSTRAINT_SIZE, FIRST_FREE_VARIABLE, type Problem } from '../problem/problem';

export interface Wiring {
  shapes: Shape[];
  /** The tables of the shapes, one after another. */
  table: Int32Array;
  /** The steps of the shapes, one after another, and where those of each constraint begin. */
  steps: Int32Array;
  stepsAt: Uint16Array;
  /** Ten entries per constraint: the variable in each slot, and variable 0 in those that its shape lacks. */
  slots: Int32Array;
  /** Each constraint's code while only the given cells are known. */
  firstCodes: Int32Array;
  /** From `starts[variable]` to the next start: a constraint × 2^USE_SHIFT + where in `steps` the variable's two are. */
  starts: Int32Array;
  uses: Int32Array;
}

/** Past this many shapes a constraint takes the plain ten slots, which is weaker but just as right. Gates add up to 11. */
const MAX_SHAPES = 48;
const STEPS_PER_SHAPE = 32;
export const USE_SHIFT = 11;
export const STEP_BITS = 2047;

export const implicationsOf = perShape(implicationTable);

export function slotOfUse(use: number): number {
  return (use & (STEPS_PER_SHAPE - 1)) >> 1;
}

export function wire({
  constraints,
  variables,
  law,
  gates,
}: Pick<Problem, 'constraints' | 'variables' | 'law' | 'gates'>): Wiring {
  const { shapes, shapeOf } = sortByShape(constraints, law, gates);
  const steps = new Int32Array(shapes.length * STEPS_PER_SHAPE);
  shapes.forEach((shape, index) => steps.set(shape.steps, index * STEPS_PER_SHAPE));
  const offsets = Int32Array.from(shapes, (_, index) => sizeOf(shapes.slice(0, index)));
  const stepsAt = new Uint16Array(shapeOf.length);
  const slots = new Int32Array(constraints.length);
  const firstCodes = new Int32Array(shapeOf.length);
  for (let constraint = 0, start = 0; constraint < shapeOf.length; constraint++, start += CONSTRAINT_SIZE) {
    const shape = shapes[shapeOf[constraint]];
    let code = (offsets[shapeOf[constraint]] << INDEX_SHIFT) + shape.blank;
    for (let place = 0; place < CONSTRAINT_SIZE; place++) {
      const slot = shape.slotOf[place];
      const variable = (slots[start + slot] = constraints[start + place]);
      if (variable < FIRST_FREE_VARIABLE) code += shape.steps[2 * slot + variable];
    }
    firstCodes[constraint] = code;
    stepsAt[constraint] = shapeOf[constraint] * STEPS_PER_SHAPE;
  }
  return {
    shapes,
    table: joinTables(shapes.map(implicationsOf)),
    steps,
    stepsAt,
    slots,
    firstCodes,
    ...listUses(slots, stepsAt, variables),
  };
}

/** Puts a table for each shape one after another, so that a code's index finds its entry. */
export function joinTables(parts: Int32Array[]): Int32Array {
  const table = new Int32Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    table.set(part, offset);
    offset += part.length;
  }
  return table;
}

function sizeOf(shapes: Shape[]): number {
  return shapes.reduce((sum, { size }) => sum + size, 0);
}

/** Constraints in which the same places share a variable have one shape. */
function sortByShape(constraints: Int32Array, law: Law, gates: Law[]): { shapes: Shape[]; shapeOf: Uint8Array } {
  const shapeFor = shapesUnder(law);
  const shapes = [shapeFor(TEN_SLOTS)];
  const numbers = new Map([[shapeKey(TEN_SLOTS), 0]]);
  const shapeOf = new Uint8Array(constraints.length / CONSTRAINT_SIZE);
  const slotOf = [...TEN_SLOTS];
  const firstGate = shapeOf.length - gates.length;
  for (let constraint = 0; constraint < firstGate; constraint++) {
    shareSlots(constraints, constraint * CONSTRAINT_SIZE, slotOf);
    const key = shapeKey(slotOf);
    if (!numbers.has(key) && shapes.length < MAX_SHAPES) numbers.set(key, shapes.push(shapeFor(slotOf)) - 1);
    shapeOf[constraint] = numbers.get(key) ?? 0;
  }
  const ofGate = new Map([...new Set(gates)].map((each) => [each, shapes.push(shapesUnder(each)(TEN_SLOTS)) - 1]));
  gates.forEach((each, gate) => (shapeOf[firstGate + gate] = ofGate.get(each)!));
  return { shapes, shapeOf };
}

function shareSlots(constraints: Int32Array, start: number, slotOf: number[]): void {
  for (let place = 0, used = 0; place < CONSTRAINT_SIZE; place++) {
    const variable = constraints[start + place];
    let first = variable < FIRST_FREE_VARIABLE ? place : 0;
    while (constraints[start + first] !== variable) first++;
    slotOf[place] = first < place ? slotOf[first] : used++;
  }
}

function listUses(slots: Int32Array, stepsAt: Uint16Array, variables: number): Pick<Wiring, 'starts' | 'uses'> {
  const starts = new Int32Array(variables + 1);
  for (let i = 0; i < slots.length; i++) if (slots[i] >= FIRST_FREE_VARIABLE) starts[slots[i] + 1]++;
  for (let variable = 0; variable < variables; variable++) starts[variable + 1] += starts[variable];
  const uses = new Int32Array(starts[variables]);
  const next = starts.slice();
  for (let constraint = 0, i = 0; constraint < stepsAt.length; constraint++) {
    for (let slot = 0; slot < CONSTRAINT_SIZE; slot++, i++) {
      if (slots[i] >= FIRST_FREE_VARIABLE)
        uses[next[slots[i]]++] = (constraint << USE_SHIFT) + stepsAt[constraint] + 2 * slot;
    }
  }
  return { starts, uses };
}
