/**
 * One generation of a strip 32 cells wide, a word a row, with the westmost cell in the lowest bit. HashLife's leaves and
 * the bitboard both step through here.
 *
 * Outer-totalistic rules count the neighbours of all 32 cells at once: a count is spread over several words, one for
 * each of its binary digits, and added with the logic of a hardware adder. Other rules look up four cells at a time.
 */
import { majority, reverseBits } from './bits';
import { NEIGHBOURHOODS } from './neighbourhood';
import { hasB0, LIFE, restsOn, ruleOf, totalisticCounts, type Rule } from './rule';

/**
 * Replaces the rows from `first` up to `end` by their next generation. It also reads the row before and the row after.
 * The two outermost bits of each new row are meaningless.
 */
export type Kernel = (rows: Int32Array, first: number, end: number) => void;

const MOST_KERNELS_KEPT = 4;
const kernels = new Map<string, Kernel>();

export function kernelFor(rule: Rule): Kernel {
  if (rule.name === LIFE.name) return stepLife;
  if (!kernels.has(rule.name)) {
    const counts = totalisticCounts(rule);
    if (kernels.size === MOST_KERNELS_KEPT) kernels.clear();
    kernels.set(rule.name, counts ? countingKernel(counts.birth, counts.survival) : tableKernel(rule));
  }
  return kernels.get(rule.name)!;
}

/**
 * For the step from an even generation, and from an odd one. Under B0 the cells that are held are those that differ from
 * the background, as in Golly. That is on in odd generations, or with S8 always.
 */
export function kernelsFor(rule: Rule): Kernel[] {
  if (!hasB0(rule)) return [kernelFor(rule), kernelFor(rule)];
  const between = (before: number, after: number): Kernel =>
    kernelFor(ruleOf(rule.table.map((_, cells) => rule.table[cells ^ (before * (NEIGHBOURHOODS - 1))] ^ after)));
  return restsOn(rule) ? [between(1, 1), between(1, 1)] : [between(0, 1), between(1, 0)];
}

/** Each row's sums of three cells side by side are worked out once, as `ones` and `twos`, and serve three rows. */
function stepLife(rows: Int32Array, first: number, end: number): void {
  const above = rows[first - 1];
  let aboveOnes = (above << 1) ^ above ^ (above >>> 1);
  let aboveTwos = ((above << 1) & above) | (((above << 1) ^ above) & (above >>> 1));
  let row = rows[first];
  let sideOnes = (row << 1) ^ (row >>> 1);
  let sideTwos = (row << 1) & (row >>> 1);
  for (let y = first; y < end; y++) {
    const below = rows[y + 1];
    const belowSideOnes = (below << 1) ^ (below >>> 1);
    const belowSideTwos = (below << 1) & (below >>> 1);
    const belowOnes = belowSideOnes ^ below;
    const belowTwos = belowSideTwos | (belowSideOnes & below);
    const outerOnes = aboveOnes ^ belowOnes;
    const carry = (aboveOnes & belowOnes) | (outerOnes & sideOnes);
    const oneTwo = (aboveTwos ^ belowTwos ^ sideTwos ^ carry) & ((aboveTwos | belowTwos) ^ (sideTwos | carry));
    rows[y] = oneTwo & ((outerOnes ^ sideOnes) | row);
    aboveOnes = sideOnes ^ row;
    aboveTwos = sideTwos | (sideOnes & row);
    row = below;
    sideOnes = belowSideOnes;
    sideTwos = belowSideTwos;
  }
}

const choose = (selector: number, whereClear: number, whereSet: number): number =>
  whereClear ^ (selector & (whereClear ^ whereSet));

function countingKernel(birth: number, survival: number): Kernel {
  // For each count, a word of all ones or all zeros: first whether it gives birth, then whether survival differs.
  const masks = Int32Array.from({ length: 18 }, (_, i) => -(((i & 1 ? birth ^ survival : birth) >> (i >> 1)) & 1));
  const fate = (count: number, row: number): number => masks[2 * count] ^ (row & masks[2 * count + 1]);
  return (rows, first, end) => {
    let above = rows[first - 1];
    for (let y = first; y < end; y++) {
      const row = rows[y];
      const below = rows[y + 1];
      const aboveOnes = (above << 1) ^ above ^ (above >>> 1);
      const aboveTwos = majority(above << 1, above, above >>> 1);
      const belowOnes = (below << 1) ^ below ^ (below >>> 1);
      const belowTwos = majority(below << 1, below, below >>> 1);
      const sideOnes = (row << 1) ^ (row >>> 1);
      const sideTwos = (row << 1) & (row >>> 1);
      const ones = aboveOnes ^ belowOnes ^ sideOnes;
      const carry = majority(aboveOnes, belowOnes, sideOnes);
      const rowTwos = aboveTwos ^ belowTwos ^ sideTwos;
      const rowFours = majority(aboveTwos, belowTwos, sideTwos);
      const twos = rowTwos ^ carry;
      const fours = rowFours ^ (rowTwos & carry);
      const few = choose(twos, choose(ones, fate(0, row), fate(1, row)), choose(ones, fate(2, row), fate(3, row)));
      const many = choose(twos, choose(ones, fate(4, row), fate(5, row)), choose(ones, fate(6, row), fate(7, row)));
      rows[y] = choose(rowFours & rowTwos & carry, choose(fours, few, many), fate(8, row));
      above = row;
    }
  };
}

function tableKernel({ table }: Rule): Kernel {
  // Three rows of three cells in the kernel's bit order, and then three rows of six, which decide four cells.
  const single = Uint8Array.from({ length: NEIGHBOURHOODS }, (_, cells) => table[reverseBits(cells, 9)]);
  const next = (cells: number): number => single[(cells & 7) | ((cells >> 3) & 0o70) | ((cells >> 6) & 0o700)];
  const fours = new Uint8Array(1 << 18);
  for (let cells = 0; cells < fours.length; cells++) {
    fours[cells] = next(cells) | (next(cells >> 1) << 1) | (next(cells >> 2) << 2) | (next(cells >> 3) << 3);
  }
  return (rows, first, end) => {
    let above = rows[first - 1];
    for (let y = first; y < end; y++) {
      const row = rows[y];
      const below = rows[y + 1];
      let result = 0;
      for (let x = 0; x < 32 && (above | row | below) >>> x !== 0; x += 4) {
        result |= fours[((above >>> x) & 63) | (((row >>> x) & 63) << 6) | (((below >>> x) & 63) << 12)] << (x + 1);
      }
      rows[y] = result;
      above = row;
    }
  };
}
