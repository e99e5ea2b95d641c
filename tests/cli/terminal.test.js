/** Nothing in a file, a file's name or a flag reaches the terminal as an escape code or as a line of its own. */
import { expect, test } from 'vitest';
import { lifesmith } from '../support/cli';

const NASTY = 'a\x1b[2J\x9b\x07\r\nforged\u2028';
const CONTROL = /[^\P{Cc}\n]|\u2028/u;
const definition = (settings) =>
  JSON.stringify({ format: 'lifesmith-search', version: 1, width: 2, height: 2, generations: 1, ...settings });

test.each([
  ['a key', ['search', '-'], definition({ [NASTY]: 1 })],
  ['an option that is ignored', ['search', '-', '--json'], definition({ options: { [NASTY]: 1 } })],
  ["a file's name", ['identify', NASTY]],
  ["a flag's value", ['ships', 'c/4', '--rule', NASTY]],
  ['an unknown flag', ['search', '-', `--${NASTY}`]],
  ['an unknown command', [NASTY]],
])('%s is told in one line', async (_, args, input) => {
  const { stdout, stderr } = await lifesmith(args, input);
  expect(stderr).toMatch(/^lifesmith: .*\\u001b.*\n$/);
  expect(stdout + stderr).not.toMatch(CONTROL);
});

test.each(['rle', 'svg'])('a comment is printed without its escape codes in %s', async (format) => {
  const { stdout } = await lifesmith(['convert', '-', '--to', format], '#C be\x1b]0;fore\x9b\x07\n2o$2o!');
  expect(stdout).toContain('fore');
  expect(stdout).not.toMatch(CONTROL);
});

test('JSON keeps its meaning, and a link stays on one line', async () => {
  const given = definition({ options: { note: NASTY } });
  const { stdout } = await lifesmith(['convert', '-', '--to', 'definition'], given);
  expect(stdout).not.toMatch(CONTROL);
  expect(JSON.parse(stdout).options.note).toBe(NASTY);
  expect((await lifesmith(['convert', '-', '--to', 'link', '--base-url', NASTY], given)).stdout).toMatch(/^[ -~]+\n$/);
});
