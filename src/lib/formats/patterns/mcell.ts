/** Reads MCell files of Life and Generations rules, which have their settings on `#` lines and RLE on those that start with `#L`. */
import { InputError } from '../../life/errors';
import { excerpt } from '../../life/wording';
import { worldName } from '../../life/world';
import { addComment, forEachLine, worldOnLine, type ListedCells } from './source';
import { parseRle } from './rle';
import { lineAt } from '../common/text';

const GAMES = /^(Life|Generations|Larger than Life)$/i;

export function parseMcell(text: string): ListedCells {
  const setting = (name: string): string | undefined => new RegExp(`^#${name} (.*)`, 'm').exec(text)?.[1].trim();
  const game = setting('GAME') ?? 'Life';
  if (!GAMES.test(game)) throw new InputError(`the MCell game "${excerpt(game)}" is not supported`);
  const board = setting('BOARD')?.replace('x', ',');
  const grid = board ? `:${setting('WRAP') === '1' ? 'T' : 'P'}${board}` : '';
  const world = worldOnLine((setting('RULE') ?? 'Life') + grid, lineAt(text, Math.max(0, text.search(/^#RULE/m))));
  // The other lines stay as comments, so that a fault is reported on its own line.
  const body = text.replace(/^#L (.*)/gm, (_, cells: string) =>
    cells.replace(/[a-j](?=[A-X])/g, (letter) => (world.states ? rlePrefix(letter) : letter)),
  );
  const source = parseRle(`x = 1, y = 1, rule = ${worldName(world)} ${body}\n!`, false)!;
  forEachLine(text, (line) => line.startsWith('#D') && addComment(source, line.slice(2)));
  return source;
}

/** States past 24 have a letter from `a` before them, where RLE has one from `p`. */
function rlePrefix(letter: string): string {
  return 'pqrstuvwxy'['abcdefghij'.indexOf(letter)];
}
