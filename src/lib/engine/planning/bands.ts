/**
 * The sub-searches of a search that completes the front of a ship (setups/partial.ts). Its work grows steeply with the
 * blank band behind the front, and a band that is a line too long or too wide hides an ending that a fitting one gives
 * at once. So there is a ladder for each of a few widths, whose rungs are ever longer bands in the whole field.
 */
import { ON } from '../../life/pattern';
import type { Point } from '../../life/transform';
import { BLANK, cellIndex, OFF, type Definition } from '../definition';
import { fieldBox, positionsIn } from '../editing/scope';
import { setUpOf } from '../setups/kinds';
import { along, reachOf } from '../setups/lines';

/** The lines taken off each side of the band. */
const INSETS = [0, 1, 2];
const DIRECTIONS: Point[] = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, -1],
  [1, -1],
  [-1, 1],
];

/** None unless all the blank cells of generation 0 lie beyond one line, and all its on cells before it. */
export function bandLaddersOf(definition: Definition): Generator<Definition>[] {
  if (setUpOf(definition) !== 'complete') return [];
  const [front, band] = [ON, BLANK].map((kind) =>
    positionsIn(fieldBox(definition), (x, y) => definition.cells[cellIndex(definition, x, y, 0)] === kind),
  );
  const outward = DIRECTIONS.find(([x, y]) => reachOf(front, [x, y]) < -reachOf(band, [-x, -y]));
  if (!outward || front.length === 0 || band.length === 0) return [];
  return INSETS.map((inset) => bands(definition, band, outward, inset));
}

function* bands(definition: Definition, band: Point[], outward: Point, inset: number): Generator<Definition> {
  const [x, y] = outward;
  // Diagonal lines lie twice as close.
  const unit = Math.abs(x) + Math.abs(y);
  const sides: Point[] = [
    [y, -x],
    [-y, x],
  ];
  const edges = sides.map((side) => reachOf(band, side) - inset * unit);
  const isAside = (position: Point): boolean => sides.some((side, at) => along(side, ...position) > edges[at]);
  const last = reachOf(band, outward) - (inset === 0 ? 1 : 0);
  for (let end = unit - 1 - reachOf(band, [-x, -y]); end <= last; end += unit) {
    const cells = definition.cells.slice();
    for (const position of band) {
      if (isAside(position) || along(outward, ...position) > end) cells[cellIndex(definition, ...position, 0)] = OFF;
    }
    yield { ...definition, cells };
  }
}
