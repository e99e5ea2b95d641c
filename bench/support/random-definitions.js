import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const RULES = ['B3/S23', 'B3/S23', 'B3/S23', 'B3/S23', 'B36/S23', 'B3678/S34678', 'B36/S125', 'B2-a/S12', 'B34/S34'];
const STRAIGHT = ['C1', 'C1', 'C1', 'C2', 'D2|', 'D2-', 'D4+'];
const SQUARE = ['C4', 'D2\\', 'D4X', 'D8'];

/** Oscillators, ships and ancestors in boxes of 5 to 24 a side, some with limits or a drawing. */
export function* randomDefinitions(seed) {
  const random = xoroshiro128plus(seed);
  const between = (least, most) => uniformInt(random, least, most);
  const oneOf = (choices) => choices[between(0, choices.length - 1)];
  const drawing = ({ width, height }, cell) =>
    Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => cell(x, y)).join(''));

  const oscillator = (box) => {
    const symmetry = oneOf([...STRAIGHT, ...SQUARE]);
    const height = SQUARE.includes(symmetry) ? box.width : box.height;
    return { ...box, height, generations: between(1, 6), symmetry };
  };
  const ship = (box) => {
    const [generations, dx, dy] = oneOf([
      [2, 1, 0],
      [3, 1, 0],
      [4, 1, 0],
      [4, 2, 0],
      [4, 1, 1],
      [5, 2, 0],
      [5, 1, 0],
    ]);
    return { ...box, generations, motion: { dx, dy }, symmetry: dy === 0 ? oneOf(['C1', 'D2-']) : 'C1' };
  };
  const ancestor = (box) => {
    const back = between(1, 3);
    const inside = (x, y) => Math.min(x, y, box.width - 1 - x, box.height - 1 - y) >= 2;
    const target = drawing(box, (x, y) => (inside(x, y) && between(0, 9) < 3 ? 'o' : '.'));
    return { ...box, generations: back + 1, parentsOnly: true, cells: { [back]: target } };
  };
  const marked = (search) => {
    const [left, top] = [between(1, search.width - 3), between(1, search.height - 3)];
    const [rim, isMark] = [oneOf(['?', '?', 'f']), (x, y) => x >= left && x < left + 2 && y >= top && y < top + 2];
    const onRim = (x, y) => Math.min(x, y, search.width - 1 - x, search.height - 1 - y) < 2;
    return {
      ...search,
      cells: {
        0: drawing(search, (x, y) => (isMark(x, y) ? oneOf('oo.?') : onRim(x, y) && !search.motion ? rim : '?')),
      },
    };
  };
  const limited = (search) => {
    const limits = [
      { maxCells: between(4, 30) },
      { maxCellsPerColumn: between(2, 5) },
      { maxColumnWidth: between(3, 7) },
      { onInColumn: 0 },
      { onInRow: 2 },
      { nearColumns: 2, onInColumn: 0 },
    ];
    return { ...search, limits: oneOf(limits) };
  };

  for (;;) {
    const box = { rule: oneOf(RULES), width: between(5, 24), height: between(5, 16) };
    const search = oneOf([oscillator, oscillator, oscillator, ship, ship, ancestor])(box);
    yield search.parentsOnly ? search : oneOf([marked, limited, (plain) => plain, (plain) => plain])(search);
  }
}
