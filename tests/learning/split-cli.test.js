import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { jsonLines, lifesmith, scratchFolder } from '../support/cli';
import { digestOf, knownSearches } from '../support/searches';

const { document, expect: known } = knownSearches.find(({ name }) => name === 'still-c1-5x4');

async function json(args, input) {
  const { code, stdout, stderr } = await lifesmith([...args, '--json'], input);
  expect(code, stderr).toBe(0);
  const lines = jsonLines(stdout);
  const results = lines.slice(0, -1).map((line) => (line.rows ?? line.generations.flat()).join('/'));
  return { stdout, stderr, results, summary: lines.at(-1) };
}

/** Splits a file or a document, and runs every unit. */
async function runUnits(source, count, { splitFlags = [], goal = '--all' } = {}) {
  const folder = join(scratchFolder(), 'units');
  const [path, input] = typeof source === 'string' ? [source] : ['-', JSON.stringify(source)];
  const { summary } = await json(['split', path, '--units', String(count), '--out', folder, ...splitFlags], input);
  const units = readdirSync(folder).map((file) => join(folder, file));
  expect([summary.units, units.length]).toEqual([count, count]);
  for (const unit of units)
    writeFileSync(`${unit}.jsonl`, (await json(['search', unit, goal, '--workers', '1'])).stdout);
  return { folder, units, results: units.map((unit) => `${unit}.jsonl`) };
}

function expectWhole({ results, summary }) {
  expect([digestOf(results), summary.status, summary.solutions]).toEqual([known.digest, 'exhausted', known.count]);
}

describe('split and merge', () => {
  test('a unit of version 1 opens with its split and the partials found so far', async () => {
    const { results, summary } = await json(['search', 'tests/fixtures/unit-v1.lifesmith', '--max', '3']);
    expect(results).toEqual(['...?/..o?/...?', '...?/..o?/..o?', '..o?/..o?/...?']);
    expect(summary).toMatchObject({ split: 'e5ca8f6a90388065', unit: 1, units: 2 });
  });

  test('give the whole list, and say so only when every unit is there', async () => {
    const { folder, units, results } = await runUnits(document, 3);
    const save = join(folder, 'merged.lifesmith');
    expectWhole(await json(['merge', ...results, results[1], '--out', save]));
    expectWhole(await json(['search', save, '--all']));
    expectWhole(await json(['merge', '-'], [...results, results[0]].map((path) => readFileSync(path)).join('')));

    const stopped = join(folder, 'stopped.jsonl');
    writeFileSync(stopped, (await json(['search', units[0], '--max', '2'])).stdout);
    expectWhole(await json(['merge', stopped, ...results]));

    writeFileSync(results[2], readFileSync(results[2]).subarray(0, -20));
    const part = await json(['merge', stopped, '-', results[1], results[2], '--out', save], readFileSync(stopped));
    expect(part.summary).toMatchObject({ status: 'stopped', missing: [1, 3], solutions: new Set(part.results).size });
    expect(part.results.length).toBe(part.summary.solutions);
    expect(part.stderr).toMatch(/unit-00003.*cut short[^]*still to run: 1,3/);
    expect((await json(['search', save, '--all'])).summary.status).toBe('stopped');
  });

  test('continue a save, split a unit again, and refuse results of another split', async () => {
    const save = join(scratchFolder(), 'begun.lifesmith');
    await json(['search', '-', '--max', '5', '--workers', '1', '--checkpoint', save], JSON.stringify(document));
    const outer = await runUnits(save, 2);
    const inner = await runUnits(outer.units[0], 2);
    const mixed = await lifesmith(['merge', ...outer.results, inner.results[0]]);
    expect(mixed).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(/another split/) });
    expectWhole(await json(['merge', '-', outer.results[1]], (await json(['merge', ...inner.results])).stdout));
  });

  test('cut a search finely, though its reduction leaves only a few solutions to find', async () => {
    const gliders = { ...document, width: 5, height: 5, generations: 4, motion: { dx: 1, dy: 1 } };
    const merged = await json(['merge', ...(await runUnits(gliders, 6)).results]);
    expect([new Set(merged.results).size, merged.summary]).toMatchObject([20, { status: 'exhausted', solutions: 20 }]);
  });

  test('prove a minimum', async () => {
    const { results } = await runUnits(document, 2, { splitFlags: ['--minimize'], goal: '--minimize' });
    const merged = await json(['merge', ...results]);
    const populations = merged.results.map((rows) => rows.split('o').length - 1);
    expect(populations).toEqual([...new Set(populations)].sort((a, b) => b - a));
    expect([populations.at(-1), merged.summary.status]).toEqual([4, 'exhausted']);
  });

  test('carry partials', async () => {
    const open = { ...document, cells: { 0: Array(4).fill('???xx') }, options: { order: 'lines' } };
    const whole = await json(['search', '-', '--all'], JSON.stringify(open));
    const merged = await json(['merge', ...(await runUnits(open, 2)).results]);
    expect([merged.results.sort(), merged.summary.status]).toEqual([whole.results.sort(), 'exhausted']);
  });

  test('count no result that was edited, but take its lines in any order', async () => {
    const { units, results } = await runUnits(document, 2);
    const [first, second] = results.map((path) => jsonLines(readFileSync(path, 'utf8')));
    const stopped = jsonLines((await json(['search', units[1], '--max', '2'])).stdout);
    const edited = (lines, keys) => lines.with(-1, { ...lines.at(-1), ...keys });
    const { search } = first.at(-1);
    const merged = (lines) =>
      json(['merge', results[0], '-'], lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
    for (const lines of [
      second.with(0, second[1]),
      second.with(0, first[0]),
      edited(second.slice(1), { solutions: second.length - 2 }),
      edited(first, { unit: 2, search: { ...search, part: { ...search.part, unit: 2 } } }),
      edited(stopped, { status: 'exhausted' }),
      edited(stopped, { reason: 'skipped' }),
    ]) {
      expect(await merged(lines)).toMatchObject({
        summary: { status: 'stopped', missing: [2] },
        stderr: expect.stringContaining('the digest is wrong'),
      });
    }
    expectWhole(await merged([...second.slice(0, -1).reverse(), second.at(-1)]));
  });

  test('refuse a forged solution as bad input, and write no save', async () => {
    const forged = readFileSync('tests/fixtures/unit-result-v1.jsonl', 'utf8').replace(/(rows[^o]*)o/, '$1.');
    const folder = scratchFolder();
    const { code, stderr } = await lifesmith(['merge', '-', '--out', join(folder, 'merged.lifesmith')], forged);
    expect([code, stderr, readdirSync(folder)]).toEqual([2, expect.stringMatching(/line 1: this is no solution/), []]);
  });

  test('refuse a folder in use, and what is no result of a unit', async () => {
    const text = JSON.stringify(document);
    const refused = (cause) => ({ code: 2, stderr: expect.stringMatching(cause) });
    expect(await lifesmith(['split', '-', '--units', '2', '--out', 'tests'], text)).toMatchObject(refused(/not empty/));
    expect(await lifesmith(['merge', '-'], text)).toMatchObject(refused(/not the output/));
    expect(await lifesmith(['merge', '-'], (await json(['search', '-'], text)).stdout)).toMatchObject(
      refused(/whole search/),
    );
  });
});
