/**
 * The directions in which to sweep a field. The cost of a backtracker grows exponentially with the width of its lines and
 * hardly with their number, so it sweeps the long way of the free cells, and a ship from its front.
 */
import { swapsAxes, SYMMETRY_GROUPS, transformVector, type Point, type Transform } from '../../life/transform';
import { UNKNOWN } from '../../life/pattern';
import { cycleOf, givenState, type Definition } from '../definition';
import type { Side } from '../options';

export const FROM_SIDE: Record<Side, Point> = { left: [1, 0], right: [-1, 0], top: [0, 1], bottom: [0, -1] };

/** A sweep that meets a ship head on counts as this much narrower. @fitted shapes */
const HEAD_ON = 0.7;

export function moves(definition: Definition): boolean {
  return shiftOf(definition).some((shift) => shift !== 0);
}

export function shiftOf(definition: Definition): Point {
  const { dx, dy } = cycleOf(definition);
  return definition.parentsOnly ? [0, 0] : [dx, dy];
}

/** Along both axes, one diagonal and a knightship's own way, against any motion, the cheapest first. */
export function directionsFor(definition: Definition): Point[] {
  const [dx, dy] = shiftOf(definition);
  const transforms: Transform[] = [
    ...SYMMETRY_GROUPS[definition.symmetry],
    definition.parentsOnly ? 'Id' : definition.motion.transform,
  ];
  const rising = transforms.includes('F/') && !transforms.includes('F\\');
  const x = dx > 0 ? -1 : 1;
  const y = dy === 0 ? (rising ? -x : 1) : -Math.sign(dy);
  const directions: Point[] = [
    [x, 0],
    [0, y],
    [x, y],
  ];
  // Where rows are tied to columns, a straight sweep opens two fronts at once.
  if (transforms.some(swapsAxes)) return directions.toReversed();
  const speed = ([alongX, alongY]: Point): number => -(alongX * dx + alongY * dy) / Math.hypot(alongX, alongY);
  const fastest = Math.max(...directions.map(speed));
  const cost = (along: Point): number =>
    breadth(definition, along) * frontsOf(definition, along) * (speed(along) === fastest ? HEAD_ON : 1);
  const costs = new Map(directions.map((along) => [along, cost(along)]));
  directions.sort((a, b) => costs.get(a)! - costs.get(b)!);
  return directions.flatMap((along) => (along.includes(0) ? [along] : [...obliqueFor(dx, dy), along]));
}

/** A knightship is met head on, which lets one phase stand for all. */
function obliqueFor(dx: number, dy: number): Point[] {
  const unit = Math.min(Math.abs(dx), Math.abs(dy));
  return unit > 0 && Math.abs(dx) + Math.abs(dy) === 3 * unit ? [[-dx / unit, -dy / unit]] : [];
}

/** A sweep is tied to its own far end by a tiling, or if the motion turns it round and no mirror has folded it already. */
function frontsOf({ motion, parentsOnly, symmetry, tiling }: Definition, along: Point): number {
  if ((tiling.x && along[0] !== 0) || (tiling.y && along[1] !== 0)) return 2;
  const isKept = String(transformVector(motion.transform, ...along)) === String(along);
  return parentsOnly || isKept || SYMMETRY_GROUPS[symmetry].includes(motion.transform) ? 1 : 2;
}

/** About how many free positions a sweep in this direction has to hold at once, less those that a mirror repeats. */
export function breadth(definition: Definition, [alongX, alongY]: Point): number {
  const { width, height, cells, symmetry } = definition;
  const group = SYMMETRY_GROUPS[symmetry];
  const keptWidth = group.includes('F|') ? Math.ceil(width / 2) : width;
  const keptHeight = group.includes('F-') ? Math.ceil(height / 2) : height;
  const lines = new Map<number, number>();
  for (let y = 0; y < keptHeight; y++) {
    for (let x = 0; x < keptWidth; x++) {
      let cell = y * width + x;
      while (cell < cells.length && givenState(cells[cell]) !== UNKNOWN) cell += width * height;
      const line = alongX * x + alongY * y;
      lines.set(line, (lines.get(line) ?? 0) + Number(cell < cells.length));
    }
  }
  const counts = [...lines.values()].sort((a, b) => b - a);
  if (alongX === 0 || alongY === 0) return counts[0];
  // A neighbourhood spans five diagonals but only three rows. That pays only near a square, where few diagonals are long.
  return counts[0] + (counts.filter((count) => count === counts[0]).length - 2) / 2;
}
