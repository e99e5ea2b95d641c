import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { parseLink } from '../../src/lib/formats/common/link';
import { jsonLines, lifesmith, scratchFolder } from '../support/cli';

const BOX = { format: 'lifesmith-search', version: 1, width: 4, height: 4, generations: 2 };
const SHIPS = { format: 'lifesmith-ships', version: 1, velocity: 'c/3', symmetry: 'even', maxWidth: 6 };

async function summaryOf(args, document) {
  const { stdout } = await lifesmith([...args, '--workers', '1', '--json'], JSON.stringify(document));
  return jsonLines(stdout).at(-1);
}

test.each([
  [[], 'stopped before its end, with 1 solution'],
  [['--all'], 'Exactly'],
  [['--minimize'], '3 cells is the smallest'],
])('the summary of search %j says what was searched, by which version, and links to it', async (flags, words) => {
  const summary = await summaryOf(['search', '-', ...flags, '--base-url', 'https://example.org/life'], BOX);
  expect(summary).toMatchObject({ version, verdict: expect.stringMatching(`${words}.*B3/S23, 4 by 4.*period 2`) });
  expect(summary.link).toMatch(/^https:\/\/example.org\/life\/#v1\./);
  expect(parseLink(summary.link)).toMatchObject(BOX);
});

test('ships takes its document from a file, from standard input and from the link of its own summary', async () => {
  const path = join(scratchFolder(), 'c3');
  writeFileSync(path, JSON.stringify(SHIPS));
  const { link, verdict } = await summaryOf(['ships', 'c/3', '--symmetry', 'even', '--max-width', '6']);
  expect(link).toContain('/ships/#v1.');
  for (const source of [path, '-', link]) {
    expect(await summaryOf(['ships', source], SHIPS)).toMatchObject({ status: 'exhausted', version, link, verdict });
  }
  expect((await summaryOf(['ships', path, '--max-width', '4'])).verdict).toContain('width 4 or less');
});

test('a ship search that has covered no width says so', async () => {
  const { verdict } = await summaryOf(['ships', 'c/7', '--width', '20', '--time-limit', '0']);
  expect(verdict).toBe('0 c/7 ships in B3/S23 so far; no width is exhausted, so nothing is ruled out');
});

test.each([
  ['missing.json', 'missing.json: '],
  ['c/x', 'cannot read the velocity'],
])('ships %s is refused by its cause', async (word, cause) => {
  expect(await lifesmith(['ships', word])).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});
