import { expect, test } from 'vitest';
import { FONT_NAMES } from '../../src/lib/fill/fonts';
import { imageOfMask, imageOfRgba } from '../../src/lib/fill/image';
import { dab, DEFAULT_MASK_OPTIONS, makeMask } from '../../src/lib/fill/mask';
import { SHAPE_NAMES } from '../../src/lib/fill/shapes';
import { boundingBox, cellAt, emptyPattern, fromRows, population, toRows } from '../../src/lib/life/pattern';
import { squareRows } from '../support/fillings';

const maskOf = (source, options) => makeMask(source, { ...DEFAULT_MASK_OPTIONS, ...options });
const shape = (name, options) => maskOf({ kind: 'shape', shape: name }, options);
const text = (words, options, font = 'sans') => maskOf({ kind: 'text', text: words, font }, options);
const imageRows = async (image, options) => toRows(await maskOf({ kind: 'image', image }, options));

test('a square fills its grid, at any size, and a circle has its area', async () => {
  for (const size of [1, 2, 7, 49]) expect(toRows(await shape('square', { size }))).toEqual(squareRows(size));
  expect(population(await shape('circle', { size: 100 })) / 2500).toBeCloseTo(Math.PI, 1);
});

test.each(SHAPE_NAMES)('the %s and its inverse make up the grid', async (name) => {
  const [mask, inverse] = [await shape(name, { size: 41 }), await shape(name, { size: 41, invert: true })];
  expect(population(mask)).toBeGreaterThan(500);
  expect(population(mask) + population(inverse)).toBe(41 * 41);
});

test('scale shrinks the figure about the centre of the same grid', async () => {
  expect(boundingBox(await shape('square', { size: 20, scale: 0.5 }))).toEqual({ x: 5, y: 5, width: 10, height: 10 });
  expect(await imageRows(imageOfMask(fromRows(squareRows(4))), { scale: 0.5 })).toEqual([
    '....',
    '.oo.',
    '.oo.',
    '....',
  ]);
});

test.each(FONT_NAMES)('the font %s draws an O with a hole, and other alphabets', async (font) => {
  const mask = await text('o', { size: 60 }, font);
  expect(Math.max(mask.width, mask.height)).toBe(60);
  expect(toRows(mask).some((row) => /^\.+o{5,}\.{5,}o{5,}\.+$/.test(row))).toBe(true);
  expect(population(await text('Łódź жизнь', {}, font))).toBeGreaterThan(1000);
});

test('lines are stacked and centred', async () => {
  const [one, two] = [await text('I'), await text('I\nHHH')];
  expect(two.height).toBeGreaterThan(2 * one.height);
  expect([cellAt(two, two.width >> 1, 20), cellAt(two, 12, 20)]).toEqual([1, 0]);
});

test('text gives the same mask however it was typed', async () => {
  expect(toRows(await text('\ufeff e\u0301\u00a0a \r\nb\n'))).toEqual(toRows(await text('é a\nb')));
});

test.each([
  ['', 'the text is empty'],
  [' \n\t\u200b', 'the text is empty'],
  ['a生', 'lacks the character "生" (U+751F)'],
  ['😀', 'U+1F600'],
  ['x'.repeat(501), 'limit of 500'],
])('refuses the text %j', async (words, cause) => {
  await expect(text(words)).rejects.toMatchObject({ name: 'InputError', message: expect.stringContaining(cause) });
});

test('dark pixels are inside, and transparent ones never are', async () => {
  const pixels = [
    [0, 0, 0, 255],
    [100, 100, 100, 255],
    [255, 255, 255, 255],
    [0, 0, 0, 0],
    [255, 255, 255, 0],
  ];
  const image = imageOfRgba(5, 1, pixels.flat());
  expect(await imageRows(image)).toEqual(['oo...']);
  expect(await imageRows(image, { threshold: 0.2 })).toEqual(['o....']);
  expect(await imageRows(image, { invert: true })).toEqual(['..o..']);
});

test('an image is resized in proportion', async () => {
  const [small, large] = [['o.'], ['ooo...', 'ooo...', 'ooo...']];
  expect(await imageRows(imageOfMask(fromRows(small)), { size: 6 })).toEqual(large);
  expect(await imageRows(imageOfMask(fromRows(large)), { size: 2 })).toEqual(small);
});

test('a blank image and a grid past the limit are refused', async () => {
  await expect(imageRows(imageOfMask(emptyPattern(4, 4)))).rejects.toThrow('blank: no pixel is darker');
  await expect(imageRows(imageOfRgba(1, 1, [0, 0, 0, 0]))).rejects.toThrow('blank: it is transparent');
  await expect(imageRows(imageOfMask(fromRows(['o'.repeat(1001)])))).rejects.toThrow(
    '1001 by 1, past the limit of 1000',
  );
});

test('the brush is round, and stops at the edge', () => {
  const mask = emptyPattern(5, 4);
  dab(mask, 0, 0, 5, 1);
  dab(mask, 1, 1, 1, 0);
  expect(toRows(mask)).toEqual(['ooo..', 'o.o..', 'oo...', '.....']);
});

test.each(FONT_NAMES)('in %s an accent keeps clear of the line above', async (font) => {
  const bands = (mask) =>
    toRows(mask)
      .map((row) => Number(row.includes('o')))
      .join('')
      .match(/1+/g).length;
  const [above, below, both] = await Promise.all(
    ['gy', 'ÅÉ', 'gy\nÅÉ'].map((words) => text(words, { size: 200 }, font)),
  );
  expect(bands(both)).toBe(bands(above) + bands(below));
});
