import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { frameRecord, startRecordFile } from '../../lib/formats/common/records';
import type { SurveyLine, SurveySummary } from '../../lib/formats/lines';
import { describeEntry } from '../../lib/formats/survey/axes';
import { TABLE_FORMATS, type TableFormat } from '../../lib/formats/survey/exports';
import { entryLine, surveySummary } from '../../lib/formats/survey/listing';
import { surveyHeader, SurveyWriter } from '../../lib/formats/survey/save';
import type { Table } from '../../lib/formats/survey/table';
import { SurveyRun } from '../../lib/jobs/survey/run';
import { SurveyWorker } from '../../lib/jobs/survey/worker';
import { RunError } from '../../lib/life/errors';
import { onAbort, type Command, type Shell } from '../command';
import { Checkpoint } from '../files/checkpoint';
import type { Input } from '../files/input';
import { BASE_URL_FLAG, JSON_FLAG, LONG_RUN_FLAGS, OBJECT_FLAGS, oneOf, SECONDS, SWITCH, type Kind } from '../flags';
import type { SurveyOptions } from '../options';
import { siteAt } from '../site';
import { openSurvey, resumed } from '../survey/opening';
import { inThisThread, Threads } from '../threads';

type Halt = NonNullable<SurveySummary['reason']>;

const MEMORY_MIB = 4096;
const SAVE_MS = 500;
const TICK_MS = 50;
const LINES_AT_ONCE = 100;

const HALT_WORDS: Record<Halt, string> = {
  seconds: 'the open entries have had their time',
  found: 'stopped at the first find',
  'time-limit': 'stopped at the time limit',
  interrupted: 'interrupted',
  memory: 'stopped at the memory ceiling',
};

const VARY: Kind<NonNullable<SurveyOptions['vary']>> = {
  rule: 'KEY=VALUES, a list of those, or an object with the values of each key',
  accepts: (value): value is string =>
    typeof value === 'string' ||
    (typeof value === 'object' &&
      value !== null &&
      Object.values(value).every((each) => typeof each === 'string' || (Array.isArray(each) && !Array.isArray(value)))),
  repeats: true,
};

export const command: Command<Input, SurveyOptions, SurveyLine> = {
  about: 'run a search for every combination of some values, and print the table',
  argument: { name: '<FILE>', about: 'a search or ship search, a survey or its save, or - for standard input' },
  flags: {
    vary: {
      value: 'KEY=VALUES',
      kind: VARY,
      about: 'such as width=4..12, symmetry=C1,C2 or rule=@FILE; may be repeated',
    },
    seconds: { value: 'S', kind: SECONDS, about: 'the most that one entry gets (default: no limit)' },
    first: { kind: SWITCH, about: 'stop at the first find' },
    to: {
      value: 'FORMAT',
      kind: oneOf(Object.keys(TABLE_FORMATS) as TableFormat[]),
      group: 'form',
      about: 'how to print the table (default: text)',
    },
    distinct: { ...OBJECT_FLAGS.distinct, about: 'list the objects of each entry, or one for each rotor' },
    exclude: OBJECT_FLAGS.exclude,
    unlisted: OBJECT_FLAGS.unlisted,
    nontrivial: OBJECT_FLAGS.nontrivial,
    ...BASE_URL_FLAG,
    ...LONG_RUN_FLAGS,
    json: { ...JSON_FLAG.json, group: 'form' },
  },
  run: survey,
};

async function survey(input: Input, options: SurveyOptions, shell: Shell<SurveyLine>): Promise<void> {
  const site = siteAt(options.baseUrl);
  const given = await openSurvey(input, options, shell);
  const recovery = { recover: options.recover, tell: shell.tell };
  const checkpoint = options.checkpoint === undefined ? undefined : await Checkpoint.open(options.checkpoint, recovery);
  try {
    const table = await resumed(given, checkpoint);
    const print = async (entries: number[]): Promise<void> => {
      for (let at = 0; at < entries.length; at += LINES_AT_ONCE) {
        await shell.print({
          lines: () => entries.slice(at, at + LINES_AT_ONCE).map((entry) => entryLine(table, entry, site)),
        });
      }
    };
    const all = Array.from({ length: table.size }, (_, entry) => entry);
    await print(all.filter((entry) => !table.isOpen(entry)));
    const halt = await fill(table, print, checkpoint, options, shell);
    await print(all.filter((entry) => table.isOpen(entry)));
    const summary = { ...surveySummary(table, halt, site), savedTo: checkpoint?.savedTo };
    await shell.print({
      lines: () => [summary],
      text: () => TABLE_FORMATS[options.to ?? 'text'].write(table, site),
      remarks: [
        ...firstRefusal(table),
        `${table.describe()}${summary.reason ? `; ${HALT_WORDS[summary.reason]}` : ''}`,
      ],
    });
    if (halt === 'memory')
      throw new RunError(`the trees of the open entries take ${MEMORY_MIB} MiB; survey fewer at once`);
  } finally {
    await checkpoint?.close();
  }
}

/** Runs until the survey ends or is halted, and then saves, also after a failure. */
async function fill(
  table: Table,
  print: (entries: number[]) => Promise<void>,
  checkpoint: Checkpoint | undefined,
  { workers = availableParallelism(), timeLimit = Infinity }: SurveyOptions,
  shell: Shell<SurveyLine>,
): Promise<Halt> {
  const threads = new Threads();
  let halt: Halt | undefined;
  const stop = (reason?: Halt): void => {
    if (halt !== 'interrupted') halt = reason;
    run.stop();
  };
  const checkTime = (): unknown => performance.now() - shell.startedAt >= 1000 * timeLimit && stop('time-limit');
  const run = new SurveyRun(table, {
    workers,
    openWorker: () => (workers === 1 ? inThisThread(new SurveyWorker()) : threads.open<SurveyWorker>('survey')),
    memoryMib: MEMORY_MIB,
    breathe: () => setImmediate(),
    afterTurn: (decided) => print(decided).then(() => void checkTime()),
  });
  const writer = new SurveyWriter(table);
  const save = async (): Promise<void> => {
    if (!checkpoint) return;
    run.note();
    const { records, isWhole } = writer.take();
    const framed = records.map(frameRecord);
    await (isWhole
      ? checkpoint.rewrite(() => [startRecordFile(surveyHeader(table.survey)), ...framed])
      : checkpoint.append(framed));
  };
  onAbort(shell.stopSignal(), () => stop('interrupted'));
  await save();
  checkTime();
  const timers = [
    // A save that fails stops the run, and fails again below.
    setInterval(() => save().catch(() => stop()), SAVE_MS),
    setInterval(checkTime, TICK_MS),
    setInterval(() => shell.progress?.show(table.describe()), 5 * TICK_MS),
  ];
  try {
    const end = await run.run();
    return { finished: 'seconds' as const, stopped: halt!, found: 'found' as const, memory: 'memory' as const }[end];
  } finally {
    timers.forEach(clearInterval);
    await Promise.all([threads.close(), save()]);
  }
}

/** A table has no room for causes, so one is told. */
function firstRefusal(table: Table): string[] {
  const entry = table.tried.find((each) => table.at(each).result === 'invalid');
  return entry === undefined
    ? []
    : [`${describeEntry(table.survey.axes, entry)} is invalid: ${table.at(entry).message}`];
}
