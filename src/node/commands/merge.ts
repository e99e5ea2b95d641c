import { checkHasObjects } from '../../lib/engine/distinct/objects';
import type { Search } from '../../lib/engine/search';
import type { FoundLine, ResultLine } from '../../lib/formats/lines';
import { Merging, type MergeSummary, type NamedRun } from '../../lib/formats/search/merging';
import { saveHeader, savePieces } from '../../lib/formats/search/save';
import { readUnitRuns } from '../../lib/formats/search/unit-results';
import { refusal } from '../../lib/life/errors';
import type { Distinction } from '../../lib/objects/distinct';
import type { Command, Shell } from '../command';
import { nameOf, readInput } from '../files/input';
import { replaceFile } from '../files/output';
import { BASE_URL_FLAG, distinctionOf, JSON_FLAG, OBJECT_FLAGS, PATH } from '../flags';
import type { ObjectOptions } from '../options';
import { listerFor } from '../search/listing';
import { siteAt } from '../site';

interface MergeOptions extends ObjectOptions {
  out?: string;
  baseUrl?: string;
  json?: boolean;
}

type MergeLine = ResultLine | FoundLine | MergeSummary;

export const command: Command<string[], MergeOptions, MergeLine> = {
  about: 'join the results of the units of a split, and name those still to run',
  argument: {
    name: '<RESULT...>',
    about: 'what search --json printed for each unit, or its checkpoint, or - for standard input',
  },
  flags: {
    out: { value: 'F', kind: PATH, about: 'also write a save, with the solutions and what the checkpoints have left' },
    ...OBJECT_FLAGS,
    ...BASE_URL_FLAG,
    ...JSON_FLAG,
  },
  run: merge,
};

async function merge(paths: string[], options: MergeOptions, shell: Shell<MergeLine>): Promise<void> {
  const merging = new Merging(await wholeRunsIn(paths, shell));
  const { out, baseUrl } = options;
  if (distinctionOf(options)) checkCanGive(merging.search, options.distinct);
  if (out !== undefined && merging.isSifted) {
    throw refusal('invalid-option', 'the units left objects out, and a save must hold them all; merge without --out');
  }
  const listing = await listerFor(merging.search, options);
  async function* printed(): AsyncGenerator<Uint8Array> {
    for await (const packed of merging.results()) {
      for (const output of listing.results(packed)) await shell.print(output);
      yield packed;
    }
  }
  if (out !== undefined) await replaceFile(out, savePieces(saveHeader(merging.search), printed(), merging.state));
  else for await (const packed of printed()) void packed;
  if (merging.missing.length > 0) shell.tell(merging.describeMissing());
  if (merging.missing.length > 0 && out !== undefined) shell.tell(describeRest(out, merging.unsaved));
  await shell.print(merging.summary(listing, siteAt(baseUrl)));
}

function describeRest(out: string, unsaved: number[]): string {
  if (unsaved.length === 0) return `${out} holds what they have left: search it, or split it again`;
  return `${out} cannot be continued without the latest checkpoint of each of these: ${unsaved.join(',')}`;
}

function checkCanGive({ definition, goal }: Search, by: Distinction | undefined): void {
  checkHasObjects(definition);
  if (goal === 'list' || goal === 'objects' || (goal === 'rotors' && by !== 'object')) return;
  throw refusal('different-search', 'these units passed over some objects, so they cannot say which there are');
}

async function wholeRunsIn(paths: string[], shell: Shell<MergeLine>): Promise<NamedRun[]> {
  const all: NamedRun[] = [];
  for (const path of new Set(paths)) {
    const { runs, faults } = await readInput(path, readUnitRuns);
    for (const fault of faults) shell.tell(`${nameOf(path)}: ${fault}, so that run is not counted`);
    for (const run of runs) all.push({ ...run, name: nameOf(path) });
  }
  return all;
}
