/** Reads plaintext (.cells): a picture of the pattern, a character a cell. */
import { InputError } from '../../life/errors';
import { ON, toRows, UNKNOWN, type Pattern } from '../../life/pattern';
import { LIFE, type Rule } from '../../life/rule';
import {
  addComment,
  forEachLine,
  plainFacts,
  unknownCells,
  worldOnLine,
  type ListedCells,
  type RunSink,
} from './source';
import { commentLines } from './rle-writer';

/** The format has no rule, so Lifesmith writes any other than Life as a comment of this form. */
const RULE_LINE = /^!\s*Rule:\s*(\S+)\s*$/i;

const isComment = (line: string): boolean => line[0] === '!' || line[0] === '#';

/** Whether the text opens as only plaintext does, or has nothing in it but comments and rows. */
export function isPlaintext(text: string): boolean {
  const rows = text.slice(0, 100_000).replace(/^[ \t]*[!#].*/gm, '');
  if (/^\s*!/.test(text)) return !/^\s*x ?=/.test(rows);
  return (
    /^[\s.Oo*?]+$/.test(rows) && /\S/.test(rows) && !/^\s*[$!\db]/.test(text.slice(100_000).replace(/^[\s.o]*/, ''))
  );
}

export function parsePlaintext(text: string, allowUnknown: boolean): ListedCells {
  const size = { width: 0, height: 0 };
  const source: ListedCells = { ...plainFacts(), size, list };
  forEachLine(text, (line, number) => {
    const rule = RULE_LINE.exec(line)?.[1];
    if (rule) source.world = worldOnLine(rule, number);
    else if (isComment(line)) addComment(source, line.slice(1));
  });

  function list(sink: RunSink): void {
    let y = 0;
    forEachLine(text, (line, number) => {
      if (isComment(line) || (line === '' && y === 0)) return;
      if (!allowUnknown && line.includes('?')) throw unknownCells(number);
      listRow(line, number, (x, state) => sink(x, y, 1, state));
      y++;
      if (line !== '') Object.assign(size, { width: Math.max(size.width, line.length), height: y });
    });
  }
  return source;
}

/** Visits the cells of a row that are not off. */
export function listRow(row: string, line: number, visit: (x: number, state: number) => void): void {
  for (let x = 0; x < row.length; x++) {
    const cell = row[x];
    if (cell === 'O' || cell === '*' || cell === 'o') visit(x, ON);
    else if (cell === '?') visit(x, UNKNOWN);
    else if (cell !== '.')
      throw new InputError(`${JSON.stringify(cell)} is not a cell; write . for off and O for on`, line);
  }
}

/** The pattern's whole box, under at least one comment line, by which Golly knows the format. */
export function makePlaintext(pattern: Pattern, rule: Pick<Rule, 'name'>, comments: readonly string[] = []): string {
  const head = commentLines('!', comments).map((line) => (RULE_LINE.test(line) ? `!"${line.slice(1)}"` : line));
  if (rule.name !== LIFE.name) head.push(`!Rule: ${rule.name}`);
  const rows = toRows(pattern).map((row) => row.replaceAll('o', 'O'));
  return `${[...(head.length > 0 ? head : ['!']), ...rows].join('\n')}\n`;
}
