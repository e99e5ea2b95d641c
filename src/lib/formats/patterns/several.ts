/** Finds the patterns of a text that holds several: RLEs, apgcodes, or what `search` and `ships` print with `--json`. */
import * as v from 'valibot';
import { InputError, isInputError, onLine } from '../../life/errors';
import { fromRows, trim, type Pattern } from '../../life/pattern';
import { LIFE, parseRule, type Rule } from '../../life/rule';
import { counted } from '../../life/wording';
import { checkSchema } from '../common/json';

const RLE_HEADER = /^(?!\s*#).*\bx\s?=\s?\d+\s?,\s?y\s?=\s?\d/i;
const CODE_LINE = /^\W*(https?:\S*\/)?x[spq]\d+_/;
const OWN_LINE = /^\s*\{\s*"type"\s*:/m;

const LINE = v.object({
  type: v.string(),
  rows: v.optional(v.array(v.pipe(v.string(), v.regex(/^[.o?]*$/, 'a row may hold only ".", "o" and "?"')))),
  rle: v.optional(v.string()),
  rule: v.optional(v.string()),
});

/** A part of a text, and how many lines come before it. */
export interface Piece {
  text: string;
  before: number;
}

/** One line of JSON holds the cells themselves, or a whole RLE. */
export type Printed = { line: number } & ({ pattern: Pattern; rule: Rule } | { rle: string });

/** Reads a piece so that a fault is reported on its line in the whole text. */
export function readPiece<Result>({ text, before }: Piece, read: (text: string) => Result): Result {
  try {
    return read(text);
  } catch (error) {
    if (!isInputError(error) || before === 0) throw error;
    const [, line = '1', cause] = /^(?:line (\d+): )?(.*)/s.exec(error.message)!;
    throw new InputError(cause, before + Number(line));
  }
}

/** Cuts the text after each RLE that another follows, or else into its lines of apgcodes. */
export function piecesOf(text: string): Piece[] {
  const lines = text.split(/\r\n?|\n/);
  const cuts = [0];
  let [inBody, lastEnd] = [false, 0];
  lines.forEach((line, at) => {
    if (RLE_HEADER.test(line.slice(0, 1000))) {
      if (lastEnd > cuts.at(-1)!) cuts.push(lastEnd);
      inBody = true;
    }
    if (inBody && line.includes('!') && !line.trimStart().startsWith('#')) [inBody, lastEnd] = [false, at + 1];
  });
  if (cuts.length > 1)
    return cuts.map((before, at) => ({ text: lines.slice(before, cuts[at + 1]).join('\n'), before }));
  const isCode = (line: string): boolean => lastEnd === 0 && !line.startsWith('#') && CODE_LINE.test(line);
  const codes = lines.flatMap((line, before) => (isCode(line) ? [{ text: line, before }] : []));
  return codes.length > 1 ? codes : [{ text, before: 0 }];
}

export function isPrintedJson(text: string): boolean {
  return OWN_LINE.test(text.slice(0, 10_000));
}

/** A solution's rule is in its own line, or in the summary after it. `otherwise` is for output that lacks both. */
export function printedIn(text: string, otherwise?: Rule): { patterns: Printed[]; notices: string[] } {
  const patterns: Printed[] = [];
  const rules = new Map<string, Rule>();
  const ruleOf = (name: string): Rule => rules.get(name) ?? rules.set(name, parseRule(name)).get(name)!;
  const waiting: { rule: Rule }[] = [];
  let partials = 0;
  text.split(/\r\n?|\n/).forEach((given, index) => {
    if (!given.trimStart().startsWith('{')) return;
    onLine(index + 1, () => {
      const { type, rows, rle, rule } = checkSchema(LINE, parseLine(given));
      if (type === 'summary') {
        if (rule) for (const solution of waiting.splice(0)) solution.rule = ruleOf(rule);
      } else if (type === 'partial' || rows?.some((row) => row.includes('?'))) {
        partials += Number(rle === undefined);
      } else if (rle !== undefined) {
        patterns.push({ line: index + 1, rle });
      } else if (rows) {
        const solution = { line: index + 1, pattern: trim(fromRows(rows)), rule: otherwise ?? LIFE };
        patterns.push(solution);
        if (rule) solution.rule = ruleOf(rule);
        else waiting.push(solution);
      }
    });
  });
  const notices = [
    partials > 0 && `${counted(partials, 'result')} with undecided cells cannot be identified`,
    waiting.length > 0 && !otherwise && `no summary names the solutions' rule, so ${LIFE.name} was taken; see --rule`,
    patterns.length === 0 && 'the output holds no pattern',
  ];
  return { patterns, notices: notices.filter((notice) => notice !== false) };
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line.trim());
  } catch {
    throw new InputError('this line of JSON is cut short or damaged');
  }
}
