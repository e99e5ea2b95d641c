/**
 * Files that were pasted into a forum post, a mail or a chat message. What is taken away leaves its lines behind, empty,
 * so that a fault is still reported on the line where the user sees it.
 */

/** A longer text is a file, and is not copied in order to clean it. */
const MAX_POST_CHARACTERS = 2 ** 20;
const QUOTE_MARKS = /^[^\S\r\n]*(?:>[^\S\r\n]?)+/gm;
/** It does not start as a comment, a row or a number does, and has a word and a letter that is no cell. */
const PROSE = /^(?![#!.*\d-])(?=.*\p{L}{2}).*[^\P{L}OoX]/u;

export const mayBePost = (text: string): boolean => text.length <= MAX_POST_CHARACTERS;

export const blanked = (text: string): string => text.replace(/.+/g, '');

/** Without the `>` that a reply puts before each line. */
export function unquoted(text: string): string {
  return mayBePost(text) ? text.replace(QUOTE_MARKS, '') : text;
}

/** A forum's heading over a block of code runs into the block when both are copied. */
export function withoutSelectAll(text: string): string {
  return mayBePost(text)
    ? text.replace(/^(?:(?![#!]).{0,2000}?\bcode: ?|[^\S\r\n]{0,20})select all(?=[^\S\r\n]{0,20}\S)/gim, '')
    : text;
}

/** East Asian keyboards type full-width punctuation, also in and round a pattern. Comments keep theirs. */
export function withPlainMarks(text: string): string {
  if (!mayBePost(text)) return text;
  return text.replace(/^[#!].*|[\uff01-\uff5e]/gm, (found) => (found.length > 1 ? found : found.normalize('NFKC')));
}

/** What a post has in its first block of code; else the whole text. */
export function codeIn(text: string): string {
  const opensAsFile = /^\s*(?!\[(code|quote))[#![{]/i.test(text);
  const opener = opensAsFile ? null : /\[code(=\w+)?\]|```(\w+$)?/im.exec(text);
  if (!opener) return text;
  const start = opener.index + opener[0].length;
  return blanked(text.slice(0, start)) + text.slice(start).split(/\[\/code\]|```/i, 1)[0];
}

/**
 * Without the prose before the first line that `ownLine` knows, and after the last. Words straight after the last line
 * of what is otherwise a bare file are kept, since they may be a damaged line.
 */
export function withoutProse(text: string, ownLine: RegExp): string {
  if (!mayBePost(text)) return text;
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const isOwn = lines.map((line) => ownLine.test(line));
  const [first, last] = [isOwn.indexOf(true), isOwn.lastIndexOf(true)];
  if (first < 0) return text;
  const start = lines.slice(0, first).findLastIndex((line) => PROSE.test(line)) + 1;
  const after = lines.findIndex((line, index) => index > last && PROSE.test(line));
  const end = after >= 0 && (start > 0 || lines[after - 1] === '') ? after : lines.length;
  return '\n'.repeat(start) + lines.slice(start, end).join('\n');
}
