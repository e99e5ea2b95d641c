// Refits the constants that are marked "@fitted SET" in the source: npm run bench -- refit [--write] [SET or NAME…]
// Each is tried a step lower and a step higher on its set (refit/sets.js), and moved for as long as that clearly gains.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'vite';
import { fittedConstants, withValues } from './refit/constants.js';
import { printTable } from './support/report.js';

const STEP = 1.4;
/** Times vary from run to run, and the work of a solver from input to input, so a smaller gain is taken for chance. */
const CLEAR_GAIN = 0.9;

const { values: flags, positionals } = parseArgs({ options: { write: { type: 'boolean' } }, allowPositionals: true });
const scratch = mkdtempSync(join(tmpdir(), 'lifesmith-refit-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));
const constants = fittedConstants();

/** The cost of a set with the constants as they now stand, in a process of its own. */
async function costOf(set) {
  const substitute = { name: 'fitted', transform: (code, id) => withValues(code, constantsIn(id)), enforce: 'pre' };
  await build({
    configFile: false,
    logLevel: 'silent',
    publicDir: false,
    plugins: [substitute],
    ssr: { noExternal: true },
    build: {
      ssr: 'bench/refit/trial.js',
      outDir: scratch,
      rolldownOptions: { output: { entryFileNames: 'trial.mjs' } },
    },
  });
  return Number(execFileSync(process.execPath, [join(scratch, 'trial.mjs'), set]));
}

const constantsIn = (file) => constants.filter(({ path }) => resolve(path) === resolve(file));

/** A whole number stays whole, and a share near 1 is moved by its distance from 1. */
function stepped(value, factor) {
  if (Number.isInteger(value)) return Math.max(1, Math.round(value * factor));
  return Number((value > 0.5 && value < 1 ? 1 - (1 - value) / factor : value * factor).toPrecision(3));
}

async function refit(constant) {
  const { name, path, set, value: was } = constant;
  const row = { constant: name, file: path.replace('src/lib/', ''), set, was };
  for (const [column, factor] of Object.entries({ lower: 1 / STEP, higher: STEP })) {
    while (constant.value === was || Math.sign(constant.value - was) === Math.sign(factor - 1)) {
      const kept = constant.value;
      // The machine's speed drifts, so the cost before the step is measured right beside the one after.
      const before = await costOf(set);
      constant.value = stepped(kept, factor);
      const share = (await costOf(set)) / before;
      row[`cost a step ${column}`] ??= share;
      if (share < CLEAR_GAIN) continue;
      constant.value = kept;
      break;
    }
  }
  return { ...row, best: constant.value };
}

const chosen = constants.filter(
  ({ name, set }) => positionals.length === 0 || positionals.some((each) => [name, set].includes(each)),
);
const rows = [];
for (const constant of chosen) rows.push(await refit(constant));
printTable('Fitted constants; a cost is a share of the cost before the step', rows);

for (const path of new Set(flags.write ? chosen.map(({ path }) => path) : [])) {
  writeFileSync(path, withValues(readFileSync(path, 'utf8'), constantsIn(path)));
}
