import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DISTINGUISHING, MINIMISING, OBJECTIVES, type Objective } from '../../lib/engine/goal';
import type { Search, SearchState } from '../../lib/engine/search';
import { MAX_UNITS, splitName, unitFileName } from '../../lib/formats/search/parts';
import { saveHeader, savePieces, type Save } from '../../lib/formats/search/save';
import { Searcher } from '../../lib/jobs/search/searcher';
import { splitSearch } from '../../lib/jobs/split';
import { InputError, RunError } from '../../lib/life/errors';
import { counted } from '../../lib/life/wording';
import { DISTINCTIONS, type Distinction } from '../../lib/objects/distinct';
import type { Command, Shell } from '../command';
import { naming } from '../files/input';
import { replaceFile } from '../files/output';
import { systemCause } from '../files/system';
import { JSON_FLAG, oneOf, PATH, RECOVER_FLAG, SWITCH, wholeNumber } from '../flags';
import { openSearch, SEARCH_ARGUMENT } from '../search/opening';
import { inThisThread } from '../threads';

interface SplitOptions {
  units: number;
  out: string;
  minimize?: boolean;
  minimizeBy?: Objective;
  distinct?: Distinction;
  recover?: boolean;
  json?: boolean;
}

interface SplitSummary {
  type: 'summary';
  units: number;
  split: string;
}

export const command: Command<string, SplitOptions, SplitSummary> = {
  about: 'cut a search into unit files, to run on many machines',
  argument: SEARCH_ARGUMENT,
  flags: {
    units: { value: 'N', kind: wholeNumber(1, MAX_UNITS), required: true, about: 'how many files to write' },
    out: { value: 'DIR', kind: PATH, required: true, about: 'a new or empty folder for them' },
    minimize: { kind: SWITCH, group: 'goal', about: 'make units for search --minimize' },
    minimizeBy: { value: 'WHAT', kind: oneOf(OBJECTIVES), group: 'goal', about: 'make units for search --minimize-by' },
    distinct: { value: 'KIND', kind: oneOf(DISTINCTIONS), group: 'goal', about: 'make units for search --distinct' },
    ...RECOVER_FLAG,
    ...JSON_FLAG,
  },
  run: split,
};

async function split(
  path: string,
  { units, out, minimize, minimizeBy, distinct, recover }: SplitOptions,
  shell: Shell<SplitSummary>,
): Promise<void> {
  const goal = minimize || minimizeBy ? MINIMISING[minimizeBy ?? 'population'] : distinct && DISTINGUISHING[distinct];
  const { search, save } = await openSearch(path, goal, { recover, tell: shell.tell });
  await checkIsEmpty(out);
  const states = await naming(path, () => splitSearch(search, save?.state, units, () => inThisThread(new Searcher())));
  const name = await splitName(search, states);
  await writeUnits(out, search, name, states, save);
  await shell.print({
    lines: () => [{ type: 'summary', units: states.length, split: name }],
    remarks: [`wrote ${counted(states.length, 'unit')} of split ${name} to ${out}`],
  });
}

async function checkIsEmpty(folder: string): Promise<void> {
  const files = await readdir(folder).catch((error) => {
    if (error.code === 'ENOENT') return [];
    throw new InputError(`${folder}: ${systemCause(error)}`);
  });
  if (files.length > 0) throw new InputError(`${folder}: the folder is not empty, and a split needs one to itself`);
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
      const solutions = index === 0 && save ? save.solutions() : [];
      await replaceFile(paths[index], savePieces(saveHeader({ ...search, part }), solutions, state));
    }
  } catch (error) {
    for (const path of paths) await rm(path, { force: true });
    throw error;
  }
}
