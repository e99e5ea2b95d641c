import { readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { makeRle } from '../../src/lib/formats/patterns/rle-writer';
import { parseRule } from '../../src/lib/life/rule';
import { randomSoup } from '../../src/lib/life/soup';
import { jsonLines, lifesmith, scratchFolder } from '../support/cli';

const FILES = 'tests/cases/files';
const GLIDER = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n';
const summaryOf = async (args, input) => jsonLines((await lifesmith([...args, '--json'], input)).stdout).at(-1);

test("run counts from the file's generation, and gives its figures as strings", async () => {
  expect(await summaryOf(['run', `${FILES}/cxrle-pos-gen.rle`, '--generations', '0'])).toEqual({
    type: 'summary',
    rule: 'B3/S23',
    generation: '3500',
    population: '7',
    box: ['8', '3'],
  });
  const later = await summaryOf(['run', '-', '--generations', '10^30'], GLIDER);
  expect(later).toMatchObject({ generation: `1${'0'.repeat(30)}`, population: '5' });
});

test('run prints RLE with its place and generation', async () => {
  const { stdout } = await lifesmith(['run', '-', '--generations', '8'], GLIDER);
  expect(stdout).toBe(`#CXRLE Pos=2,2 Gen=8\n${GLIDER}`);
});

test('a run that outgrows its ceiling exits with 1 and keeps its last generation', async () => {
  const out = join(scratchFolder(), 'seeds.mc.gz');
  const args = ['run', '-', '--generations', '1000000', '--memory', '1', '--out', out, '--json'];
  const { code, stdout, stderr } = await lifesmith(args, makeRle(randomSoup(1200, 0.2, 1), parseRule('B2/S')));
  const { status, reason, ...figures } = jsonLines(stdout).at(-1);
  expect([code, status, reason]).toEqual([1, 'stopped', 'memory']);
  expect(stderr).toContain(
    `after generation ${figures.generation} the pattern does not fit the memory ceiling of 1 MiB`,
  );
  expect(await summaryOf(['run', out, '--generations', '0'])).toEqual(figures);
});

test('a file whose text would pass the ceiling is refused with the ceiling that it takes', async () => {
  const packed = gzipSync(`${GLIDER}${' '.repeat(40 * 2 ** 20)}`);
  const run = (memory) => lifesmith(['run', '-', '--generations', '0', '--memory', memory], packed);
  expect(await run('20')).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining('--memory 21 or more') });
  expect(await run('21')).toEqual({ code: 0, stdout: GLIDER, stderr: '' });
});

test('a missing folder is found out before the run', async () => {
  const out = join(scratchFolder(), 'missing', 'glider.rle');
  const result = await lifesmith(['run', '-', '--generations', '1', '--out', out, '--json'], GLIDER);
  expect(result).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/cannot write .*no such file/) });
});

test('--out follows a symbolic link, and keeps a private file private', async () => {
  const folder = scratchFolder();
  const [file, link] = [join(folder, 'file.rle'), join(folder, 'link.rle')];
  writeFileSync(file, 'old', { mode: 0o600 });
  symlinkSync(file, link);
  await lifesmith(['run', '-', '--generations', '0', '--out', link], GLIDER);
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual([GLIDER, 0o600]);
});

test('a result too large for its format offers macrocell and leaves the old file', async () => {
  const out = join(scratchFolder(), 'old.cells');
  writeFileSync(out, 'old');
  const { code, stderr } = await lifesmith(['run', `${FILES}/far-apart.mc`, '--generations', '1', '--out', out]);
  expect([code, stderr, readFileSync(out, 'utf8')]).toEqual([1, expect.stringContaining('--out FILE.mc'), 'old']);
});

test.each([
  [['run', `${FILES}/bad-unknown-cells.rle`, '--generations', '1'], /bad-unknown-cells.rle: .*line 2/],
  [['run', '-', '--generations', '1.5'], /whole number/],
  [['run', '-', '--generations', '1', '--out', 'result.doc'], /result.doc: the extension/],
  [['convert', `${FILES}/soup.rle.gz`, '--to', 'apgcode'], /only a still life/],
  [['convert', `${FILES}/bad-named-rule.rle`, '--to', 'link'], /unknown rule WireWorld/],
])('%j exits with 2', async (args, cause) => {
  expect(await lifesmith(args, GLIDER)).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(cause) });
});

test('identify reports an object, or that it found none', async () => {
  const glider = { kind: 'spaceship', period: 4, dx: 1, dy: 1, apgcode: 'xq4_153', speed: 'c/4 diagonal' };
  expect(await summaryOf(['identify', '-'], GLIDER)).toMatchObject(glider);
  expect(await summaryOf(['identify', '-'], 'o$o!')).toMatchObject({
    kind: 'unidentified',
    period: null,
    apgcode: null,
  });
  expect((await lifesmith(['identify', '-'], '3o!')).stdout).toContain('#C Rotor: 4 cells\n#C Stator: 1 cell\n');
});

test.each(['/', '/view/', '/index.html', '/#saved=abc'])('a base address may end in %s', async (end) => {
  const { stdout } = await lifesmith(
    ['convert', '-', '--to', 'link', '--base-url', `https://example.org/life${end}`],
    GLIDER,
  );
  expect(stdout.split('#')[0]).toBe('https://example.org/life/view/');
});

test('a pattern converts to a link to the viewer, which is a FILE like any other', async () => {
  const { stdout: link } = await lifesmith(
    ['convert', '-', '--to', 'link', '--base-url', 'https://example.org/life'],
    GLIDER,
  );
  expect(link).toMatch(/^https:\/\/example.org\/life\/view\/#v1\./);
  expect((await lifesmith(['convert', '-', '--to', 'rle'], link)).stdout).toBe(GLIDER);
});
