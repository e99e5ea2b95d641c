import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A search for an ancestor of a soup that has two empty cells round it. */
export function ancestorSearch(side, back, seed) {
  const random = xoroshiro128plus(1000 * seed + 10 * side + back);
  const inside = (at) => at >= 2 && at < side - 2;
  const cell = (x, y) => (inside(x) && inside(y) && uniformInt(random, 0, 9) < 3 ? 'o' : '.');
  const rows = Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => cell(x, y)).join(''));
  return targetSearch(rows, back);
}

/** A search for an ancestor of what a soup has become. The soup stays inside the field, so there is one. */
export function evolvedSoupSearch(side, back, seed) {
  const random = xoroshiro128plus(1000 * seed + 10 * side + back);
  // The field has a ring of cells round it here, which must stay off.
  const grid = (cell) =>
    Array.from({ length: side + 2 }, (_, y) => Array.from({ length: side + 2 }, (_, x) => cell(x, y)));
  const within = (margin, x, y) => Math.min(x, y, side + 1 - x, side + 1 - y) > margin;
  const next = (rows) =>
    grid((x, y) => {
      const count = [-1, 0, 1]
        .flatMap((dy) => rows[y + dy]?.slice(Math.max(x - 1, 0), x + 2) ?? [])
        .filter(Boolean).length;
      return count === 3 || (count === 4 && rows[y][x]);
    });
  const staysInside = (rows) => rows.every((row, y) => row.every((on, x) => !on || within(0, x, y)));
  for (;;) {
    const history = [grid((x, y) => within(1, x, y) && uniformInt(random, 0, 99) < 38)];
    while (history.length <= back) history.push(next(history.at(-1)));
    if (!history.every(staysInside)) continue;
    const rows = history[back].slice(1, -1).map((row) =>
      row
        .slice(1, -1)
        .map((on) => (on ? 'o' : '.'))
        .join(''),
    );
    return targetSearch(rows, back);
  }
}

function targetSearch(rows, back) {
  const size = { width: rows.length, height: rows.length, generations: back + 1 };
  return { format: 'lifesmith-search', version: 1, ...size, parentsOnly: true, cells: { [back]: rows } };
}
