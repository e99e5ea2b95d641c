import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Packing } from '../../src/lib/engine/results/packing';
import { Listing } from '../../src/lib/formats/search/listing';
import { define } from '../support/searches';

const CLAIM = { status: 'exhausted', solutions: 0 };
const side = fc.integer({ min: 1, max: 40 });

test('the JSON that is written from packed bytes is that of the lines, with the same digest', () => {
  fc.assert(
    fc.property(
      side,
      side,
      fc.nat(40),
      fc.nat(50),
      fc.uint8Array({ minLength: 97 }),
      (width, height, count, most, noise) => {
        const definition = define({ width, height, generations: 1 });
        const packing = new Packing(definition);
        const packed = new Uint8Array(count * packing.size);
        for (let index = 0; index < count; index++) {
          const cells = definition.cells.map(
            (_, cell) => (noise[(cell + 31 * index) % noise.length] >> (index % 8)) & 1,
          );
          packing.write(cells, packed, index * packing.size);
        }
        const [quick, plain] = [0, 1].map(() => new Listing({ definition, goal: 'list', part: { unit: 1 } }, most));
        const lines = [...plain.results(packed)].flatMap((output) => output.lines());
        const text = Buffer.concat([...quick.results(packed)].map((output) => output.json())).toString();
        expect(lines).toHaveLength(Math.min(count, most));
        expect(text).toBe(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
        expect(quick.digest.of(CLAIM)).toBe(plain.digest.of(CLAIM));
      },
    ),
  );
});

test.each([{ cells: { 0: ['x?'] } }, { version: 2 }])('lines that hold more have no such shortcut: %j', (settings) => {
  const definition = define({ width: 2, height: 1, generations: 1, ...settings });
  const [output] = new Listing({ definition, goal: 'list' }).results(new Uint8Array(1));
  expect(output.lines()[0].generations).toBeDefined();
  expect(output.json).toBeUndefined();
});
