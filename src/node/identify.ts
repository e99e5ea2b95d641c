/** The patterns that `identify` is given, and the running of each. */
import { compactText } from '../lib/formats/patterns/export';
import { toPattern } from '../lib/formats/patterns/file';
import { makeRle } from '../lib/formats/patterns/rle-writer';
import { isPrintedJson, piecesOf, printedIn, readPiece, type Printed } from '../lib/formats/patterns/several';
import { loadPatternText, type LoadedPattern } from '../lib/formats/patterns/text';
import { identifyPattern, identifyTree, type Finding } from '../lib/hashlife/finding';
import { onLine } from '../lib/life/errors';
import type { Pattern } from '../lib/life/pattern';
import type { Rule } from '../lib/life/rule';
import type { World } from '../lib/life/world';
import { onAbort } from './command';
import { DEFAULT_CEILING_MIB } from './patterns';
import type { Identifier } from './threads/identify';

export interface Subject {
  world: World;
  pattern(): Pattern;
  /** Missing if the cells came as rows. */
  loaded?: LoadedPattern;
}

/** A list may hold thousands of patterns that never come back, so after the first each is given less time. */
const BRIEFLY = { maxPeriod: 10_000, maxCellSteps: 1e8 };

/** Each is loaded when its turn comes. The output of a command counts as several, however few it holds. */
export function subjectsIn(
  text: string,
  rule: Rule | undefined,
  tell: (notice: string) => void,
): { subjects: (() => Subject)[]; isSeveral: boolean } {
  const load = (piece: string): Subject => {
    const loaded = loadPatternText(piece, { memoryMib: DEFAULT_CEILING_MIB });
    for (const notice of loaded.notices) tell(notice);
    return { world: loaded.world, loaded, pattern: () => toPattern(loaded, Infinity) };
  };
  if (!isPrintedJson(text)) {
    const pieces = piecesOf(text);
    return { subjects: pieces.map((piece) => () => readPiece(piece, load)), isSeveral: pieces.length > 1 };
  }
  const { patterns, notices } = printedIn(text, rule);
  notices.forEach((notice) => tell(notice));
  const subjectOf = (printed: Printed): Subject =>
    'rle' in printed
      ? onLine(printed.line, () => load(printed.rle))
      : { world: { rule: printed.rule }, pattern: () => printed.pattern };
  return { subjects: patterns.map((printed) => () => subjectOf(printed)), isSeveral: true };
}

export class Examiner {
  private thread: { identify(text: string): Promise<Finding | undefined>; close(): Promise<void> } | undefined;

  constructor(
    private readonly maxPeriod: number | undefined,
    private readonly stopSignal: () => AbortSignal,
  ) {}

  /** Undefined if it was interrupted. */
  async examine({ world, loaded, pattern }: Subject, isFirst: boolean): Promise<Finding | undefined> {
    if (this.maxPeriod) {
      this.thread ??= await this.openThread(this.maxPeriod);
      return this.thread.identify(loaded ? compactText(loaded) : makeRle(pattern(), world.rule));
    }
    const limits = isFirst ? {} : BRIEFLY;
    return loaded ? identifyTree(loaded, limits) : identifyPattern(pattern(), world, limits);
  }

  async close(): Promise<void> {
    await this.thread?.close();
  }

  /** Work with a period of the user's choosing has no bound and no slices, so it runs where it can be ended. */
  private async openThread(maxPeriod: number): Promise<NonNullable<Examiner['thread']>> {
    const threads = new (await import('./threads')).Threads();
    const { api, close } = threads.open<Identifier>('identify');
    const signal = this.stopSignal();
    onAbort(signal, close);
    const identify = (text: string): Promise<Finding | undefined> =>
      api.identify(text, maxPeriod).catch((error) => (signal.aborted ? undefined : Promise.reject(error)));
    return { identify, close: () => threads.close() };
  }
}
