import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { ENGINES, knownOptions } from '../../lib/engine/options';
import { distinctionIn, DISTINGUISHING, MINIMISING, OBJECTIVES, type Goal } from '../../lib/engine/goal';
import { Packing } from '../../lib/engine/results/packing';
import type { Search, SearchState } from '../../lib/engine/search';
import type { SearchLine } from '../../lib/formats/lines';
import { pictureOutput, type Lister } from '../../lib/formats/search/listing';
import { describeSummary, provenanceOfSearch, summarise, type Reason } from '../../lib/formats/search/summary';
import type { SearchWorker } from '../../lib/jobs/search/protocol';
import { SearchRun, type Host } from '../../lib/jobs/search/run';
import { Searcher } from '../../lib/jobs/search/searcher';
import { refusal } from '../../lib/life/errors';
import type { Command, Shell } from '../command';
import { Checkpoint } from '../files/checkpoint';
import { nameOf, naming, type Input } from '../files/input';
import {
  BASE_URL_FLAG,
  distinctionOf,
  JSON_FLAG,
  LONG_RUN_FLAGS,
  OBJECT_FLAGS,
  oneOf,
  PATH,
  SWITCH,
  wholeNumber,
} from '../flags';
import type { SearchOptions } from '../options';
import type { Checking } from '../search/checking';
import { drive } from '../search/drive';
import { listerFor } from '../search/listing';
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
    ...OBJECT_FLAGS,
    bestPartial: { kind: SWITCH, about: 'if nothing is found, print the furthest that the search came' },
    engine: { value: 'ENGINE', kind: oneOf(['auto', ...ENGINES]), about: 'the engine to use' },
    proof: { value: 'DIR', kind: PATH, about: 'for a none or a minimum, write its formula and a DRAT proof there' },
    secondOpinion: { kind: SWITCH, about: 'check a none or a minimum with another engine, and no shortcuts' },
    ...LONG_RUN_FLAGS,
    ...BASE_URL_FLAG,
    ...JSON_FLAG,
  },
  run: search,
};

/** Results that were saved are printed so many bytes at a time. */
const REPLAY_BYTES = 2 ** 14;
const OTHER_GOALS = ['minimize', 'minimizeBy', 'count', 'combine'] as const;

function goalOf(options: SearchOptions, spell: Shell<SearchLine>['spell']): Goal | undefined {
  const { all, max, minimize, minimizeBy, count, combine } = options;
  const by = distinctionOf(options);
  const rival = by && OTHER_GOALS.find((name) => options[name]);
  if (rival) throw refusal('invalid-option', `${spell(rival)} cannot be used in a search for distinct objects`);
  if (by) return DISTINGUISHING[by];
  if (all || max) return 'list';
  if (minimize || minimizeBy) return MINIMISING[minimizeBy ?? 'population'];
  if (count) return 'count';
  return combine ? 'combine' : undefined;
}

async function search(input: Input, options: SearchOptions, shell: Shell<SearchLine>): Promise<void> {
  const recovery = { recover: options.recover, tell: shell.tell };
  const anyListing = !options.distinct && !OTHER_GOALS.some((name) => options[name]);
  const opening = await openSearch(input, goalOf(options, shell.spell), recovery, anyListing);
  const { search } = opening;
  const lists = search.goal === 'list' || distinctionIn(search.goal);
  const listing = await listerFor(search, options, lists && !options.all ? (options.max ?? 1) : Infinity);
  const printing = pLimit(1);
  const print: Work['print'] = (packed, descriptions) => {
    const outputs = listing.results(packed, descriptions);
    return printing(async () => {
      for (const output of outputs) await shell.print(output);
    });
  };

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
  if (search.goal === 'combine' && state.combination)
    await shell.print(pictureOutput(search, 'combination', state.combination));
  if (options.bestPartial && state.solutions === 0) {
    if (state.furthest) await shell.print(pictureOutput(search, 'best-partial', state.furthest));
    else shell.tell('the search came to no partial');
  }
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
  listing: Lister;
  print(...results: Parameters<Lister['results']>): Promise<void>;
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
    describes: true,
    async onSolutions(packed, descriptions) {
      saving?.add(packed);
      await Promise.all([print(packed, descriptions), saving?.isFull && saving.save(run.state)]);
    },
  };
  const choices = { ...knownOptions(search.definition.options), ...(engine && { engine }) };
  const run: SearchRun = await naming(input, () => new SearchRun(search, host, saved?.state, choices));
  const before = saving ? await saving.begin(saved, run.state) : saved;
  const replay = (signal: AbortSignal): Promise<void> =>
    naming(checkpoint?.name ?? input, async () => {
      for await (const packed of piecesOf(before?.solutions() ?? [], new Packing(search.definition).size)) {
        if (signal.aborted || listing.isFull) return;
        run.recognise(packed);
        await print(packed);
      }
    });
  const settings = {
    workers,
    stopAt: listing.most,
    passedOver: () => listing.passedOver,
    slicesAhead: workers === 1 ? 1 : 2,
  };
  const halt = await drive(run, { ...settings, timeLimit, saving, replay }, shell);
  return { state: run.state, halt };
}

async function* piecesOf(records: AsyncIterable<Uint8Array> | [], size: number): AsyncGenerator<Uint8Array> {
  const length = size * Math.ceil(REPLAY_BYTES / size);
  for await (const packed of records) {
    for (let start = 0; start < packed.length; start += length) yield packed.subarray(start, start + length);
  }
}
