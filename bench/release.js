// This checkout beside another build, such as the last release: npm run bench -- release PROGRAM [PATTERN]
// PROGRAM is that build's dist/lifesmith.js. The two take turns, and each answer is checked.
import { geometricMean, PROGRAM } from './support/measure.js';
import { printTable, printTarget } from './support/report.js';
import { readCases, runLifesmith } from './support/searches.js';

const [other, pattern = ''] = process.argv.slice(2);
if (!other) throw new Error('Name the dist/lifesmith.js of the build to compare with.');

const RUNS = 5;

const middle = (values) => values.sort((a, b) => a - b)[values.length >> 1];

function compare(search) {
  const pairs = Array.from({ length: RUNS }, () =>
    [other, PROGRAM].map((program) => runLifesmith(search, program).cpu),
  );
  const [before, after] = [0, 1].map((side) => middle(pairs.map((pair) => pair[side])));
  return { search: search.name, 'other, s': before, 'this, s': after, 'share of its time': after / before };
}

const rows = ['search', 'further']
  .flatMap((name) => readCases(`bench/${name}-cases`))
  .filter(({ name }) => new RegExp(pattern).test(name))
  .map(compare);
printTable('Standard and further searches', rows);
const shares = rows.map((row) => row['share of its time']);
printTarget('share of its time (geometric mean)', geometricMean(shares), { atMost: 1.1 });
printTarget('largest share', Math.max(...shares), { atMost: 1.1 });
