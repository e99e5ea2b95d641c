import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIGITS, shapeCode } from '../../src/lib/life/apgcode';
import { boundingBox, cellAt, emptyPattern, transformed, trim } from '../../src/lib/life/pattern';
import { TRANSFORMS } from '../../src/lib/life/transform';

function gapText(gap) {
  if (gap > 39) return `yz${gapText(gap - 39)}`;
  return ['', '0', 'w', 'x'][gap] ?? `y${DIGITS[gap - 4]}`;
}

function plainCode(pattern) {
  const strips = [];
  for (let top = pattern.y; top < pattern.y + pattern.height; top += 5) {
    const digitAt = (x) => DIGITS[[0, 1, 2, 3, 4].reduce((sum, y) => sum + (cellAt(pattern, x, top + y) << y), 0)];
    const strip = Array.from({ length: pattern.width }, (_, x) => digitAt(pattern.x + x)).join('');
    strips.push(strip.replace(/0+$/, '').replace(/0+/g, (zeros) => gapText(zeros.length)));
  }
  return strips.join('z');
}

const place = fc.oneof(fc.nat(8), fc.integer({ min: 38, max: 44 }), fc.integer({ min: 77, max: 83 }), fc.nat(129));
const places = fc.array(fc.tuple(place, place), { minLength: 1, maxLength: 30 });

function patternOf(cells) {
  const pattern = emptyPattern(130, 130, -70, 1000);
  for (const [x, y] of cells) pattern.cells[130 * y + x] = 1;
  return pattern;
}

test('the code of a shape is the least of its plain codes, with gaps of any length', () => {
  fc.assert(
    fc.property(places, (cells) => {
      const pattern = trim(patternOf(cells));
      const codes = TRANSFORMS.map((each) => plainCode(transformed(pattern, each)));
      expect(TRANSFORMS.map((each) => shapeCode(pattern, [each]))).toEqual(codes);
      expect(shapeCode(pattern, TRANSFORMS)).toBe(codes.sort().sort((a, b) => a.length - b.length)[0]);
    }),
    { numRuns: 60 },
  );
});

test('the box that it is read from is the least round the cells', () => {
  fc.assert(
    fc.property(places, (cells) => {
      const [xs, ys] = [cells.map(([x]) => x - 70), cells.map(([, y]) => y + 1000)];
      const [x, y] = [Math.min(...xs), Math.min(...ys)];
      const size = { width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
      expect(boundingBox(patternOf(cells))).toEqual({ x, y, ...size });
    }),
  );
});
