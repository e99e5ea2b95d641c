/**
 * When a search for rotors may skip the other stators of a solution: the solutions in which just the same cells change,
 * in just the same way. The solution's whole rotor must have been reported as that of one object. Another stator might
 * then still fall apart into objects with smaller rotors, so one of two things must hold too:
 *
 * - The rotor holds together by itself, whatever the stator.
 * - Every part of a solution is a solution, so that those smaller objects are found by themselves.
 */
import { countBits } from '../../life/bits';
import { CENTRE } from '../../life/neighbourhood';
import type { Rule } from '../../life/rule';
import type { Periodic } from '../../objects/periodic';
import { Rotor } from '../../objects/rotor';
import type { Definition } from '../definition';
import { supportFor, supports, type Support } from '../features';

/** The field shows a whole period in place, under one rule. Skipped solutions need not be solutions, so no demand matters. */
export const STATORS: Support = {
  ...supportFor('anisotropicRule', 'symmetry', 'subperiods', 'offCells', 'onCells', 'frozenCells'),
  ...supportFor('onInColumn', 'onInRow', 'maxCells', 'maxCellsPerColumn', 'maxColumnWidth', 'nearColumns'),
  ...supportFor('periods', 'ties', 'counts'),
};

const PARTS_ARE_SOLUTIONS: Support = {
  ...supportFor('anisotropicRule', 'subperiods', 'offCells', 'frozenCells'),
  ...supportFor('maxCells', 'maxCellsPerColumn', 'maxColumnWidth'),
};

/** For a solution whose whole rotor has been reported. */
export function standsForItsStators(definition: Definition, solution: Periodic): boolean {
  return supports(PARTS_ARE_SOLUTIONS, definition) || holdsTogether(solution);
}

/** No split parts cells that touch, a cell from itself a generation on, or a birth from a parent that it needs. */
function holdsTogether({ phases, rule }: Periodic): boolean {
  const period = phases.length;
  const onCells = new Set<string>();
  for (const { x, y, states } of new Rotor(phases).cells) {
    states.forEach((state, phase) => state && onCells.add(`${x} ${y} ${phase}`));
  }
  const isOn = (x: number, y: number, phase: number): boolean => onCells.has(`${x} ${y} ${phase % period}`);
  const left = new Set(onCells);
  const needsParents = needsEveryParent(rule);
  const reached = [...left].slice(0, 1);
  left.delete(reached[0]);
  for (const cell of reached) {
    const [x, y, phase] = cell.split(' ').map(Number);
    const reach = (column: number, row: number, other: number): void => {
      const name = `${column} ${row} ${other % period}`;
      if (left.delete(name)) reached.push(name);
    };
    const before = phase + period - 1;
    for (let place = 0; place < 9; place++) {
      const [column, row] = [x + (place % 3) - 1, y + Math.floor(place / 3) - 1];
      reach(column, row, phase);
      if (place === 4 || (needsParents && !isOn(x, y, before))) reach(column, row, before);
      if (place === 4 || (needsParents && !isOn(column, row, phase))) reach(column, row, phase + 1);
    }
  }
  return left.size === 0;
}

/** Where all births take the same number of neighbours, none of them can be spared. */
function needsEveryParent({ table }: Rule): boolean {
  const counts = new Set<number>();
  table.forEach((next, around) => next && !(around & CENTRE) && counts.add(countBits(around)));
  return counts.size <= 1;
}
