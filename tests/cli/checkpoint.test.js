/** What can happen to a checkpoint during and between runs, for both commands that keep one. */
import { once } from 'node:events';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readSave } from '../../src/lib/formats/search/save';
import { readShipSave } from '../../src/lib/formats/ships/save';
import { jsonLines, lifesmith, scratchFolder, start } from '../support/cli';

const text = (settings) => JSON.stringify({ format: 'lifesmith-search', version: 1, ...settings });
const STILL = text({ width: 6, height: 6, generations: 1 });
const VAST = text({ width: 9, height: 9, generations: 1 });
const scratchFile = () => join(scratchFolder(), 'run.lifesmith');

async function json(args, input) {
  const { code, stdout, stderr } = await lifesmith([...args, '--json', '--workers', '1'], input);
  const lines = jsonLines(stdout);
  return { code, stderr, lines, summary: lines.at(-1) };
}

describe.each([
  ['search', ['search', '-', '--all'], VAST, async (file) => (await readSave(file)).state.solutions, 'solutions'],
  ['ships', ['ships', 'c/7'], '', async (file) => (await readShipSave(file)).search.nodes, 'nodes'],
])('%s', (_, args, input, workIn, key) => {
  const savedWork = (file) => workIn(new Blob([fs.readFileSync(file)]));
  const glance = (file, ...flags) => json([...args, '--checkpoint', file, '--time-limit', '0', ...flags], input);

  /** Starts a run that never ends by itself, and returns once it is under way. */
  async function running(file) {
    const { child, ended } = start([...args, '--checkpoint', file, '--json', '--workers', '1'], input);
    onTestFinished(() => child.kill('SIGKILL'));
    await once(child.stdout, 'readable');
    return async (signal) => {
      child.kill(signal);
      const { code, stdout, stderr } = await ended();
      return { code, stderr, summary: code === null ? undefined : jsonLines(stdout).at(-1) };
    };
  }

  test('a second run is refused under any name, and a killed run holds nothing', async () => {
    const file = scratchFile();
    const stop = await running(file);
    fs.symlinkSync(file, `${file}.link`);
    fs.linkSync(file, `${file}.hard`);
    for (const name of [file, `${file}.link`, `${file}.hard`, `${dirname(file)}/./${basename(file)}`]) {
      expect(await glance(name)).toMatchObject({ code: 2, lines: [], stderr: expect.stringContaining('another run') });
    }
    await stop('SIGKILL');
    expect((await glance(file)).code).toBe(0);
  });

  test('if the file is moved, all the work is saved under its name again', async () => {
    const file = scratchFile();
    const stop = await running(file);
    fs.renameSync(file, `${file}.moved`);
    const { code, stderr, summary } = await stop('SIGTERM');
    expect([code, stderr]).toEqual([143, expect.stringContaining('all the work is saved there again')]);
    expect(summary[key]).toBeGreaterThan(0);
    expect(await savedWork(file)).toBe(summary[key]);
    expect(await savedWork(`${file}.moved`)).toBeLessThanOrEqual(summary[key]);
  });

  test("if another run's save takes its place, each keeps its own work", async () => {
    const file = scratchFile();
    const other = text({ width: 9, height: 9, generations: 1, rule: 'B36/S23' });
    await json(['search', '-', '--max', '3', '--checkpoint', `${file}.other`], other);
    const bytes = fs.readFileSync(`${file}.other`);
    const stop = await running(file);
    fs.renameSync(`${file}.other`, file);
    const { stderr, summary } = await stop('SIGTERM');
    expect(fs.readFileSync(file)).toEqual(bytes);
    expect(basename(summary.savedTo)).toBe('run.rescued.lifesmith');
    expect(stderr).toContain(summary.savedTo);
    expect(await savedWork(summary.savedTo)).toBe(summary[key]);
  });

  test('zeros at the end are cut off, and other damage needs --recover, which keeps the file', async () => {
    const file = scratchFile();
    const { summary } = await (await running(file))('SIGTERM');
    fs.appendFileSync(file, Buffer.alloc(5000));
    const resumed = await glance(file);
    expect([resumed.code, resumed.stderr]).toEqual([0, '']);
    expect(resumed.summary[key]).toBeGreaterThanOrEqual(summary[key]);
    expect(await savedWork(file)).toBe(resumed.summary[key]);

    fs.appendFileSync(file, 'this is not a record');
    const damaged = fs.readFileSync(file);
    expect(await glance(file)).toMatchObject({ code: 2, stderr: expect.stringMatching(/damaged.*--recover/) });
    expect(fs.readFileSync(file)).toEqual(damaged);
    const recovered = await glance(file, '--recover');
    expect([recovered.code, recovered.stderr]).toEqual([0, expect.stringContaining('run.damaged.lifesmith')]);
    expect(recovered.summary[key]).toBeGreaterThanOrEqual(resumed.summary[key]);
    expect(fs.readFileSync(join(dirname(file), 'run.damaged.lifesmith'))).toEqual(damaged);
    expect(await savedWork(file)).toBe(recovered.summary[key]);
  });
});

test('wherever a save is damaged, recovering it loses no solution and repeats none', async () => {
  const file = scratchFile();
  for (const max of ['10', '500']) await json(['search', '-', '--max', max, '--checkpoint', file], STILL);
  const whole = fs.readFileSync(file);
  const damagedAt = (at) => whole.map((byte, i) => (i === at ? ~byte : byte));
  const expectAll = ({ lines, summary }) =>
    expect([summary.status, lines.length - 1, new Set(lines.map(({ rows }) => rows?.join())).size - 1]).toEqual([
      'exhausted',
      3927,
      3927,
    ]);
  for (const at of [30, whole.length >> 1]) {
    fs.writeFileSync(file, damagedAt(at));
    expectAll(await json(['search', '-', '--all', '--checkpoint', file, '--recover'], STILL));
  }
  expect(fs.readdirSync(dirname(file))).toEqual(['run.damaged-2.lifesmith', 'run.damaged.lifesmith', 'run.lifesmith']);

  fs.writeFileSync(file, damagedAt(whole.length - 20));
  expect(await json(['search', file, '--all'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--recover'),
  });
  expectAll(await json(['search', file, '--all', '--recover']));
  expect(fs.readFileSync(file)).toEqual(damagedAt(whole.length - 20));
});

test('a refused run leaves no checkpoint behind', async () => {
  const file = scratchFile();
  expect((await json(['ships', 'c/3', '--symmetry', 'even', '--width', '13', '--checkpoint', file])).code).toBe(2);
  expect(fs.readdirSync(dirname(file))).toEqual([]);
});

test('a file past 4 GiB is not taken for its first few bytes', async () => {
  const file = scratchFile();
  await json(['search', '-', '--checkpoint', file], STILL);
  // Modulo 2^32, its size is that of the whole save that it starts with.
  fs.appendFileSync(file, 'this is not a record');
  const size = 2 ** 32 + fs.statSync(file).size - 20;
  fs.truncateSync(file, size);
  for (const args of [[file], ['-', '--checkpoint', file]]) {
    expect(await json(['search', ...args], STILL)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('damaged'),
    });
  }
  expect(fs.statSync(file).size).toBe(size);
});
