// What dividing a search costs: npm run bench -- cluster [split] [resume] [workers] [printing] [PATTERN]. Without a part it runs them all.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lastLineOf, measureLifesmith, PROGRAM } from './support/measure.js';
import { printTable, printTarget } from './support/report.js';
import { definitionFile } from './support/searches.js';

const SEARCHES = {
  'p3 21x13 D4+': { width: 21, height: 13, generations: 3, symmetry: 'D4+' },
  'p3 22x13 D4+': { width: 22, height: 13, generations: 3, symmetry: 'D4+' },
  'p3 23x13 D4+': { width: 23, height: 13, generations: 3, symmetry: 'D4+' },
  'p5 10x7': { width: 10, height: 7, generations: 5 },
  'p5 11x7': { width: 11, height: 7, generations: 5 },
  'c/4 diagonal 17x17': { width: 17, height: 17, generations: 4, symmetry: 'D2\\', motion: { dx: -1, dy: -1 } },
  'c/5 odd 17': { width: 40, height: 17, generations: 5, symmetry: 'D2-', motion: { dx: -1, dy: 0 } },
  'c/6 even 16': { width: 40, height: 16, generations: 6, symmetry: 'D2-', motion: { dx: -1, dy: 0 } },
  'c/4 40x10': { width: 40, height: 10, generations: 4, motion: { dx: -1, dy: 0 } },
};
const RICH = 'p3 22x13 D4+';
const [UNITS, WORKERS, STOPS] = [32, 32, 5];
/** A search that has not ended after so many legs is given up. */
const MOST_LEGS = 20;
const TICKS_PER_SECOND = 100;

const count = (file, ...flags) => measureLifesmith(['search', file, '--count', '--workers', 1, ...flags]);
const list = (file, output) => measureLifesmith(['search', file, '--all', '--workers', 1], { output });

/**
 * Units list their solutions, so the whole that they are set against does too. It runs before and after them. With a machine
 * for each unit, one waits for the split, the longest unit and the merge.
 */
function split(file, _, folder) {
  const output = join(folder, 'solutions');
  const before = list(file, output).cpu;
  const splitting = measureLifesmith(['split', file, '--units', UNITS, '--out', join(folder, 'units')]);
  const units = readdirSync(join(folder, 'units')).map((name) => {
    const result = join(folder, name);
    return { cpu: list(join(folder, 'units', name), result).cpu, result };
  });
  const merging = measureLifesmith(['merge', ...units.map(({ result }) => result)], { output });
  const after = list(file, output);
  check(after, merging.summary.status === 'exhausted' && merging.summary.solutions);
  const whole = (before + after.cpu) / 2;
  const longest = Math.max(...units.map(({ cpu }) => cpu));
  return {
    'listed whole, s': whole,
    'all units': units.reduce((sum, { cpu }) => sum + cpu, 0) / whole,
    'longest unit': longest / whole,
    'split, s': splitting.wall,
    'merge, s': merging.wall,
    gain: whole / (splitting.wall + longest + merging.wall),
  };
}

function resume(file, whole, folder) {
  const flags = ['--time-limit', (whole.wall / STOPS).toFixed(1), '--checkpoint', join(folder, 'save')];
  const legs = [];
  while (legs.length < MOST_LEGS && legs.at(-1)?.summary.status !== 'exhausted') legs.push(count(file, ...flags));
  if (legs.at(-1).summary.status !== 'exhausted') return { resumed: Infinity };
  check(whole, legs.at(-1).summary.solutions);
  return { resumed: legs.reduce((sum, { wall }) => sum + wall, 0) / whole.wall };
}

/** The CPU seconds of a search, and of its main thread. Linux gives the time of each thread, but only while the process lives. */
async function timeThreads(file, flags, output) {
  const stdout = openSync(output, 'w');
  const child = spawn(process.execPath, [PROGRAM, 'search', file, ...flags], { stdio: ['ignore', stdout, 'ignore'] });
  const secondsIn = (path) => {
    const fields = readFileSync(`/proc/${child.pid}/${path}`, 'utf8').split(') ')[1].split(' ');
    return (Number(fields[11]) + Number(fields[12])) / TICKS_PER_SECOND;
  };
  let [all, main] = [0, 0];
  const watch = setInterval(() => ([all, main] = [secondsIn('stat'), secondsIn(`task/${child.pid}/stat`)]), 100);
  const [code] = await once(child, 'exit');
  clearInterval(watch);
  closeSync(stdout);
  if (code !== 0) throw new Error(`search ${flags.join(' ')} ended with code ${code}`);
  return { all, main };
}

async function workers(file, whole, folder) {
  const output = join(folder, 'count');
  const { all, main } = await timeThreads(file, ['--count', '--json', '--workers', WORKERS], output);
  check(whole, JSON.parse(lastLineOf(output)).solutions);
  return { 'many workers': all / whole.cpu, 'main thread': main / all };
}

function check({ summary }, solutions) {
  if (solutions !== summary.solutions) throw new Error(`${solutions} solutions in place of ${summary.solutions}`);
}

const PARTS = { split, resume, workers };
const TARGETS = { 'all units': 1.5, 'longest unit': 0.1, resumed: 2, 'many workers': 1.4, 'main thread': 0.03 };

async function inFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), 'lifesmith-cluster-'));
  await use(folder).finally(() => rmSync(folder, { recursive: true }));
}

async function divide(parts, pattern) {
  const rows = [];
  for (const [search, definition] of Object.entries(SEARCHES).filter(([name]) => pattern.test(name))) {
    const file = definitionFile(definition);
    const whole = count(file);
    const row = { search, 'whole, s': whole.cpu };
    for (const part of parts)
      await inFolder(async (folder) => Object.assign(row, await PARTS[part](file, whole, folder)));
    rows.push(row);
    console.error(JSON.stringify(row));
  }
  printTable('As shares of the whole search on one worker', rows);
  for (const row of rows) {
    for (const [name, atMost] of Object.entries(TARGETS)) {
      if (name in row) printTarget(`${row.search}, ${name}`, row[name], { atMost });
    }
  }
}

/** All results go through the main thread, so its share bounds what more workers can gain. */
async function printing(folder) {
  const file = definitionFile(SEARCHES[RICH]);
  const rows = [];
  for (const flags of ['--all --json', '--all', '--all --distinct object']) {
    const { all, main } = await timeThreads(file, [...flags.split(' '), '--workers', 2], join(folder, 'results'));
    rows.push({ flags, 'CPU, s': all, 'main thread, s': main, 'greatest gain': all / main });
  }
  printTable(`Printing the results of ${RICH} to a file, with two workers`, rows);
}

const words = process.argv.slice(2);
const names = [...Object.keys(PARTS), 'printing'];
const chosen = words.some((word) => names.includes(word)) ? words : names;
const parts = chosen.filter((word) => word in PARTS);
if (parts.length > 0) await divide(parts, new RegExp(words.find((word) => !names.includes(word)) ?? ''));
if (chosen.includes('printing')) await inFolder(printing);
