/**
 * A search for objects needs one solution of each shape, and need not emit the others. So it can ask more of where a
 * solution lies than its reduction (symmetry/reduction.ts) does. Each demand can be met by sliding or mirroring a
 * solution, which keeps its objects, and still holds after the reduction's own slides, mirror and phases.
 *
 * The demands follow from the reduction alone. Saved units rely on them, so none may be exchanged for another.
 */
import { SYMMETRY_GROUPS, transformVector, type Point, type Transform } from '../../life/transform';
import type { Definition } from '../definition';
import { featuresOf, type Feature } from '../features';
import { allowsMirror, allowsShift } from '../symmetry/admission';
import type { Reduction } from '../symmetry/reduction';

const MAY_NOT_CHANGE_IN_PLACE: Feature[] = ['shift', 'transform', 'parents', 'subperiods'];

/** A sweep from a corner slides a solution diagonally until it meets one side. An object can go on until it meets both. */
export function sideSlides(definition: Definition, { front, sweep }: Reduction): Point[] {
  const [x, y] = sweep.along.map(Math.sign);
  const sides: Point[] = [
    [x, 0],
    [0, y],
  ];
  const isFromCorner = front === 'time' || String(front) === String([x, y]);
  return isFromCorner && sides.every((side) => allowsShift(definition, side)) ? sides : [];
}

/**
 * The cells of the lines up to the middle of a straight sweep, if an oscillator can be turned round so that one of them
 * changes. That spares most of the ways in which a stator can lead up to a rotor. Sliding toward the front only helps.
 */
export function frontHalfOf(definition: Definition, reduction: Reduction): number[] | undefined {
  if (!canTurnRound(definition, reduction)) return undefined;
  const { width, height, cells } = definition;
  const [x, y] = reduction.sweep.along;
  const fromMiddle = (cell: number): number =>
    x * ((cell % width) - (width - 1) / 2) + y * ((Math.floor(cell / width) % height) - (height - 1) / 2);
  return [...cells.keys()].filter((cell) => fromMiddle(cell) <= 0);
}

function canTurnRound(definition: Definition, { front, mirror, phases, sweep }: Reduction): boolean {
  const [x, y] = sweep.along;
  const keepsLines = (transform: Transform): boolean => String(transformVector(transform, x, y)) === String([x, y]);
  return (
    Math.abs(x) + Math.abs(y) === 1 &&
    (front ? String(front) === String([x, y]) : mirror !== null || phases) &&
    definition.generations > 1 &&
    !featuresOf(definition).some((feature) => MAY_NOT_CHANGE_IN_PLACE.includes(feature)) &&
    [...SYMMETRY_GROUPS[definition.symmetry], mirror ?? 'Id'].every(keepsLines) &&
    allowsMirror(definition, x === 0 ? 'F-' : 'F|')
  );
}
