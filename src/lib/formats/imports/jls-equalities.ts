/**
 * JavaLifeSearch's periods and frozen cells, each in the plainest form that a definition has for it: a frozen position,
 * else a period, else ties. An unset cell is equal to nothing there, so it is left out.
 */
import { BLANK, cellPlace, FROZEN, isLoose, OFF, ON, type Definition } from '../../engine/definition';
import { OUTSIDE, Plane } from '../../engine/plane';
import { PERIOD_CHARACTERS } from '../search/definition';
import { inexpressible } from './common';
import type { Field } from './jls-field';

/** Returns whether a blank cell is held to a given one, which JavaLifeSearch itself fails to do. */
export function addEqualities(definition: Definition, field: Field): boolean {
  const { width, height, generations } = definition;
  const plane = new Plane(definition);
  const equalCells: number[][] = [];
  for (let position = 0; position < width * height; position++) {
    const stack = Array.from({ length: generations }, (_, generation) => generation * width * height + position);
    const isFrozen = stack.slice(1).every((cell) => field.frozen[cell]) && stack.some((cell) => field.frozen[cell]);
    const period = isFrozen ? 1 : field.periods[position];
    const phases = period < generations ? phasesOf(stack, period) : [];
    const isStated = phases.length > 0 && statePeriod(definition, stack, period);
    const pairs = stack
      .filter((cell) => field.frozen[cell])
      .map((cell) => [cell, predecessor(definition, plane, cell)])
      .filter(([, before]) => before !== OUTSIDE && !(period === 1 && stack.includes(before)));
    for (const cells of isStated ? pairs : [...phases, ...pairs]) tie(definition, cells);
    equalCells.push(...phases, ...pairs);
  }
  const kinds = equalCells.map((cells) => cells.map((cell) => field.kinds[cell]));
  const torn = kinds.findIndex((each) => each.includes(ON) && each.includes(OFF));
  if (torn >= 0) {
    const { x, y } = cellPlace(definition, equalCells[torn][0]);
    throw inexpressible(
      `a cell that is both on and off: column ${x - field.rim.x}, row ${y - field.rim.y} is drawn against its period, or against being frozen`,
    );
  }
  return kinds.some(
    (each) => each.some((kind) => kind < BLANK) && each.some((kind) => kind >= BLANK && !isLoose(kind)),
  );
}

function phasesOf(stack: number[], period: number): number[][] {
  return Array.from({ length: period }, (_, phase) => stack.filter((_, generation) => generation % period === phase));
}

/** Gives the position its period. Returns false if only ties can say it. */
function statePeriod(definition: Definition, stack: number[], period: number): boolean {
  const { cells, width, height, generations, parentsOnly } = definition;
  if (stack.some((cell) => isLoose(cells[cell]))) return false;
  // Freezing makes unchecked cells checked, which they are anyway if they equal one that is.
  if (period === 1 && stack.some((cell) => cells[cell] <= BLANK)) {
    for (const cell of stack) if (cells[cell] >= BLANK) cells[cell] = FROZEN;
    return true;
  }
  if (period >= PERIOD_CHARACTERS.length || (!parentsOnly && generations % period !== 0)) return false;
  (definition.periods ??= new Uint8Array(width * height))[stack[0]] = period;
  return true;
}

/** For generation 0 the generation before is the last, where the motion takes the cell. */
function predecessor(definition: Definition, plane: Plane, cell: number): number {
  const { x, y, generation } = cellPlace(definition, cell);
  if (generation > 0) return plane.cellAt(x, y, generation - 1);
  return definition.parentsOnly ? OUTSIDE : plane.cellAt(...plane.moved(x, y), definition.generations - 1);
}

function tie(definition: Definition, cells: number[]): void {
  const same = cells.filter((cell) => !isLoose(definition.cells[cell])).map((cell) => cellPlace(definition, cell));
  if (same.length > 1) definition.ties.push({ same, opposite: [] });
}
