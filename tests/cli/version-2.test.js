// What the command line and the library do with definitions of version 2.
import { copyFileSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseAnyRule } from '../../src/lib/life/rule';
import { jsonLines, lifesmith, scratchFolder } from '../support/cli';
import { digestOf, knownSearchesOfVersion2 } from '../support/searches';

const { search } = createRequire(import.meta.url)('lifesmith');

const caseOf = (name) => knownSearchesOfVersion2.find((each) => each.name === name);
const digestIn = (lines) =>
  digestOf(lines.slice(0, -1).map(({ generations }) => generations.map((rows) => rows.join('/')).join('|')));

async function printed(args, input) {
  const { code, stdout, stderr } = await lifesmith(args, typeof input === 'object' ? JSON.stringify(input) : input);
  expect(code, stderr).toBe(0);
  return stdout;
}
const json = async (args, input) => jsonLines(await printed([...args, '--json'], input));

test.each(['loose-edge', 'range-isotropic', 'tile-delay'])(
  '%s goes by link, checkpoint, split and merge',
  async (name) => {
    const { document, expect: known } = caseOf(name);
    const folder = scratchFolder();
    const [save, units] = ['save', 'units'].map((each) => join(folder, each));
    const link = await printed(['convert', '-', '--to', 'link'], document);
    await json(['search', '-', '--max', '1', '--workers', '1', '--checkpoint', save], link);
    await json(['split', save, '--units', '2', '--out', units]);
    const results = readdirSync(units).map((unit) =>
      printed(['search', join(units, unit), '--all', '--workers', '1', '--json']),
    );
    const merged = await json(['merge', '-'], (await Promise.all(results)).join(''));
    const resumed = await json(['search', '-', '--all', '--workers', '2', '--checkpoint', save], document);
    for (const lines of [merged, resumed])
      expect([digestIn(lines), lines.at(-1).status]).toEqual([known.digest, 'exhausted']);
  },
);

test.each(['range-totalistic', 'loose-edge'])('a save of %s opens whole', async (name) => {
  const save = join(scratchFolder(), 'save');
  copyFileSync(`tests/fixtures/search-${name}.lifesmith`, save);
  expect(digestIn(await json(['search', save, '--all', '--workers', '1']))).toBe(caseOf(name).expect.digest);
});

test('a solution in a range has its rule, between the least and the greatest in which it evolves alike', async () => {
  const blinkers = { rule: { min: 'B3/S23', max: 'B36/S238' }, width: 3, height: 3, generations: 2 };
  const lines = [];
  for await (const line of search({ format: 'lifesmith-search', version: 2, ...blinkers }, { all: true, workers: 1 }))
    lines.push(line);
  const blinker = lines.find(({ rows }) => String(rows) === '...,ooo,...');
  expect(blinker).toMatchObject({
    generations: [blinker.rows, ['.o.', '.o.', '.o.']],
    rule: 'B3/S23',
    minRule: 'B3i/S2i',
  });
  expect(blinker.maxRule).toBe(parseAnyRule('B2-a345678/S01c2345678').name);
});

test('a document of version 2 has all generations in its lines, even if it needs nothing new', async () => {
  const block = { format: 'lifesmith-search', width: 2, height: 2, generations: 1 };
  const rows = ['oo', 'oo'];
  expect((await json(['search', '-'], { ...block, version: 2 }))[0]).toEqual({
    type: 'solution',
    rows,
    generations: [rows],
  });
  expect((await json(['search', '-'], { ...block, version: 1 }))[0]).toEqual({ type: 'solution', rows });
});

test('a wick is printed on a torus, on which it runs', async () => {
  const rle = await printed(['search', '-'], caseOf('tile-diagonal-wick').document);
  expect(rle).toMatch(/rule = \S+:T\d+,\d+$/m);
  const [before, after] = await Promise.all(
    ['0', '120'].map((count) => json(['run', '-', '--generations', count], rle)),
  );
  expect(after[0].population).toBe(before[0].population);
});
