import { setImmediate } from 'node:timers/promises';
import { unzipped } from '../../lib/formats/common/text-file';
import type { RunSummary } from '../../lib/formats/lines';
import { exportPattern } from '../../lib/formats/patterns/export';
import { runSummary } from '../../lib/formats/patterns/summaries';
import { parseGenerations } from '../../lib/hashlife/generations';
import { Universe } from '../../lib/hashlife/universe';
import { messageOf, RunError } from '../../lib/life/errors';
import type { Command, Shell } from '../command';
import { readInput, type Input } from '../files/input';
import { checkFolderOf } from '../files/output';
import { JSON_FLAG, PATH, wholeNumber, type Kind } from '../flags';
import type { RunOptions } from '../options';
import {
  DEFAULT_CEILING_MIB,
  ENTRY_FLAG,
  formatOfPath,
  IMAGE_FLAGS,
  PATTERN_ARGUMENT,
  patternIn,
  savePattern,
} from '../patterns';

interface Stop {
  reason: RunSummary['reason'];
  error?: RunError;
}

const SLICE_MS = 200;

const GENERATIONS: Kind<RunOptions['generations']> = {
  rule: 'a whole number within the limit of 10^300, such as 5206, 2^64 or 10^100',
  accepts(value): value is RunOptions['generations'] {
    const isExact = typeof value === 'string' || typeof value === 'bigint' || Number.isSafeInteger(value);
    try {
      return isExact && parseGenerations(String(value)) >= 0n;
    } catch {
      return false;
    }
  },
};

export const command: Command<Input, RunOptions, RunSummary> = {
  about: 'run a pattern for any number of generations',
  argument: PATTERN_ARGUMENT,
  flags: {
    generations: { value: 'N', kind: GENERATIONS, required: true, about: 'how many, such as 5206, 2^64 or 10^100' },
    memory: { value: 'MIB', kind: wholeNumber(1), about: `the memory ceiling (default: ${DEFAULT_CEILING_MIB})` },
    out: { value: 'F', kind: PATH, about: 'write the result here, in the format that the extension names' },
    ...ENTRY_FLAG,
    ...IMAGE_FLAGS,
    ...JSON_FLAG,
  },
  run,
};

async function run(input: Input, options: RunOptions, shell: Shell<RunSummary>): Promise<void> {
  const { out, memory } = options;
  if (out !== undefined) {
    formatOfPath(out);
    await checkFolderOf(out);
  }
  const { store, tree, marks, world, generation, comments } = await readInput(input, async (file) =>
    patternIn(await unzipped(file, options.entry), shell.tell, memory),
  );
  // The text of a large file would otherwise stay in memory while the store fills.
  shell.collectGarbage?.();
  const universe = new Universe(store, { tree, marks, world, generation });
  const stop = await runTo(universe, generation + parseGenerations(String(options.generations)), shell);
  const result = { ...universe.now, store, comments };
  try {
    if (out !== undefined) await savePattern(out, result, options);
    else await shell.print({ text: () => exportPattern(result, 'rle') });
  } catch (error) {
    const causes = [stop?.error, error].filter(Boolean).map(messageOf);
    throw new RunError(
      causes.join('; ').replace(/macrocell$/, 'macrocell (--out FILE.mc), or --json for the figures alone'),
    );
  } finally {
    await shell.print({ lines: () => [runSummary(universe, stop?.reason)] });
  }
  if (stop?.error) throw stop.error;
}

/** Undefined if it got there. Otherwise the universe is at the last whole generation. */
async function runTo(universe: Universe, target: bigint, shell: Shell<RunSummary>): Promise<Stop | undefined> {
  const signal = shell.stopSignal();
  try {
    while (!signal.aborted) {
      if (universe.runTo(target, performance.now() + SLICE_MS)) return undefined;
      shell.progress?.show(
        `generation ${universe.now.generation}, ${Math.ceil(universe.store.bytesInUse / 2 ** 20)} MiB`,
      );
      await setImmediate();
    }
    return { reason: 'interrupted' };
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    return { reason: error.message.includes('memory') ? 'memory' : 'limit', error };
  }
}
