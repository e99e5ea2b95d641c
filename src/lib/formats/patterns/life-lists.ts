/** Reads Life 1.05, which places blocks of rows, and Life 1.06, which lists cells. Both come in any order. */
import { InputError } from '../../life/errors';
import { ON } from '../../life/pattern';
import {
  addComment,
  forEachLine,
  MAX_COORDINATE,
  plainFacts,
  ruleOnLine,
  unknownCells,
  worldOnLine,
  type ListedCells,
} from './source';
import { listRow } from './plaintext';

const PAIR = /^([-+]?\d+)(?:\s*[,;]\s*|\s+)([-+]?\d+)$/;

type AddCell = (x: number, y: number) => void;

export function parseLife105(text: string): ListedCells {
  let [left, y] = [0, 0];
  return readLines(text, (line, number, add) => {
    if (line.startsWith('#P')) {
      [left, y] = line === '#P' ? [0, 0] : readPair(line.slice(2).trim(), number);
      return;
    }
    if (line.includes('?')) throw unknownCells(number);
    listRow(line, number, (x) => add(left + x, y));
    y++;
  });
}

export function parseLife106(text: string): ListedCells {
  return readLines(text, (line, number, add) => add(...readPair(line, number)));
}

function readPair(text: string, line: number): [number, number] {
  const match = PAIR.exec(text);
  if (!match) throw new InputError(`line ${line} is not an x y pair`);
  const [x, y] = [Number(match[1]), Number(match[2])];
  if (Math.max(Math.abs(x), Math.abs(y)) > MAX_COORDINATE)
    throw new InputError('a place is past the limit of 10^15', line);
  return [x, y];
}

function readLines(text: string, readCells: (line: string, number: number, add: AddCell) => void): ListedCells {
  const facts = plainFacts();
  const rows = new Map<number, number[]>();
  const add: AddCell = (x, y) => void (rows.get(y)?.push(x) ?? rows.set(y, [x]));
  forEachLine(text, (line, number) => {
    const rule = ruleOnLine(line);
    if (rule) facts.world = worldOnLine(rule, number);
    else if (/^#[DCN]./.test(line)) addComment(facts, line.slice(2));
    else if (/^(#P|[^#])/.test(line)) readCells(line, number, add);
  });
  const order = Float64Array.from(rows.keys()).sort();
  return {
    ...facts,
    origin: { x: 0n, y: 0n },
    list(sink) {
      for (const y of order) for (const x of rows.get(y)!) sink(x, y, 1, ON);
    },
  };
}
