import fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { exportPattern } from '../../src/lib/formats/patterns/export';
import { readPatternText } from '../../src/lib/formats/patterns/file';
import { loadPatternText } from '../../src/lib/formats/patterns/text';
import { populationOf } from '../../src/lib/hashlife/measure';
import { allPlanesOf, fullExtentOf } from '../../src/lib/hashlife/planes';
import { Universe } from '../../src/lib/hashlife/universe';
import { flashes, LIFE } from '../../src/lib/life/rule';
import { jsonLines, lifesmith, scratchFolder } from '../support/cli';
import { DIRECTIVES } from '../support/directives';
import { spelled } from '../support/trees';

const PATTERNS = '/usr/share/golly/Patterns';
const KNOWN = JSON.parse(readFileSync('bench/hashlife-cases.json', 'utf8'));
const COLLECTION = readdirSync(PATTERNS, { recursive: true }).filter((name) => /\.\w+$/.test(name));
const NAMED_REFUSAL = /unknown rule|Larger than Life|MCell game|zip archive|Lua script|Wolfram/;
const GENERATIONS = 1000;

const load = async (path) => loadPatternText(await readPatternText(new Blob([readFileSync(path)])));

/** Golly runs LifeHistory by a rule table, and its HashLife takes no flashing rule. */
function algorithmFor(path, { rule = LIFE, states } = {}) {
  if (flashes(rule)) return ['-a', 'QuickLife'];
  if (path.includes('Larger-than-Life')) return ['-a', 'Larger than Life'];
  if (!states) return ['-a', 'HashLife'];
  return states.family === 'Generations'
    ? ['-a', 'Generations']
    : ['-a', 'RuleLoader', '-s', '/usr/share/golly/Rules/'];
}

/** The populations that bgolly reports from the file's generation on, or none if HashLife cannot take the file. */
function gollyPopulations(path, generation, steps) {
  const args = [...algorithmFor(path), '-m', String(generation + BigInt(steps)), '-i', '1', path];
  const { stdout } = spawnSync('bgolly', args, { encoding: 'utf8', timeout: 60_000 });
  return [...stdout.matchAll(/^[\d,]+: ([\d,]+)/gm)].map(([, population]) => BigInt(population.replaceAll(',', '')));
}

/** The population of each plane, and the size of the box round all. */
function figuresOf(pattern) {
  const { width, height } = fullExtentOf(pattern.store, pattern);
  return [
    width,
    height,
    ...allPlanesOf(pattern, pattern.world.states).map(({ node }) => populationOf(pattern.store, node)),
  ];
}

function after(pattern, steps) {
  const universe = new Universe(pattern.store, pattern);
  universe.runTo(pattern.generation + BigInt(steps));
  return { ...pattern, ...universe.now };
}

/** What bgolly makes of a file, which holds this pattern, in so many generations. */
function gollyAfter(path, { world, generation }, steps) {
  const hasTree = !path.includes('Larger-than-Life') && !flashes(world.rule);
  const out = join(scratchFolder(), hasTree ? 'golly.mc' : 'golly.rle');
  const stride = world.bounds ? [] : ['-i', String(steps)];
  spawnSync('bgolly', [
    ...algorithmFor(path, world),
    '-q',
    '-q',
    '-m',
    String(generation + BigInt(steps)),
    ...stride,
    '-o',
    out,
    path,
  ]);
  return load(out);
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
  const tally = {};
  const count = (outcome) => (tally[outcome] = (tally[outcome] ?? 0) + 1);
  afterAll(() => console.table(tally));

  test.each(COLLECTION)('%s', async (name) => {
    const path = join(PATTERNS, name);
    const pattern = await load(path).catch((error) => error);
    if (pattern instanceof Error) {
      expect(pattern.message).toMatch(NAMED_REFUSAL);
      if (/unknown rule/.test(pattern.message) && !name.endsWith('.zip'))
        expect(gollyPopulations(path, 0n, 0)).toEqual([]);
      return count(NAMED_REFUSAL.exec(pattern.message)[0]);
    }
    const source = name.endsWith('.zip') ? await written(pattern, 'macrocell') : path;
    const soon = figuresOf(after(pattern, 2));
    const formats = flashes(pattern.world.rule) ? ['rle'] : soon[2] < 1e6 ? ['macrocell', 'rle'] : ['macrocell'];
    for (const format of formats) {
      const copy = await written(pattern, format).catch((error) => expect(error.message).toMatch(/too large for RLE/));
      if (typeof copy === 'string') expect(figuresOf(await gollyAfter(copy, pattern, 2))).toEqual(soon);
    }
    const golly = figuresOf(await gollyAfter(source, pattern, GENERATIONS));
    expect(figuresOf(after(await load(path), GENERATIONS))).toEqual(golly);
    count('agree');
  });
});

describe.each(['B3/S23', 'B03/S23', 'B0123478/S01234678', '345/2/4', 'LifeHistory'])(
  'every cell of a soup in %s',
  (rule) => {
    const GRIDS =
      'P14,11 T14,11 T14+3,11 T14-5,11 T14,11+4 T14,11-2 K14*,11 K14,11 K14*+1,11 K14*-3,11 K13*+1,11 K14,12*+1 C14,11 S13';
    test.each(['', ...GRIDS.split(' ').map((grid) => `:${grid}`)])('%s is as in bgolly', async (grid) => {
      const letters = { '345/2/4': '...AABC', LifeHistory: '........AAAAABCDEF' }[rule] ?? 'bbo';
      const rows = fc.sample(fc.string({ unit: fc.constantFrom(...letters), minLength: 13, maxLength: 13 }), 11);
      const path = join(scratchFolder(), 'soup.rle');
      writeFileSync(path, `#CXRLE Pos=-6,-5\nx = 13, y = 11, rule = ${rule}${grid}\n${rows.join('$')}!\n`);
      const pattern = await load(path);
      // bgolly's RLE gives no place.
      const textOf = (each) => (rule === 'B03/S23' ? spelled(each).replace(/.*"width/, '') : spelled(each));
      expect(textOf(after(pattern, 9))).toBe(textOf(await gollyAfter(path, pattern, 9)));
    });
  },
);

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
