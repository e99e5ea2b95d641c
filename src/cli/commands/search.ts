import { Option, type Command } from 'commander';
import { openAsBlob } from 'node:fs';
import { hasUncheckedCells } from '../../lib/engine/definition';
import { ENGINES, knownOptions, type SearchOptions } from '../../lib/engine/options';
import { keepsSolutions, type Goal } from '../../lib/engine/search';
import { readSave } from '../../lib/formats/search/save';
import type { SearchWorker } from '../../lib/jobs/search/protocol';
import { SearchRun, type Host } from '../../lib/jobs/search/run';
import { checkpointOption, jsonOption, timeLimitOption, wholeNumber, workersOption } from '../arguments';
import { naming } from '../input';
import { jsonLine, print, tell } from '../output';
import { openProgressLine } from '../progress';
import { Checkpoint, writeSave } from '../search/checkpoint';
import { drive } from '../search/drive';
import { LoneSearcher } from '../search/lone-searcher';
import { openSearch } from '../search/opening';
import { ResultPrinter } from '../search/printer';
import { describeSummary, summarise } from '../search/summary';
import { inThisThread, openThread } from '../threads';
import { inlineLess } from '../v8';

interface Flags {
  all?: boolean;
  max?: number;
  minimize?: boolean;
  count?: boolean;
  combine?: boolean;
  engine?: SearchOptions['engine'];
  workers: number;
  timeLimit?: number;
  checkpoint?: string;
  json?: boolean;
}

const GOAL_FLAGS = ['all', 'max', 'minimize', 'count', 'combine'];

export function define(command: Command): void {
  const goalOption = (flag: string, description: string): Option => {
    const option = new Option(flag, description);
    return option.conflicts(GOAL_FLAGS.filter((name) => name !== option.name()));
  };
  command
    .description('find the solutions of a search definition, or go on with a saved search')
    .argument('<FILE>', 'a definition, link, save or unit, or - for standard input')
    .addOption(goalOption('--all', 'list every solution, not just the first'))
    .addOption(goalOption('--max <N>', 'stop after this many solutions').argParser(wholeNumber(1)))
    .addOption(goalOption('--minimize', 'print ever smaller solutions, down to the smallest'))
    .addOption(goalOption('--count', 'count the solutions without printing them'))
    .addOption(goalOption('--combine', 'print only the cells on which all solutions agree'))
    .addOption(new Option('--engine <ENGINE>', 'the engine to use').choices(['auto', ...ENGINES]))
    .addOption(workersOption())
    .addOption(timeLimitOption())
    .addOption(checkpointOption())
    .addOption(jsonOption())
    .action(search);
}

function goalOf({ all, max, minimize, count, combine }: Flags): Goal | undefined {
  if (all || max) return 'list';
  if (minimize) return 'minimise';
  if (count) return 'count';
  return combine ? 'combine' : undefined;
}

async function search(path: string, flags: Flags): Promise<void> {
  inlineLess();
  const { search, save } = await openSearch(path, goalOf(flags), flags.checkpoint);
  const { definition, goal } = search;
  const stopAt = goal === 'list' && !flags.all ? (flags.max ?? 1) : Infinity;
  const printer = new ResultPrinter(definition, Boolean(flags.json), stopAt);
  const checkpoint = flags.checkpoint === undefined ? undefined : new Checkpoint(flags.checkpoint);
  const line = await openProgressLine();
  const alone = flags.workers === 1;
  const host: Host = {
    openWorker: () => (alone ? inThisThread(new LoneSearcher()) : openThread<SearchWorker>('search')),
    async onSolutions(packed) {
      line.clear();
      checkpoint?.add(packed);
      await Promise.all([printer.results(packed), checkpoint?.isFull && checkpoint.save(run.state)]);
    },
  };
  const options = { ...knownOptions(definition.options), ...(flags.engine && { engine: flags.engine }) };
  const run: SearchRun = await naming(path, () => new SearchRun(search, host, save?.state, options));

  if (flags.checkpoint !== undefined) await writeSave(flags.checkpoint, search, save?.solutions() ?? [], run.state);
  // The file that was read may just have been replaced.
  const before = save && flags.checkpoint !== undefined ? await readSave(await openAsBlob(flags.checkpoint)) : save;
  const replay = async (interrupted: () => boolean): Promise<void> => {
    for await (const packed of before?.solutions() ?? []) {
      if (interrupted()) return;
      await printer.results(packed);
    }
  };

  const settings = { workers: flags.workers, stopAt, watch: process.stderr.isTTY, slicesAhead: alone ? 1 : 2 };
  const halt = await drive(run, { ...settings, timeLimit: flags.timeLimit, checkpoint, line, replay });
  await printer.done();

  const { state } = run;
  if (goal === 'combine' && state.combination) await printer.combination(state.combination);
  const summary = summarise(search, state, keepsSolutions(goal) ? printer.printed : state.solutions, halt);
  if (flags.json) await print(jsonLine(summary));
  else tell(describeSummary(search, hasUncheckedCells(definition) ? 'partial' : 'solution', summary));
}
