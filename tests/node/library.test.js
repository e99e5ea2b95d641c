/** The built library, as a program that has installed it sees it. */
import { execFile } from 'node:child_process';
import { getEventListeners } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { jsonLines, lifesmith, scratchFolder } from '../support/cli';

const library = createRequire(import.meta.url)('lifesmith');
const { search, ships, survey, identify, run, fill, InputError } = library;

const definition = (settings) => ({ format: 'lifesmith-search', version: 1, ...settings });
const SMALL = definition({ width: 4, height: 4, generations: 1 });
const STILL = definition({ width: 6, height: 6, generations: 1 });
const VAST = definition({ width: 9, height: 9, generations: 1 });
const BARREN = definition({ width: 40, height: 40, generations: 19, symmetry: 'C2' });
const GLIDER = 'bo$2bo$3o!';
const GUN = '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!';

async function all(lines) {
  const list = [];
  for await (const line of lines) list.push(line);
  return list;
}
const summaryOf = async (lines) => (await all(lines)).at(-1);

/** Runs a module with `node -e` in a folder that has the package installed. It must end by itself, and well. */
function script(code) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(process.cwd(), join(folder, 'node_modules/lifesmith'), 'junction');
  return promisify(execFile)(process.execPath, ['--input-type=module', '-e', code], { cwd: folder });
}

test('it exports six functions and InputError, the same to import and to require', async () => {
  const { stdout } = await script(`
    import * as library from 'lifesmith';
    import { createRequire } from 'node:module';
    console.log(Object.keys(library).join(), library.InputError === createRequire(process.cwd() + '/')('lifesmith').InputError);`);
  expect(stdout).toBe('InputError,fill,identify,run,search,ships,survey true\n');
  expect(Object.keys(library).sort().join()).toBe('InputError,fill,identify,run,search,ships,survey');
});

test.each([
  [
    'search - --all --workers 1 --engine cell',
    JSON.stringify(SMALL),
    () => search(SMALL, { all: true, workers: 1, engine: 'cell' }),
  ],
  ['ships c/4d --workers 1', '', () => ships('c/4d', { workers: 1 })],
  ['identify -', GLIDER, () => identify(GLIDER)],
  ['identify - --max-period 9', GLIDER, () => identify(Buffer.from(GLIDER), { maxPeriod: 9 })],
  [
    'run - --generations 2^70',
    'x = 3, y = 9\nbo$2bo$3o',
    () => run('x = 3, y = 9\nbo$2bo$3o', { generations: 2n ** 70n }),
  ],
  [
    'fill --shape star --size 20 --method fuzzy --no-hold-outside --seed 1 --steps 50',
    '',
    () => fill({ shape: 'star', size: 20, method: 'fuzzy', noHoldOutside: true, seed: 1, steps: 50, json: true }),
  ],
])('it gives what `%s --json` prints', async (command, input, call) => {
  const steady = (lines) =>
    lines
      .filter(({ type }) => type !== 'partial')
      .map((line) => ({ ...line, ...('seconds' in line && { seconds: 0 }) }));
  const { stdout } = await lifesmith([...command.split(' '), '--json'], input);
  expect(steady(await all(call()))).toStrictEqual(steady(jsonLines(stdout)));
});

test('a source may be text, bytes or a document, and a file in an option may be bytes', async () => {
  const text = JSON.stringify(SMALL);
  for (const source of [text, Buffer.from(text), new TextEncoder().encode(text).buffer, SMALL]) {
    expect(await summaryOf(search(source, { count: true, workers: 1 }))).toMatchObject({ solutions: 82 });
  }
  expect(await summaryOf(fill({ mask: Buffer.from('P1 2 2 1111'), steps: 9 }))).toMatchObject({ rows: ['oo', 'oo'] });
});

test('survey takes its values as text or by key', async () => {
  const document = { format: 'lifesmith-search', version: 1, width: 3, height: 3, generations: 2 };
  for (const vary of ['width=2..3', ['width=2,3'], { width: [2, 3] }, { width: '2..3' }]) {
    expect(await summaryOf(survey(document, { vary, workers: 1 }))).toMatchObject({ found: 1, none: 1 });
  }
});

test('ships takes a document or a save, and options win over either', async () => {
  const document = { format: 'lifesmith-ships', version: 1, velocity: 'c/3', symmetry: 'even', maxWidth: 8 };
  const [first, second] = ['first', 'second'].map((name) => join(scratchFolder(), name));
  const narrow = await summaryOf(ships(document, { workers: 1, checkpoint: first }));
  expect(narrow).toMatchObject({ status: 'exhausted', width: 8, verdict: expect.stringContaining('even') });
  const wider = await summaryOf(
    ships(readFileSync(first), { workers: 1, maxWidth: 12, all: true, checkpoint: second }),
  );
  expect([wider.status, wider.width, wider.nodes > narrow.nodes]).toEqual(['exhausted', 12, true]);
  expect(await summaryOf(ships(readFileSync(second), { workers: 1, all: true }))).toMatchObject({
    nodes: wider.nodes,
    width: 12,
  });
});

test.each([
  ['invalid-option', 'unknown option minimise', () => search(SMALL, { minimise: true })],
  ['invalid-option', 'unknown option constructor', () => search(SMALL, { constructor: 1 })],
  ['invalid-option', 'all cannot be used with max', () => search(SMALL, { all: true, max: 2 })],
  ['invalid-option', 'workers must be a whole number', () => search(SMALL, { workers: '2' })],
  ['invalid-option', 'timeLimit must be', () => ships('c/4', { timeLimit: NaN })],
  ['invalid-option', 'signal must be', () => identify(GLIDER, { signal: {} })],
  ['invalid-option', 'options must be', () => identify(GLIDER, null)],
  ['invalid-option', 'generations is required', () => run(GLIDER)],
  ['invalid-option', 'generations must be', () => run(GLIDER, { generations: 2 ** 64 })],
  ['invalid-option', 'give one of mask', () => fill({})],
  ['invalid-input', 'must be text, bytes', () => search()],
  ['invalid-input', 'not a JSON document', () => search({ width: 1n })],
  ['invalid-input', 'not a search', () => search('package.json')],
  ['invalid-input', 'cannot read the velocity', () => ships('warp')],
  ['invalid-input', 'for identifying', () => identify('x = 1, y = 1\no99999$99999bo!', { maxPeriod: 2 })],
  ['newer-version', 'newer Lifesmith', () => search({ ...SMALL, version: 99 })],
  ['unreadable-file', 'missing.png: no such file', () => fill({ mask: 'missing.png' })],
  [
    'damaged-save',
    '--recover',
    () => search(Buffer.concat([readFileSync('tests/fixtures/unit-v1.lifesmith'), Buffer.alloc(9, 1)])),
  ],
  ['different-search', 'another goal', () => search(readFileSync('tests/fixtures/unit-v1.lifesmith'), { count: true })],
])('it throws %s: %s', async (code, words, call) => {
  const error = await all(call()).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect([error.code, error.message]).toEqual([code, expect.stringContaining(words)]);
});

describe('stopping', () => {
  test('however a loop ends, nothing is left running, printed or changed in the process', async () => {
    const { stdout, stderr } = await script(`
      import { search, ships, identify, run, fill } from 'lifesmith';
      const [vast, barren, gun] = ${JSON.stringify([VAST, BARREN, GUN])};
      const traces = () => JSON.stringify([
        process.report.getReport().workers.length,
        process.getActiveResourcesInfo().filter((name) => /Timeout|Immediate|MessagePort/.test(name)),
        process.listenerCount('SIGINT') + process.listenerCount('SIGTERM'),
        process.exitCode,
      ]);
      const seen = new Set([traces()]);
      for (const workers of [1, 2]) {
        for await (const line of search(vast, { all: true, workers })) break;
        seen.add(traces());
        try {
          for await (const line of ships('c/7', { workers })) throw line;
        } catch (line) {
          seen.add(line.type === 'partial' && traces());
        }
      }
      const reasons = [];
      for (const call of [
        (signal) => search(barren, { workers: 2, signal }),
        (signal) => ships('c/7', { workers: 2, signal }),
        (signal) => identify(gun, { maxPeriod: 1e12, signal }),
        (signal) => run('x = 3, y = 3, rule = B2/S\\nbo$2bo$3o!', { generations: 1e12, signal }),
        (signal) => fill({ shape: 'heart', seconds: 1e6, signal }),
      ]) {
        const stopping = new AbortController();
        setTimeout(() => stopping.abort(), 200);
        for await (const line of call(stopping.signal)) if (line.type === 'summary') reasons.push(line.reason);
        seen.add(traces());
      }
      console.log(reasons.join(), ...seen);`);
    expect([stdout, stderr]).toEqual([`${Array(5).fill('interrupted')} [0,[],0,null]\n`, '']);
  });

  test('leaving the loop saves the checkpoint and frees it, and until then it is in use', async () => {
    const checkpoint = join(scratchFolder(), 'run.lifesmith');
    const { signal } = new AbortController();
    const seen = [];
    for await (const { rows } of search(STILL, { all: true, workers: 1, checkpoint, signal })) {
      if (seen.push(rows) === 1)
        await expect(all(search(STILL, { checkpoint }))).rejects.toMatchObject({ code: 'checkpoint-in-use' });
      if (seen.length === 50) break;
    }
    expect(getEventListeners(signal, 'abort')).toEqual([]);
    const saved = await all(search(readFileSync(checkpoint), { max: 50, timeLimit: 0, workers: 1 }));
    expect(saved.slice(0, -1).map(({ rows }) => rows)).toEqual(seen);
    const lines = await all(search(STILL, { all: true, workers: 1, checkpoint }));
    expect([lines.length, new Set(lines.map(({ rows }) => rows?.join())).size]).toEqual([3928, 3928]);
  });

  test('return() does not wait for a line that never comes', async () => {
    const lines = search(BARREN, { workers: 1 });
    const first = lines.next();
    expect(await lines.return()).toEqual({ done: true, value: undefined });
    expect((await first).value).toMatchObject({ reason: 'interrupted' });
  });

  test('a slow loop holds the search back', async () => {
    const checkpoint = join(scratchFolder(), 'run.lifesmith');
    const lines = search(VAST, { all: true, workers: 1, checkpoint });
    await lines.next();
    // It goes on saving, so two saves in a row with the same count show that it stands still.
    const counts = [];
    for (let size = 0; counts.length < 3 || counts.at(-1) !== counts.at(-2); await setTimeout(50)) {
      const bytes = readFileSync(checkpoint);
      if (bytes.length > size) counts.push(Number([...String(bytes).matchAll(/"solutions":(\d+)/g)].at(-1)[1]));
      size = bytes.length;
    }
    await lines.return();
    expect(counts.at(-1)).toBeGreaterThan(0);
  });

  test('a time limit counts from the call, however old the process is', async () => {
    const { stdout } = await script(`
      import { search, ships, fill } from 'lifesmith';
      const now = performance.now.bind(performance);
      performance.now = () => now() + 1e9;
      process.uptime = () => 1e6;
      for (const lines of [
        search(${JSON.stringify(STILL)}, { all: true, workers: 1, timeLimit: 1000 }),
        ships('c/3', { symmetry: 'even', maxWidth: 8, workers: 1, timeLimit: 1000 }),
        fill({ shape: 'square', size: 10, seed: 1, seconds: 1000 }),
      ]) for await (const line of lines) if (line.type === 'summary') console.log(line.reason ?? line.status);`);
    expect(stdout).toBe('exhausted\nexhausted\noptimum\n');
  });
});

test('two calls run at once, and stopping one leaves the other', async () => {
  const endless = search(VAST, { all: true, workers: 2 });
  const finite = search(STILL, { all: true, workers: 2 });
  await Promise.all([endless.next(), finite.next()]);
  await endless.return();
  const rest = await all(finite);
  expect([rest.length, rest.at(-1).status]).toEqual([3927, 'exhausted']);
});

describe('docs/library.md', () => {
  const page = readFileSync('docs/library.md', 'utf8');
  const examples = [...page.matchAll(/```js\n([^]*?)```\s+```text\n([^]*?)```/g)];

  test('shows the output of every example, and lists every code', () => {
    expect(examples).toHaveLength(page.split('```js').length - 1);
    const codes = readFileSync('src/lib/life/errors.ts', 'utf8').match(/(?<=\| ')[a-z-]+/g);
    expect(page.match(/(?<=^\| `)[a-z]+(-[a-z]+)+(?=`)/gm)).toEqual(codes);
  });

  test.each(examples.map((example, index) => [index + 1, example]))('example %i', async (_, [, code, output]) => {
    expect(await script(code)).toEqual({ stdout: output, stderr: '' });
  });
});
