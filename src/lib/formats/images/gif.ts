import { GIFEncoder } from 'gifenc';
import { InputError } from '../../life/errors';
import { unionOf, type Box, type Pattern } from '../../life/pattern';
import { boardOver, reachOf } from '../../life/reach';
import { markColours } from '../../life/states';
import type { World } from '../../life/world';
import { paletteOf, pictureOf, pictureSize } from './picture';

const MAX_PIXELS_IN_ALL = 2 ** 28;
const MILLISECONDS_A_FRAME = 100;

/** A looping animation, a generation a frame, in a box that holds the pattern's own box and every frame. */
export function makeGif(pattern: Pattern, world: World, scale: number, frames: number, phase = 0): Uint8Array {
  let box: Box = pattern;
  const checkSize = (): void => {
    const { width, height } = pictureSize(box, scale);
    if (width * height * frames <= MAX_PIXELS_IN_ALL) return;
    throw new InputError(
      'the animation is past the limit of 2^28 pixels; use fewer frames, a smaller scale, or macrocell',
    );
  };
  const scout = boardOver(reachOf(pattern, frames, world), world, phase).add(pattern);
  for (let frame = 0; frame < frames; frame++, scout.step()) {
    const cells = scout.boundingBox();
    if (cells.width > 0) box = unionOf(box, cells);
    checkSize();
  }
  const board = boardOver(reachOf(box, 1, world), world, phase).add(pattern);
  const gif = GIFEncoder();
  for (let frame = 0; frame < frames; frame++, board.step()) {
    const { width, height, pixels } = pictureOf(board.toPattern(box), scale);
    gif.writeFrame(pixels, width, height, {
      palette: frame ? undefined : paletteOf(markColours(world.states)),
      delay: MILLISECONDS_A_FRAME,
    });
  }
  gif.finish();
  return gif.bytes();
}
