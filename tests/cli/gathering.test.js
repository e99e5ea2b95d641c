import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSave, saveHeader, savePieces } from '../../src/lib/formats/search/save';
import { NO_REDUCTION } from '../../src/lib/engine/symmetry/reduction';
import { jsonLines, lifesmith, scratchFolder } from '../support/cli';

const box = (settings) => JSON.stringify({ format: 'lifesmith-search', version: 1, ...settings });
const STILL = box({ width: 6, height: 5, generations: 1 });

async function json(args, input) {
  const { code, stdout, stderr } = await lifesmith([...args, '--json'], input);
  expect(code, stderr).toBe(0);
  const lines = jsonLines(stdout);
  const results = lines.slice(0, -1).map((line) => line.apgcode ?? (line.rows ?? line.generations.flat()).join('/'));
  return { stdout, stderr, results, summary: lines.at(-1) };
}

async function split(path, count, flags = [], input = undefined) {
  const folder = join(scratchFolder(), 'units');
  await json(['split', path, '--units', String(count), '--out', folder, ...flags], input);
  return readdirSync(folder).map((file) => join(folder, file));
}

/** The unit's own file is its checkpoint. */
const advance = (unit, ...flags) => json(['search', unit, '--workers', '1', '--checkpoint', unit, ...flags]);

async function merge(...paths) {
  const out = join(scratchFolder(), 'merged.lifesmith');
  return { out, ...(await json(['merge', ...paths, '--out', out])) };
}

const read = (path) => readSave(new Blob([readFileSync(path)]));

async function rewrite(path, change, alter = (packed) => packed) {
  const { search, state, solutions } = await read(path);
  const [records, pieces] = [[], []];
  for await (const packed of solutions()) records.push(alter(packed));
  for await (const piece of savePieces(saveHeader(search), records, { ...state, ...change })) pieces.push(piece);
  writeFileSync(path, Buffer.concat(pieces));
}

function expectSame({ results, summary }, whole) {
  expect([results.toSorted(), summary.status]).toEqual([whole.results.toSorted(), 'exhausted']);
}

test.each([
  ['still lifes', STILL, []],
  ['oscillators, rotor first', box({ width: 9, height: 7, generations: 3 }), []],
  ['ships, line by line', box({ width: 13, height: 6, generations: 4, motion: { dx: -2, dy: 0 } }), []],
  ['partials', box({ width: 5, height: 4, generations: 1, cells: { 0: Array(4).fill('???xx') } }), []],
  ['objects', STILL, ['--distinct', 'object']],
])('%s: stopped units are gathered, split again and ended with every result once', async (_, search, flags) => {
  const whole = await json(['search', '-', '--all', ...flags], search);
  const first = await split('-', 3, flags, search);
  await advance(first[0], '--max', '2');
  await advance(first[1], '--all');
  const gathered = await merge(...first);
  expect(gathered.summary).toMatchObject({ status: 'stopped', reason: 'units-missing' });
  expect(gathered.summary.missing).toContain(3);
  expect(gathered.stderr).toContain('holds what they have left');
  expect(whole.results.length).toBeGreaterThan(10);
  expectSame(await json(['search', gathered.out, '--all']), whole);

  const second = await split(gathered.out, 2);
  for (const unit of second) await advance(unit, '--all');
  expectSame(await merge(...second), whole);
});

test('a minimum and a count come out as those of the whole', async () => {
  const least = (await json(['search', '-', '--minimize'], STILL)).results.at(-1).split('o').length;
  const minimising = await split('-', 3, ['--minimize'], STILL);
  await advance(minimising[2], '--minimize');
  const smallest = await json(['search', (await merge(...minimising)).out, '--minimize']);
  expect([smallest.results.at(-1).split('o').length, smallest.summary.status]).toEqual([least, 'exhausted']);

  const { summary } = await json(['search', '-', '--count'], STILL);
  const begun = join(scratchFolder(), 'begun.lifesmith');
  await json(['search', '-', '--count', '--time-limit', '0.001', '--checkpoint', begun], STILL);
  const counting = await split(begun, 3);
  await advance(counting[1], '--count');
  const counted = await json(['search', (await merge(...counting)).out, '--count']);
  expect(counted.summary).toMatchObject({ status: 'exhausted', solutions: summary.solutions });
});

test('results and checkpoints mix, and the furthest of a unit counts', async () => {
  const whole = await json(['search', '-', '--all'], STILL);
  const units = await split('-', 2, [], STILL);
  const [fresh, stopped, done] = ['.fresh', '.jsonl', '.done'].map((ending) => units[0] + ending);
  copyFileSync(units[0], fresh);
  writeFileSync(stopped, (await advance(units[0], '--max', '3')).stdout);
  writeFileSync(done, (await json(['search', units[1], '--all'])).stdout);
  expectSame(await json(['search', (await merge(fresh, stopped, ...units, done)).out, '--all']), whole);

  const behind = await merge(fresh, stopped, done);
  expect(behind.stderr).toMatch(/cannot be continued without the latest checkpoint of each of these: 1\n/);
  expect(behind.results.length).toBe((await merge(done)).results.length + 3);
  expect((await json(['search', behind.out, '--all'])).summary).toMatchObject({ reason: 'skipped' });
});

test('what is gathered from the split of a unit is a checkpoint of that unit', async () => {
  const outer = await split('-', 2, [], STILL);
  const inner = await split(outer[1], 2);
  await advance(inner[0], '--max', '4');
  const { out } = await merge(outer[0], (await merge(...inner)).out);
  expectSame(await json(['search', out, '--all']), await json(['search', '-', '--all'], STILL));
});

test.each([
  ['is absent', (units) => units.pop()],
  ['has skipped work', (units) => rewrite(units[1], { skipped: true })],
  ['has skipped all its work', (units) => rewrite(units[1], { skipped: true, units: [] })],
  ['is under another reduction', (units) => rewrite(units[1], { reduction: NO_REDUCTION })],
])('a gathered search is never exhausted if a unit %s', async (_, spoil) => {
  const units = await split('-', 2, [], STILL);
  await spoil(units);
  const { summary } = await json(['search', (await merge(...units)).out, '--all']);
  expect(summary).toMatchObject({ status: 'stopped', reason: 'skipped' });
});

test('a wrong solution in a checkpoint is refused, and so is the save of a whole search', async () => {
  const units = await split('-', 1, [], STILL);
  await advance(units[0], '--all');
  const { out } = await merge(...units);
  expect(await lifesmith(['merge', out])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/of a whole search/),
  });
  await rewrite(units[0], {}, (packed) => packed.with(-2, packed.at(-2) ^ 0x55));
  const { code, stderr } = await lifesmith(['merge', ...units]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/unit-00001.*no solution of its search/)]);
});

test('a wrong line among many is named by its number', async () => {
  const [unit] = await split('-', 1, [], STILL);
  const lines = jsonLines((await json(['search', unit, '--all'])).stdout);
  const wrong = lines.with(99, { ...lines[99], rows: lines[99].rows.with(2, 'oooooo') });
  const text = wrong.map((line) => JSON.stringify({ ...line, digest: undefined })).join('\r\n');
  const { code, stderr } = await lifesmith(['merge', '-'], `queued\r\n${text}`);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/line 101: this is no solution/)]);
});
