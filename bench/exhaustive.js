// Exhaustive searches that take seconds, beside another build and lifesrc: npm run bench -- exhaustive [PROGRAM] [PATTERN]
// PROGRAM is that build's dist/lifesmith.js. Whole-process CPU time, one worker, no settings; each answer is checked.
// Our two builds take turns, and each time is the median of three.
import { geometricMean, inTurns, measure, onPath } from './support/measure.js';
import { printTable, printTarget } from './support/report.js';
import { readCases, runLifesmith } from './support/searches.js';

const [other, pattern = ''] = process.argv.slice(2);
const LIFESRC_SECONDS = Number(process.env.LIFESRC_SECONDS ?? 200);

/** lifesrc has no quarter turn. */
const SYMMETRY_FLAGS = { C1: [], C2: ['-sp'], 'D2-': ['-sr'], 'D2\\': ['-sb'], 'D4+': ['-sr', '-sc'] };

function runLifesrc({ width, height, generations, symmetry = 'C1', motion: { dx, dy } = { dx: 0, dy: 0 } }) {
  if (!onPath('lifesrc') || !SYMMETRY_FLAGS[symmetry]) return undefined;
  const shape = [
    `-r${height}`,
    `-c${width}`,
    `-g${generations}`,
    `-tc${-dx}`,
    `-tr${-dy}`,
    ...SYMMETRY_FLAGS[symmetry],
  ];
  const flags = [...shape, dx && dy ? '-ogf' : '-og', '-v1000', '-o', '/dev/null'];
  return measure('lifesrc', flags, { input: '\n', limit: LIFESRC_SECONDS });
}

function compare(search) {
  const [ours, before] = inTurns([
    () => runLifesmith(search),
    ...(other ? [() => runLifesmith(search, other)] : []),
  ]).map(({ cpu }) => cpu);
  const lifesrc = runLifesrc(search.definition);
  const bound = (value) => (lifesrc.timedOut ? `over ${Math.floor(value)}` : value);
  return {
    search: search.name.replace('exhaustive-', ''),
    'Lifesmith, s': ours,
    'other, s': before,
    'times as fast': before && before / ours,
    'lifesrc, s': lifesrc && bound(lifesrc.cpu),
    'times as fast as lifesrc': lifesrc && bound(lifesrc.cpu / ours),
  };
}

const rows = readCases('bench/hard-cases')
  .filter(({ kind, name }) => kind === 'exhaustive' && new RegExp(pattern).test(name))
  .map(compare);
printTable('Exhaustive searches', rows);
if (other) {
  const speeds = rows.map((row) => row['times as fast']);
  printTarget('times as fast as the other build (geometric mean)', geometricMean(speeds), { atLeast: 3 });
  printTarget('times as fast, at worst', Math.min(...speeds), { atLeast: 1 });
}
