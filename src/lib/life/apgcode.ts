/** The cells of an apgcode: strips five rows high, a base-32 digit for each column, with short forms for gaps. */
import { maskIfAny } from './bits';
import { ON, type Box, type Pattern } from './pattern';
import { preservesRule, type Rule } from './rule';
import { MATRICES, TRANSFORMS, type Transform } from './transform';

export const STRIP_HEIGHT = 5;
export const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';
const SHORT_GAPS = ['', '0', 'w', 'x'];
const GAPS = [...SHORT_GAPS, ...[...DIGITS].map((digit) => `y${digit}`)];
const LONGEST_GAP = GAPS.length - 1;

const CHARACTERS = new TextEncoder().encode(DIGITS);
const Z = DIGITS.indexOf('z');
const GAP_CHARACTERS = new TextEncoder().encode(GAPS.map((gap) => gap.padEnd(2)).join(''));
const GAP_LENGTHS = Uint8Array.from(GAPS, (gap) => gap.length);
const ASCII = new TextDecoder();

/** Room for a small pattern, so that none need be allocated: its columns, the code in hand, and the best so far. */
const SCRATCH = [0, 1, 2].map(() => new Uint8Array(1024));

const orientationsByRule = new WeakMap<Rule, Transform[]>();

/** Those in which a pattern evolves alike. */
export function orientationsOf(rule: Rule): Transform[] {
  const known = orientationsByRule.get(rule) ?? TRANSFORMS.filter((transform) => preservesRule(transform, rule));
  orientationsByRule.set(rule, known);
  return known;
}

/**
 * The better of `best` and the codes of one phase in each orientation: the shortest, then the first in character
 * order. `cells` holds x and y of each on cell in turn, and `box` is their bounding box.
 */
export function bestCode(cells: number[], box: Box, orientations: readonly Transform[], best?: string): string {
  const room = (box.width + STRIP_HEIGHT) * (box.height + STRIP_HEIGHT);
  const buffers =
    room <= STRIP_HEIGHT * SCRATCH[0].length ? SCRATCH : SCRATCH.map(() => new Uint8Array(room / STRIP_HEIGHT));
  let [trial, kept] = [buffers[1], buffers[2]];
  let least = Infinity;
  for (const orientation of orientations) {
    const length = encode(cells, box, orientation, buffers[0], trial);
    if (length < least || (length === least && precedes(trial, kept, length)))
      [trial, kept, least] = [kept, trial, length];
  }
  if (best !== undefined && best.length < least) return best;
  const code = ASCII.decode(kept.subarray(0, least));
  return best === undefined || least < best.length || code < best ? code : best;
}

function precedes(a: Uint8Array, b: Uint8Array, length: number): boolean {
  let at = 0;
  while (at < length && a[at] === b[at]) at++;
  return at < length && a[at] < b[at];
}

/** The code of a trimmed pattern as it stands, whatever it may become. */
export function shapeCode(pattern: Pattern, orientations: readonly Transform[], best?: string): string {
  const { x, y, width, height, cells } = pattern;
  const places: number[] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++)
      if (cells[row * width + column] === ON) places.push(x + column, y + row);
  }
  return bestCode(places, pattern, orientations, best);
}

/** Writes the characters of one orientation into `code`, and gives their number. `columns` is all zero before and after. */
function encode(cells: number[], box: Box, orientation: Transform, columns: Uint8Array, code: Uint8Array): number {
  const [xx, xy, yx, yy] = MATRICES[orientation];
  const width = xx === 0 ? box.height : box.width;
  const height = box.width + box.height - width;
  const left = ((xx + xy < 0 ? width - 1 : 0) - xx * box.x - xy * box.y) | 0;
  const top = ((yx + yy < 0 ? height - 1 : 0) - yx * box.x - yy * box.y) | 0;
  for (let i = 0; i < cells.length; i += 2) {
    const x = (left + Math.imul(xx, cells[i]) + Math.imul(xy, cells[i + 1])) | 0;
    const y = (top + Math.imul(yx, cells[i]) + Math.imul(yy, cells[i + 1])) | 0;
    const strip = (y / STRIP_HEIGHT) | 0;
    columns[(Math.imul(strip, width) + x) | 0] |= 1 << (y - strip * STRIP_HEIGHT);
  }
  let length = 0;
  for (let strip = 0; strip * STRIP_HEIGHT < height; strip++) {
    if (strip > 0) code[length++] = CHARACTERS[Z];
    length = spellStrip(columns, strip * width, (strip + 1) * width, code, length);
  }
  return length;
}

/** It writes every column with the gap before it, and moves on only if the column has cells: a branch could not be predicted. */
function spellStrip(columns: Uint8Array, start: number, end: number, code: Uint8Array, length: number): number {
  for (let at = start, gap = 0; at < end; at++) {
    const hasCells = maskIfAny(columns[at]);
    if (gap > LONGEST_GAP && hasCells === 0) {
      gap++;
      continue;
    }
    for (; gap > LONGEST_GAP; gap -= LONGEST_GAP) length = spellGap(LONGEST_GAP, code, length);
    const next = spellGap(gap, code, length);
    code[next] = CHARACTERS[columns[at]];
    columns[at] = 0;
    length += (next + 1 - length) & hasCells;
    gap = (gap + 1) & ~hasCells;
  }
  return length;
}

function spellGap(gap: number, code: Uint8Array, length: number): number {
  code[length] = GAP_CHARACTERS[2 * gap];
  code[length + 1] = GAP_CHARACTERS[2 * gap + 1];
  return length + GAP_LENGTHS[gap];
}
