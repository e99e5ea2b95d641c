import { encode } from 'fast-png';
import type { Pattern } from '../../life/pattern';
import { pictureOf } from './picture';

export function makePng(pattern: Pattern, scale: number): Uint8Array {
  const { width, height, pixels } = pictureOf(pattern, scale);
  return encode({ width, height, channels: 1, depth: 8, data: pixels.map((black) => (black ? 0 : 255)) });
}
