/** Opens any file or text that holds a pattern: as a tree for the viewer, or a byte a cell for the other tools. */
import { united } from '../../hashlife/edit';
import { extentOf } from '../../hashlife/measure';
import { hasWalls } from '../../hashlife/planes';
import { forEachRun, patternIn } from '../../hashlife/runs';
import { InputError } from '../../life/errors';
import { UNKNOWN, type Box, type Pattern } from '../../life/pattern';
import { hasB0, whyTooManyStates, type Rule } from '../../life/rule';
import { worldName } from '../../life/world';
import { loadPatternText, type LoadedPattern } from './text';
import { readText, unzipped } from '../common/text-file';

export const MAX_PATTERN_MIB = 128;
const DEFAULT_MAX_SIDE = 4096;

export interface ReadOptions {
  /** The widest and highest pattern to take. */
  maxSide?: number;
  /** Takes `?` in RLE and plaintext as UNKNOWN cells. */
  allowUnknown?: boolean;
}

export interface ReadPattern {
  /** Trimmed to the cells that are not off, and in its place. */
  pattern: Pattern;
  /** The box that the file draws or claims, margins included. It holds the pattern, and is not held to `maxSide`. */
  frame: Box;
  rule: Rule;
  comments: string[];
  notices: string[];
}

export function parsePattern(text: string, options: ReadOptions = {}): ReadPattern {
  const loaded = loadPatternText(text, { allowUnknown: options.allowUnknown });
  const { world, comments, notices } = loaded;
  checkPlain(loaded);
  const pattern = toPattern(loaded, options.maxSide);
  const { x, y, width, height } = loaded.frame ?? pattern;
  return { pattern, frame: { x, y, width, height }, rule: world.rule, comments, notices };
}

/** The other tools take two states on the empty plane. The marks of History and Super mean nothing to them. */
function checkPlain(loaded: LoadedPattern): void {
  const { store, world } = loaded;
  const name = worldName(world);
  if (world.bounds) throw new InputError(`rule ${name} names a bounded grid, which only the viewer runs`);
  if (world.states?.family === 'Generations') throw new InputError(whyTooManyStates(name));
  if (hasB0(world.rule))
    throw new InputError(`rule ${name} has B0; patterns in rules with B0 are not supported here, only in the viewer`);
  if (hasWalls(store, loaded, world.states)) {
    throw new InputError(
      'LifeHistory boundary cells (state 6) cannot be run as a two-state pattern; the viewer runs them',
    );
  }
}

/** A pattern too far out for plain numbers is brought to the origin. */
export function toPattern(
  { store, tree, unknown }: Pick<LoadedPattern, 'store' | 'tree'> & Partial<LoadedPattern>,
  maxSide = DEFAULT_MAX_SIDE,
): Pattern {
  const area = extentOf(store, unknown?.node ? united(store, tree, unknown) : tree);
  if (area.width > maxSide || area.height > maxSide) {
    throw new InputError(`the pattern is ${area.width} by ${area.height}, past the limit of ${maxSide} cells a side`);
  }
  const pattern = patternIn(store, tree, area);
  const { cells, width } = pattern;
  if (unknown) forEachRun(store, unknown, area, (x, y, run) => cells.fill(UNKNOWN, y * width + x, y * width + x + run));
  return Math.max(Math.abs(pattern.x), Math.abs(pattern.y)) < 2 ** 50 ? pattern : { ...pattern, x: 0, y: 0 };
}

/** The pattern's text in a file, which may be gzipped or zipped, or hold a link to the viewer. */
export async function readPatternText(file: Blob, isWantedAsItIs?: (text: string) => boolean): Promise<string> {
  const text = await readText(await unzipped(file), MAX_PATTERN_MIB, 'pattern');
  if (isWantedAsItIs?.(text)) return text;
  // Links and JSON need three libraries, which an ordinary file should not wait for.
  return /#v\d+\.|^\s*\{\s*"/.test(text.slice(0, 2000)) ? (await import('./shared')).sharedPatternIn(text) : text;
}
