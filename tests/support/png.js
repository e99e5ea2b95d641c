import { PNG } from 'pngjs';

/** By the number of channels. */
const COLOUR_TYPES = { 1: 0, 2: 4, 3: 2, 4: 6 };

export function encodePng({ width, height, data, channels = 4 }) {
  const colorType = COLOUR_TYPES[channels];
  const options = { colorType, inputColorType: colorType, inputHasAlpha: channels % 2 === 0 };
  return PNG.sync.write({ width, height, data: Buffer.from(data) }, options);
}

/** Always with four channels. */
export const decodePng = (bytes) => PNG.sync.read(Buffer.from(bytes));
