import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Packing } from '../../src/lib/engine/results/packing';
import { Listing } from '../../src/lib/formats/search/listing';
import { Stencil } from '../../src/lib/formats/search/stencil';
import { define } from '../support/searches';

const CLAIM = { status: 'exhausted', solutions: 0 };
const side = fc.integer({ min: 1, max: 40 });

test('what is written from packed bytes is the JSON of the lines with their digest, and their RLE', () => {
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
        const rles = [...new Listing(quick.search, most).results(packed)].flatMap((output) => output.text());
        expect(Buffer.concat(rles).toString()).toBe(
          lines.map((_, index) => plain.rleOf(packed, index, index + 1)).join(''),
        );
      },
    ),
  );
});

test('RLE from packed bytes is the plain RLE, with runs and gaps of any length and on a full field', () => {
  const sizes = fc.constantFrom([2048, 1], [1, 2048], [1, 1], [33, 9], [150, 130], [2048, 3]);
  const runs = fc.array(fc.oneof(fc.nat(3), fc.nat(40), fc.nat(5000)), { maxLength: 200 });
  fc.assert(
    fc.property(sizes, runs, fc.constantFrom('B3/S23', 'B2-a/S12'), ([width, height], lengths, rule) => {
      const definition = define({ width, height, generations: 1, rule });
      const packing = new Packing(definition);
      const cells = new Uint8Array(width * height);
      lengths.reduce((at, length, index) => (cells.fill(index % 2, at), at + length), 0);
      const fields = [cells, cells.map((state) => 1 - state), cells.map((_, cell) => (cell + 1) % 2)];
      const packed = new Uint8Array(fields.length * packing.size);
      fields.forEach((field, index) => packing.write(field, packed, index * packing.size));
      const listing = new Listing({ definition, goal: 'list' });
      const rles = [...listing.results(packed)].flatMap((output) => output.text());
      expect(Buffer.concat(rles).toString()).toBe(fields.map((_, at) => listing.rleOf(packed, at, at + 1)).join(''));
    }),
  );
});

test.each([
  [{ periods: ['11'] }, true],
  [{ rule: { min: 'B3/S23', max: 'B36/S23' } }, false],
  [{ background: ['o', '.'] }, false],
  [{ cells: { 0: ['x?'] } }, false],
])('RLE of version 2 comes from the bytes only on the empty plane under one rule: %j', (settings, isQuick) => {
  const definition = define({ version: 2, width: 2, height: 1, generations: 1, ...settings });
  const listing = new Listing({ definition, goal: 'list' });
  const packed = new Uint8Array(new Packing(definition).size).fill(1, 0, 1);
  const [text] = [...listing.results(packed)][0].text();
  expect([typeof text !== 'string', Buffer.from(text).toString()]).toEqual([isQuick, listing.rleOf(packed, 0, 1)]);
});

test('a stencil reads back what it wrote, and no other text', () => {
  const stencil = new Stencil('{"rows":["....","....","...."]}');
  const solutions = fc.nat(2 ** 12 - 1).map((bits) => Uint8Array.of(bits & 255, bits >> 8));
  fc.assert(
    fc.property(solutions, fc.nat(), fc.constantFrom(...'o.?" ůĮ', '', '..'), (packed, draw, letter) => {
      const textOf = (each) => Buffer.from(stencil.fill(each)).toString();
      const text = textOf(packed);
      expect(stencil.read(text)).toEqual(packed);
      const changed = [...text].with(draw % text.length, letter).join('');
      const read = stencil.read(changed);
      if (/^\{"rows":\[("[.o]{4}",){2}"[.o]{4}"\]\}$/.test(changed)) expect(textOf(read)).toBe(changed);
      else expect(read).toBeUndefined();
    }),
    { numRuns: 500 },
  );
});

test.each([{ cells: { 0: ['x?'] } }, { version: 2 }])('lines that hold more have no such shortcut: %j', (settings) => {
  const definition = define({ width: 2, height: 1, generations: 1, ...settings });
  const [output] = new Listing({ definition, goal: 'list' }).results(new Uint8Array(1));
  expect(output.lines()[0].generations).toBeDefined();
  expect(output.json).toBeUndefined();
});
