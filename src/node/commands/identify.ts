import type { IdentifySummary } from '../../lib/formats/lines';
import { compactText, exportPattern } from '../../lib/formats/patterns/export';
import { identifySummary } from '../../lib/formats/patterns/summaries';
import type { LoadedPattern } from '../../lib/formats/patterns/text';
import { identifyTree, reportLines, type Finding } from '../../lib/hashlife/finding';
import { MAX_PERIOD } from '../../lib/life/identify';
import { onAbort, type Command, type Shell } from '../command';
import { readInput, type Input } from '../files/input';
import { JSON_FLAG, wholeNumber } from '../flags';
import type { IdentifyOptions } from '../options';
import { PATTERN_ARGUMENT, patternIn } from '../patterns';
import type { Identifier } from '../threads/identify';

export const command: Command<Input, IdentifyOptions, IdentifySummary> = {
  about: 'say whether a pattern is a still life, an oscillator or a spaceship',
  argument: PATTERN_ARGUMENT,
  flags: {
    maxPeriod: {
      value: 'N',
      kind: wholeNumber(1),
      about: 'run exactly this far before giving up, however long it takes',
    },
    ...JSON_FLAG,
  },
  run: (input, options, shell) => readInput(input, (file) => identify(file, options, shell)),
};

async function identify(file: Blob, { maxPeriod }: IdentifyOptions, shell: Shell<IdentifySummary>): Promise<void> {
  const pattern = await patternIn(file, shell.tell);
  const { store, tree, world } = pattern;
  const finding = maxPeriod
    ? await identifyOnThread(pattern, maxPeriod, shell.stopSignal())
    : identifyTree(store, tree, world, { maxPeriod: MAX_PERIOD });
  if (!finding) {
    const nothing = identifySummary({ kind: 'unidentified' }, world);
    return shell.print({ lines: () => [{ ...nothing, status: 'stopped', reason: 'interrupted' }] });
  }
  const comments = reportLines(finding).map(([label, value]) => `${label}: ${value}`);
  await shell.print({
    lines: () => [identifySummary(finding, world)],
    text: () => exportPattern({ ...pattern, comments }, 'rle'),
  });
}

/** This work has no bound and no slices, so it runs where it can be ended. Undefined if it was. */
async function identifyOnThread(
  pattern: LoadedPattern,
  maxPeriod: number,
  signal: AbortSignal,
): Promise<Finding | undefined> {
  const threads = new (await import('../threads')).Threads();
  const { api, close } = threads.open<Identifier>('identify');
  onAbort(signal, close);
  try {
    return await api.identify(compactText(pattern), maxPeriod);
  } catch (error) {
    if (!signal.aborted) throw error;
    return undefined;
  } finally {
    await threads.close();
  }
}
