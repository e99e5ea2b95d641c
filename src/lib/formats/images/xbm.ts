import type { Pattern } from '../../life/pattern';
import { pictureOf } from './picture';

const BYTES_A_LINE = 12;

/** An X bitmap: C source with each row padded to whole bytes, the leftmost pixel in the lowest bit. */
export function makeXbm(pattern: Pattern, scale: number): string {
  const { width, height, pixels } = pictureOf(pattern, scale);
  const rowBytes = Math.ceil(width / 8);
  const bytes = new Uint8Array(rowBytes * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) bytes[y * rowBytes + (x >> 3)] |= pixels[y * width + x] << (x & 7);
  }
  const lines: string[] = [];
  for (let at = 0; at < bytes.length; at += BYTES_A_LINE) {
    lines.push(
      Array.from(bytes.subarray(at, at + BYTES_A_LINE), (byte) => `0x${byte.toString(16).padStart(2, '0')}`).join(', '),
    );
  }
  return [
    `#define pattern_width ${width}`,
    `#define pattern_height ${height}`,
    'static unsigned char pattern_bits[] = {',
    `  ${lines.join(',\n  ')} };\n`,
  ].join('\n');
}
