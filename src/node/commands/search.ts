import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { ENGINES, knownOptions } from '../../lib/engine/options';
import { MINIMISING, OBJECTIVES, type Goal } from '../../lib/engine/goal';
import type { Search, SearchState } from '../../lib/engine/search';
import type { SearchLine } from '../../lib/formats/lines';
import { Listing } from '../../lib/formats/search/listing';
import { describeSummary, provenanceOfSearch, summarise, type Reason } from '../../lib/formats/search/summary';
import type { SearchWorker } from '../../lib/jobs/search/protocol';
import { SearchRun, type Host } from '../../lib/jobs/search/run';
import { Searcher } from '../../lib/jobs/search/searcher';
import type { Command, Shell } from '../command';
import { Checkpoint } from '../files/checkpoint';
import { nameOf, naming, type Input } from '../files/input';
import { BASE_URL_FLAG, JSON_FLAG, LONG_RUN_FLAGS, oneOf, PATH, SWITCH, wholeNumber } from '../flags';
import type { SearchOptions } from '../options';
import type { Checking } from '../search/checking';
import { drive } from '../search/drive';
import { openSearch, SEARCH_ARGUMENT, type Opening } from '../search/opening';
import { Saving } from '../search/saving';
import { siteAt } from '../site';
import { inThisThread, Threads } from '../threads';

export const command: Command<Input, SearchOptions, SearchLine> = {
  about: 'find the solutions of a search definition, or go on with a saved search',
  argument: SEARCH_ARGUMENT,
  flags: {
    all: { kind: SWITCH, group: 'goal', about: 'list every solution, not just the first' },
    max: { value: 'N', kind: wholeNumber(1), group: 'goal', about: 'stop after this many solutions' },
    minimize: { kind: SWITCH, group: 'goal', about: 'print ever smaller solutions, down to the smallest' },
    minimizeBy: { value: 'WHAT', kind: oneOf(OBJECTIVES), group: 'goal', about: 'minimise this' },
    count: { kind: SWITCH, group: 'goal', about: 'count the solutions without printing them' },
    combine: { kind: SWITCH, group: 'goal', about: 'print only the cells on which all solutions agree' },
    engine: { value: 'ENGINE', kind: oneOf(['auto', ...ENGINES]), about: 'the engine to use' },
    proof: { value: 'DIR', kind: PATH, about: 'for a none or a minimum, write its formula and a DRAT proof there' },
    secondOpinion: { kind: SWITCH, about: 'check a none or a minimum with another engine, and no shortcuts' },
    ...LONG_RUN_FLAGS,
    ...BASE_URL_FLAG,
    ...JSON_FLAG,
  },
  run: search,
};

function goalOf({ all, max, minimize, minimizeBy, count, combine }: SearchOptions): Goal | undefined {
  if (all || max) return 'list';
  if (minimize || minimizeBy) return MINIMISING[minimizeBy ?? 'population'];
  if (count) return 'count';
  return combine ? 'combine' : undefined;
}

async function search(input: Input, options: SearchOptions, shell: Shell<SearchLine>): Promise<void> {
  const recovery = { recover: options.recover, tell: shell.tell };
  const opening = await openSearch(input, goalOf(options), recovery);
  const { search } = opening;
  const listing = new Listing(search, search.goal === 'list' && !options.all ? (options.max ?? 1) : Infinity);
  const printing = pLimit(1);
  const print = (packed: Uint8Array): Promise<void> =>
    printing(async () => {
      for (const output of listing.results(packed)) await shell.print(output);
    });

  const checking = await checkingOf(input, search, options, shell);
  const refuted = await checking?.begin(!opening.save && options.checkpoint === undefined);
  const threads = new Threads();
  const checkpoint = options.checkpoint === undefined ? undefined : await Checkpoint.open(options.checkpoint, recovery);
  const work = { input, opening, listing, print, threads, checkpoint };
  const { state, halt } = refuted
    ? { state: refuted }
    : await searchOn(work, options, shell).finally(() => Promise.all([threads.close(), checkpoint?.close()]));

  // The last results may still be waiting for a slow reader.
  await printing(() => {});
  if (search.goal === 'combine' && state.combination) await shell.print(listing.combination(state.combination));
  const checks = await checking?.finish(state);
  const summary = { ...summarise(search, state, listing, halt, checks), savedTo: checkpoint?.savedTo };
  const lines = (): SearchLine[] => [{ ...summary, ...provenanceOfSearch(search, siteAt(options.baseUrl)) }];
  await shell.print({ lines, remarks: [describeSummary(search, summary)] });
}

async function checkingOf(
  input: Input,
  search: Search,
  options: SearchOptions,
  shell: Shell<SearchLine>,
): Promise<Checking | undefined> {
  if (options.proof === undefined && !options.secondOpinion) return undefined;
  const { Checking } = await import('../search/checking');
  return naming(input, () => new Checking(search, options, shell));
}

interface Work {
  input: Input;
  opening: Opening;
  listing: Listing;
  print(packed: Uint8Array): Promise<void>;
  threads: Threads;
  checkpoint?: Checkpoint;
}

/** Prints what was found before, and goes on from there. A checkpoint that holds anything wins over FILE. */
async function searchOn(
  { input, opening: { search, save, aim }, listing, print, threads, checkpoint }: Work,
  { workers = availableParallelism(), engine, timeLimit }: SearchOptions,
  shell: Shell<SearchLine>,
): Promise<{ state: SearchState; halt?: Reason }> {
  const saving = checkpoint && (await Saving.open(checkpoint, search, nameOf(input), aim?.batch));
  const saved = saving?.resumed ?? save;
  const host: Host = {
    openWorker: () => (workers === 1 ? inThisThread(new Searcher()) : threads.open<SearchWorker>('search')),
    async onSolutions(packed) {
      saving?.add(packed);
      await Promise.all([print(packed), saving?.isFull && saving.save(run.state)]);
    },
  };
  const choices = { ...knownOptions(search.definition.options), ...(engine && { engine }) };
  const run: SearchRun = await naming(input, () => new SearchRun(search, host, saved?.state, choices));
  const before = saving ? await saving.begin(saved, run.state) : saved;
  const replay = (signal: AbortSignal): Promise<void> =>
    naming(checkpoint?.name ?? input, async () => {
      for await (const packed of before?.solutions() ?? []) {
        if (signal.aborted || listing.isFull) return;
        await print(packed);
      }
    });
  const settings = { workers, stopAt: listing.most, slicesAhead: workers === 1 ? 1 : 2 };
  const halt = await drive(run, { ...settings, timeLimit, saving, replay }, shell);
  return { state: run.state, halt };
}
