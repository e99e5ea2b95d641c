/** Portable bitmaps, plain (P1) and raw (P4). A 1 is black. */
import { checkImageSize, imageOfMask, type MaskImage } from '../../fill/image';
import { InputError } from '../../life/errors';
import { emptyPattern, type Pattern } from '../../life/pattern';
import { decodeText, lineAt } from '../common/text';

const GAP = String.raw`(?:\s|#[^\r\n]*[\r\n])`;
const HEADER = new RegExp(String.raw`^${GAP}*P([14])${GAP}+(\d+)${GAP}+(\d+)(?:${GAP}|$)`);
const HEADER_BYTES = 65_536;

export function isPbm(bytes: Uint8Array): boolean {
  return new RegExp(`^${GAP}*P[14](?!\\w)`).test(decodeText(bytes.subarray(0, HEADER_BYTES)));
}

export function parsePbm(bytes: Uint8Array): MaskImage {
  const header = HEADER.exec(decodeText(bytes.subarray(0, HEADER_BYTES)));
  if (!header) throw new InputError('the PBM image is damaged: its width and height must follow P1 or P4');
  const [width, height] = [Number(header[2]), Number(header[3])];
  checkImageSize(width, height);
  const black = emptyPattern(width, height);
  if (header[1] === '1') readPlain(decodeText(bytes), header[0].length, black);
  else readRaw(bytes, black);
  return imageOfMask(black);
}

function readPlain(text: string, start: number, { width, height, cells }: Pattern): void {
  let count = 0;
  for (let at = start, inComment = false; at < text.length; at++) {
    const character = text[at];
    inComment = inComment ? character !== '\n' && character !== '\r' : character === '#';
    if (inComment || character <= ' ') continue;
    if (character === '0' || character === '1') cells[count++] = Number(character);
    else if (character.trim()) {
      throw new InputError(`the PBM image is damaged: ${JSON.stringify(character)} is not 0 or 1`, lineAt(text, at));
    }
  }
  if (count === cells.length) return;
  const fault = count < cells.length ? 'cut short' : 'damaged';
  throw new InputError(`the PBM image is ${fault}: it has ${count} pixels, but its header says ${width} by ${height}`);
}

function readRaw(bytes: Uint8Array, { width, height, cells }: Pattern): void {
  // Comments may be in any encoding, so the header is measured again at a character a byte.
  const start = HEADER.exec(String.fromCharCode(...bytes.subarray(0, HEADER_BYTES)))?.[0].length ?? bytes.length;
  const rowBytes = Math.ceil(width / 8);
  if (start + rowBytes * height > bytes.length) {
    throw new InputError(`the PBM image is cut short: it has too few bytes for ${width} by ${height} pixels`);
  }
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      cells[y * width + x] = (bytes[start + y * rowBytes + (x >> 3)] >> (7 - (x & 7))) & 1;
  }
}
