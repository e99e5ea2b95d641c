import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { knownOptions } from '../../src/lib/engine/options';
import { startSearch } from '../../src/lib/engine/search';
import { fromDocument } from '../../src/lib/formats/search/definition';
import { readSave } from '../../src/lib/formats/search/save';
import { Checkpoint } from '../../src/node/files/checkpoint';
import { readInput } from '../../src/node/files/input';
import { Saving } from '../../src/node/search/saving';
import { scratchFolder } from '../support/cli';

/** While the platform claims to be Windows, it refuses what Windows does. */
vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  const handles = [];
  const refuseIf = (isForbidden) => {
    if (process.platform === 'win32' && isForbidden) throw Object.assign(new Error('not permitted'), { code: 'EPERM' });
  };
  return {
    ...real,
    async open(path, flags, mode) {
      const handle = await real.open(path, flags, mode);
      const truncate = handle.truncate.bind(handle);
      handle.truncate = async (size) => {
        refuseIf(typeof flags === 'string' ? flags.includes('a') : flags & real.constants.O_APPEND);
        await truncate(size);
      };
      handles.push(handle);
      return handle;
    },
    async rename(from, to) {
      const { ino } = await real.stat(to);
      refuseIf(handles.some(({ fd }) => fd >= 0 && fs.fstatSync(fd).ino === ino));
      await real.rename(from, to);
    },
  };
});

const record = (letter, length = 20) => new Uint8Array(length).fill(letter.charCodeAt(0));
const textOf = (path) => fs.readFileSync(path, 'latin1').replace(/(.)\1+/g, '$1');
const IN_USE = { code: 'checkpoint-in-use' };

async function opened(path = join(scratchFolder(), 'run.lifesmith')) {
  const notices = [];
  const checkpoint = await Checkpoint.open(path, { tell: (notice) => notices.push(notice) });
  onTestFinished(() => checkpoint.close());
  return { checkpoint, path, notices };
}

async function begun() {
  const run = await opened();
  await run.checkpoint.rewrite(() => [record('a')]);
  await run.checkpoint.append([record('b')]);
  return run;
}

test('the lock is held at every moment of writing the file anew', async () => {
  const { checkpoint, path } = await begun();
  let isDone = false;
  const rewrites = Promise.all(Array.from({ length: 100 }, () => checkpoint.rewrite(() => [record('c')])));
  rewrites.finally(() => (isDone = true));
  do await expect(opened(path)).rejects.toMatchObject(IN_USE);
  while (!isDone);
  await expect(opened(path)).rejects.toMatchObject(IN_USE);
  expect([textOf(path), fs.readdirSync(dirname(path))]).toEqual(['c', ['run.lifesmith']]);
});

test('a search compacts its file when old progress piles up, and keeps its solutions', async () => {
  const { checkpoint, path } = await opened();
  const { definition } = fromDocument({ format: 'lifesmith-search', version: 1, width: 4, height: 2, generations: 1 });
  const search = { definition, goal: 'list' };
  const state = { ...startSearch(search, knownOptions({})), units: Array(50_000).fill(Int32Array.of(4, 8)) };
  const saving = await Saving.open(checkpoint, search, 'the search');
  await saving.begin(undefined, state);
  for (let solutions = 1; solutions <= 8; solutions++) {
    saving.add(Uint8Array.of(solutions));
    await saving.save({ ...state, solutions });
  }
  const found = [];
  for await (const packed of (await readInput(path, readSave)).solutions()) found.push(...packed);
  expect(found).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(fs.statSync(path).size).toBeLessThan(2 ** 21);
  await expect(opened(path)).rejects.toMatchObject(IN_USE);
});

describe('a run leaves alone a file that is no longer its own, and keeps its work', () => {
  test('when it is deleted', async () => {
    const { checkpoint, path, notices } = await begun();
    fs.rmSync(path);
    await checkpoint.append([record('c')]);
    expect([textOf(path), checkpoint.savedTo, notices.length]).toEqual(['abc', undefined, 1]);
    await expect(opened(path)).rejects.toMatchObject(IN_USE);
  });

  test('when it is deleted and another run takes the name', async () => {
    const first = await begun();
    fs.rmSync(first.path);
    const second = await opened(first.path);
    await second.checkpoint.rewrite(() => [record('x')]);
    await first.checkpoint.append([record('c')]);
    await second.checkpoint.append([record('y')]);
    expect([textOf(first.checkpoint.savedTo), textOf(first.path), second.notices]).toEqual(['abc', 'xy', []]);
  });

  test.each([
    ['emptied', (path) => fs.truncateSync(path), ''],
    ['overwritten with as many bytes', (path) => fs.writeFileSync(path, record('x', 40)), 'x'],
    ['added to', (path) => fs.appendFileSync(path, 'x'), 'abx'],
  ])('when it is %s', async (_, meddle, left) => {
    const { checkpoint, path } = await begun();
    meddle(path);
    await checkpoint.append([record('c')]);
    expect([textOf(checkpoint.savedTo), textOf(path)]).toEqual(['abc', left]);
  });

  test('when it is replaced while it is being written anew', async () => {
    const { checkpoint, path } = await begun();
    await checkpoint.rewrite(async (old) => {
      fs.rmSync(path);
      fs.writeFileSync(path, 'x');
      return [new Uint8Array(await old.slice(20).arrayBuffer())];
    });
    expect([textOf(checkpoint.savedTo), textOf(path), fs.readdirSync(dirname(path)).length]).toEqual(['b', 'x', 2]);
  });

  test('when its folder is deleted', async () => {
    const folder = join(scratchFolder(), 'saves');
    fs.mkdirSync(folder);
    const { checkpoint } = await opened(join(folder, 'run.lifesmith'));
    await checkpoint.rewrite(() => [record('a')]);
    vi.stubEnv('TMPDIR', dirname(folder));
    onTestFinished(() => vi.unstubAllEnvs());
    fs.rmSync(folder, { recursive: true });
    await checkpoint.append([record('b')]);
    expect([dirname(checkpoint.savedTo), textOf(checkpoint.savedTo)]).toEqual([dirname(folder), 'ab']);
  });
});

test('a large file is copied from its handle; if it is overwritten, the run says that the work is gone', async () => {
  const { checkpoint, path } = await begun();
  await checkpoint.append([record('c', 2 ** 24)]);
  fs.rmSync(path);
  await checkpoint.append([record('d')]);
  expect(fs.statSync(path).size).toBe(2 ** 24 + 60);
  fs.writeFileSync(path, 'x');
  await expect(checkpoint.append([record('e')])).rejects.toThrow(/overwritten.*is gone/);
  expect(textOf(path)).toBe('x');
});

test("it cuts, appends and writes anew by Windows' rules", async () => {
  const earlier = await begun();
  await earlier.checkpoint.close();
  const { platform } = process;
  Object.defineProperty(process, 'platform', { value: 'win32' });
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: platform }));
  const { checkpoint, path } = await opened(earlier.path);
  expect(await checkpoint.read((file) => file.size)).toBe(40);
  await checkpoint.resumeAt(20);
  await checkpoint.append([record('c')]);
  expect(textOf(path)).toBe('ac');
  await checkpoint.rewrite(() => [record('d')]);
  await checkpoint.append([record('e')]);
  expect(textOf(path)).toBe('de');
});

test('files are read and appended to past 4 GiB', async () => {
  const path = join(scratchFolder(), 'run.lifesmith');
  fs.writeFileSync(path, 'start');
  fs.truncateSync(path, 2 ** 32);
  fs.appendFileSync(path, 'end');
  const { checkpoint } = await opened(path);
  expect(await checkpoint.read((file) => file.slice(2 ** 32).text())).toBe('end');
  await checkpoint.resumeAt(2 ** 32 + 2);
  await checkpoint.append([record('z', 12)]);
  expect(await readInput(path, (file) => file.slice(2 ** 32).text())).toBe(`en${'z'.repeat(12)}`);
});

test('a file that is replaced while it is read is refused', async () => {
  const path = join(scratchFolder(), 'input');
  fs.writeFileSync(path, 'one');
  fs.writeFileSync(`${path}.new`, 'two');
  const file = await readInput(path, (blob) => blob);
  fs.renameSync(`${path}.new`, path);
  await expect(file.text()).rejects.toMatchObject({ code: 'unreadable-file' });
});
