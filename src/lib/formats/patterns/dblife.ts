/** Reads the files of David Bell's dblife: `!` comments, a line that moves the cursor, and rows whose cells may have counts. */
import { InputError } from '../../life/errors';
import { ON } from '../../life/pattern';
import { addComment, forEachLine, MAX_COORDINATE, plainFacts, type ListedCells, type RunSink } from './source';

const CURSOR = /^((?:\d{0,15}[hjkl]){0,9})@(?:!.*)?$/;
const ROW = /^[\d.Oo*]+$/;
const CLAIM = /^!.*\(cells (\d+) length \d+ width \d+/m;
const MOVES = { h: [-1, 0], j: [0, 1], k: [0, -1], l: [1, 0] };

/** Plaintext begins with `!` too, but has no cursor line and no counts. */
export function isDblife(text: string): boolean {
  if (text[0] !== '!') return false;
  const lines = text
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter((line) => line !== '' && line[0] !== '!');
  const hasCounts = lines.every((line) => ROW.test(line)) && lines.some((line) => /\d[.O]/.test(line));
  return hasCounts || CURSOR.test(lines[0] ?? '');
}

export function parseDblife(text: string): ListedCells {
  const source: ListedCells = { ...plainFacts(), list };
  forEachLine(text, (line) => {
    if (line[0] === '!') addComment(source, line.slice(1));
    else if (CURSOR.test(line)) source.origin ??= placeAfter(CURSOR.exec(line)![1]);
  });

  function list(sink: RunSink): void {
    let [y, cells] = [0, 0];
    forEachLine(text, (line, number) => {
      if (line[0] === '!' || (y === 0 && (line === '' || CURSOR.test(line)))) return;
      let x = 0;
      for (const [, count, cell] of line.matchAll(/(\d+|)(\D|$)/g)) {
        if (count + cell === '') break;
        const length = Number(count || 1);
        if (!/[.Oo*]/.test(cell) || length === 0 || x + length > MAX_COORDINATE)
          throw new InputError('a row of dblife has only . and O, each after a count from 1 to 10^15 or none', number);
        if (cell !== '.') {
          sink(x, y, length, ON);
          cells += length;
        }
        x += length;
      }
      y++;
    });
    const claimed = Number(CLAIM.exec(text)?.[1] ?? cells);
    source.notices =
      claimed === cells ? [] : [`the file speaks of ${claimed} cells and has ${cells}; it may be cut short`];
  }
  return source;
}

function placeAfter(moves: string): ListedCells['origin'] {
  const place = { x: 0n, y: 0n };
  for (const [, count, key] of moves.matchAll(/(\d*)(\D)/g)) {
    const [dx, dy] = MOVES[key as keyof typeof MOVES];
    place.x += BigInt(count || 1) * BigInt(dx);
    place.y += BigInt(count || 1) * BigInt(dy);
  }
  return place;
}
