import { expect, test } from 'vitest';
import { Ration } from '../../src/lib/ui/search/gallery/ration';

/** The milliseconds that someone who always has work gets between two times, in turns of 50. */
function taken(ration, from, to) {
  let busy = 0;
  for (let now = from; now < to; now += 50) {
    if (ration.isSpent(now)) continue;
    ration.charge(now, now + 50);
    busy += 50;
  }
  return busy;
}

test.each([
  [2, 0.08],
  [16, 0.64],
  [64, 1],
])('on %i cores sorting gets %f of one in the long run', (cores, share) => {
  expect(taken(new Ration(cores), 0, 600_000) / 600_000).toBeCloseTo(share, 2);
});

test('it has half a second at once, at first and after a lull, but saves up no more', () => {
  const ration = new Ration(2);
  expect(taken(ration, 0, 500)).toBe(500);
  expect(taken(ration, 500, 2000)).toBeLessThanOrEqual(200);
  expect(taken(ration, 600_000, 600_500)).toBe(500);
  expect(taken(ration, 600_500, 602_000)).toBeLessThanOrEqual(200);
});
