import type { Command } from 'commander';
import { knownOptions } from '../../lib/engine/options';
import { Packing } from '../../lib/engine/results/packing';
import { keepsSolutions, startSearch, type SearchState } from '../../lib/engine/search';
import { population } from '../../lib/life/pattern';
import { counted } from '../../lib/life/wording';
import { jsonOption } from '../arguments';
import { jsonLine, print, tell } from '../output';
import { writeSave } from '../search/checkpoint';
import { Merging } from '../search/merging';
import { ResultPrinter } from '../search/printer';
import { describeSummary, summarise } from '../search/summary';

interface Flags {
  out?: string;
  json?: boolean;
}

const BATCH_BYTES = 2 ** 16;

export function define(command: Command): void {
  command
    .description('join the results of the units of a split, and name those still to run')
    .argument('<RESULT...>', 'what search --json printed for each unit, or - for standard input')
    .option('--out <F>', 'also write the solutions as a save, which the page opens')
    .addOption(jsonOption())
    .action(merge);
}

async function merge(paths: string[], flags: Flags): Promise<void> {
  const merging = await Merging.read(paths);
  const { search, missing } = merging;
  const packing = new Packing(search.definition);
  const printer = new ResultPrinter(search.definition, Boolean(flags.json));
  // The save cannot say what the missing units hold, so to it they are skipped work.
  const state: SearchState = {
    ...startSearch(search, knownOptions(search.definition.options)),
    units: [],
    skipped: !merging.isExhausted,
    solutions: keepsSolutions(search.goal) ? 0 : merging.count,
    seconds: merging.seconds,
  };
  async function* printed(): AsyncGenerator<Uint8Array> {
    for await (const packed of batches(merging.results())) {
      state.solutions += packing.count(packed);
      if (search.goal === 'minimise') state.smallest = population(packing.first(packed, packing.count(packed) - 1));
      await printer.results(packed);
      yield packed;
    }
  }
  if (flags.out !== undefined) await writeSave(flags.out, search, printed(), state);
  else for await (const packed of printed()) void packed;

  const summary = summarise(search, state, state.solutions, undefined);
  const noun = packing.partials ? 'partial' : 'solution';
  if (missing.length > 0) {
    tell(
      `${counted(state.solutions, noun)} so far; ${counted(missing.length, 'unit')} still to run: ${missing.join(',')}`,
    );
  } else if (!flags.json) {
    tell(describeSummary(search, noun, summary));
  }
  const gaps = missing.length > 0 && { reason: 'units-missing', missing };
  if (flags.json) await print(jsonLine({ ...summary, engine: undefined, ...gaps }));
}

async function* batches(results: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const batch: Uint8Array[] = [];
  for await (const packed of results) {
    if (batch.push(packed) * packed.length >= BATCH_BYTES) yield Buffer.concat(batch.splice(0));
  }
  if (batch.length > 0) yield Buffer.concat(batch);
}
