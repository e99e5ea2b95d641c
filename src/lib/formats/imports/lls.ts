/** Logic Life Search patterns: a block of tokens for each generation. Nothing wraps, so the search is for parents. */
import { BLANK, blankDefinition, FROZEN, OFF, ON, type Definition } from '../../engine/definition';
import { InputError } from '../../life/errors';
import { counted, excerpt } from '../../life/wording';
import type { ReadDefinition } from '../search/definition';
import { imported, inexpressible, linesOf } from './common';

interface Row {
  tokens: string[];
  line: number;
}

const KINDS = new Map([
  ['0', OFF],
  ['1', ON],
  ['*', BLANK],
]);
const TOKEN = /^-*(\*|\w+)['’]?$/;

/** The format has no header, so it is known by being a grid of tokens, and not prose or the pairs of Life 1.06. */
export function isLls(text: string): boolean {
  if (/^\s*#Life/i.test(text)) return false;
  const blocks = blocksOf(text);
  const [first] = blocks;
  if (!first?.[0].tokens.every((token) => TOKEN.test(token))) return false;
  const width = first[0].tokens.length;
  if (first[0].tokens.every((token) => KINDS.has(token))) return width > 1 || blocks.length > 1;
  const rows = blocks.flat();
  const isEven = rows.length > 1 && rows.every(({ tokens }) => tokens.length === width);
  const tokens = rows.flatMap((row) => row.tokens);
  const repeatsName = blocks.length > 1 && new Set(tokens).size < tokens.length;
  return isEven && (repeatsName || tokens.some((token) => KINDS.has(token)));
}

export function parseLls(text: string): ReadDefinition {
  const blocks = blocksOf(text);
  const size = { width: blocks[0][0].tokens.length, height: blocks[0].length, generations: blocks.length };
  const definition = { ...blankDefinition(size), parentsOnly: true };
  checkShape(definition, blocks);
  readCells(definition, blocks.flat());
  return imported('Logic Life Search', definition, [
    'its files hold no rule, period, symmetry or limit, so this is a search for parents under B3/S23',
  ]);
}

/** An empty line ends a block. A line that holds only a comment does not. */
function blocksOf(text: string): Row[][] {
  const blocks: Row[][] = [[]];
  for (const line of linesOf(text)) {
    const tokens = line.text.split('#')[0].match(/[^,\s]+/g);
    if (tokens) blocks[blocks.length - 1].push({ tokens, line: line.number });
    else if (!line.text.includes('#') && blocks[blocks.length - 1].length > 0) blocks.push([]);
  }
  return blocks.filter((block) => block.length > 0);
}

function checkShape({ width, height }: Definition, blocks: Row[][]): void {
  blocks.forEach((block, generation) => {
    const uneven = block.find(({ tokens }) => tokens.length !== width);
    if (uneven) {
      throw new InputError(
        `the row has ${counted(uneven.tokens.length, 'cell')}, but the first has ${width}`,
        uneven.line,
      );
    }
    if (block.length !== height) {
      const rows = counted(block.length, 'row');
      throw new InputError(`generation ${generation} has ${rows}, but generation 0 has ${height}`, block[0].line);
    }
  });
}

function readCells({ width, height, generations, cells }: Definition, rows: Row[]): void {
  const uses = new Map<string, number[]>();
  rows.forEach(({ tokens, line }, row) =>
    tokens.forEach((token, x) => {
      checkToken(token, line);
      const cell = row * width + x;
      cells[cell] = KINDS.get(token) ?? BLANK;
      if (KINDS.has(token)) return;
      if (!uses.has(token)) uses.set(token, []);
      uses.get(token)!.push(cell);
    }),
  );
  for (const [name, named] of uses) {
    if (named.length === 1) continue;
    if (named.length !== generations || named.some((cell) => (cell - named[0]) % (width * height) !== 0)) {
      const feature = `the shared variable "${excerpt(name)}", which is not one position in every generation`;
      throw inexpressible(feature, rows[Math.floor(named[1] / width)].line);
    }
    for (const cell of named) cells[cell] = FROZEN;
  }
}

function checkToken(token: string, line: number): void {
  const quoted = `"${excerpt(token)}"`;
  if (!TOKEN.test(token)) throw new InputError(`${quoted} is not 0, 1, * or the name of a variable`, line);
  if (token[0] === '-') throw inexpressible(`the negation ${quoted}`, line);
  if (/['’]$/.test(token))
    throw inexpressible(`a cell that may break the rule, marked by the apostrophe in ${quoted}`, line);
}
