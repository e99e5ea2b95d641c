// A survey of 1,000 tiny searches beside a shell loop over the same: npm run bench -- survey [COUNT]
import { measure, measureLifesmith, PROGRAM } from './support/measure.js';
import { printTable, printTarget } from './support/report.js';
import { definitionFile, scratchFile } from './support/searches.js';

const BOX = { width: 4, height: 4, generations: 2 };
const count = Number(process.argv[2] ?? 1000);

/** Spread over the 32,768 rules of the form B3…/S…, so that no entry follows from another. */
const rules = Array.from({ length: count }, (_, index) => {
  const bits = (index * 7919) % 2 ** 15;
  const chosen = (digits, first) => [...digits].filter((_, at) => (bits >> (first + at)) & 1).join('');
  return `B${chosen('2', 0)}3${chosen('45678', 1)}/S${chosen('012345678', 6)}`;
});
const list = scratchFile('rules.txt', `${rules.join('\n')}\n`);

const document = JSON.stringify({ format: 'lifesmith-search', version: 1, ...BOX, rule: '%s' });
const LOOP = `while read rule; do printf "$1" "$rule" | "$2" "$3" search - --workers 1 --json | tail -n 1; done < "$4"`;
const loop = measure('sh', ['-c', LOOP, 'loop', document, process.execPath, PROGRAM, list], { limit: 3600 });
const expected = loop.stdout
  .trim()
  .split('\n')
  .map((line) => (JSON.parse(line).solutions > 0 ? 'found' : 'none'));

const rows = [1, 2].map((workers) => {
  const run = measureLifesmith(['survey', definitionFile(BOX), '--vary', `rule=@${list}`, '--workers', workers]);
  const results = new Map(run.lines.slice(0, -1).map(({ values, result }) => [values.rule, result]));
  if (rules.some((rule, at) => results.get(rule) !== expected[at]))
    throw new Error('The survey and the loop disagree.');
  return {
    run: `survey, ${workers} worker${workers > 1 ? 's' : ''}`,
    'wall s': run.wall,
    'CPU s': run.cpu,
    share: run.wall / loop.wall,
  };
});
printTable(`${count} rules, period 2 in 4 by 4`, [
  { run: 'shell loop', 'wall s': loop.wall, 'CPU s': loop.cpu },
  ...rows,
]);
printTarget("share of the loop's wall time, with one worker", rows[0].share, { atMost: 0.1 });
