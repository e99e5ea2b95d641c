/** Finds the cycle in a Logic Life Search pattern whose last generation is its first again: in place, moved or turned. */
import { cellIndex, inField, type Motion } from '../../engine/definition';
import { swapsAxes, transformCell, TRANSFORMS, type Point, type Transform } from '../../life/transform';
import { ANY, type Grid, type Token } from './lls-grid';

interface Cycle {
  /** Without the last generation, whose apostrophes have gone to the first. */
  grid: Grid;
  motion: Motion;
}

export function cycleIn(grid: Grid): Cycle | undefined {
  const { width, height, generations } = grid;
  if (generations === 1) return undefined;
  const transforms = TRANSFORMS.filter((transform) => width === height || !swapsAxes(transform));
  return transforms.map((transform) => cycleBy(grid, transform)).find((cycle) => cycle !== undefined);
}

function cycleBy(grid: Grid, transform: Transform): Cycle | undefined {
  const { width, height, tokens } = grid;
  const [area, generations] = [width * height, grid.generations - 1];
  const [first, last] = [tokens.slice(0, area), tokens.slice(-area)];
  const turned = ({ x, y }: Token): Point => transformCell(transform, x, y, width, height);
  const [from, to] = [
    corner(first.filter(isDrawn).map(turned)),
    corner(last.filter(isDrawn).map(({ x, y }) => [x, y])),
  ];
  if (!from || !to) return undefined;

  const motion = { dx: to[0] - from[0], dy: to[1] - from[1], transform };
  const images = first.map((token): Token | undefined => {
    const [x, y] = turned(token);
    return inField(grid, x + motion.dx, y + motion.dy)
      ? last[cellIndex(grid, x + motion.dx, y + motion.dy, 0)]
      : undefined;
  });
  const isImage = new Set(images);
  const repeats = first.every((token, at) => isSame(token, images[at]));
  if (!repeats || last.some((token) => !isImage.has(token) && (isDrawn(token) || token.loose))) return undefined;

  const start = first.map((token, at) => ({ ...token, loose: images[at]?.loose ?? false }));
  return { grid: { width, height, generations, tokens: [...start, ...tokens.slice(area, -area)] }, motion };
}

function isDrawn({ name }: Token): boolean {
  return name !== '0';
}

/** Two stars are two cells that may differ. Outside the grid all is off. */
function isSame(token: Token, image: Token | undefined): boolean {
  return image ? token.name !== ANY && token.name === image.name && token.negated === image.negated : !isDrawn(token);
}

/** The top left corner of the box round the points. */
function corner(points: Point[]): Point | undefined {
  if (points.length === 0) return undefined;
  return points.reduce(([left, top], [x, y]) => [Math.min(left, x), Math.min(top, y)]);
}
