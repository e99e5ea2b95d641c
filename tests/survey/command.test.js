import fc from 'fast-check';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { jsonLines, lifesmith, scratchFolder, start } from '../support/cli';
import { box, ships } from './support';

const vary = (...pairs) => pairs.flatMap((pair) => ['--vary', pair]);
const run = async (search, flags) => {
  const { code, stdout, stderr } = await lifesmith(['survey', '-', '--json', ...flags], JSON.stringify(search));
  const lines = jsonLines(stdout);
  return { code, stderr, summary: lines.pop(), lines };
};
const tableIn = (lines) =>
  lines
    .map(({ values, result, objects }) => JSON.stringify([values, result, objects?.map(({ apgcode }) => apgcode)]))
    .sort();

test('there is a line for each combination, with its find, its source or its cause', async () => {
  const rules = join(scratchFolder(), 'rules.txt');
  writeFileSync(rules, '\ufeffB3/S23\r\nnonsense\r\n');
  const { code, lines, summary } = await run(box({ generations: 2 }), [
    ...vary('width=2..4', `rule=@${rules}`),
    '--workers',
    '1',
  ]);
  const at = (width, rule = 'B3/S23') => lines.find(({ values }) => values.width === width && values.rule === rule);
  expect([code, lines.length]).toEqual([0, 6]);
  expect(at(2)).toMatchObject({ type: 'entry', result: 'none', link: expect.stringContaining('#v1.') });
  expect(at(4)).toMatchObject({ result: 'found', rle: at(3).rle, from: at(3).values });
  expect(at(3, 'nonsense')).toMatchObject({ result: 'invalid', message: expect.stringContaining('unknown rule') });
  expect(summary).toMatchObject({ status: 'exhausted', entries: 6, found: 2, none: 1, invalid: 3, open: 0 });

  const again = jsonLines((await lifesmith(['survey', '-', '--json'], summary.link)).stdout).slice(0, -1);
  expect(tableIn(again)).toEqual(tableIn(lines));
  expect((await lifesmith(['search', '-', '--json'], at(2).link)).stdout).toContain('"solutions":0');
});

test('an entry that runs out of time is open, and the survey is not exhausted', async () => {
  const { lines, summary } = await run(box({ width: 9, height: 9 }), [...vary('generations=19'), '--seconds', '0.2']);
  expect([lines[0].result, summary.status, summary.reason]).toEqual(['open', 'stopped', 'seconds']);
});

test('--exclude lists the other objects of each rule, and the output is itself a list to exclude', async () => {
  const known = join(scratchFolder(), 'known.txt');
  writeFileSync(known, 'xp2_7 blinker\n');
  const flags = [...vary('rule=B3/S23,B/S'), '--exclude', known];
  const search = box({ width: 4, height: 4, generations: 2 });
  const { lines } = await run(search, flags);
  const [life, barren] = lines.toSorted((a, b) => b.objects.length - a.objects.length);
  expect(life.objects.map(({ name }) => name).sort()).toEqual(['beacon', 'clock', 'toad']);
  expect([life.complete, barren.result]).toEqual([true, 'none']);
  writeFileSync(known, `xp2_7\n${JSON.stringify(life)}\n`);
  expect((await run(search, flags)).summary.none).toBe(2);
});

test.each([
  [[], '--vary is required'],
  [vary('width'), 'must be KEY=VALUES'],
  [vary('width=1..400', 'height=1..400'), 'past the limit of 100000'],
  [vary('rule=@missing.txt'), 'missing.txt'],
])('%j is refused', async (flags, cause) => {
  expect(await run(box(), flags)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause), lines: [] });
});

test('a checkpoint of another survey is refused, but as FILE it lends its results to more values', async () => {
  const path = join(scratchFolder(), 'table.lifesmith');
  const { lines: before } = await run(box(), [...vary('generations=1,2'), '--checkpoint', path]);
  expect((await run(box(), [...vary('generations=1..3'), '--checkpoint', path])).code).toBe(2);
  const after = jsonLines((await lifesmith(['survey', path, ...vary('generations=1..3'), '--json'])).stdout);
  expect(after.slice(0, 2)).toEqual(expect.arrayContaining(before));
  expect(after.at(-1)).toMatchObject({ status: 'exhausted', entries: 3 });
});

test.each([
  [
    'boxes',
    box({ generations: 3, height: 6 }),
    [...vary('width=4..7', 'symmetry=C1,C2,D2|,C4'), '--distinct', 'object'],
  ],
  ['ships', ships({ symmetry: 'even' }), vary('velocity=c/2,c/3', 'maxWidth=8..12')],
])(
  'a survey of %s that is killed at random moments ends with the table of an unbroken one',
  async (_, search, flags) => {
    const path = join(scratchFolder(), 'table.lifesmith');
    const saving = [...flags, '--checkpoint', path, '--workers', '2'];
    const sizeOfSave = () => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    const blows = fc.tuple(fc.integer({ min: 0, max: 700 }), fc.constantFrom('SIGKILL', 'SIGKILL', 'SIGTERM'));
    for (const [milliseconds, signal] of fc.sample(blows, 6)) {
      const { child, ended } = start(['survey', '-', '--json', ...saving], JSON.stringify(search));
      const end = ended();
      while (sizeOfSave() === 0) await sleep(10);
      await sleep(200 + milliseconds);
      child.kill(signal);
      await end;
    }
    const [broken, unbroken] = [await run(search, saving), await run(search, flags)];
    expect([broken.summary.status, tableIn(broken.lines)]).toEqual(['exhausted', tableIn(unbroken.lines)]);
  },
);
