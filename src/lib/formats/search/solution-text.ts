/** Solutions and partial results for download: generation 0 alone, or all the generations side by side. */
import type { Specimen } from '../../engine/results/specimen';
import { emptyPattern, toRows, type Pattern } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import { makeRle } from '../patterns/rle-writer';

const TEXT_GAP = ' ... ';
/** Wide enough that neighbouring generations do not touch when the RLE is run for a while. */
const RLE_GAP = 8;

/** As WinLifeSearch writes its results: `*` on, `.` off and `?` undecided, then two lines of one dot. */
export function makeSolutionText(generations: readonly Pattern[]): string {
  const drawn = generations.map(toRows);
  const rows = drawn[0].map((_, y) => drawn.map((each) => each[y]).join(TEXT_GAP));
  return `${rows.join('\n').replaceAll('o', '*')}\n.\n.\n`;
}

/** Generation 0 of the first solution in such a text, as plaintext; undefined for any other text. */
export function firstSolutionIn(text: string): string | undefined {
  if (/[^\s.*?X]/.test(text) || !/[*?]/.test(text)) return undefined;
  const lines = text
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  const end = lines.findIndex((line) => line.length !== lines[0].length);
  // Plaintext may have ragged rows, of which two may be single dots. A results file ends in them.
  const isListed = end > 0 && [end, end + 1, -2, -1].every((index) => lines.at(index) === '.');
  if (!isListed && !text.includes(TEXT_GAP) && !text.includes('X')) return undefined;
  const rows = lines.slice(0, isListed ? end : undefined).map((line) => line.split(TEXT_GAP)[0]);
  // WinLifeSearch writes an undecided cell as X if it is unchecked.
  return rows.join('\n').replaceAll('X', '?');
}

export function specimenRle({ pattern, world, notes }: Specimen, comments: readonly string[] = []): string {
  return makeRle(pattern, { name: world }, [...comments, ...notes]);
}

export function makeSolutionRle(generations: readonly Pattern[], rule: Rule, comments: readonly string[] = []): string {
  const { width, height } = generations[0];
  const pitch = width + RLE_GAP;
  const strip = emptyPattern(pitch * generations.length - RLE_GAP, height);
  generations.forEach(({ cells }, generation) => {
    for (let y = 0; y < height; y++) {
      strip.cells.set(cells.subarray(y * width, (y + 1) * width), y * strip.width + generation * pitch);
    }
  });
  return makeRle(strip, rule, comments);
}
