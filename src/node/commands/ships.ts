import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { ShipsLine, ShipsSummary } from '../../lib/formats/lines';
import { provenanceOf } from '../../lib/formats/provenance';
import { settingsOf, takePartial } from '../../lib/formats/ships/choices';
import { readShipFile } from '../../lib/formats/ships/file';
import { ShipListing, type Halt } from '../../lib/formats/ships/listing';
import { readPartials } from '../../lib/formats/ships/partials';
import { readShipSave } from '../../lib/formats/ships/save';
import { toShipDocument } from '../../lib/formats/ships/settings';
import { ShipRun } from '../../lib/jobs/ships/run';
import { ShipWorker } from '../../lib/jobs/ships/worker';
import { refusal, RunError } from '../../lib/life/errors';
import { counted } from '../../lib/life/wording';
import { SHIP_SYMMETRIES } from '../../lib/ships/geometry/lattice';
import { isVelocity } from '../../lib/ships/geometry/velocity';
import { describePartial, partialSummary } from '../../lib/ships/partials/front';
import { ShipSearch } from '../../lib/ships/search';
import { GROW_CHOICES, MAX_CELLS, MAX_LOOKAHEAD, type ShipSettings } from '../../lib/ships/settings';
import { onAbort, type Command, type Shell } from '../command';
import { Checkpoint } from '../files/checkpoint';
import { inputOf, nameOf, readInput, type Input } from '../files/input';
import { readOrRecover } from '../files/recovery';
import {
  BASE_URL_FLAG,
  DISTINCT_FLAG,
  distinctionOf,
  FILES,
  JSON_FLAG,
  LIST_FLAGS,
  LONG_RUN_FLAGS,
  oneOf,
  SWITCH,
  TEXT,
  wholeNumber,
} from '../flags';
import { namesOf, sieveOf } from '../objects';
import type { ShipsOptions } from '../options';
import { ShipSaving } from '../ships/saving';
import { siteAt } from '../site';
import { inThisThread, Threads } from '../threads';

type Options = ShipsOptions & { memory: number };

/** A partial of which less than this share is kept has more wrong with it than its last rows. */
const KEPT_WORTH_TELLING = 1 / 3;
const DEFAULT_MEMORY_MIB = 4096;
/** What a thread of its own costs before it holds anything. */
const THREAD_MIB = 48;

export const command: Command<string | Blob, ShipsOptions, ShipsLine> = {
  about: 'grow spaceships of one velocity, from nothing or from partials',
  argument: {
    name: '<VELOCITY>',
    about: 'such as c/4, 2c/5, c/4d or "(2,1)c/6"; or a ship search as a file, a link or - for standard input',
  },
  flags: {
    rule: { value: 'R', kind: TEXT, about: 'any isotropic rule (default: B3/S23)' },
    symmetry: { value: 'S', kind: oneOf(SHIP_SYMMETRIES), about: 'the mirror of the ship (default: none)' },
    noDrift: { kind: SWITCH, about: 'without a symmetry, hold the rows in one strip' },
    maxCells: {
      value: 'N',
      kind: wholeNumber(1, MAX_CELLS),
      about: 'only ships with at most this many cells in some phase',
    },
    smallestFirst: {
      kind: SWITCH,
      about: 'extend the partials with the fewest cells first, and try short, wide ships',
    },
    fullPeriod: { kind: SWITCH, about: 'leave out ships of a lower period at the same speed' },
    partial: { value: 'FILE', kind: FILES, about: 'extend the partials in this file; may be repeated' },
    trim: { value: 'N', kind: wholeNumber(0), about: 'take this many rows off the valid part of each partial' },
    width: { value: 'W', kind: wholeNumber(1), about: 'the width to start from' },
    maxWidth: { value: 'W', kind: wholeNumber(1), about: 'end once this width is exhausted' },
    lookahead: {
      value: 'K',
      kind: wholeNumber(1, MAX_LOOKAHEAD),
      about: 'keep a partial only if K more lattice rows can follow it',
    },
    grow: { value: 'END', kind: oneOf(GROW_CHOICES), about: 'the end to grow from (default: head)' },
    all: { kind: SWITCH, group: 'count', about: 'go on after the first ship' },
    max: { value: 'N', kind: wholeNumber(1), group: 'count', about: 'stop after this many ships' },
    memory: {
      value: 'MIB',
      kind: wholeNumber(1),
      about: `save and stop at this much memory (default: ${DEFAULT_MEMORY_MIB})`,
    },
    ...LONG_RUN_FLAGS,
    longest: { kind: SWITCH, about: 'end by printing the longest partial' },
    lattice: { kind: SWITCH, about: 'print lattice rows in place of ordinary patterns' },
    ...DISTINCT_FLAG,
    ...LIST_FLAGS,
    ...BASE_URL_FLAG,
    ...JSON_FLAG,
  },
  run: (source, options, shell) => ships(inputFor(source), { memory: DEFAULT_MEMORY_MIB, ...options }, shell),
};

/** A word that is neither a velocity nor a file's name is refused as whichever it looks more like. */
function inputFor(source: string | Blob): Input {
  if (typeof source !== 'string') return source;
  const isPath = !isVelocity(source) && (source === '-' || existsSync(source) || /^[^#]*\.[a-z]+$/i.test(source));
  return isPath ? source : new Blob([source]);
}

/** A checkpoint that holds anything wins over a save that is given as the source. */
async function ships(input: Input, options: Options, shell: Shell<ShipsLine>): Promise<void> {
  const { memory } = options;
  const recovery = { recover: options.recover, tell: shell.tell };
  const by = distinctionOf(options);
  const sieve = by && (await sieveOf(by, options));
  const names = sieve?.names ?? (await namesOf(options));
  const { given, save } = await readInput(input, (source) =>
    readOrRecover(source, (file) => readShipFile(file, memory), recovery),
  );
  const checkpoint = options.checkpoint === undefined ? undefined : await Checkpoint.open(options.checkpoint, recovery);
  try {
    const resumed = await checkpoint?.read((file) => readShipSave(file, { memoryMib: memory }));
    const saved = (resumed ?? save)?.search;
    const settings = settingsOf(options, given, saved?.settings);
    const partials = await addPartials(settings, options, shell);
    const search = saved ?? new ShipSearch(settings);
    const saving = new ShipSaving(search, saved !== undefined, checkpoint);
    search.change(settings);
    await saving.begin(resumed?.end, save?.records);

    const listing = new ShipListing(search, options, names, sieve);
    const halt = await grow(search, listing, saving, options, shell).finally(() => saving.save());
    await checkpoint?.close();
    for (const output of listing.news()) await shell.print(output);
    const kept = checkpoint && { savingSeconds: saving.seconds, savedTo: checkpoint.savedTo };
    const provenance = provenanceOf(`${siteAt(options.baseUrl)}ships/`, toShipDocument(search.settings));
    await shell.print(listing.summary(halt, { ...kept, ...(partials.length > 0 && { partials }), ...provenance }));
    if (halt === 'memory') throw outOfMemory(memory, checkpoint);
  } finally {
    await checkpoint?.close();
  }
}

async function addPartials(
  settings: ShipSettings,
  options: Options,
  shell: Shell<ShipsLine>,
): Promise<NonNullable<ShipsSummary['partials']>> {
  const shares: NonNullable<ShipsSummary['partials']> = [];
  const inputs = [options.partial ?? []].flat().map(inputOf);
  if (options.trim !== undefined && inputs.length === 0) {
    throw refusal('invalid-option', `${shell.spell('trim')} needs a ${shell.spell('partial')} to trim`);
  }
  for (const input of inputs) {
    await readInput(input, async (file) => {
      for (const read of await readPartials(file)) {
        const partial = takePartial(settings, read, options);
        for (const notice of read.notices) shell.tell(`${nameOf(input)}: ${notice}`);
        const report = describePartial(partial, settings);
        const { cells, kept, lacks } = report;
        const words = `${nameOf(input)}: ${partialSummary(report)}`;
        if (lacks || (KEPT_WORTH_TELLING * cells > kept && !partial.trim)) shell.tell(words);
        else shell.progress?.note(words);
        shares.push({ cells, kept });
      }
    });
  }
  return shares;
}

/** Gives the reason for a halt, unless every width was covered. */
async function grow(
  search: ShipSearch,
  listing: ShipListing,
  saving: ShipSaving,
  { workers: wanted = availableParallelism(), memory, timeLimit = Infinity }: Options,
  shell: Shell<ShipsLine>,
): Promise<Halt | undefined> {
  const workers = Math.min(wanted, Math.max(2, Math.floor(memory / (4 * THREAD_MIB))));
  const threads = new Threads();
  let halt: Halt | undefined;
  const run = new ShipRun(search, {
    threads: Array.from({ length: workers }, () =>
      workers === 1 ? inThisThread(new ShipWorker()) : threads.open<ShipWorker>('ships'),
    ),
    memoryMib: memory - Math.max(0, workers - 2) * THREAD_MIB,
    async afterSlice() {
      for (const output of listing.news()) await shell.print(output);
      await saving.saveIfDue();
      shell.progress?.show(describeProgress(search));
      if (listing.isFull) halt ??= 'max';
      if (performance.now() - shell.startedAt >= 1000 * timeLimit) halt ??= 'time-limit';
      return halt === undefined;
    },
  });
  onAbort(shell.stopSignal(), () => {
    halt ??= 'interrupted';
    run.stop();
  });
  const end = await run.run().finally(() => threads.close());
  return { finished: undefined, memory: 'memory' as const, stopped: halt }[end];
}

function describeProgress({ width, nodes, queued, deepest, catalogue }: ShipSearch): string {
  const longest = `longest partial ${counted(Math.floor(deepest.lines), 'row')}`;
  return `width ${width}, ${counted(nodes, 'node')}, ${queued} queued, ${longest}, ${counted(catalogue.ships.length, 'ship')}`;
}

function outOfMemory(memoryMib: number, checkpoint?: Checkpoint): RunError {
  const advice = checkpoint
    ? `is saved in ${checkpoint.name}; resume it`
    : 'was not saved; run it with --checkpoint and';
  return new RunError(`the search reached its memory ceiling of ${memoryMib} MiB and ${advice} with more --memory`);
}
