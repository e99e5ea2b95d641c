/** A pattern as a PNG, grey or with a palette. It is a few chunks round one deflated block, so the page needs no PNG library. */
import crc32 from 'crc-32';
import { zlibSync } from 'fflate';
import type { Pattern } from '../../life/pattern';
import { encodeText } from '../common/text';
import { paletteOf, pictureOf } from './picture';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const [GREY, INDEXED] = [0, 3];
/** Eight bits a pixel, deflated, with the usual filters, not interlaced. */
const kindOf = (colours: number): number[] => [8, colours, 0, 0, 0];

const bigEndian = (word: number): number[] => [24, 16, 8, 0].map((shift) => (word >>> shift) & 0xff);

/** The file in pieces. */
export function makePng(pattern: Pattern, scale: number, marks: number[][] = []): Uint8Array[] {
  const isGrey = marks.length === 0;
  const { width, height, pixels } = pictureOf(pattern, scale);
  const bytes = isGrey ? pixels.map((black) => (black ? 0 : 255)) : pixels;
  // Each row starts with a zero, for no filter.
  const rows = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) rows.set(bytes.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  return [
    Uint8Array.from(SIGNATURE),
    ...chunk('IHDR', Uint8Array.from([...bigEndian(width), ...bigEndian(height), ...kindOf(isGrey ? GREY : INDEXED)])),
    ...(isGrey ? [] : chunk('PLTE', Uint8Array.from(paletteOf(marks).flat()))),
    ...chunk('IDAT', zlibSync(rows, { level: 3 })),
    ...chunk('IEND', new Uint8Array()),
  ];
}

function chunk(type: string, data: Uint8Array): Uint8Array[] {
  const checksum = crc32.buf(data, crc32.bstr(type));
  return [
    Uint8Array.from([...bigEndian(data.length), ...encodeText(type)]),
    data,
    Uint8Array.from(bigEndian(checksum)),
  ];
}
