/** The cells of an apgcode: strips five rows high, a base-32 digit for each column, with short forms for gaps. */
import { ON, type Box, type Pattern } from './pattern';
import { preservesRule, type Rule } from './rule';
import { swapsAxes, TRANSFORMS, transformCell, transformVector, type Transform } from './transform';

export const STRIP_HEIGHT = 5;
export const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';
const SHORT_GAPS = ['', '0', 'w', 'x'];
const LONGEST_GAP = SHORT_GAPS.length + DIGITS.length - 1;

/** The columns of a small pattern, so that none need be allocated. */
const SCRATCH = new Uint8Array(1024);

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
  for (const orientation of orientations) {
    const code = encode(cells, box, orientation);
    if (best === undefined || code.length < best.length || (code.length === best.length && code < best)) best = code;
  }
  return best!;
}

/** The code of a trimmed pattern as it stands, whatever it may become. */
export function shapeCode(pattern: Pattern, orientations: readonly Transform[], best?: string): string {
  const { x, y, width, cells } = pattern;
  const places: number[] = [];
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] === ON) places.push(x + (at % width), y + Math.floor(at / width));
  }
  return bestCode(places, pattern, orientations, best);
}

function encode(cells: number[], box: Box, orientation: Transform): string {
  const width = swapsAxes(orientation) ? box.height : box.width;
  const length = width * Math.ceil((box.width + box.height - width) / STRIP_HEIGHT);
  const columns = length <= SCRATCH.length ? SCRATCH.fill(0, 0, length) : new Uint8Array(length);
  const corner = transformCell(orientation, 0, 0, box.width, box.height);
  const across = transformVector(orientation, 1, 0);
  const down = transformVector(orientation, 0, 1);
  for (let i = 0; i < cells.length; i += 2) {
    const column = cells[i] - box.x;
    const row = cells[i + 1] - box.y;
    const x = corner[0] + column * across[0] + row * down[0];
    const y = corner[1] + column * across[1] + row * down[1];
    columns[Math.floor(y / STRIP_HEIGHT) * width + x] |= 1 << (y % STRIP_HEIGHT);
  }
  let code = '';
  for (let start = 0; start < length; start += width) {
    if (start > 0) code += 'z';
    for (let at = start, gap = 0; at < start + width; at++, gap++) {
      if (columns[at] === 0) continue;
      if (gap > 0) code += spellGap(gap);
      code += DIGITS[columns[at]];
      gap = -1;
    }
  }
  return code;
}

function spellGap(gap: number): string {
  const rest = gap % LONGEST_GAP;
  return 'yz'.repeat(Math.floor(gap / LONGEST_GAP)) + (SHORT_GAPS[rest] ?? `y${DIGITS[rest - SHORT_GAPS.length]}`);
}
