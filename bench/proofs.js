// Proofs, checked by drat-trim and timed beside the learning engine without one: npm run bench -- proofs
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { geometricMean, measure, measureLifesmith, median, onPath, PROGRAM } from './support/measure.js';
import { printTable, printTarget } from './support/report.js';
import { definitionFile, readCases, scratchFile } from './support/searches.js';

const LIMIT = 60;
const CHECK_LIMIT = 3600;
const FOLDERS = ['tests/cases/search', 'tests/cases/search-2', 'bench/search-cases', 'bench/hard-cases'];
/** Kinds of which the cases have no long one: ships and oscillators with no symmetry. */
const FURTHER = [
  { name: 'c3-9x9', definition: { width: 9, height: 9, generations: 3, motion: { dx: -1 } } },
  { name: 'c4-8x7', definition: { width: 8, height: 7, generations: 4, motion: { dx: -1 } } },
  { name: 'p5-5x5', definition: { width: 5, height: 5, generations: 5 } },
];

const [only = ''] = process.argv.slice(2);
if (!onPath('drat-trim')) throw new Error('This benchmark needs drat-trim on the PATH.');
const folder = join(dirname(scratchFile('other.cnf', '')), 'proof');
const [formula, proof] = ['problem.cnf', 'proof.drat'].map((name) => join(folder, name));

function search(definition, ...flags) {
  const args = ['search', definitionFile(definition), '--workers', 1, ...flags];
  return measureLifesmith(args, { limit: 10 * LIMIT });
}

function check(cnf) {
  const run = measure('drat-trim', [cnf, proof, '-w'], { limit: CHECK_LIMIT });
  if (run.timedOut) throw new Error('drat-trim ran out of time.');
  return { isAccepted: /^\r?s VERIFIED/m.test(run.stdout), seconds: run.cpu };
}

/** The formula of the same box with its demands dropped one by one, until it has a solution. */
function solvableCnf(definition) {
  const loosenings = [
    { cells: undefined, ties: undefined },
    { subperiods: true },
    { motion: undefined, rule: 'B3/S23' },
  ];
  let loosened = definition;
  for (const loosening of loosenings) {
    loosened = { ...loosened, ...loosening };
    if (search(loosened, '--time-limit', 5).summary.solutions === 0) continue;
    const cnf = measure(process.execPath, [PROGRAM, 'convert', definitionFile(loosened), '--to', 'cnf']).stdout;
    return scratchFile('other.cnf', cnf);
  }
  throw new Error('No box like this one has a solution.');
}

function examine({ name, definition }) {
  const plain = median(() => search(definition, '--engine', 'learning', '--time-limit', LIMIT));
  if (plain.summary.status !== 'exhausted') return { search: name, 'unproved s': `over ${LIMIT}` };
  rmSync(folder, { recursive: true, force: true });
  const proving = median(() => search(definition, '--engine', 'learning', '--proof', folder));
  if (!existsSync(proof)) throw new Error(`${name}: no proof was written.`);
  const { isAccepted, seconds } = check(formula);
  if (!isAccepted) throw new Error(`${name}: drat-trim rejects the proof.`);
  const other = solvableCnf(definition);
  if (readFileSync(other).equals(readFileSync(formula)) || check(other).isAccepted) {
    throw new Error(`${name}: drat-trim accepts the proof for a box that has a solution.`);
  }
  const times = { 'unproved s': plain.cpu, 'proved s': proving.cpu, 'times as long': proving.cpu / plain.cpu };
  return { search: name, ...times, 'proof MiB': statSync(proof).size / 2 ** 20, 'drat-trim s': seconds };
}

const cases = FOLDERS.flatMap(readCases).filter(({ expect }) => expect.count === 0 || expect.found === false);
const rows = [...cases, ...FURTHER].filter(({ name }) => name.includes(only)).map(examine);
printTable('Proofs: each accepted, and rejected against a box that has a solution', rows);
const ratios = rows.flatMap((row) => row['times as long'] ?? []);
printTarget('time with a proof over time without (geometric mean)', geometricMean(ratios), { atMost: 3 });
printTarget('time with a proof over time without (worst)', Math.max(...ratios), { atMost: 3 });
