// The search beside lifesrc: whole-process CPU time, one worker, no settings. Takes a pattern to choose cases by name.
import { geometricMean, median } from './support/measure.js';
import { printTable, printTarget } from './support/report.js';
import { hasLifesrc, readCases, runLifesmith, runLifesrc } from './support/searches.js';

const chosen = new RegExp(process.argv[2] ?? '');

const SETS = [
  { title: 'Standard searches', folder: 'bench/search-cases', mean: 10 },
  { title: 'Further searches', folder: 'bench/further-cases', mean: 4 },
];
const OWN_TARGETS = [
  [/^(c4|2c5)-long/, 15],
  [/^c3-long/, 5],
  [/-long-/, 3],
];

function compare(search) {
  const ours = median(() => runLifesmith(search), 5);
  const theirs = hasLifesrc(search) ? median(() => runLifesrc(search)) : undefined;
  return {
    search: search.name,
    engine: ours.summary.engine,
    solutions: ours.summary.solutions,
    'Lifesmith, s': ours.cpu,
    'lifesrc, s': theirs?.timedOut ? `over ${theirs.cpu}` : theirs?.cpu,
    'times as fast': theirs && theirs.cpu / ours.cpu,
  };
}

for (const { title, folder, mean } of SETS) {
  const rows = readCases(folder)
    .filter(({ name }) => chosen.test(name))
    .map(compare);
  if (rows.length === 0) continue;
  printTable(title, rows);
  const raced = rows.filter((row) => row['times as fast'] !== undefined);
  if (raced.length < rows.length) console.log('To race every search, put lifesrc and lifesrc-3.5 on the PATH.');
  if (raced.length === 0) continue;
  const speeds = raced.map((row) => row['times as fast']);
  printTarget(`times as fast (geometric mean of ${raced.length})`, geometricMean(speeds), { atLeast: mean });
  printTarget('times as fast, at worst', Math.min(...speeds), { atLeast: 1 });
  for (const { search, 'times as fast': speed } of raced) {
    const [, atLeast] = OWN_TARGETS.find(([names]) => names.test(search)) ?? [];
    if (atLeast) printTarget(search, speed, { atLeast });
  }
}
