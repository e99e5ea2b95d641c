import { expect, test } from 'vitest';
import { DEFAULT_MASK_OPTIONS as OPTIONS } from '../../src/lib/fill/mask';
import { withStrokes } from '../../src/lib/fill/strokes';
import { fromRows, toRows } from '../../src/lib/life/pattern';

// The brush has erased the first cell and painted the last.
const PLAIN = fromRows(['oo', '..']);
const BRUSHED = { mask: fromRows(['.o', '.o']), options: OPTIONS };

test.each([
  ['invert', { invert: true }, ['..', 'oo'], ['o.', 'o.']],
  ['grow with the grid', { size: 4 }, ['oooo', 'oooo', '....', '....'], ['..oo', '..oo', '..oo', '..oo']],
  [
    'shrink with the figure',
    { size: 4, scale: 0.5 },
    ['....', '.oo.', '....', '....'],
    ['....', '..o.', '..o.', '....'],
  ],
  ['leave the rest to the new mask', { threshold: 1 }, ['o.', 'o.'], ['..', 'oo']],
])('strokes %s', (_, change, mask, expected) => {
  expect(toRows(withStrokes(fromRows(mask), { ...OPTIONS, ...change }, BRUSHED, PLAIN))).toEqual(expected);
});
