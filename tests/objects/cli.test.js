import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, lifesmith, scratchFolder } from '../support/cli';

const definition = (settings) => JSON.stringify({ format: 'lifesmith-search', version: 1, ...settings });
const STILL = definition({ width: 5, height: 5, generations: 1 });
const codesOf = (lines) => lines.flatMap(({ type, apgcode }) => (type === 'object' ? apgcode : [])).sort();

async function search(file, flags, input) {
  const { stdout, stderr, code } = await lifesmith(['search', file, '--json', '--workers', '1', ...flags], input);
  expect(code, stderr).toBe(0);
  return jsonLines(stdout);
}

const stillLifes = search('-', ['--distinct', 'object', '--all'], STILL);

test('still lifes in 5 by 5 are 33 objects', async () => {
  const lines = await stillLifes;
  expect(new Set(codesOf(lines)).size).toBe(33);
  expect(lines.at(-1)).toMatchObject({ status: 'exhausted', objects: 33 });
  expect(lines.find(({ name }) => name === 'block')).toMatchObject({
    apgcode: 'xs4_33',
    period: 1,
    dx: 0,
    dy: 0,
    population: 4,
    minRule: 'B/S3a',
  });
});

test('symmetric oscillators are counted and named', async () => {
  const all = (settings) =>
    search('-', ['--distinct', 'object', '--all'], definition({ symmetry: 'D4+', ...settings }));
  expect((await all({ width: 12, height: 13, generations: 3 })).at(-1).objects).toBe(12);
  const p5 = await all({ width: 16, height: 8, generations: 5 });
  expect(p5.map(({ name }) => typeof name)).toEqual(['string', 'string', 'undefined']);
});

test('--max and the stop at the first count the objects that are not left out', async () => {
  const codes = codesOf(await stillLifes);
  const list = join(scratchFolder(), 'list');
  writeFileSync(list, codes.slice(2).join('\n'));
  expect(codes.slice(0, 2)).toContain(codesOf(await search('-', ['--exclude', list], STILL)).join());
  expect(codesOf(await search('-', ['--exclude', list, '--max', '2'], STILL))).toEqual(codes.slice(0, 2));
  const summary = (await search('-', ['--exclude', list, '--all'], STILL)).at(-1);
  expect(summary).toMatchObject({ status: 'exhausted', objects: 2, leftOut: 31 });
});

test('a stored search for objects goes on, and takes no other goal', async () => {
  const save = join(scratchFolder(), 'save');
  copyFileSync('tests/fixtures/search-objects-v3.lifesmith', save);
  expect(codesOf(await search(save, ['--all', '--checkpoint', save]))).toEqual(codesOf(await stillLifes));
  const refused = await lifesmith(['search', save, '--distinct', 'rotor']);
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining('--distinct object')]);
});

test.each([
  [['--distinct', 'object'], [], []],
  [[], ['--distinct', 'object'], []],
  [[], [], ['--distinct', 'object']],
])('split %j, search %j and merge %j give each object once', async (splitting, searching, merging) => {
  const folder = scratchFolder();
  const [units, results, save] = ['units', 'results', 'save'].map((name) => join(folder, name));
  await lifesmith(['split', '-', '--units', '3', '--out', units, ...splitting], STILL);
  const lines = [];
  for (const unit of readdirSync(units)) lines.push(...(await search(join(units, unit), ['--all', ...searching])));
  writeFileSync(results, lines.map((line) => JSON.stringify(line)).join('\n'));
  const merged = jsonLines((await lifesmith(['merge', results, '--json', '--out', save, ...merging])).stdout);
  expect(codesOf(merged)).toEqual(codesOf(await stillLifes));
  expect(merged.at(-1)).toMatchObject({ status: 'exhausted', objects: 33 });
  expect((await search(save, ['--all'])).at(-1).status).toBe('exhausted');
});

test('identify reads what search prints, as JSON or as RLE', async () => {
  const blinkers = definition({ width: 3, height: 3, generations: 2 });
  for (const flags of [['--json'], []]) {
    const { stdout } = await lifesmith(['search', '-', '--all', '--workers', '1', ...flags], blinkers);
    const lines = jsonLines((await lifesmith(['identify', '-', '--json'], stdout)).stdout);
    expect(lines.map(({ type, name }) => `${type} ${name}`)).toEqual([
      'object blinker',
      'object blinker',
      'summary blinker',
    ]);
  }
});

test('a search whose results do not repeat has no objects to give', async () => {
  const parents = definition({ width: 3, height: 3, generations: 2, parentsOnly: true });
  const { code, stderr } = await lifesmith(['search', '-', '--distinct', 'object'], parents);
  expect([code, stderr]).toEqual([2, expect.stringContaining('does not allow a search for parents')]);
});

test('a search that found nothing prints its best partial on request', async () => {
  const none = definition({ width: 6, height: 6, generations: 3, motion: { dx: 0, dy: -1 } });
  // The line engine can fill the whole field before it fails past the end, which leaves nothing undecided.
  const [partial, summary] = await search('-', ['--best-partial', '--engine', 'cell'], none);
  expect(partial.type).toBe('best-partial');
  expect(partial.generations.flat().join('')).toMatch(/^(?=.*o)(?=.*\?)/);
  expect(summary).toMatchObject({ status: 'exhausted', solutions: 0 });
});
