/** The four sides of a box. */
import type { Box } from '../../life/pattern';
import { transformVector, type Point, type Transform } from '../../life/transform';
import type { Side } from '../options';

export type Margins = Record<Side, number>;

export const OUTWARD: Record<Side, Point> = { left: [-1, 0], right: [1, 0], top: [0, -1], bottom: [0, 1] };
export const SIDES = Object.keys(OUTWARD) as Side[];

export function marginsOf(width: (side: Side) => number): Margins {
  return { left: width('left'), right: width('right'), top: width('top'), bottom: width('bottom') };
}

export function withMargins({ x, y, width, height }: Box, { left, right, top, bottom }: Margins): Box {
  return { x: x - left, y: y - top, width: width + left + right, height: height + top + bottom };
}

export function sideImage(side: Side, transform: Transform): Side {
  const [x, y] = transformVector(transform, ...OUTWARD[side]);
  return SIDES.find((each) => OUTWARD[each][0] === x && OUTWARD[each][1] === y)!;
}
