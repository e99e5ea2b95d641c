import jpeg from 'jpeg-js';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parsePattern } from '../../src/lib/formats/patterns/file';
import { population } from '../../src/lib/life/pattern';
import { jsonLines, lifesmith, scratchFolder } from '../support/cli';
import { cellsOf, isStillLife, MASKS } from '../support/fillings';
import { decodePng, encodePng } from '../support/png';

async function summary(args, input) {
  const { code, stdout, stderr } = await lifesmith(['fill', ...args, '--json'], input);
  expect(code, stderr).toBe(0);
  return { ...jsonLines(stdout).at(-1), stderr };
}

/** 32 by 16 pixels, of which the top left 8 by 8 have one colour and the rest another. */
function corner(colour, rest) {
  const pixel = (_, i) => (i % 32 < 8 && i < 8 * 32 ? colour : rest);
  return { width: 32, height: 16, data: Uint8Array.from(Array.from({ length: 512 }, pixel).flat()) };
}
const BLACK_ON_WHITE = corner([0, 0, 0, 255], [255, 255, 255, 255]);
const PNG = encodePng(BLACK_ON_WHITE);
const JPEG = jpeg.encode(BLACK_ON_WHITE, 95).data;

test('fills a mask, and repeats exactly with a seed and a number of steps', async () => {
  const args = (seed) => ['--mask', `${MASKS}/letter-b-40.pbm`, '--steps', '30', '--seed', seed];
  const [first, again, other] = await Promise.all(['7', '7', '8'].map((seed) => summary(args(seed))));
  expect(first).toMatchObject({ type: 'summary', status: 'stopped', reason: 'steps', maskCells: 838, steps: 30 });
  expect([first.rows.length, first.rows[0].length, cellsOf(first.rows).length]).toEqual([40, 40, first.population]);
  expect(isStillLife(first.rows)).toBe(true);
  expect(again.rows).toEqual(first.rows);
  expect(other.rows).not.toEqual(first.rows);
});

test('prints RLE, and stops at the proven optimum', async () => {
  const { stdout } = await lifesmith(['fill', '--shape', 'square', '--size', '10', '--seed', '1', '--steps', '100000']);
  expect(population(parsePattern(stdout).pattern)).toBe(54);
});

test('sets text, and has a still life however soon the time is up', async () => {
  const { rows, reason, population } = await summary(['--text', 'Life\nжизнь', '--font', 'slab', '--seconds', '0']);
  expect([reason, isStillLife(rows), population > 500]).toEqual(['time-limit', true, true]);
});

test('a fuzzy result that wraps round has its torus rule, and an unsettled one is cut back', async () => {
  const args = ['--shape', 'square', '--size', '12', '--method', 'fuzzy', '--seed', '1'];
  expect((await lifesmith(['fill', ...args, '--steps', '100000'])).stdout).toContain(
    'x = 12, y = 12, rule = B3/S23:T12,12',
  );
  const { rows, stderr } = await summary([...args, '--steps', '2']);
  expect([isStillLife(rows), stderr]).toEqual([true, expect.stringContaining('not settled')]);
});

test('a thin mask gives an empty result and says to enlarge it', async () => {
  const result = await summary(['--mask', '-', '--steps', '1000'], 'P1 6 1 111111');
  expect(result).toMatchObject({ rows: ['......'], population: 0, stderr: expect.stringMatching(/too thin.*enlarge/) });
});

test.each([
  ['PNG', PNG],
  ['PNG with bytes after its end', Buffer.concat([PNG, Buffer.from('\n')])],
  ['PNG that is transparent black round the figure', encodePng(corner([0, 0, 0, 255], [0, 0, 0, 0]))],
  ['grey PNG', encodePng({ ...corner([20], [240]), channels: 1 })],
  ['JPEG', JPEG],
])('reads a %s', async (_, bytes) => {
  const { rows, maskCells } = await summary(['--mask', '-', '--steps', '9'], bytes);
  expect([rows.length, maskCells, cellsOf(rows).every(([x, y]) => x < 8 && y < 8)]).toEqual([16, 64, true]);
});

test('turns a photograph upright', async () => {
  const exifBuffer = Buffer.from('457869660000' + '4d4d002a00000008' + '0001' + '011200030000000100060000', 'hex');
  const { rows } = await summary(
    ['--mask', '-', '--steps', '9'],
    jpeg.encode({ ...BLACK_ON_WHITE, exifBuffer }, 95).data,
  );
  expect([rows.length, rows[0].includes('o'), cellsOf(rows).every(([x, y]) => x >= 8 && y < 8)]).toEqual([
    32,
    true,
    true,
  ]);
});

test('writes each format by its extension', async () => {
  const folder = scratchFolder();
  const written = async (name) => {
    const { stdout } = await lifesmith(['fill', '--shape', 'square', '--size', '2', '--out', join(folder, name)]);
    expect(stdout).toBe('');
    return readFileSync(join(folder, name));
  };
  for (const { width, height, data } of [decodePng(await written('a.PNG')), jpeg.decode(await written('a.jpeg'))]) {
    expect([width, height, data[0], data[4 * (144 * width + 144)]]).toEqual([288, 288, 255, 0]);
  }
  expect(String(await written('a.svg'))).toContain('<title>square</title>');
  expect(String(await written('a.tex'))).toContain('\\begin{tikzpicture}');
  expect(String(await written('a.txt'))).toContain('OO\nOO\n');
  expect(String(await written('a.rle'))).toContain('2o$2o!');
});

test.each(
  [
    [[], '', 'give one of'],
    [['--text', 'a', '--shape', 'star'], '', 'cannot be used with'],
    [['--text', ''], '', 'the text is empty'],
    [['--text', '生'], '', 'U+751F'],
    [['--shape', 'star', '--size', '1001'], '', '1 to 1000'],
    [['--mask', '-'], 'P1 2 1 00', 'standard input: the image is blank'],
    [['--mask', '-'], 'GIF89a', 'not a PNG, JPEG or PBM'],
    [['--mask', '-'], PNG.subarray(0, 60), 'PNG image is damaged'],
    [['--mask', '-'], PNG.map((byte, i) => (i === 50 ? ~byte : byte)), 'PNG image is damaged'],
    [['--mask', '-'], JPEG.subarray(0, -10), 'JPEG image is damaged'],
  ].map(([args, input, cause]) => [cause, args, input]),
)('refuses with "%s", and writes nothing', async (cause, args, input) => {
  const out = join(scratchFolder(), 'out.rle');
  const { code, stderr } = await lifesmith(['fill', ...args, '--out', out], input);
  expect([code, stderr, existsSync(out)]).toEqual([2, expect.stringContaining(cause), false]);
});
