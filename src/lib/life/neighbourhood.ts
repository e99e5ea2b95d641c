/**
 * A 3 by 3 neighbourhood as nine bits in reading order, the north-west cell highest. MAP rules use the same order.
 *
 *   256 128  64
 *    32  16   8
 *     4   2   1
 */
import { transformCell, TRANSFORMS, type Transform } from './transform';

export const NEIGHBOURHOODS = 512;
export const CENTRE = 0b000_010_000;
export const MOORE = 0b111_101_111;
export const HEXAGONAL = 0b110_101_011;
export const VON_NEUMANN = 0b010_101_010;

/** For each transform, the place in reading order to which it takes each of the nine places. */
export const PLACE_MAPS = Object.fromEntries(
  TRANSFORMS.map((transform) => [
    transform,
    Array.from({ length: 9 }, (_, place) => {
      const [x, y] = transformCell(transform, place % 3, Math.floor(place / 3), 3, 3);
      return y * 3 + x;
    }),
  ]),
) as Record<Transform, number[]>;

export function transformNeighbourhood(neighbourhood: number, transform: Transform): number {
  return imagesUnder(transform)[neighbourhood];
}

const images = new Map<Transform, Uint16Array>();

/** What each neighbourhood becomes. */
export function imagesUnder(transform: Transform): Uint16Array {
  if (images.has(transform)) return images.get(transform)!;
  const table = new Uint16Array(NEIGHBOURHOODS);
  for (let place = 8, bit = 1; place >= 0; place--, bit *= 2) {
    const moved = 256 >> PLACE_MAPS[transform][place];
    for (let lower = 0; lower < bit; lower++) table[bit + lower] = table[lower] | moved;
  }
  images.set(transform, table);
  return table;
}

/** One arrangement for each Hensel letter of 1 to 4 neighbours. Those of 5 to 7 are the complements of 3 to 1. */
const HENSEL_SHAPES: Record<string, number>[] = [
  {},
  { c: 0b100_000_000, e: 0b010_000_000 },
  { a: 0b110_000_000, c: 0b101_000_000, e: 0b010_100_000, i: 0b000_101_000, k: 0b100_001_000, n: 0b001_000_100 },
  {
    a: 0b110_100_000,
    c: 0b101_000_100,
    e: 0b010_101_000,
    i: 0b111_000_000,
    j: 0b011_100_000,
    k: 0b010_001_100,
    n: 0b101_100_000,
    q: 0b011_000_100,
    r: 0b100_101_000,
    y: 0b100_001_100,
  },
  {
    a: 0b111_100_000,
    c: 0b101_000_101,
    e: 0b010_101_010,
    i: 0b101_101_000,
    j: 0b010_101_100,
    k: 0b110_001_100,
    n: 0b111_000_100,
    q: 0b011_001_100,
    r: 0b110_101_000,
    t: 0b100_101_100,
    w: 0b011_100_100,
    y: 0b101_001_100,
    z: 0b001_101_100,
  },
];

const SHAPES_BY_COUNT = Array.from({ length: 9 }, (_, count) => {
  const shapes = Object.entries(HENSEL_SHAPES[Math.min(count, 8 - count)]);
  return new Map(shapes.map(([letter, shape]) => [letter, count > 4 ? MOORE ^ shape : shape]));
});

/** The Hensel letters of a neighbour count in alphabetical order, each with one arrangement that has it. */
export function henselShapes(count: number): ReadonlyMap<string, number> {
  return SHAPES_BY_COUNT[count];
}

/** The six neighbours of a hexagonal cell in order: north, east, south-east, south, west and north-west. */
const RING = [128, 8, 1, 2, 32, 256];
/** Ortho, meta and para: one arrangement round the ring for each. */
const HEXAGONAL_SHAPES: Record<number, Record<string, number>> = {
  2: { o: 0b110000, m: 0b101000, p: 0b100100 },
  3: { o: 0b111000, m: 0b110100, p: 0b101010 },
  4: { o: 0b111100, m: 0b111010, p: 0b110110 },
};

export function hexagonalShapes(count: number): ReadonlyMap<string, number> {
  return new Map(Object.entries(HEXAGONAL_SHAPES[count] ?? {}));
}

/** The neighbourhoods that an arrangement round the ring gives in all its turns and reflections. */
export function hexagonalImages(shape: number): number[] {
  return [RING, RING.toReversed()].flatMap((ring) =>
    ring.map((_, turn) => ring.reduce((cells, bit, at) => cells | (((shape >> ((at + turn) % 6)) & 1) * bit), 0)),
  );
}
