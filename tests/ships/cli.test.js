import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { makeRle } from '../../src/lib/formats/patterns/rle-writer';
import { identify } from '../../src/lib/life/identify';
import { crop } from '../../src/lib/life/pattern';
import { LIFE } from '../../src/lib/life/rule';
import { jsonLines, lifesmith, scratchFolder, start } from '../support/cli';
import { rle, WIDE_FRONT } from './support';

const FRONT = crop(WIDE_FRONT, { ...WIDE_FRONT, height: 16 });

async function ships(args, input) {
  const { code, stdout, stderr } = await lifesmith(['ships', ...args.split(' '), '--json'], input);
  const lines = jsonLines(stdout);
  const ofType = (wanted) => lines.filter(({ type }) => type === wanted).map((line) => line.rle);
  return { code, stderr, summary: lines.at(-1), ships: ofType('ship'), partials: ofType('partial') };
}

test('it prints the first ship as RLE', async () => {
  const { code, stdout } = await lifesmith(['ships', 'c/4d']);
  expect([code, identify(rle(stdout), LIFE).apgcode]).toEqual([0, 'xq4_153']);
});

test('an exhausted width is said to be so, after the longest partials', async () => {
  const { summary, partials } = await ships('c/4 --symmetry odd --max-width 11');
  expect(summary).toMatchObject({ type: 'summary', status: 'exhausted', ships: 0, width: 11 });
  expect(rle(partials.at(-1)).height).toBeGreaterThan(5);
});

test('the ships do not depend on the number of workers', async () => {
  const [one, three] = await Promise.all(
    [1, 3].map((count) => ships(`c/3 --symmetry even --max-width 14 --all --workers ${count}`)),
  );
  expect(one.ships.length).toBeGreaterThan(3);
  expect([three.ships, three.summary]).toEqual([one.ships, one.summary]);
});

test('with a partial the summary says what it covers', async () => {
  const { summary } = await ships('c/3 --partial - --max-width 4 --all', makeRle(FRONT, LIFE));
  expect(summary).toMatchObject({ status: 'exhausted', covers: 'extensions of the given partials only' });
});

test('a partial in another rule asks which to use', async () => {
  const text = makeRle(FRONT, { name: 'B38/S23' });
  const asked = await ships('c/3 --partial -', text);
  expect([asked.code, asked.stderr]).toEqual([2, expect.stringContaining('--rule B38/S23 or --rule B3/S23')]);
  expect((await ships('c/3 --partial - --rule B3/S23', text)).ships).toHaveLength(1);
});

test('a checkpoint goes on wider, prints earlier ships first, and survives bad input', async () => {
  const folder = scratchFolder();
  const [save, block] = [join(folder, 'tree'), join(folder, 'block.rle')];
  writeFileSync(block, '2o$2o!');
  expect((await ships(`c/3 --symmetry even --max-width 10 --checkpoint ${save}`)).summary.status).toBe('exhausted');
  const first = await ships(`c/3 --checkpoint ${save}`);
  expect(first.summary).toMatchObject({ status: 'stopped', reason: 'max', ships: 1 });
  const bytes = readFileSync(save);
  for (const [args, message] of [
    ['c/4', /saved search has the velocity c\/3, not c\/4/],
    ['warp', /cannot read the velocity/],
    ['c/3 --width 13', /must be even/],
    [`c/3 --partial ${block}`, /block.rle: the partial has no valid front at c\/3/],
  ]) {
    expect(await ships(`${args} --checkpoint ${save}`)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    });
  }
  expect(readFileSync(save)).toEqual(bytes);
  expect((await ships(`c/3 --max 2 --checkpoint ${save}`)).ships).toEqual([first.ships[0], expect.any(String)]);
});

test('a time limit stops it', async () => {
  const { code, summary } = await ships('(2,1)c/6 --time-limit 0.5');
  expect([code, summary.status, summary.reason]).toEqual([0, 'stopped', 'time-limit']);
});

test('SIGTERM saves, and the save resumes', async () => {
  const save = join(scratchFolder(), 'tree');
  const { child, ended } = start(['ships', 'c/7', '--checkpoint', save, '--json', '--workers', '1']);
  await new Promise((resolve) => child.stdout.once('readable', resolve));
  await vi.waitUntil(() => existsSync(save), 60_000);
  child.kill('SIGTERM');
  const { code, stdout } = await ended();
  const { reason, nodes } = jsonLines(stdout).at(-1);
  expect([code, reason]).toEqual([143, 'interrupted']);
  expect((await ships(`c/7 --checkpoint ${save} --time-limit 0`)).summary.nodes).toBe(nodes);
});

test('at the memory ceiling it saves and stops with a message', async () => {
  const save = join(scratchFolder(), 'tree');
  const { code, stderr, summary } = await ships(
    `c/6 --symmetry even --width 12 --lookahead 1 --memory 4 --checkpoint ${save}`,
  );
  expect([code, summary.status, summary.reason]).toEqual([1, 'stopped', 'memory']);
  expect(stderr).toMatch(/memory ceiling of 4 MiB and is saved in/);
  expect((await ships(`c/6 --checkpoint ${save} --time-limit 0`)).summary.nodes).toBe(summary.nodes);
});
