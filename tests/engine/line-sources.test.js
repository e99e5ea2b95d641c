import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from '../../src/lib/engine/line/layout';
import { sourceFor, stripOf } from '../../src/lib/engine/line/sources';
import { compile } from '../../src/lib/engine/problem/problem';
import { define } from '../support/searches';

test.each([4, 6, 10])("a worker's thinned lists of width %i hold the same lines, rising in its own order", (width) => {
  const layout = layOut(compile(define({ width, height: 12, generations: 3, motion: { dy: -1 } })), [0, 1]);
  expect(stripOf(layout)).toBeDefined();
  let longest = 0;
  fc.assert(
    fc.property(fc.oneof(fc.constant(-1), fc.integer()), fc.nat(), (onFirst, choice) => {
      const lines = new Int32Array(layout.slots + 1);
      const sources = [0, onFirst].map((mask) => sourceFor(layout, lines, mask));
      const rank = (line) => (line ^ onFirst) & (2 ** width - 1);
      for (let slot = layout.first; slot < layout.slots; slot++) {
        const linesOf = (source, orderMatters) => {
          const list = source.listFor(slot, orderMatters);
          return [...source.pool.subarray(list + 1, list + 1 + source.pool[list])];
        };
        const either = linesOf(sources[1], false);
        const [rising, own] = sources.map((source) => linesOf(source, true));
        expect([rising, own]).toContainEqual(either);
        expect(own).toEqual(rising.toSorted((a, b) => rank(a) - rank(b)));
        longest = Math.max(longest, own.length);
        lines[slot] = rising[choice % rising.length];
        if (sources.map((source) => source.passes(slot)).includes(false)) break;
      }
    }),
    { numRuns: 15 },
  );
  expect(longest).toBeGreaterThan(width / 2);
});
