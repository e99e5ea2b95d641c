/** The syntax of a Logic Life Search pattern: rows of tokens, in a block for each generation. */
import { checkSize, type CellPlace, type Size } from '../../engine/definition';
import { InputError } from '../../life/errors';
import { counted, excerpt } from '../../life/wording';
import { linesOf } from './common';

export interface Token extends CellPlace {
  /** `0`, `1`, `*` or the name of a variable. */
  name: string;
  /** Only a variable is. */
  negated: boolean;
  /** It has an apostrophe, and need not follow the rule. */
  loose: boolean;
}

export interface Grid extends Size {
  /** In the order of a definition's cells. */
  tokens: Token[];
}

interface Row {
  words: string[];
  line: number;
}

export const ANY = '*';
const TOKEN = /^(-*)(\*|\w+)(['’]*)$/;

export function isVariable(name: string): boolean {
  return name !== '0' && name !== '1' && name !== ANY;
}

/** The format has no header, so it is known by being a grid of tokens, and not prose or the pairs of Life 1.06. */
export function isLls(text: string): boolean {
  if (/^\s*#Life/i.test(text)) return false;
  const blocks = blocksOf(text);
  const [first] = blocks;
  if (!first?.[0].words.every((word) => TOKEN.test(word))) return false;
  const isConstant = (word: string): boolean => /^[01*]['’]*$/.test(word);
  const width = first[0].words.length;
  if (first[0].words.every(isConstant)) return width > 1 || blocks.length > 1;
  const rows = blocks.flat();
  const isEven = rows.length > 1 && rows.every(({ words }) => words.length === width);
  const words = rows.flatMap((row) => row.words);
  const repeatsName =
    blocks.length > 1 && new Set(words.map((word) => TOKEN.exec(word)?.[2] ?? word)).size < words.length;
  return isEven && (repeatsName || words.some(isConstant));
}

export function readGrid(text: string): Grid {
  const blocks = blocksOf(text);
  const size = { width: blocks[0][0].words.length, height: blocks[0].length, generations: blocks.length };
  // The last block may turn out to be the first again.
  checkSize({ ...size, generations: Math.max(size.generations - 1, 1) });
  checkShape(size, blocks);
  const tokens = blocks.flatMap((block, generation) =>
    block.flatMap(({ words, line }, y) => words.map((word, x) => ({ x, y, generation, ...readToken(word, line) }))),
  );
  return { ...size, tokens };
}

/** A line without tokens ends a block, also if it holds a comment. */
function blocksOf(text: string): Row[][] {
  const blocks: Row[][] = [[]];
  for (const line of linesOf(text)) {
    const words = line.text.split('#')[0].match(/[^,\s]+/g);
    if (words) blocks[blocks.length - 1].push({ words, line: line.number });
    else if (blocks[blocks.length - 1].length > 0) blocks.push([]);
  }
  return blocks.filter((block) => block.length > 0);
}

function checkShape({ width, height }: Size, blocks: Row[][]): void {
  blocks.forEach((block, generation) => {
    const uneven = block.find(({ words }) => words.length !== width);
    if (uneven) {
      throw new InputError(
        `the row has ${counted(uneven.words.length, 'cell')}, but the first has ${width}`,
        uneven.line,
      );
    }
    if (block.length !== height) {
      const rows = `${counted(block.length, 'row')}, but generation 0 has ${height}`;
      throw new InputError(
        `generation ${generation} has ${rows}; an empty line or a line of comment ends one`,
        block[0].line,
      );
    }
  });
}

function readToken(word: string, line: number): Omit<Token, keyof CellPlace> {
  const parts = TOKEN.exec(word);
  if (!parts) throw new InputError(`"${excerpt(word)}" is not 0, 1, * or the name of a variable`, line);
  const [, signs, name, marks] = parts;
  const [negated, loose] = [signs.length % 2 === 1, marks !== ''];
  if (isVariable(name)) return { name, negated, loose };
  return { name: negated && name !== ANY ? String(1 - Number(name)) : name, negated: false, loose };
}
