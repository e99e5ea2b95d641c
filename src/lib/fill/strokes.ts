/** Keeps what the brush did to a mask when the mask is made again with other options. */
import type { Pattern } from '../life/pattern';
import type { MaskOptions } from './mask';

/** A mask with its strokes, and the options that it was made with. */
export interface Brushed {
  mask: Pattern;
  options: MaskOptions;
}

/** The strokes are where `brushed` differs from `plain`. They grow, shrink and invert with the figure. */
export function withStrokes(mask: Pattern, options: MaskOptions, brushed: Brushed, plain: Pattern): Pattern {
  const old = brushed.mask;
  if (plain.width !== old.width || plain.height !== old.height) return mask;
  const span = ({ width, height }: Pattern, { scale }: MaskOptions): number => Math.max(width, height) * scale;
  const zoom = span(old, brushed.options) / span(mask, options);
  const oldPlace = (place: number, side: number, oldSide: number): number =>
    Math.floor((place + 0.5 - side / 2) * zoom + oldSide / 2);
  const flip = Number(options.invert !== brushed.options.invert);
  const cells = mask.cells.map((cell, at) => {
    const x = oldPlace(at % mask.width, mask.width, old.width);
    const y = oldPlace(Math.floor(at / mask.width), mask.height, old.height);
    const oldAt = y * old.width + x;
    const isStroke = x >= 0 && x < old.width && old.cells[oldAt] !== plain.cells[oldAt];
    return isStroke ? old.cells[oldAt] ^ flip : cell;
  });
  return { ...mask, cells };
}
