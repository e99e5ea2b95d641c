/** What the readers of pattern formats have in common. */
import type { Cells } from '../../hashlife/planes';
import type { Store } from '../../hashlife/store';
import { InputError, onLine } from '../../life/errors';
import { LIFE } from '../../life/rule';
import { parseWorld, worldName, type World } from '../../life/world';

/** Hears of `length` cells from (x, y) eastwards, all in one state of the world; with two states, ON or UNKNOWN. Rows come in order, from the top. */
export type RunSink = (x: number, y: number, length: number, state: number) => void;

/** What a file says beside its cells. */
export interface PatternFacts {
  world: World;
  generation: bigint;
  comments: string[];
  /** What the user should know about how the file was read. */
  notices: string[];
}

/** A file that lists its cells. It is read twice, to measure it before anything is built. */
export interface ListedCells extends PatternFacts {
  /** Where the listing's (0, 0) lies, if the file says. */
  origin?: { x: bigint; y: bigint };
  /** The size that the file claims, margins included. */
  size?: { width: number; height: number };
  list(sink: RunSink): void;
}

export interface StoredCells extends PatternFacts {
  build(store: Store): Cells;
}

export type PatternSource = ListedCells | StoredCells;

export const MAX_COORDINATE = 10 ** 15;
/** Of a generation or a position. */
const MAX_DIGITS = 301;
const MAX_COMMENTS = 1000;

export const MORE_THAN_ONE = 'the text holds more than one pattern; the first was read';

export const plainFacts = (): PatternFacts => ({ world: { rule: LIFE }, generation: 0n, comments: [], notices: [] });

export function addComment({ comments }: PatternFacts, comment: string): void {
  // A slice of a string keeps all of it in memory, and a copy does not.
  if (comments.length < MAX_COMMENTS) comments.push(structuredClone(comment.trim()));
}

/** A text that names no rule is read as Life, but suits any rule. */
export function namesRule(text: string, world: World): boolean {
  return worldName(world) !== LIFE.name || /rule\s*[=:]|^#r\s|b3\/?s23/im.test(text);
}

export function worldOnLine(spelling: string, line: number): World {
  return onLine(line, () => parseWorld(spelling));
}

/** The rule on a line such as `#R 23/3`, `#r 23/3` or `#rule = B3/S23`. In old files `#R 4 -7` is a place instead. */
export function ruleOnLine(line: string): string | undefined {
  return /^#(?:rule\b\s*[=:]?|R(?!\s*-?\d+\s+-?\d+\s*$)(?=\s|[bs]?\d))\s*(\S.*)/i.exec(line)?.[1];
}

export function bigNumber(text: string, what: string, line: number, signed = false): bigint {
  if (!(signed ? /^[-+]?\d+$/ : /^\d+$/).test(text)) throw new InputError(`the ${what} is not a whole number`, line);
  if (text.length > MAX_DIGITS) throw new InputError(`the ${what} is past the limit of ${MAX_DIGITS} digits`, line);
  return BigInt(text);
}

export function unknownCells(line: number): InputError {
  return new InputError(`it holds unknown cells (?), first on line ${line}; the search editor can open it`);
}

/** Visits each line, trimmed, with its number, without making a list of them all. */
export function forEachLine(text: string, visit: (line: string, number: number) => void): void {
  const lineEnd = /\r\n?|\n|$/g;
  for (let start = 0, number = 1; start < text.length; start = lineEnd.lastIndex, number++) {
    visit(text.slice(start, lineEnd.exec(text)!.index).trim(), number);
  }
}
