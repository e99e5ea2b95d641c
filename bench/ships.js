// npm run bench -- ships FOLDER [qfind] [cases] [small] [robin] [memory] [page]
// FOLDER holds cases.json and its patterns. Without a part, all of them run. QFIND names the peer if it is not on the PATH.
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { withPage } from './support/browser.js';
import { geometricMean, inTurns, measure, measureLifesmith, onPath } from './support/measure.js';
import { printTable, printTarget } from './support/report.js';

const QFIND = process.env.QFIND ?? 'qfind';
const CUTS = process.env.CUTS?.split(',').map(Number) ?? [8, 12, 14];
const CUT_SECONDS = Number(process.env.CUT_SECONDS ?? 600);
const LOAFER_SECONDS = Number(process.env.LOAFER_SECONDS ?? 3600);
const NODES = Number(process.env.NODES ?? 10_000_000);
const PAGE_NODES = Number(process.env.PAGE_NODES ?? 3_000_000);

const PARTS = { qfind: besideQfind, cases: timedCases, small: smallShips, robin: sirRobin, memory, page: pageFrames };
const [folder, ...asked] = process.argv.slice(2);
if (!folder || asked.some((part) => !Object.hasOwn(PARTS, part))) {
  console.error(`Give the folder of the ship cases, and then any of: ${Object.keys(PARTS).join(', ')}`);
  process.exit(2);
}

const load = async (path) => (await runnerImport(`./src/lib/${path}.ts`)).module;
const [
  { parsePattern },
  { makeRle },
  { crop, moved, samePattern, transformed },
  { LIFE },
  { evolve },
  { TRANSFORMS },
  { onCells },
] = await Promise.all(
  [
    'formats/patterns/file',
    'formats/patterns/rle-writer',
    'life/pattern',
    'life/rule',
    'life/step',
    'life/transform',
    'ships/geometry/picture',
  ].map(load),
);

const cases = JSON.parse(readFileSync(join(folder, 'cases.json'), 'utf8'));
const isKnightship = ({ expect }) => expect.keeps?.startsWith('sir-robin');
const readPattern = (path) => parsePattern(readFileSync(path, 'utf8')).pattern;
const scratch = mkdtempSync(join(tmpdir(), 'lifesmith-bench-'));
try {
  for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[part]();
} finally {
  rmSync(scratch, { recursive: true });
}

function ships(args, workers, seconds) {
  const inFolder = args.map((arg) => (/^[\w-]+\.rle$/.test(arg) ? join(folder, arg) : arg));
  return measureLifesmith(['ships', ...inFolder, '--workers', workers, '--time-limit', seconds], {
    limit: seconds + 60,
  });
}

/** Whether a run gave what a case expects, by plain simulation. */
function isRight({ lines, summary }, { none, move, keeps }, partial = keeps && readPattern(join(folder, keeps))) {
  const found = lines.find(({ type }) => type === 'ship');
  if (none || !found) return Boolean(none) && !found && summary.status === 'exhausted';
  const [far, near, period] = move;
  const ship = parsePattern(found.rle).pattern;
  if (!samePattern(evolve(ship, LIFE, period), moved(ship, -near, -far))) return false;
  const phases = Array.from({ length: period }, (_, generation) => evolve(ship, LIFE, generation));
  return !partial || phases.some((phase) => TRANSFORMS.some((turn) => holdsHalf(transformed(phase, turn), partial)));
}

function holdsHalf(ship, partial) {
  const [cells, wanted] = [onCells(ship), onCells(partial)];
  const overlaps = new Map();
  for (const shift of cells.flatMap(([x, y]) => wanted.map(([u, v]) => `${x - u},${y - v}`))) {
    overlaps.set(shift, (overlaps.get(shift) ?? 0) + 1);
  }
  return [...overlaps.values()].some((count) => 2 * count >= wanted.length);
}

function besideQfind() {
  if (!onPath(QFIND)) return console.log(`Skipped: ${QFIND} is not on the PATH; QFIND may name it.`);
  const rows = cases
    .filter(({ qfindArgs }) => qfindArgs)
    .map(({ about, args, expect, qfindArgs, seconds }) => {
      const [peer, ours] = inTurns([() => measure(QFIND, qfindArgs), () => ships(args, 1, 5 * seconds)]);
      const agrees = isRight(ours, expect) && /\b0 spaceships found/.test(peer.stdout) === Boolean(expect.none);
      return {
        case: about,
        'same verdict': agrees,
        'qfind s': peer.cpu,
        'ours s': ours.cpu,
        share: ours.cpu / peer.cpu,
      };
    });
  printTable('Beside qfind, one thread each, CPU time', rows);
  printTarget('verdicts that differ', rows.filter((row) => !row['same verdict']).length, { atMost: 0 });
  printTarget("share of qfind's time, geometric mean", geometricMean(rows.map(({ share }) => share)), { atMost: 0.6 });
  printTarget('largest share', Math.max(...rows.map(({ share }) => share)), { atMost: 1.2 });
}

function timed(chosen, title) {
  const rows = chosen.map(({ about, args, expect, seconds }) => {
    const run = ships(args, 2, seconds);
    return {
      case: about,
      right: isRight(run, expect),
      'wall s': run.wall,
      'allowed s': seconds,
      nodes: run.summary.nodes,
    };
  });
  printTable(title, rows);
  printTarget('cases wrong or late', rows.filter((row) => !row.right || row['wall s'] > row['allowed s']).length, {
    atMost: 0,
  });
}

function timedCases() {
  timed(
    cases.filter((each) => !isKnightship(each)),
    'Default settings, two workers',
  );
}

function smallShips() {
  const small = (velocity, cells, move, seconds) => {
    const args = [velocity, '--max-cells', String(cells)];
    return { about: args.join(' '), args, expect: { move }, seconds };
  };
  timed([small('c/3', 25, [1, 0, 3], 60), small('2c/5', 30, [2, 0, 5], 600)], 'Small ships, two workers');
  const { summary, wall } = ships(['c/7', '--max-cells', '20'], 2, LOAFER_SECONDS);
  printTable('The loafer', [{ ships: summary.ships, 'covered width': summary.coveredWidth, 'wall s': wall }]);
}

function sirRobin() {
  timed(cases.filter(isKnightship), 'Sir Robin, two workers');
  const whole = readPattern(join(folder, 'sir-robin.rle'));
  const rows = CUTS.map((cut) => {
    const partial = crop(whole, { ...whole, height: whole.height - cut });
    const path = join(scratch, `cut-${cut}.rle`);
    writeFileSync(path, makeRle(partial, LIFE));
    const run = ships(['(2,1)c/6', '--partial', path], 2, CUT_SECONDS);
    const completed = isRight(run, { move: [2, 1, 6] }, partial);
    return { 'rows cut': cut, completed, 'wall s': run.wall, nodes: run.summary.nodes };
  });
  printTable(`Deeper cuts, at most ${CUT_SECONDS} s each`, rows);
}

/** With a lookahead of one row nearly every step is a node, which is the worst case for memory and for saving. */
function memory() {
  const mebibytes = Math.ceil((1024 * NODES) / 10_000_000) - 150;
  const checkpoint = join(scratch, 'tree');
  const args = ['c/7', '--symmetry', 'even', '--width', '12', '--lookahead', '1', '--memory', Math.max(16, mebibytes)];
  const run = measure(process.execPath, [
    'dist/lifesmith.js',
    'ships',
    ...args,
    '--workers',
    1,
    '--checkpoint',
    checkpoint,
    '--json',
  ]);
  const { nodes, reason, savingSeconds } = JSON.parse(run.stdout.trim().split('\n').at(-1));
  const resumed = measureLifesmith(['ships', 'c/7', '--checkpoint', checkpoint, '--time-limit', 0]);
  const fileMib = statSync(checkpoint).size / 2 ** 20;
  printTable('A tree grown to its memory ceiling', [
    { reason, nodes, 'peak MiB': run.mebibytes, 'wall s': run.wall, 'file MiB': fileMib, 'resuming s': resumed.wall },
  ]);
  printTarget('nodes', nodes, { atLeast: NODES });
  printTarget('peak MiB', run.mebibytes, { atMost: Math.max(16, mebibytes) + 150 });
  printTarget('percent of the run spent saving', (100 * savingSeconds) / run.wall, { atMost: 5 });
}

/** Runs in the page from its start. `takeLongestFrame` gives the longest gap between two frames since it was last called. */
function watchFrames() {
  let [longest, last] = [0, undefined];
  const onFrame = () => {
    const now = performance.now();
    longest = Math.max(longest, now - (last ?? now));
    last = now;
    requestAnimationFrame(onFrame);
  };
  requestAnimationFrame(onFrame);
  globalThis.takeLongestFrame = () => [longest, (longest = 0)][0];
}

/** The same worst case in the page, with one worker, so that a core is left for drawing. */
function pageFrames() {
  const search = { format: 'lifesmith-ships', version: 1, velocity: 'c/7', symmetry: 'even', width: 12, lookahead: 1 };
  const [settings, save] = [join(scratch, 'search.json'), join(scratch, 'tree.lifesmith')];
  writeFileSync(settings, JSON.stringify(search));
  return withPage('ships/', async (page) => {
    page.setDefaultTimeout(120_000);
    await page.addInitScript(watchFrames);
    await page.reload();
    const press = (name) => page.getByRole('button', { name, exact: true }).click();
    const status = (text) => page.getByRole('status', { name: 'Status' }).filter({ hasText: text }).waitFor();
    const nodes = async () => {
      const shown = await page.locator('dt:text("Nodes") + dd').textContent();
      return Number(shown.replace(',', '').replace('K', 'e3').replace('M', 'e6'));
    };
    const open = async (path) => {
      const before = page.url();
      await page.getByLabel('Open file').setInputFiles(path);
      await page.waitForURL((url) => url.href !== before);
    };
    const steps = {
      async 'growing and saving'() {
        await press('Start');
        while ((await nodes()) < PAGE_NODES) await page.waitForTimeout(500);
        await press('Pause');
      },
      'reopening after a reload': () => page.reload(),
      async 'downloading the checkpoint'() {
        const [download] = await Promise.all([page.waitForEvent('download'), press('Checkpoint')]);
        await download.saveAs(save);
      },
      'opening that file': () => open(save),
    };
    await open(settings);
    await page.getByText('Effort', { exact: true }).click();
    await page.getByLabel('Workers').fill('1');
    await page.keyboard.press('Enter');
    await page.evaluate('takeLongestFrame()');
    const rows = [];
    for (const [step, act] of Object.entries(steps)) {
      const start = performance.now();
      await act();
      await status('Paused');
      const [wall, longest] = [(performance.now() - start) / 1000, await page.evaluate('takeLongestFrame()')];
      rows.push({ step, nodes: await nodes(), 'wall s': wall, 'longest frame ms': longest });
    }
    printTable('A large tree in the page', rows);
    printTarget('longest frame, ms', Math.max(...rows.map((row) => row['longest frame ms'])), { atMost: 200 });
  });
}
