/** Reads an apgcode, bare or in a Catagolue address, which also names the rule. */
import { DIGITS, STRIP_HEIGHT } from '../../life/apgcode';
import { countBits } from '../../life/bits';
import { InputError } from '../../life/errors';
import { identify } from '../../life/identify';
import { emptyPattern, ON, type Pattern } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import { excerpt } from '../../life/wording';
import { LifeObject } from '../../objects/object';
import { MORE_THAN_ONE, plainFacts, worldOnLine, type ListedCells, type RunSink } from './source';
import { lineAt } from '../common/text';

const CODE = /\bx([spq])(\d+)_(\w*)(?:\/([\w-]+))?/;
const WITHOUT_CELLS = /\b(yl(?=\d+_)|ov(?=_)|zz(?=_)|methuselah(?=_)|messless(?=_)|megasized(?=_)|PATHOLOGICAL)/;
const MAX_CHARACTERS = 1_000_000;
const MOST_CELL_STEPS_CHECKED = 1e7;
const GAPS: Record<string, number> = { w: 2, x: 3 };

/** The columns of five rows, each with its place. */
type Strip = [x: number, cells: number][];

/** Undefined if the text holds no apgcode. */
export function parseApgcode(text: string): ListedCells | undefined {
  const match = CODE.exec(text);
  if (!match) {
    const prefix = WITHOUT_CELLS.exec(text)?.[1];
    if (prefix) throw new InputError(`a ${prefix} apgcode does not encode the cells`);
    return undefined;
  }
  const [code, kind, number, cells, rule = ruleInQuery(text, match.index)] = match;
  const { strips, population } = checkedStrips(match);
  const source: ListedCells = {
    ...plainFacts(),
    list: (sink) => listCells(strips, sink),
  };
  if (rule) source.world = worldOnLine(rule, lineAt(text, match.index));
  if (source.world.states?.family === 'Generations')
    throw new InputError('the apgcodes of Generations rules, which have more than two states, are not read; use RLE');
  const next = CODE.exec(text.slice(match.index + code.length));
  if (next && next[3] !== cells) source.notices.push(MORE_THAN_ONE);
  if (population > 0 && isMisnamed(strips, source.world.rule, kind === 's' ? 1 : Number(number))) {
    source.notices.push(
      `${excerpt(code)} does not have its period in ${source.world.rule.name}; it may be cut short, or of another rule`,
    );
  }
  return source;
}

/** In an address such as `object?apgcode=xq4_153&rule=b3s23`, before the code or after it. */
function ruleInQuery(text: string, at: number): string | undefined {
  const before = text
    .slice(Math.max(0, at - 1000), at)
    .split(/\s/)
    .at(-1)!;
  const address = before + /^\S*/.exec(text.slice(at))![0];
  return /[?&;]rule=((?:[\w/-]|%2F)+)/i.exec(address)?.[1].replace(/%2F/gi, '/');
}

/** Refuses a bare apgcode that is cut short or mistyped, as far as its text can show. */
export function checkCode(code: string): string {
  checkedStrips(CODE.exec(code)!);
  return code;
}

function checkedStrips([code, kind, number, cells]: string[]): { strips: Strip[]; population: number } {
  if (code.length > MAX_CHARACTERS)
    throw new InputError(`the apgcode is past the limit of ${MAX_CHARACTERS} characters`);
  const strips = stripsOf(cells, code);
  const population = strips.flat().reduce((sum, [, column]) => sum + countBits(column), 0);
  if (cells === '' || (kind === 's' && population !== Number(number))) {
    throw new InputError(`the apgcode ${excerpt(code)} holds ${population} cells; it is cut short or mistyped`);
  }
  return { strips, population };
}

/** The object that a bare apgcode stands for in a rule. Undefined if it does not have its period there, or is huge. */
export function objectOfCode(code: string, rule: Rule): LifeObject | undefined {
  const [, kind, number, cells] = CODE.exec(code)!;
  const period = kind === 's' ? 1 : Number(number);
  const pattern = patternToRun(stripsOf(cells, code), period);
  const object = pattern && LifeObject.of(pattern, rule, period);
  return object?.period === period ? object : undefined;
}

/** A code has no end mark and no rule, so its period is the only check. A large object is taken on trust. */
function isMisnamed(strips: Strip[], rule: Rule, period: number): boolean {
  const pattern = patternToRun(strips, period);
  return pattern !== undefined && identify(pattern, rule, { maxPeriod: period })?.period !== period;
}

function patternToRun(strips: Strip[], period: number): Pattern | undefined {
  const width = strips.reduce((widest, columns) => Math.max(widest, (columns.at(-1)?.[0] ?? 0) + 1), 0);
  const height = strips.length * STRIP_HEIGHT;
  if ((width + period) * (height + period) * period > MOST_CELL_STEPS_CHECKED) return undefined;
  const pattern = emptyPattern(width, height);
  listCells(strips, (x, y) => (pattern.cells[y * width + x] = ON));
  return pattern;
}

function listCells(strips: Strip[], sink: RunSink): void {
  strips.forEach((columns, strip) => {
    for (let row = 0; row < STRIP_HEIGHT; row++) {
      for (const [x, column] of columns) if ((column >> row) & 1) sink(x, strip * STRIP_HEIGHT + row, 1, ON);
    }
  });
}

function stripsOf(cells: string, code: string): Strip[] {
  const strips: Strip[] = [[]];
  for (let at = 0, x = 0; at < cells.length; at++) {
    const isLongGap = cells[at] === 'y';
    const digit = DIGITS.indexOf(cells[isLongGap ? ++at : at]);
    if (digit < 0) throw new InputError(`the apgcode ${excerpt(code)} is cut short or mistyped`);
    if (isLongGap) x += 4 + digit;
    else if (cells[at] in GAPS) x += GAPS[cells[at]];
    else if (cells[at] !== 'z') strips.at(-1)!.push([x++, digit]);
    else {
      strips.push([]);
      x = 0;
    }
  }
  return strips;
}
