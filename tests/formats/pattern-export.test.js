import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exportPattern } from '../../src/lib/formats/patterns/export';
import { readPatternText } from '../../src/lib/formats/patterns/file';
import { makePatternLink } from '../../src/lib/formats/patterns/link';
import { loadPatternText } from '../../src/lib/formats/patterns/text';
import { samePattern, sameShape, trim } from '../../src/lib/life/pattern';
import { worldName } from '../../src/lib/life/world';
import { decodePng } from '../support/png';
import { cellsOf, universeOf } from '../support/trees';
import { anyRule, anySoup } from '../support/worlds';

const GLIDER = loadPatternText('#N <b>A & B</b>\nx = 3, y = 3\nbo$2bo$3o!');
const FAR_APART = loadPatternText(readFileSync('tests/cases/files/far-apart.mc', 'utf8'));
const bytesOf = async (...args) =>
  Buffer.concat([...(await exportPattern(...args))].map((piece) => Buffer.from(piece)));
const textOf = async (...args) => String(await bytesOf(...args));

test.each([
  ['rle', samePattern, 77n],
  ['macrocell', samePattern, 77n],
  ['life106', samePattern, 0n],
  ['cells', sameShape, 0n],
])('%s is read back as it was written', async (format, same, generation) => {
  const property = fc.asyncProperty(anySoup, anyRule, async (soup, rule) => {
    const { store, now } = universeOf(soup, { rule });
    const text = await textOf({ store, ...now, generation: 77n, comments: ['x = 1, y = 1\no!'] }, format);
    const read = loadPatternText(text);
    expect(same(cellsOf(read.store, read.tree), trim(soup))).toBe(true);
    expect([read.world.rule.name, read.generation]).toEqual([rule.name, generation]);
  });
  await fc.assert(property, { numRuns: 40 });
});

test.each(['rle', 'macrocell', 'life106', 'cells'])('%s keeps the place within walls', async (format) => {
  const walled = loadPatternText('#CXRLE Pos=-5,1\nx = 3, y = 3, rule = B3/S23:P11,8\nbo$2bo$3o!');
  const { store, tree, world } = loadPatternText(await textOf(walled, format));
  expect([cellsOf(store, tree), worldName(world)]).toEqual([cellsOf(walled.store, walled.tree), 'B3/S23:P11,8']);
});

test('a link of version 1 opens, and a new one holds the same', async () => {
  const fixture = readFileSync('tests/fixtures/pattern-link-v1.txt', 'utf8');
  for (const link of [fixture, makePatternLink('https://example.org/view/', GLIDER)]) {
    const { store, tree } = loadPatternText(await readPatternText(new Blob([link])));
    expect(cellsOf(store, tree)).toEqual(cellsOf(GLIDER.store, GLIDER.tree));
  }
});

test.each(['cells', 'apgcode', 'png', 'svg', 'xbm', 'gif'])(
  '%s offers macrocell for a huge pattern',
  async (format) => {
    await expect(exportPattern(FAR_APART, format)).rejects.toThrow(/too large.*macrocell/);
  },
);

test('PNG has a square of pixels for each cell', async () => {
  const { width, height, data } = decodePng(await bytesOf(GLIDER, 'png', { scale: 2 }));
  const pixels = Array.from({ length: 36 }, (_, i) => (data[4 * i] ? '.' : '#')).join('');
  expect([width, height, pixels]).toEqual([6, 6, '..##..'.repeat(2) + '....##'.repeat(2) + '######'.repeat(2)]);
});

test('SVG has a rectangle for each run, and its title stays text', async () => {
  const svg = await textOf(GLIDER, 'svg', { scale: 10 });
  expect(svg).toContain('width="30" height="30" viewBox="0 0 3 3"');
  expect(svg).toContain('d="M1 0h1v1H1z\nM2 1h1v1H2z\nM0 2h3v1H0z"');
  expect(svg).toContain('<title>&#60;b&#62;A &#38; B&#60;/b&#62;</title>');
});

test('XBM pads each row to whole bytes, leftmost pixel lowest', async () => {
  const xbm = await textOf(GLIDER, 'xbm', { scale: 3 });
  expect(xbm).toContain('#define pattern_width 9\n#define pattern_height 9');
  expect(xbm.match(/0x../g).join('')).toBe('0x380x00'.repeat(3) + '0xc00x01'.repeat(3) + '0xff0x01'.repeat(3));
});

test('a GIF shows one period of an oscillator, or the frames asked for, in a box round them all', async () => {
  const shapeOf = (bytes) => {
    const gif = Buffer.from(bytes);
    return [gif.readUInt16LE(6), gif.readUInt16LE(8), gif.toString('latin1').split('!\xf9\x04').length - 1];
  };
  expect(shapeOf(await bytesOf(loadPatternText('3o!'), 'gif', { scale: 5 }))).toEqual([15, 15, 2]);
  expect(shapeOf(await bytesOf(GLIDER, 'gif', { scale: 1, frames: 9 }))).toEqual([5, 5, 9]);
});
