/**
 * What was written against release 0.1.0 keeps working. That release made the files in the fixture folder, and
 * `runs.jsonl` records what it answered to commands that between them use every flag.
 */
import { execFile } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { jsonLines, PROGRAM, scratchFolder } from '../support/cli';

const RELEASE = 'tests/fixtures/release-0.1.0';
/** These depend on time, on the planner or on wording, so only their types must stay. */
const UNSTEADY = ['seconds', 'savingSeconds', 'engine', 'work', 'nodes', 'verdict', 'split'];

/** What has been added since: an object's code, name and rules, as keys of a ship's line and as comments from `identify`. */
const ADDED_TO_SHIPS = ['apgcode', 'name', 'minRule', 'maxRule'];
const ADDED_COMMENTS = /^#C (Name|Rules): .*\n/gm;

const asReleased = (line) =>
  Object.fromEntries(Object.entries(line).filter(([key]) => line.type !== 'ship' || !ADDED_TO_SHIPS.includes(key)));

async function inCopyOfRelease(command) {
  const cwd = scratchFolder();
  cpSync(RELEASE, cwd, { recursive: true });
  const running = promisify(execFile)(process.execPath, [PROGRAM, ...command.split(' ')], { cwd });
  const { code = 0, stdout } = await running.catch((failure) => failure);
  return { cwd, code, stdout };
}

function expectLines(lines, old) {
  // How often a longer partial is printed depends on the length of a slice.
  const results = (all) => new Set(all.slice(0, -1).filter(({ type, rle }) => !(rle && type === 'partial')));
  const kinds = (all) => new Set(all.map(({ type }) => type));
  const expected = ([key, value]) => [key, UNSTEADY.includes(key) ? expect.any(value.constructor) : value];
  expect([results(lines), kinds(lines)]).toEqual([results(old), kinds(old)]);
  expect(lines.at(-1)).toMatchObject(Object.fromEntries(Object.entries(old.at(-1)).map(expected)));
}

const RUNS = jsonLines(readFileSync(join(RELEASE, 'runs.jsonl'), 'utf8'));

test.each(RUNS.map((run) => [run.command, run]))('%s', async (command, old) => {
  const { cwd, code, stdout } = await inCopyOfRelease(command);
  expect(code).toBe(old.code);
  if (old.lines) expectLines(jsonLines(stdout).map(asReleased), old.lines);
  if (old.stdout !== undefined) expect(stdout.replace(ADDED_COMMENTS, '')).toBe(old.stdout);
  if (old.writes) expect(existsSync(join(cwd, old.writes))).toBe(true);
});

test('a listing that the release began is finished with nothing lost or repeated', async () => {
  const [resumed, afresh] = await Promise.all(
    ['--checkpoint listing.lifesmith ', ''].map(async (flag) => {
      const { stdout } = await inCopyOfRelease(`search larger.json --all ${flag}--json`);
      return jsonLines(stdout)
        .map((line) => line.rows?.join() ?? line.status)
        .sort();
    }),
  );
  expect(resumed).toEqual(afresh);
  expect(resumed).toContain('exhausted');
});
