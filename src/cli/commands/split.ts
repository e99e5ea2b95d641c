import type { Command } from 'commander';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { knownOptions } from '../../lib/engine/options';
import { makeEngine } from '../../lib/engine/planning/plans';
import { compile } from '../../lib/engine/problem/problem';
import { NO_REDUCTION } from '../../lib/engine/symmetry/reduction';
import { reductionOf, startSearch, type Search, type SearchState } from '../../lib/engine/search';
import { shareOut } from '../../lib/engine/planning/split';
import type { Save } from '../../lib/formats/search/save';
import { SearchRun, type Host } from '../../lib/jobs/search/run';
import { Searcher } from '../../lib/jobs/search/searcher';
import { InputError, RunError } from '../../lib/life/errors';
import { counted } from '../../lib/life/wording';
import { jsonOption, wholeNumber } from '../arguments';
import { naming, systemCause } from '../input';
import { jsonLine, print, tell } from '../output';
import { writeSave } from '../search/checkpoint';
import { openSearch } from '../search/opening';
import { MAX_UNITS, splitName, unitFileName } from '../search/parts';
import { inThisThread } from '../threads';

interface Flags {
  units: number;
  out: string;
  minimize?: boolean;
  json?: boolean;
}

/** Long enough for the planner to race its plans once. */
const TRIAL_MS = 2000;

const IDLE_HOST: Host = { openWorker: () => inThisThread(new Searcher()), onSolutions() {} };

export function define(command: Command): void {
  command
    .description('cut a search into unit files, to run on many machines')
    .argument('<FILE>', 'a definition, link, save or unit, or - for standard input')
    .requiredOption('--units <N>', 'how many files to write', wholeNumber(1, MAX_UNITS))
    .requiredOption('--out <DIR>', 'a new or empty folder for them')
    .option('--minimize', 'make units for search --minimize')
    .addOption(jsonOption())
    .action(split);
}

async function split(path: string, flags: Flags): Promise<void> {
  const { search, save } = await openSearch(path, flags.minimize ? 'minimise' : undefined);
  await checkIsEmpty(flags.out);
  const state = await naming(path, () => stateToSplit(search, save));
  let states = divide(search, state, flags.units);
  // A reduction can leave too little to share. Without it, each solution at least can have a unit to itself.
  if (!save && states.length < flags.units / 2)
    states = divide(search, { ...state, reduction: NO_REDUCTION }, flags.units);
  const name = splitName(search, states);
  await writeUnits(flags.out, search, name, states, save);
  if (flags.json) await print(jsonLine({ type: 'summary', units: states.length, split: name }));
  else tell(`wrote ${counted(states.length, 'unit')} of split ${name} to ${flags.out}`);
}

async function checkIsEmpty(folder: string): Promise<void> {
  const files = await readdir(folder).catch((error) => {
    if (error.code === 'ENOENT') return [];
    throw new InputError(`${folder}: ${systemCause(error)}`);
  });
  if (files.length > 0) throw new InputError(`${folder}: the folder is not empty, and a split needs one to itself`);
}

/** Units keep to the plan that they were cut for, so a new search is first run for a moment to let the planner choose. */
async function stateToSplit(search: Search, save: Save | undefined): Promise<SearchState> {
  if (search.goal === 'combine') throw new InputError('this save only combines, which cannot be split');
  const trial = new SearchRun(search, IDLE_HOST, save?.state);
  if (save) return trial.state;
  const timer = setTimeout(() => trial.pause(), TRIAL_MS);
  await trial.run({ workers: 1, slicesAhead: 1 }).finally(() => clearTimeout(timer));
  trial.close();
  const { plan } = trial.progress;
  return {
    ...startSearch(search, knownOptions(search.definition.options)),
    plan,
    reduction: reductionOf(search, plan),
  };
}

/** The first unit also takes over what was found so far. */
function divide({ definition }: Search, state: SearchState, count: number): SearchState[] {
  const plan = state.plan!;
  const engine = makeEngine(compile(definition), state.reduction, plan);
  if (state.smallest !== undefined) engine.narrow({ maxCells: state.smallest - 1 });
  const blank = { solutions: 0, seconds: 0, combination: undefined, furthest: undefined };
  return shareOut(engine, plan.engine, state.units, count).map((units, index) => ({
    ...state,
    ...(index > 0 && blank),
    units,
  }));
}

/** Writes all the files or none. */
async function writeUnits(
  folder: string,
  search: Search,
  name: string,
  states: SearchState[],
  save?: Save,
): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error) => {
    throw new RunError(`cannot make ${folder}: ${systemCause(error)}`);
  });
  const paths = states.map((_, index) => join(folder, unitFileName(index + 1)));
  try {
    for (const [index, state] of states.entries()) {
      const part = { split: name, unit: index + 1, units: states.length };
      await writeSave(paths[index], { ...search, part }, index === 0 && save ? save.solutions() : [], state);
    }
  } catch (error) {
    for (const path of paths) await rm(path, { force: true });
    throw error;
  }
}
