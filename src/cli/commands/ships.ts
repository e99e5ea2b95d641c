import { Option, type Command } from 'commander';
import { SaveWriter } from '../../lib/formats/ships/save';
import { ShipRun } from '../../lib/jobs/ships/run';
import { ShipWorker } from '../../lib/jobs/ships/worker';
import type { Thread } from '../../lib/jobs/thread';
import { RunError } from '../../lib/life/errors';
import { counted } from '../../lib/life/wording';
import { SHIP_SYMMETRIES } from '../../lib/ships/geometry/lattice';
import { ShipSearch } from '../../lib/ships/search';
import { GROW_CHOICES, MAX_LOOKAHEAD } from '../../lib/ships/settings';
import { checkpointOption, jsonOption, timeLimitOption, wholeNumber, workersOption } from '../arguments';
import { onInterrupt } from '../interrupt';
import { openProgressLine } from '../progress';
import { Checkpoint, readCheckpoint } from '../ship-checkpoint';
import { Results, type ResultFlags } from '../ship-results';
import { settingsOf, type SettingFlags } from '../ship-settings';
import { inThisThread, openThread } from '../threads';

interface Flags extends SettingFlags, ResultFlags {
  memory: number;
  workers: number;
  timeLimit?: number;
  checkpoint?: string;
}

const DEFAULT_MEMORY_MIB = 4096;
/** What a thread of its own costs before it holds anything. */
const THREAD_MIB = 48;

export function define(command: Command): void {
  command
    .description('grow spaceships of one velocity, from nothing or from partials')
    .argument('<VELOCITY>', 'such as c/4, 2c/5, c/4d or "(2,1)c/6"')
    .option('--rule <R>', 'any isotropic rule (default: B3/S23)')
    .addOption(new Option('--symmetry <S>', 'the mirror of the ship (default: none)').choices(SHIP_SYMMETRIES))
    .option('--partial <FILE>', 'extend the partials in this file; may be repeated', (path, paths: string[] = []) => [
      ...paths,
      path,
    ])
    .option('--trim <N>', 'take this many rows off the valid part of each partial', wholeNumber(0))
    .option('--width <W>', 'the width to start from', wholeNumber(1))
    .option('--max-width <W>', 'end once this width is exhausted', wholeNumber(1))
    .option(
      '--lookahead <K>',
      'keep a partial only if K more lattice rows can follow it',
      wholeNumber(1, MAX_LOOKAHEAD),
    )
    .addOption(new Option('--grow <END>', 'the end to grow from (default: head)').choices(GROW_CHOICES))
    .addOption(new Option('--all', 'go on after the first ship').conflicts('max'))
    .option('--max <N>', 'stop after this many ships', wholeNumber(1))
    .option('--memory <MIB>', 'save and stop at this much memory', wholeNumber(1), DEFAULT_MEMORY_MIB)
    .addOption(workersOption())
    .addOption(timeLimitOption())
    .addOption(checkpointOption())
    .option('--longest', 'end by printing the longest partial')
    .option('--lattice', 'print lattice rows in place of ordinary patterns')
    .addOption(jsonOption())
    .action(growShips);
}

async function growShips(velocity: string, flags: Flags): Promise<void> {
  const saved = flags.checkpoint === undefined ? undefined : await readCheckpoint(flags.checkpoint, flags.memory);
  const settings = await settingsOf(velocity, flags, saved?.search.settings);
  const search = saved?.search ?? new ShipSearch(settings);
  const writer = new SaveWriter(search, saved !== undefined);
  search.change(settings);
  const checkpoint = flags.checkpoint === undefined ? undefined : new Checkpoint(flags.checkpoint, writer, saved);
  await checkpoint?.save();

  const results = new Results(search, flags);
  const progress = await openProgressLine();
  const workers = Math.min(flags.workers, Math.max(2, Math.floor(flags.memory / (4 * THREAD_MIB))));
  const open = (): Thread<ShipWorker> => (workers === 1 ? inThisThread(new ShipWorker()) : openThread('ships'));
  const threads = Array.from({ length: workers }, open);
  let reason: string | undefined;
  const run = new ShipRun(search, {
    threads,
    memoryMib: flags.memory - Math.max(0, workers - 2) * THREAD_MIB,
    async afterSlice() {
      if (results.hasNews) progress.clear();
      await results.printNews();
      if (writer.isDue) await (checkpoint ? checkpoint.beginSave() : writer.discard());
      progress.show(progressText(search));
      if (results.isFull) reason ??= 'max';
      if (process.uptime() >= (flags.timeLimit ?? Infinity)) reason ??= 'time-limit';
      return reason === undefined;
    },
  });
  onInterrupt(() => {
    reason ??= 'interrupted';
    run.stop();
  });
  const end = await run.run().finally(async () => {
    for (const thread of threads) thread.close();
    progress.clear();
    await checkpoint?.save();
  });
  await results.printNews();
  await results.printEnd(end, reason, checkpoint?.seconds);
  if (end !== 'memory') return;
  const advice = checkpoint
    ? `is saved in ${flags.checkpoint}; resume it`
    : 'was not saved; run it with --checkpoint and';
  throw new RunError(`the search reached its memory ceiling of ${flags.memory} MiB and ${advice} with more --memory`);
}

function progressText(search: ShipSearch): string {
  const { width, nodes, queued, deepest, catalogue } = search;
  const longest = `longest partial ${counted(Math.floor(deepest.lines), 'row')}`;
  return `width ${width}, ${counted(nodes, 'node')}, ${queued} queued, ${longest}, ${counted(catalogue.ships.length, 'ship')}`;
}
