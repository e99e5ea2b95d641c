/** What the image formats have in common: on cells are black squares of `scale` pixels on white. Further states have colours. */
import { InputError } from '../../life/errors';
import type { Pattern } from '../../life/pattern';

export interface Picture {
  width: number;
  height: number;
  /** Row by row: the state of each pixel's cell. */
  pixels: Uint8Array;
}

const MAX_PICTURE_SIDE = 16_384;
const MAX_PIXELS = 2 ** 26;

/** Red, green and blue for each state, given those from state 2 on. */
export const paletteOf = (marks: number[][]): number[][] => [[255, 255, 255], [0, 0, 0], ...marks];

/** The size in pixels. An empty pattern is drawn as one off cell. */
export function pictureSize(
  cells: Pick<Pattern, 'width' | 'height'>,
  scale: number,
): { width: number; height: number } {
  const [width, height] = [Math.max(cells.width, 1) * scale, Math.max(cells.height, 1) * scale];
  if (Math.max(width, height) > MAX_PICTURE_SIDE || width * height > MAX_PIXELS) {
    throw new InputError(
      `a picture of ${width} by ${height} pixels is too large (the limits are ${MAX_PICTURE_SIDE} a side and 2^26 in all); ` +
        `use ${scale > 1 ? 'a smaller scale, or ' : ''}macrocell`,
    );
  }
  return { width, height };
}

export function pictureOf(pattern: Pattern, scale: number): Picture {
  const { width, height } = pictureSize(pattern, scale);
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < pattern.height; y++) {
    const top = y * scale * width;
    for (let x = 0; x < pattern.width; x++) {
      const state = pattern.cells[y * pattern.width + x];
      if (state !== 0) pixels.fill(state, top + x * scale, top + (x + 1) * scale);
    }
    for (let copy = 1; copy < scale; copy++) pixels.copyWithin(top + copy * width, top, top + width);
  }
  return { width, height, pixels };
}
