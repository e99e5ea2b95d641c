import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exportPattern } from '../../src/lib/formats/patterns/export';
import { readPatternText } from '../../src/lib/formats/patterns/file';
import { loadPatternText } from '../../src/lib/formats/patterns/text';
import { populationOf } from '../../src/lib/hashlife/measure';
import { Universe } from '../../src/lib/hashlife/universe';
import { jsonLines, lifesmith, scratchFolder } from '../support/cli';
import { DIRECTIVES } from '../support/directives';

const PATTERNS = '/usr/share/golly/Patterns';
const KNOWN = JSON.parse(readFileSync('bench/hashlife-cases.json', 'utf8'));
const COLLECTION = readdirSync(PATTERNS, { recursive: true }).filter((name) => /\.\w+$/.test(name));
const NAMED_REFUSAL =
  /unknown rule \S|more than two states|Larger than Life|B0|Klein|cross-surface|sphere|shifted edge|MCell game|zip archive|Lua script/;
const GENERATIONS = 3;

const load = async (path) => loadPatternText(await readPatternText(new Blob([readFileSync(path)])));

/** The populations that bgolly reports from the file's generation on, or none if HashLife cannot take the file. */
function gollyPopulations(path, generation, steps) {
  const args = [
    '-a',
    path.includes('Larger-than-Life') ? 'Larger than Life' : 'HashLife',
    '-m',
    String(generation + BigInt(steps)),
    '-i',
    '1',
    path,
  ];
  const { stdout } = spawnSync('bgolly', args, { encoding: 'utf8', timeout: 60_000 });
  return [...stdout.matchAll(/^[\d,]+: ([\d,]+)/gm)].map(([, population]) => BigInt(population.replaceAll(',', '')));
}

function populations(pattern, steps) {
  const universe = new Universe(pattern.store, pattern);
  return Array.from({ length: steps + 1 }, (_, step) => {
    universe.runTo(pattern.generation + BigInt(step));
    return populationOf(pattern.store, universe.now.tree.node);
  });
}

async function written(pattern, format) {
  const path = join(scratchFolder(), `pattern.${format}`);
  writeFileSync(path, [...(await exportPattern(pattern, format))].join(''));
  return path;
}

test.each(KNOWN)('$pattern has its known population', async ({ pattern, generations, population }) => {
  const { stdout } = await lifesmith(['run', join(PATTERNS, pattern), '--generations', generations, '--json']);
  expect(jsonLines(stdout).at(-1).population).toBe(population);
});

test('ark2 gives the same answer in 64 MiB', async () => {
  const { pattern, generations, population } = KNOWN.find((each) => each.pattern.endsWith('ark2.rle'));
  const args = ['run', join(PATTERNS, pattern), '--generations', generations, '--memory', '64', '--json'];
  expect(jsonLines((await lifesmith(args)).stdout).at(-1).population).toBe(population);
});

describe("Golly's collection loads and runs as in bgolly, which reads it back, or is refused by name", () => {
  test.each(COLLECTION)('%s', async (name) => {
    const path = join(PATTERNS, name);
    const pattern = await load(path).catch((error) => error);
    if (pattern instanceof Error) {
      expect(pattern.message).toMatch(NAMED_REFUSAL);
      if (/^unknown rule|: unknown rule/.test(pattern.message)) expect(gollyPopulations(path, 0n, 0)).toEqual([]);
      return;
    }
    const ours = populations(pattern, GENERATIONS);
    // Golly's HashLife does not take LifeHistory, so that is checked through what we write.
    if (!/rule = LifeHistory/.test(readFileSync(path, 'latin1'))) {
      expect(gollyPopulations(path, pattern.generation, GENERATIONS)).toEqual(ours);
    }
    for (const format of ours[0] < 1e6 ? ['macrocell', 'rle'] : ['macrocell']) {
      const copy = await written(pattern, format).catch((error) => expect(error.message).toMatch(/too large for RLE/));
      if (typeof copy === 'string') expect(gollyPopulations(copy, pattern.generation, GENERATIONS)).toEqual(ours);
    }
  });
});

test.each([
  ['windows-crlf.rle', ['cells', 'life106']],
  ['ragged-rows.cells', ['cells', 'life106']],
  ['empty-pattern.rle', ['rle', 'macrocell']],
  ['hexagonal.rle', ['rle', 'macrocell', 'life106']],
  ['torus.rle', ['rle', 'macrocell']],
])('bgolly runs our copies of %s as we do', async (name, formats) => {
  const pattern = await load(`tests/cases/files/${name}`);
  for (const format of formats)
    expect(gollyPopulations(await written(pattern, format), 0n, 40)).toEqual(populations(pattern, 40));
});

test.each([':P20,14', ':P25,17', ':T21,15', ':T0,14', ':P20,0'])(
  'a pattern is placed on %s as in bgolly',
  async (grid) => {
    const path = join(scratchFolder(), 'bounded.rle');
    writeFileSync(path, readFileSync('tests/cases/files/torus.rle', 'utf8').replace(':T20,14', grid));
    expect(populations(await load(path), 80)).toEqual(gollyPopulations(path, 0n, 80));
  },
);

test('a large spaceship of period 6144 is identified within the default limits', async () => {
  const { stdout } = await lifesmith([
    'identify',
    join(PATTERNS, 'Life/Spaceships/adjustable-Corder-lineship.rle'),
    '--json',
  ]);
  expect(jsonLines(stdout).at(-1)).toMatchObject({ kind: 'spaceship', period: 6144, minPopulation: 4620 });
});

test.each(['rle', 'cells', 'macrocell'])('bgolly obeys no comment in %s', async (format) => {
  const pattern = await load('tests/cases/files/windows-crlf.rle');
  for (const comment of DIRECTIVES) {
    const path = await written({ ...pattern, comments: [comment] }, format);
    expect(gollyPopulations(path, 0n, 8)).toEqual(populations(pattern, 8));
  }
});
