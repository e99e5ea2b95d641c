import { expect, test } from 'vitest';
import { makeRle } from '../../src/lib/formats/patterns/rle-writer';
import { fromRows } from '../../src/lib/life/pattern';
import { LIFE } from '../../src/lib/life/rule';

test('RLE holds its rule, counts runs and blank rows, and keeps comments as comments', () => {
  const rle = makeRle(fromRows(['.o.', '...', 'oo?']), LIFE, ['one\ntwo']);
  expect(rle).toBe('#C one\n#C two\nx = 3, y = 3, rule = B3/S23\nbo2$2o?!\n');
});
