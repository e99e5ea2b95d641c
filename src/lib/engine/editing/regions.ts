/** What a count covers: a region of the field, as positions or as rectangles, and some generations. */
import { InputError } from '../../life/errors';
import type { Box } from '../../life/pattern';
import { excerpt } from '../../life/wording';
import { countedPositions, type Count, type Size } from '../definition';
import { generationsOf } from './scope';

/** Rectangles that cover just these positions: the runs of each row, joined with equal runs of the row above. */
export function boxesOf(field: Box, has: (x: number, y: number) => boolean): Box[] {
  const boxes: Box[] = [];
  const latest = new Map<string, Box>();
  for (let y = field.y; y < field.y + field.height; y++) {
    for (let x = field.x, start = x; x <= field.x + field.width; x++) {
      if (x < field.x + field.width && has(x, y)) continue;
      const above = x > start ? latest.get(`${start} ${x}`) : undefined;
      if (above && above.y + above.height === y) above.height++;
      else if (x > start) {
        boxes.push({ x: start, y, width: x - start, height: 1 });
        latest.set(`${start} ${x}`, boxes.at(-1)!);
      }
      start = x + 1;
    }
  }
  return boxes;
}

/** Whether a position of the field is in a count's region. */
export function regionOf(size: Size, count: Count): (x: number, y: number) => boolean {
  const positions = new Set(countedPositions(size, count));
  return (x, y) => positions.has(y * size.width + x);
}

/** The smallest box round some positions, given as their columns and their rows. */
export function boxRound(columns: number[], rows: number[]): Box {
  const [[x, right], [y, bottom]] = [columns, rows].map((lines) => [
    lines.reduce((a, b) => Math.min(a, b), Infinity),
    lines.reduce((a, b) => Math.max(a, b), -Infinity),
  ]);
  return { x, y, width: Math.max(0, right - x + 1), height: Math.max(0, bottom - y + 1) };
}

/** Reads a list of generations such as `0, 2-4` or `all`. Undefined for an empty one. */
export function parseGenerations(text: string, size: Size): number[] | undefined {
  const all = generationsOf(size, 'all');
  const parts = text
    .replace(/\s*(\p{Pd}|\.\.)\s*/gu, '-')
    .split(/[\s,;]+/)
    .filter(Boolean);
  const ranges = parts.map((part) => {
    if (part.toLowerCase() === 'all') return [0, size.generations - 1];
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    if (Number(first) <= Number(last) && Number(last) < size.generations) return [Number(first), Number(last)];
    throw new InputError(
      `“${excerpt(part)}” is not a generation from 0 to ${size.generations - 1}, nor a range of them`,
    );
  });
  return parts.length > 0
    ? all.filter((each) => ranges.some(([first, last]) => each >= first && each <= last))
    : undefined;
}
