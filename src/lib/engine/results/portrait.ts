/** A result in pictures and in a few words, so that a wick looks like a wick and a signal lies in its wire. */
import { speedOf } from '../../life/identify';
import { boundingBox, crop, emptyPattern, UNKNOWN, type Box, type Pattern } from '../../life/pattern';
import { cycleOf, isLoose, isTiled, type Definition } from '../definition';
import { marginsOf, withMargins } from '../editing/sides';
import { planeOf } from '../plane';
import { generationOf } from './check';

const TILES = 3;
const BACKGROUND_LINES = 3;
/** Tiles are added only up to this length. */
const LONGEST_SIDE = 96;

/** A picture of each generation, all of the same box, so that they can be played. `cells` holds every generation. */
export function portraitOf(definition: Definition, cells: Uint8Array): Pattern[] {
  const generations = Array.from({ length: definition.generations }, (_, each) => each);
  const plane = planeOf(definition);
  if (plane.isClosed) return cropped(generations.map((each) => generationOf(definition, cells, each)));
  const { x, y, width, height } = surroundingsOf(definition);
  const pictures = generations.map((generation) => {
    // A blank background that flashes is held still.
    const rest = definition.background ? 0 : plane.backgroundAt(0, 0, generation);
    const picture = emptyPattern(width, height);
    picture.cells = picture.cells.map((_, at) => {
      const state = plane.stateAt(cells, x + (at % width), y + Math.floor(at / width), generation);
      return state === UNKNOWN ? state : state ^ rest;
    });
    return picture;
  });
  return definition.background ? pictures : cropped(pictures);
}

/** What the solutions of a search are that cannot be run on the empty plane: `p4 wick`, `c/2 signal`. */
export function describeKind(definition: Definition): string | undefined {
  const { tiling, background, parentsOnly, cells } = definition;
  if (planeOf(definition).isClosed || parentsOnly) return undefined;
  const { generations: period, dx, dy } = cycleOf(definition);
  const moves = dx !== 0 || dy !== 0;
  const pace = moves ? speedOf({ period, dx, dy }).split(' ')[0] : `p${period}`;
  if (tiling.x && tiling.y) return `${pace} agar`;
  if (isTiled(definition)) return `${pace} ${moves ? 'wave' : 'wick'}`;
  if (cells.some(isLoose)) return `${pace} fragment`;
  return moves ? `${pace} ${background ? 'signal' : 'ship'}` : `period ${period}`;
}

function surroundingsOf({ width, height, tiling, background }: Definition): Box {
  const length = Math.min(LONGEST_SIDE, TILES * Math.max(tiling.x ? width : 0, tiling.y ? height : 0));
  const rim = background ? BACKGROUND_LINES : 0;
  const along = (side: number): number => Math.max(0, Math.ceil((length - side) / 2));
  const across = tiling.x ? along(width) : rim + Math.min(LONGEST_SIDE, Math.abs(tiling.y?.shift ?? 0));
  const down = tiling.y ? along(height) : rim + Math.min(LONGEST_SIDE, Math.abs(tiling.x?.shift ?? 0));
  const margins = marginsOf((side) => (side === 'left' || side === 'right' ? across : down));
  return withMargins({ x: 0, y: 0, width, height }, margins);
}

function cropped(pictures: Pattern[]): Pattern[] {
  const cells = pictures[0].cells.map((_, at) => Number(pictures.some((each) => each.cells[at])));
  const box = boundingBox({ ...pictures[0], cells });
  return pictures.map((each) => crop(each, box));
}
