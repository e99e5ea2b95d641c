// Searches of ten seconds and more. Takes the parts to run: workers, estimates, memory (half an hour); else the first two.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { geometricMean, inTurns, measure, measureLifesmith, PROGRAM } from './support/measure.js';
import { printTable, printTarget } from './support/report.js';
import { definitionFile } from './support/searches.js';

const box = (width, height, generations, symmetry, [dx, dy] = [0, 0]) => ({
  width,
  height,
  generations,
  symmetry,
  motion: { dx, dy },
});

const LONG = {
  'p3 12x7': box(12, 7, 3, 'C1'),
  'p4 9x7': box(9, 7, 4, 'C1'),
  'p5 8x7': box(8, 7, 5, 'C1'),
  'p5 9x7': box(9, 7, 5, 'C1'),
  'p3 21x13 D4+': box(21, 13, 3, 'D4+'),
  'p5 15x12 D4+': box(15, 12, 5, 'D4+'),
  'p3 15x15 C4': box(15, 15, 3, 'C4'),
  'c/4 diagonal 16x16': box(16, 16, 4, 'D2\\', [-1, -1]),
  'c/4 odd 17': box(14, 17, 4, 'D2-', [-1, 0]),
  'c/4 odd 17, 28 long': box(28, 17, 4, 'D2-', [-1, 0]),
  'c/4 40x10': box(40, 10, 4, 'C1', [-1, 0]),
  'c/5 odd 15': box(40, 15, 5, 'D2-', [-1, 0]),
  '2c/5 odd 15': box(40, 15, 5, 'D2-', [-2, 0]),
};

const ENDLESS = {
  cell: box(60, 9, 4, 'C1'),
  line: box(200, 22, 5, 'D2-', [-1, 0]),
  learning: box(20, 20, 7, 'D4+'),
};
const MEMORY_SECONDS = 600;

/** Two lone searches at once share nothing, so their mean time shows what the machine's second core is worth. */
function sideBySide(file) {
  const lone = [process.execPath, PROGRAM, 'search', file, '--count', '--json', '--workers', 1];
  const run = measure('sh', ['-c', '"$@" & "$@"; wait', 'sh', ...lone]);
  const [first, last] = run.stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).seconds);
  return { ...run, wall: run.wall - Math.abs(last - first) / 2 };
}

function workers() {
  const rows = Object.entries(LONG).map(([search, definition]) => {
    const file = definitionFile(definition);
    const on = (count) => () => measureLifesmith(['search', file, '--count', '--workers', count]);
    const [one, two, pair] = inTurns([on(1), on(2), () => sideBySide(file)]);
    if (one.summary.solutions !== two.summary.solutions) throw new Error(`${search}: the counts differ`);
    const gains = { gain: one.wall / two.wall, 'two processes': (2 * one.wall) / pair.wall };
    const row = { search, engine: one.summary.engine, 'one, s': one.wall, 'two, s': two.wall, ...gains };
    console.error(JSON.stringify(row));
    return row;
  });
  printTable('Two workers against one, wall time', rows);
  const long = rows.filter((row) => row['one, s'] >= 10);
  for (const { search, gain } of long) printTarget(search, gain, { atLeast: 1.8 });
  printTarget('their geometric mean', geometricMean(long.map(({ gain }) => gain)), { atLeast: 1.8 });
}

const UNIT_SECONDS = { second: 1, minute: 60, hour: 3600, day: 86_400, year: 31_557_600 };

/** NaN while there is no estimate. */
function secondsLeft(progressLine) {
  const [, amount, unit] = /about ([\d,]+) (\w+?)s? left/.exec(progressLine) ?? [];
  return amount?.replaceAll(',', '') * UNIT_SECONDS[unit];
}

/** Reads the time left off the progress line, which needs a terminal. */
async function estimateAfterATenth(definition) {
  const command = `'${process.execPath}' '${PROGRAM}' search '${definitionFile(definition)}' --count --workers 1`;
  const child = spawn('script', ['--quiet', '--command', `stty columns 200; ${command}`, '/dev/null']);
  const start = performance.now();
  const elapsed = () => (performance.now() - start) / 1000;
  const shown = [];
  child.stdout.on('data', (text) => {
    if (/engine/.test(text)) shown.push({ at: elapsed(), left: secondsLeft(text) });
  });
  await once(child, 'close');
  const total = elapsed();
  const { at, left } = shown.findLast(({ at }) => at <= total / 10) ?? {};
  return { 'real, s': total, 'estimate, s': at + left, 'estimate over real': (at + left) / total };
}

async function estimates() {
  const rows = [];
  for (const [search, definition] of Object.entries(LONG))
    rows.push({ search, ...(await estimateAfterATenth(definition)) });
  printTable('The estimated total after a tenth of the search', rows);
  const near = rows.filter(({ 'estimate over real': factor }) => factor >= 1 / 3 && factor <= 3);
  printTarget(`within a factor of 3, of ${rows.length}`, near.length, { atLeast: 8 });
}

function memory(engines) {
  for (const engine of engines) {
    const flags = ['--count', '--engine', engine, '--workers', 1, '--time-limit', MEMORY_SECONDS];
    const run = measureLifesmith(['search', definitionFile(ENDLESS[engine]), ...flags], { limit: 2 * MEMORY_SECONDS });
    printTarget(`peak MiB of the ${engine} engine in ${Math.round(run.wall)} s`, run.mebibytes, { atMost: 512 });
  }
}

const PARTS = { workers, estimates, memory: () => memory(Object.keys(ENDLESS)) };
for (const engine of Object.keys(ENDLESS)) PARTS[`memory-${engine}`] = () => memory([engine]);

for (const part of process.argv.length > 2 ? process.argv.slice(2) : ['workers', 'estimates']) await PARTS[part]();
