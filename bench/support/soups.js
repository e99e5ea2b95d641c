import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A search for an ancestor of a soup that has two empty cells round it. */
export function ancestorSearch(side, back, seed) {
  const random = xoroshiro128plus(1000 * seed + 10 * side + back);
  const inside = (at) => at >= 2 && at < side - 2;
  const cell = (x, y) => (inside(x) && inside(y) && uniformInt(random, 0, 9) < 3 ? 'o' : '.');
  const rows = Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => cell(x, y)).join(''));
  const size = { width: side, height: side, generations: back + 1 };
  return { format: 'lifesmith-search', version: 1, ...size, parentsOnly: true, cells: { [back]: rows } };
}
