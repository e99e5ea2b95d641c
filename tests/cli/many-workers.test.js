import { expect, test } from 'vitest';
import { jsonLines, lifesmith } from '../support/cli';

test('a dozen workers that print into a pipe bring no warning', async () => {
  const box = JSON.stringify({ format: 'lifesmith-search', version: 1, width: 7, height: 7, generations: 1 });
  const { code, stdout, stderr } = await lifesmith(['search', '-', '--all', '--json', '--workers', '12'], box);
  expect([code, stderr, jsonLines(stdout).at(-1).solutions]).toEqual([0, '', 127_424]);
});
