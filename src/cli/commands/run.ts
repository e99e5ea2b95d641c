import { InvalidArgumentError, type Command } from 'commander';
import { setImmediate } from 'node:timers/promises';
import type { ImageOptions } from '../../lib/formats/patterns/file-types';
import { parseGenerations } from '../../lib/hashlife/generations';
import { extentOf, populationOf } from '../../lib/hashlife/measure';
import { Universe } from '../../lib/hashlife/universe';
import { messageOf, RunError } from '../../lib/life/errors';
import { worldName } from '../../lib/life/world';
import { jsonOption, wholeNumber } from '../arguments';
import { readInput } from '../input';
import { onInterrupt } from '../interrupt';
import { checkFolderOf, jsonLine, print } from '../output';
import {
  DEFAULT_CEILING_MIB,
  formatOfPath,
  framesOption,
  patternIn,
  printPattern,
  savePattern,
  scaleOption,
} from '../patterns';
import { openProgressLine } from '../progress';
import { collectGarbage } from '../v8';

interface Flags extends ImageOptions {
  generations: bigint;
  memory: number;
  out?: string;
  json?: boolean;
}

const SLICE_MS = 200;

export function define(command: Command): void {
  command
    .description('run a pattern for any number of generations')
    .argument('<FILE>', 'a pattern, or - for standard input')
    .requiredOption('--generations <N>', 'how many, such as 5206, 2^64 or 10^100', generations)
    .option('--memory <MIB>', 'the memory ceiling', wholeNumber(1), DEFAULT_CEILING_MIB)
    .option('--out <F>', 'write the result here, in the format that the extension names')
    .addOption(scaleOption())
    .addOption(framesOption())
    .addOption(jsonOption())
    .action(run);
}

function generations(text: string): bigint {
  try {
    return parseGenerations(text);
  } catch (error) {
    throw new InvalidArgumentError(`${messageOf(error).replace(/^./, (first) => first.toUpperCase())}.`);
  }
}

async function run(path: string, flags: Flags): Promise<void> {
  if (flags.out !== undefined) {
    formatOfPath(flags.out);
    await checkFolderOf(flags.out);
  }
  const { store, tree, world, generation, comments } = await readInput(path, (file) => patternIn(file, flags.memory));
  // The text of a large file would otherwise stay in memory while the store fills.
  collectGarbage();
  const universe = new Universe(store, { tree, world, generation });
  const stop = await runTo(universe, generation + flags.generations);
  const result = { ...universe.now, store, comments };
  try {
    if (flags.out !== undefined) await savePattern(flags.out, result, flags);
    else if (!flags.json) await printPattern(result, 'rle');
  } catch (error) {
    const causes = [stop?.error, error].filter(Boolean).map(messageOf);
    throw new RunError(
      causes.join('; ').replace(/macrocell$/, 'macrocell (--out FILE.mc), or --json for the figures alone'),
    );
  } finally {
    if (flags.json) await print(jsonLine(summaryOf(universe, stop?.reason)));
  }
  if (stop?.error) throw stop.error;
}

/** Undefined if it got there. Otherwise the universe is at the last whole generation. */
async function runTo(universe: Universe, target: bigint): Promise<{ reason: string; error?: RunError } | undefined> {
  const progress = await openProgressLine();
  let isInterrupted = false;
  onInterrupt(() => (isInterrupted = true));
  try {
    while (!universe.runTo(target, performance.now() + SLICE_MS)) {
      progress.show(`generation ${universe.now.generation}, ${Math.ceil(universe.store.bytesInUse / 2 ** 20)} MiB`);
      await setImmediate();
      if (isInterrupted) return { reason: 'interrupted' };
    }
    return undefined;
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    return { reason: error.message.includes('memory') ? 'memory' : 'limit', error };
  } finally {
    progress.clear();
  }
}

function summaryOf({ store, now }: Universe, reason?: string): object {
  const { width, height } = extentOf(store, now.tree);
  return {
    type: 'summary',
    ...(reason && { status: 'stopped', reason }),
    rule: worldName(now.world),
    generation: String(now.generation),
    population: String(populationOf(store, now.tree.node)),
    box: [String(width), String(height)],
  };
}
