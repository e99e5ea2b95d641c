import '../support/storage.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Packing } from '../../src/lib/engine/results/packing';
import { SavedItem } from '../../src/lib/storage/item';
import { Solutions } from '../../src/lib/storage/solutions';
import { define } from '../support/searches.js';

const packing = new Packing(define({ width: 4, height: 4, generations: 1 }));

async function readAll(solutions, most) {
  const bytes = [];
  while (bytes.length < 2 * solutions.count) bytes.push(...(await solutions.read(bytes.length / 2, most)));
  return bytes;
}

test('solutions come back in order, saved or not, however deliveries and saves fall', async () => {
  const step = fc.record({ delivered: fc.integer({ min: 1, max: 5 }), saves: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(fc.array(step), fc.integer({ min: 1, max: 9 }), async (steps, most) => {
      const item = SavedItem.create('search', 'a');
      const solutions = new Solutions(item, packing);
      const all = [];
      for (const { delivered, saves } of steps) {
        const packed = Uint8Array.from({ length: 2 * delivered }, (_, i) => all.length + i);
        all.push(...packed);
        solutions.add(packed);
        if (saves) void item.write({ append: solutions.takeChunk() });
      }
      expect(await readAll(solutions, most)).toEqual(all);
      const reopened = new Solutions(item, packing, solutions.chunkEnds);
      expect(await readAll(reopened, most)).toEqual(all.slice(0, all.length - solutions.waitingBytes));
    }),
  );
});

test('a read is not upset by a save or a delivery that overtakes it', async () => {
  const item = SavedItem.create('search', 'a');
  const solutions = new Solutions(item, packing);
  solutions.add(Uint8Array.of(1, 2, 3, 4));
  const reading = solutions.read(1);
  void item.write({ append: solutions.takeChunk() });
  solutions.add(Uint8Array.of(5, 6));
  expect([...(await reading)]).toEqual([3, 4]);
});
