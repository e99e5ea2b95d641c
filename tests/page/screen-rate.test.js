import { expect, test } from 'vitest';
import { AUTOMATIC, screenInterval } from '../../src/lib/ui/search/screen-rate';

test.each([
  ['a rate that was chosen is kept', [100, 2, 2, 60], 100],
  ['a slow one too', [10_000, 1, 8, 0], 10_000],
  ['a spare core draws for nothing', [AUTOMATIC, 1, 2, 60], 100],
  ['a search begins lively', [AUTOMATIC, 2, 2, 0.3], 100],
  ['two busy cores are spared', [AUTOMATIC, 2, 2, 60], 500],
  ['one core still shows two updates a second', [AUTOMATIC, 1, 1, 60], 500],
  ['sixteen hardly miss it', [AUTOMATIC, 16, 16, 60], 100],
])('%s', (_, situation, milliseconds) => {
  expect(screenInterval(...situation)).toBe(milliseconds);
});
