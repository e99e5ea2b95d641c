// Draws what version 2 adds to a definition, to lay over a document of version 1.
import fc from 'fast-check';
import { fromDocument } from '../../src/lib/formats/search/definition';

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const oneOf = (...choices) => fc.noBias(fc.constantFrom(...choices));
const oneIn = (count, arbitrary) => between(1, count).chain((die) => (die === 1 ? arbitrary : fc.constant(undefined)));
const some = (arbitrary, maxLength) => fc.array(arbitrary, { minLength: 1, maxLength });

/** Numbers that are brought into the field afterwards. */
const any = between(0, 59);
const place = fc.tuple(any, any, any);
const rectangle = fc.tuple(any, any, any, any);
const seam = fc.record({ shift: oneOf(0, 0, 0, 1, -1, 2, 7), delay: oneOf(0, 0, 0, 1, 2, -1) });

const RULES = [
  { min: 'B3/S23', max: 'B36/S238', totalistic: true },
  { min: 'B2/S', max: 'B23/S01', totalistic: true },
  { min: 'B2e3/S23', max: 'B2ae3/S1e23' },
  { min: 'B2-ac/S1', max: 'B2-c/S012a' },
  { min: 'B01/S', max: 'B012/S1', totalistic: true },
  'B026/S1',
  'B013/S2',
  'B0123478/S01234678',
  'B0134678/S0345678',
];
/** Each background with a rule that keeps it, or brings it back after two generations. */
const BACKGROUNDS = [
  { background: ['o', '.'], rule: 'B3/S23' },
  { background: ['o.'], rule: 'B34/S0234' },
  { background: ['o.', '.o'], rule: 'B3/S234' },
  { background: ['o.', '.o'], rule: 'B24/S13' },
  { background: ['oo.', 'oo.', '...'], rule: 'B3/S23' },
  { background: ['o'], rule: 'B378/S235678' },
  { background: ['.'], rule: 'B2/S1' },
];

/** `rarity` is how many draws there are for one with each addition. */
export const additions = (rarity) =>
  fc.record({
    rule: oneIn(rarity, oneOf(...RULES)),
    background: oneIn(rarity + 1, oneOf(...BACKGROUNDS)),
    tiling: oneIn(
      rarity - 1,
      fc.oneof(fc.record({ x: seam }), fc.record({ y: seam }), fc.record({ x: seam, y: seam })),
    ),
    loose: oneIn(rarity, some(fc.tuple(place, oneOf('u', 'u', '0', '1'), oneOf('cell', 'position', 'column')), 2)),
    periods: oneIn(rarity, some(fc.tuple(rectangle, oneOf(1, 2, 2, 3)), 2)),
    ties: oneIn(rarity, some(fc.record({ same: some(place, 2), opposite: fc.array(place, { maxLength: 2 }) }), 2)),
    counts: oneIn(
      rarity - 1,
      some(
        fc.record({
          of: oneOf('on', 'on', 'changes', 'fullPeriod', 'everOn'),
          in: oneIn(2, some(rectangle, 2)),
          generations: oneIn(3, some(any, 2)),
          bounds: fc.oneof(
            fc.record({ min: between(1, 4) }),
            fc.record({ max: between(0, 8) }),
            between(1, 6).map((min) => ({ min, max: min + (min % 3) })),
          ),
        }),
        2,
      ),
    ),
  });

/** The document with the additions, or undefined if they do not go together. Its `cells` must list every generation. */
export function withAdditions(document, { rule, background, tiling, loose = [], periods, ties, counts }) {
  const { width, height, generations } = document;
  const cellOf = ([x, y, generation]) => [x % width, y % height, generation % generations];
  const boxOf = ([x, y, across, down]) => [
    x % width,
    y % height,
    1 + (across % (width - (x % width))),
    1 + (down % (height - (y % height))),
  ];
  const rows = (characterAt) =>
    Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => characterAt(x, y)).join(''));
  const looseAt = (...at) =>
    loose.find(([cell, , reach]) =>
      cellOf(cell).every((each, axis) => each === at[axis] || axis >= { cell: 3, position: 2, column: 1 }[reach]),
    )?.[1];
  const periodAt = (x, y) =>
    periods.find(([box]) =>
      [x, y].every((each, axis) => each >= boxOf(box)[axis] && each < boxOf(box)[axis] + boxOf(box)[axis + 2]),
    )?.[1];
  const whole = {
    ...document,
    format: 'lifesmith-search',
    version: 2,
    ...(rule && { rule }),
    ...background,
    tiling,
    cells: {
      ...Array.from({ length: generations }, (_, each) =>
        rows((x, y) => looseAt(x, y, each) ?? document.cells[each][y][x]),
      ),
    },
    periods: periods && rows((x, y) => periodAt(x, y) ?? '.'),
    ties: ties?.map(({ same, opposite }) => ({ same: same.map(cellOf), opposite: opposite.map(cellOf) })),
    counts: counts?.map(({ of, in: boxes, generations: listed, bounds }) => ({
      of,
      in: boxes?.map(boxOf),
      generations: of === 'fullPeriod' ? undefined : listed && [...new Set(listed.map((each) => each % generations))],
      ...bounds,
    })),
  };
  try {
    return fromDocument(whole) && whole;
  } catch (error) {
    if (error.name === 'InputError') return undefined;
    throw error;
  }
}
