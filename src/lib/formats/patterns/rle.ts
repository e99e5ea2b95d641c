/** Reads RLE, alone or inside a forum post or a chat message. */
import { InputError } from '../../life/errors';
import { OFF, ON, UNKNOWN } from '../../life/pattern';
import { NAMED_RULES } from '../../life/rule-spellings';
import type { States } from '../../life/states';
import {
  addComment,
  bigNumber,
  forEachLine,
  MAX_COORDINATE,
  MORE_THAN_ONE,
  plainFacts,
  ruleOnLine,
  unknownCells,
  worldOnLine,
  type ListedCells,
  type RunSink,
} from './source';
import { lineAt } from '../common/text';

const GAP = '[^\\S\\r\\n]{0,20}';
/** Old programs add their own settings to the header, such as `skip = 2`. */
const SETTING = `,${GAP}(?!rule)[a-z]{1,20}${GAP}=${GAP}-?\\d{1,20}`;
/** A wrapped header may have its rule, or the rule's second list, on the next line. */
const WRAP = `(?:\\s{1,20}(?=[BS][\\d/]|b\\d+/?s\\d|\\d{0,9}/))?`;
const NAME_WITH_SPACES = Object.keys(NAMED_RULES)
  .filter((name) => name.includes(' '))
  .map((name) => name.replace("'", "['’]?").replace('&', '&(?:amp;)?').replaceAll(' ', GAP))
  .join('|');
/** A rule ends at a space, unless that stands in a name, beside one of its own separators or before its survival list. */
const RULE = `(?:${NAME_WITH_SPACES})?(?:[^\\s/,:\\u3000-\\u9fff]|${GAP}/${GAP}[\\r\\n]\\s{0,20}(?=S\\d)|${GAP}[/:]${GAP}|(?!${SETTING}),${GAP}(?=[\\da-z])| (?=s\\d)){0,600}`;
const SIZE = `\\bx${GAP}=${GAP}(-?\\d{1,400})${GAP},?\\s{0,20}y${GAP}=${GAP}(-?\\d{1,400})`;
const SETTINGS = `(?:${SETTING}){0,9}`;
const HEADER = new RegExp(
  `${SIZE}${SETTINGS}(?:${GAP},?\\s{0,20}rule${GAP}[=:]${GAP}${WRAP}(${RULE}))?${SETTINGS}(?:${GAP}[,;])?`,
  'gi',
);
const MOST_HEADERS_WEIGHED = 100;
const MOST_MENTIONS_IN_COMMENTS = 100_000;
const LONGEST_COMMENT = 10_000;
/** A word that can only be the start of a body. */
const BARE_BODY =
  /(?<=^|[\s`\]:"'(,;\u2010-\uffff])(?=[\db$.]{0,999}[oA])(?=[boA.]{0,999}[\d$!])[\dboA$.?]+(?=[\s!`[]|$)/;
const LEADS_TO_CELLS = /^(?:[\s\dboxyzA-X.$?]|[p-w](?=[A-X]))*([!`[]|$)/;

const NEXT_ROW = 3;
const END = 4;
const SPACE = 5;
const COMMENT = 6;
const DIGIT = 7;
const INVALID = 8;
/** It may be a further state, or the first half of one. */
const LETTER = 9;
const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWX';

/** What each ASCII character does in a body. A quoted message has `>` before its lines, and a tag may end the body. */
const MEANINGS = new Uint8Array(128).fill(INVALID);
for (const [characters, meaning] of Object.entries({
  'b.': OFF,
  oA: ON,
  '?': UNKNOWN,
  [`${CAPITALS.slice(1)}pqrstuvwxyz`]: LETTER,
  $: NEXT_ROW,
  '![`': END,
  ' \t\r\n>': SPACE,
  '#': COMMENT,
  '0123456789': DIGIT,
})) {
  for (const character of characters) MEANINGS[character.charCodeAt(0)] = meaning;
}

/** Undefined if the text holds no RLE. */
export function parseRle(text: string, allowUnknown: boolean): ListedCells | undefined {
  const header = findHeader(text);
  const start = header?.index ?? findBareBody(text);
  if (start === undefined) return undefined;
  const body = start + (header?.[0].length ?? 0);
  const source: ListedCells = {
    ...plainFacts(),
    size: header && { width: Number(header[1]), height: Number(header[2]) },
    list(sink) {
      const { end, rows } = readBody(text, body, source.world.states, allowUnknown, sink);
      source.notices = noticesAtEnd(text, end, rows, source.size?.height ?? 0);
      const scripts = text.slice(end, end + 10_000).match(/\[\[ [^\]]* \]\]/g) ?? [];
      for (const script of scripts) if (!source.comments.includes(script)) addComment(source, script);
    },
  };
  const setRule = (spelling: string, line: number): void => {
    source.world = worldOnLine(spelling, line);
  };
  forEachLine(text.slice(0, start), (line, number) => {
    const earlyRule = !header?.[3] && /^rule ?[=:] ?(\S{1,600}?),?$/i.exec(line)?.[1];
    if (earlyRule) setRule(earlyRule, number);
    const comment = /^(?:>\s*|.*\[code\]|`+)??(#.*)/.exec(line.slice(0, LONGEST_COMMENT))?.[1];
    if (!comment) return;
    const rule = !header?.[3] && ruleOnLine(comment);
    if (comment.startsWith('#CXRLE')) readPlace(source, comment, number);
    else if (rule) setRule(rule, number);
    else addComment(source, comment.replace(/^#([CcNOD](?![a-z]))?/, ''));
  });
  if (header?.[3]) setRule(header[3], lineAt(text, start));
  return source;
}

/** Prose and comments may also say `x = 3, y = 4`, so a header that starts its line, or names a rule, comes first. */
function findHeader(text: string): RegExpExecArray | undefined {
  let best: { header: RegExpExecArray; weight: number } | undefined;
  let [weighed, mentions] = [0, 0];
  for (const header of text.matchAll(HEADER)) {
    const recent = text.slice(Math.max(0, header.index - LONGEST_COMMENT), header.index);
    const before = recent.slice(Math.max(recent.lastIndexOf('\n'), recent.lastIndexOf('\r')) + 1);
    const restOfLine = /.*/.exec(text.slice(header.index + header[0].length, header.index + 2000))![0];
    const isComment = /^[\s>]*[#!]/.test(before);
    const startsLine = /(^[\s>]*|\[code\]\s*|`)$/i.test(before.slice(-300));
    const leadsToCells = LEADS_TO_CELLS.test(restOfLine);
    if (!isComment && leadsToCells && (startsLine || header[3])) return header;
    const weight = isComment ? Number(leadsToCells && restOfLine.includes('$')) : 2 + Number(startsLine);
    if (weight > (best?.weight ?? 0)) best = { header, weight };
    if (isComment ? ++mentions === MOST_MENTIONS_IN_COMMENTS : ++weighed === MOST_HEADERS_WEIGHED) break;
  }
  return best?.header;
}

/** Without a header, nothing that is passed over may look like part of the pattern. */
function findBareBody(text: string): number | undefined {
  const opening = text.slice(0, 100_000).replace(/^[ \t]*#.*/gm, (comment) => ' '.repeat(comment.length));
  const start = BARE_BODY.exec(opening)?.index;
  if (start === undefined) return undefined;
  const before = opening.slice(0, start);
  const header = before.search(/\b(x|rule) ?=/i);
  if (header >= 0)
    throw new InputError('the header should read like x = 3, y = 3, rule = B3/S23', lineAt(text, header));
  const firstWord = opening.search(/\S/);
  if (/^[\s\dbo$.]*$/.test(before) || /[\dbo]\$|\$[bo]/.test(before)) return firstWord;
  return /^[\s\dboA$.?>]*!/.test(opening.slice(start)) && /^\S*[\d$]/.test(opening.slice(start)) ? start : undefined;
}

function readPlace(source: ListedCells, settings: string, line: number): void {
  const [, x, y] = /Pos\s*=\s*([^\s,]*)(?:\s*,\s*(\S*))?/.exec(settings) ?? [];
  if (x !== undefined)
    source.origin = { x: bigNumber(x, 'position', line, true), y: bigNumber(y, 'position', line, true) };
  const generation = /Gen\s*=\s*(\S*)/.exec(settings)?.[1];
  if (generation !== undefined) source.generation = bigNumber(generation.replaceAll(',', ''), 'generation', line);
}

function readBody(
  text: string,
  start: number,
  states: States | undefined,
  allowUnknown: boolean,
  sink: RunSink,
): { end: number; rows: number } {
  let [x, y, count, at] = [0, 0, -1, start];
  const fault = (cause: string): InputError => new InputError(cause, lineAt(text, at));
  for (let i = start; i < text.length; at = ++i) {
    const code = text.charCodeAt(i);
    let meaning = code < 128 ? MEANINGS[code] : /[\s\u200b\u00ad]/.test(text[i]) ? SPACE : INVALID;
    let state = meaning;
    if (meaning === LETTER) {
      const letters = /^[p-y][A-X]/.test(text.slice(i, i + 2)) ? text[i] + text[++i] : text[i];
      [state, meaning] = [stateOfLetters(letters), ON];
      if (state === 0) throw fault(whyInvalid(letters));
      if (state >= (states?.count ?? 2)) {
        throw fault(`the letter ${letters} is a cell of a rule with more than ${states?.count ?? 'two'} states`);
      }
    }
    if (meaning === DIGIT) {
      count = Math.max(count, 0) * 10 + code - 48;
    } else if (meaning <= NEXT_ROW) {
      if (count === 0) throw fault('a run has the length 0');
      const length = count < 0 ? 1 : count;
      if (Math.max(x, y) + length > MAX_COORDINATE) throw fault('a run goes past the limit of 10^15 cells a side');
      if (meaning === UNKNOWN && states) throw fault('unknown cells (?) go only with a two-state rule');
      if (meaning === UNKNOWN && !allowUnknown) throw unknownCells(lineAt(text, i));
      if (meaning === ON || meaning === UNKNOWN) sink(x, y, length, state);
      x = meaning === NEXT_ROW ? 0 : x + length;
      if (meaning === NEXT_ROW) y += length;
      count = -1;
    } else if (meaning === COMMENT) {
      while (i + 1 < text.length && text[i + 1] !== '\n' && text[i + 1] !== '\r') i++;
    } else if (meaning === END) {
      // The fence or tag that opens a block of code may stand between the header and the cells.
      const opener = x + y === 0 && /^(```|\[code\])/i.exec(text.slice(i, i + 6));
      if (opener) i += opener[0].length - 1;
      else if (/^(!|`|\[\/|\[\[)/.test(text.slice(i, i + 2))) break;
      else throw fault(whyInvalid(text[i]));
    } else if (meaning === INVALID) {
      throw fault(whyInvalid(text[i]));
    }
  }
  if (count >= 0 && text[at] !== '!') throw fault('the pattern ends in the middle of a run; it was cut short');
  if (x + y === 0 && text[at] !== '!') throw fault('no cells follow the header; the pattern was cut short');
  return { end: at, rows: y + 1 };
}

/** `A` to `X` are 1 to 24, and each letter from `p` before them adds 24. Alone, `x`, `y` and `z` are on. 0 is no state. */
function stateOfLetters(letters: string): number {
  if (/^[p-z]$/.test(letters)) return Number(letters >= 'x');
  const laps = letters.length > 1 ? letters.charCodeAt(0) - 'o'.charCodeAt(0) : 0;
  return laps * CAPITALS.length + CAPITALS.indexOf(letters.at(-1)!) + 1;
}

function whyInvalid(character: string): string {
  return `${JSON.stringify(character)} does not belong in RLE, which has counts, b, o and $, and ends with !`;
}

function noticesAtEnd(text: string, end: number, rows: number, height: number): string[] {
  if (text[end] !== '!' && rows < height)
    return [`the RLE has no ! and ${rows} of its ${height} rows; it may be cut short`];
  const next = findHeader(text.slice(end));
  const isPattern = next && /^[\s\dboA-F.$?>]*[oA-F$]/.test(text.slice(end + next.index + next[0].length));
  return isPattern ? [MORE_THAN_ONE] : [];
}
