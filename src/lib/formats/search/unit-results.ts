/**
 * Reads what `search UNIT --json` printed. A run is its result lines and then a summary, which carries the header of
 * the unit's file. One file may hold several runs. Lines that are not ours, such as a scheduler's, are passed over: a
 * run counts only if it has as many results as its summary says, and if they and the summary still give its digest.
 * A summary without a digest is taken on its count.
 */
import * as v from 'valibot';
import { Packing } from '../../engine/results/packing';
import { Recheck } from '../../engine/results/recheck';
import { distinctionIn, keepsSolutions } from '../../engine/goal';
import type { Part, Search, SearchState } from '../../engine/search';
import { InputError, onLine } from '../../life/errors';
import { counted } from '../../life/wording';
import { readBytes } from '../common/bytes';
import { checkSchema, COUNT } from '../common/json';
import { isRecordFile, SIGNATURE_BYTES } from '../common/records';
import { FILE_START, linesOf, type Mark } from '../common/text-lines';
import type { FoundLine, ResultLine } from '../lines';
import { Digest } from './digest';
import { packObjectLine } from './object-listing';
import { blankLine, hasBareLines, packLine } from './results';
import { parseSaveHeader } from './save';
import { Stencil } from './stencil';
import { readUnitSave } from './unit-saves';

const START = '{"type"';

const SUMMARY = v.object({
  status: v.picklist(['exhausted', 'stopped']),
  reason: v.optional(v.string()),
  solutions: COUNT,
  leftOut: v.optional(COUNT),
  seconds: v.pipe(v.number(), v.minValue(0)),
  split: v.optional(v.string()),
  unit: v.optional(v.number()),
  units: v.optional(v.number()),
  search: v.optional(v.unknown()),
  digest: v.optional(v.unknown()),
});

type Summary = v.InferOutput<typeof SUMMARY>;

export interface UnitRun extends Pick<Summary, 'status' | 'reason' | 'solutions' | 'leftOut' | 'seconds'> {
  search: Search & { part: Part };
  /** What it left undone, if that is known. */
  rest?: SearchState;
  /** Reads the results again, some at a time, checks each by simulation, and packs it. */
  results(): AsyncGenerator<Uint8Array[]>;
}

/** The lines between two line numbers, and where to start reading for them. A file may hold thousands of runs. */
interface Stretch {
  from: Mark;
  after: number;
  before: number;
}

/** `faults` describes each run that is not whole. A save of a unit is one run. */
export async function readUnitRuns(file: Blob): Promise<{ runs: UnitRun[]; faults: string[] }> {
  if (isRecordFile(await readBytes(file, 0, SIGNATURE_BYTES))) return { runs: [await readUnitSave(file)], faults: [] };
  const runs: UnitRun[] = [];
  const faults: string[] = [];
  let [from, start, results, digest] = [FILE_START, 0, 0, new Digest()];
  const take = (value: { type: unknown }, number: number, mark: Mark): void => {
    if (value.type !== 'summary') {
      results++;
      if (isTextual(value)) digest.add(value);
      return;
    }
    const summary = onLine(number, () => checkSchema(SUMMARY, value));
    const run = onLine(number, () => runOf(file, summary, { from, after: start, before: number }));
    const fault = faultOfRun(summary, keepsSolutions(run.search.goal), results, digest);
    if (fault) faults.push(`line ${number}: ${fault}`);
    else runs.push(run);
    [from, start, results, digest] = [mark, number, 0, new Digest()];
  };
  for await (const { mark, texts } of linesOf(file)) {
    texts.map(ownLine).forEach((value, at) => value && take(value, mark.number + at, mark));
  }
  if (start === 0 && results === 0) await checkIsStart(file);
  if (start === 0 || results > 0) faults.push('it is cut short before its summary');
  return { runs, faults };
}

function faultOfRun(summary: Summary, isListed: boolean, results: number, digest: Digest): string | undefined {
  const expected = isListed ? summary.solutions : 0;
  if (results !== expected) return `the summary counts ${counted(expected, 'result')}, but ${results} came before it`;
  if (summary.digest === undefined || summary.digest === digest.of(summary)) return undefined;
  return 'the digest is wrong, as the results or the summary have been changed';
}

/** Whether it has rows to digest. What they hold is checked when they are packed. */
function isTextual(value: unknown): value is ResultLine | FoundLine {
  const { type, rows, generations } = value as Record<string, unknown>;
  const isRows = (each: unknown): boolean => Array.isArray(each) && each.every((row) => typeof row === 'string');
  return type !== 'partial' ? isRows(rows) : Array.isArray(generations) && generations.every(isRows);
}

/** A run that was killed may have printed nothing, or part of a line. */
async function checkIsStart(file: Blob): Promise<void> {
  const text = (await file.slice(0, 100).text()).trim();
  if (START.startsWith(text) || text.startsWith(START)) return;
  throw new InputError('this is not the output of `search --json` on a unit, nor the save of one');
}

function runOf(file: Blob, given: Summary, stretch: Stretch): UnitRun {
  const { search: header, split, unit, units, ...summary } = given;
  const search = header === undefined ? undefined : parseSaveHeader(header).search;
  if (!search?.part) throw new InputError('this is the result of a whole search, not of a unit of a split');
  const { part } = search;
  if (split !== part.split || unit !== part.unit || units !== part.units || unit < 1 || unit > units) {
    throw new InputError('the summary contradicts itself about its split or its unit');
  }
  return { ...summary, search: { ...search, part }, results: () => resultsIn(file, stretch, search) };
}

/** There may be millions. Those that stand as they were printed are read and checked in batches, and any other by itself. */
async function* resultsIn(file: Blob, stretch: Stretch, { definition, goal }: Search): AsyncGenerator<Uint8Array[]> {
  const packing = new Packing(definition);
  const recheck = new Recheck(packing);
  const pack = distinctionIn(goal) ? packObjectLine : packLine;
  const stencil =
    pack === packLine && hasBareLines(packing) ? new Stencil(JSON.stringify(blankLine(packing))) : undefined;
  const alone = (text: string, number: number): Uint8Array | undefined => {
    const value = ownLine(text);
    return value && onLine(number, () => pack(packing, value));
  };
  for await (const { first, texts } of linesIn(file, stretch)) {
    const read = texts.map((text) => stencil?.read(text));
    const results = recheck.passes(read).map((passes, at) => (passes ? read[at] : alone(texts[at], first + at)));
    yield results.filter((packed) => packed !== undefined);
  }
}

async function* linesIn(
  file: Blob,
  { from, after, before }: Stretch,
): AsyncGenerator<{ first: number; texts: string[] }> {
  if (before === after + 1) return;
  for await (const { mark, texts } of linesOf(file, from)) {
    const first = Math.max(after + 1, mark.number);
    yield { first, texts: texts.slice(first - mark.number, before - mark.number) };
    if (mark.number + texts.length >= before) return;
  }
}

function ownLine(line: string): { type: unknown } | undefined {
  try {
    const value = JSON.parse(line.trim());
    return ['solution', 'partial', 'object', 'summary'].includes(value?.type) ? value : undefined;
  } catch {
    return undefined;
  }
}
