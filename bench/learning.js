// The learning engine beside CaDiCaL: npm run bench -- learning [CNF_FOLDER]
// The folder holds NAME.cnf.gz for cases of bench/search-cases. Every other CNF is written by `convert --to cnf`.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readDimacs } from '../tests/support/dimacs.js';
import { geometricMean, measure, measureLifesmith, median, onPath, PROGRAM } from './support/measure.js';
import { printTable, printTarget } from './support/report.js';
import { ancestorSearch } from './support/soups.js';

const TARGET = { atMost: 1.5 };
const LIMIT = 60;
const SATISFIABLE = 10;
/** The side of the field, and how many generations to go back. */
const ANCESTORS = [
  [24, 1],
  [12, 2],
  [14, 2],
  [16, 2],
  [10, 3],
  [11, 3],
  [8, 4],
  [9, 4],
];

const [cnfFolder] = process.argv.slice(2);
if (!onPath('cadical')) throw new Error('This benchmark needs cadical on the PATH.');
if (cnfFolder && !existsSync(cnfFolder)) throw new Error(`There is no folder ${cnfFolder}.`);
const scratch = mkdtempSync(join(tmpdir(), 'lifesmith-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

const readCase = (path) => JSON.parse(readFileSync(`bench/${path}.json`, 'utf8'));
const populationOf = (rows) => rows.split('o').length - 1;

function search(definition, ...flags) {
  const options = { input: JSON.stringify(definition), limit: LIMIT };
  return median(() => measureLifesmith(['search', '-', '--workers', 1, ...flags], options));
}

function cnfOf(definition) {
  return measure(process.execPath, [PROGRAM, 'convert', '-', '--to', 'cnf'], { input: JSON.stringify(definition) })
    .stdout;
}

function cadical(cnf) {
  const path = join(scratch, 'case.cnf');
  writeFileSync(path, cnf);
  return median(() => measure('cadical', ['-q', path], { limit: LIMIT }));
}

function compare(name, definition, cnf) {
  const [ours, theirs] = [search(definition), cadical(cnf)];
  const found = ours.summary?.solutions > 0;
  if (!ours.timedOut && !theirs.timedOut && found !== (theirs.code === SATISFIABLE)) {
    throw new Error(`Lifesmith and CaDiCaL disagree on ${name}.`);
  }
  const result = ours.timedOut ? 'timed out' : found ? 'found' : 'none';
  const times = { 'Lifesmith s': ours.cpu, 'CaDiCaL s': theirs.cpu, share: ours.cpu / theirs.cpu };
  return { search: name, result, engine: ours.summary?.engine, ...times };
}

function givenCnfs() {
  const names = readdirSync(cnfFolder).flatMap((file) => /^(.*)\.cnf\.gz$/.exec(file)?.[1] ?? []);
  const rows = names.map((name) => {
    const cnf = gunzipSync(readFileSync(join(cnfFolder, `${name}.cnf.gz`)));
    return compare(name, readCase(`search-cases/${name}`).definition, cnf);
  });
  printTable('The given CNF files', rows);
  for (const row of rows) printTarget(`${row.search}, share of CaDiCaL's time`, row.share, TARGET);
}

function ancestors() {
  const rows = ANCESTORS.flatMap(([side, back]) =>
    [1, 2].map((seed) => {
      const definition = ancestorSearch(side, back, seed);
      return compare(`${back} back in ${side} by ${side}, seed ${seed}`, definition, cnfOf(definition));
    }),
  );
  printTable('Ancestors of random soups', rows);
  printTarget(
    "ancestors, share of CaDiCaL's time (geometric mean)",
    geometricMean(rows.map((row) => row.share)),
    TARGET,
  );
}

/** CaDiCaL is run again below each population that it finds. Writing the CNF files is not counted. */
function minimiseWithCadical(definition) {
  for (let { maxCells } = definition.limits, total = 0; ;) {
    const cnf = cnfOf({ ...definition, limits: { maxCells } });
    const { code, cpu, stdout } = cadical(cnf);
    total += cpu;
    if (code !== SATISFIABLE) return { smallest: maxCells + 1, total, proof: cpu };
    const model = new Set(stdout.match(/-?\d+/g).map(Number));
    const cells = readDimacs(cnf).statesOf((number) => model.has(number));
    maxCells = cells.slice(0, definition.width * definition.height).filter(Boolean).length - 1;
  }
}

function minimisations() {
  const rows = ['search-cases/p7-stator-12x14-all', 'stator-case'].map((path) => {
    const { definition } = readCase(path);
    const [ours, theirs] = [search(definition, '--minimize'), minimiseWithCadical(definition)];
    const smallest = populationOf(ours.lines.at(-2).rows.join(''));
    if (smallest !== theirs.smallest) throw new Error(`Lifesmith and CaDiCaL disagree on the minimum of ${path}.`);
    return {
      stator: `period ${definition.generations} in ${definition.width} by ${definition.height}`,
      smallest,
      'Lifesmith s': ours.cpu,
      'with no first bound s': search({ ...definition, limits: {} }, '--minimize').cpu,
      'CaDiCaL s': theirs.total,
      'its last run s': theirs.proof,
    };
  });
  printTable('Minimising, from the population of the known oscillator', rows);
}

if (cnfFolder) givenCnfs();
ancestors();
minimisations();
