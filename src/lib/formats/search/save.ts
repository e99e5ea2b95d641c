/**
 * A search with its progress, in a record file (formats/common/records.ts).
 *
 *   header     JSON: the definition, the goal and, for one file of a split, the part
 *   solutions  the byte 1, then whole packed results (engine/results/packing.ts)
 *   progress   the byte 2, then JSON: the work that is left (progress.ts)
 *
 * A progress record commits the solutions before it and replaces any earlier progress. Solutions after the last one were
 * cut off in the middle of a save; their units still owe them, so they are dropped.
 */
import * as v from 'valibot';
import { Packing } from '../../engine/results/packing';
import { keepsSolutions, type Aim } from '../../engine/goal';
import type { Search, SearchState } from '../../engine/search';
import { joinBytes } from '../common/bytes';
import { COUNT, parseJson } from '../common/json';
import { damaged, frameRecord, readHeader, readRecords, startRecordFile, type Bytes } from '../common/records';
import { decodeText, encodeText } from '../common/text';
import { stamped, StoredFormat } from '../common/versions';
import { fromDocument, toDocument } from './definition';
import { fromProgressDocument, toProgressDocument } from './progress';

const SOLUTIONS = 1;
const PROGRESS = 2;

const V1 = v.strictObject({
  ...stamped('lifesmith-search-save', 1),
  definition: v.unknown(),
  goal: v.picklist(['list', 'count', 'minimise', 'combine']),
  part: v.optional(v.strictObject({ split: v.string(), unit: COUNT, units: COUNT })),
});
/** It only adds goals, and a header with one of version 1 is written as that. */
const V2 = v.strictObject({
  ...V1.entries,
  ...stamped('lifesmith-search-save', 2),
  goal: v.picklist([...V1.entries.goal.options, 'minimise-rotor', 'minimise-box']),
});
/** And so does this. */
const V3 = v.strictObject({
  ...V2.entries,
  ...stamped('lifesmith-search-save', 3),
  goal: v.picklist([...V2.entries.goal.options, 'objects', 'rotors']),
});
const HEADER = StoredFormat.first(V1)
  .next(V2, (old) => ({ ...old, version: 2 as const }))
  .next(V3, (old) => ({ ...old, version: 3 as const }));

type Header = Omit<v.InferOutput<typeof V3>, 'version'> & { version: number };

export interface Save {
  search: Search;
  /** What the user should be told about the definition. */
  notices: string[];
  /** The search's goal, and the batches in which the page listed its solutions. */
  aim: Aim;
  state: SearchState;
  /** Where the last progress ends. A writer cuts the file here before it appends. */
  end: number;
  /** The committed results, one record's worth in memory at a time. */
  solutions(): AsyncGenerator<Bytes>;
}

export function saveHeader({ definition, goal, part }: Search, batch?: number): Header {
  const aim = goal === 'list' ? { goal, batch } : undefined;
  const version = 1 + [V1, V2, V3].findIndex(({ entries }) => v.is(entries.goal, goal));
  return { ...HEADER.stamp, version, definition: toDocument(definition, aim), goal, part };
}

export function parseSaveHeader(header: unknown): Pick<Save, 'search' | 'notices' | 'aim'> {
  const { goal, part, ...parsed } = HEADER.read(header);
  const { definition, notices, aim } = fromDocument(parsed.definition);
  return { search: { definition, goal, part }, notices, aim: aim?.goal === goal ? aim : { goal } };
}

/** The payload of one record, from any number of deliveries. */
export function solutionsRecord(deliveries: readonly Uint8Array[]): Bytes {
  return tagged(SOLUTIONS, deliveries);
}

/** The packed results in a payload, or undefined if it is a record of another kind. */
export function solutionsIn(payload: Bytes): Bytes | undefined {
  return payload[0] === SOLUTIONS ? payload.subarray(1) : undefined;
}

/** With the search, it holds the state's dead ends too. */
export function progressRecord(state: SearchState, search?: Search): Bytes {
  return tagged(PROGRESS, [encodeText(JSON.stringify(toProgressDocument(state, search)))]);
}

export function parseProgress(search: Search, payload: Uint8Array): SearchState {
  if (payload[0] !== PROGRESS) throw damaged('it holds a record of an unknown kind');
  return fromProgressDocument(search, parseJson(decodeText(payload.subarray(1))));
}

/** A whole save, a record at a time. `state` is read only after the last of the solutions. */
export async function* savePieces(
  header: ReturnType<typeof saveHeader>,
  solutions: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  state: SearchState,
): AsyncGenerator<Bytes> {
  yield startRecordFile(header);
  for await (const packed of solutions) yield frameRecord(solutionsRecord([packed]));
  yield frameRecord(progressRecord(state, state.deadEnds && parseSaveHeader(header).search));
}

/** Checks the whole file before it gives anything. */
export async function readSave(file: Blob): Promise<Save> {
  const { header, end: start } = await readHeader(file);
  const { search, notices, aim } = parseSaveHeader(header);
  const packing = new Packing(search.definition);
  let results = 0;
  let last: { payload: Bytes; end: number; results: number } | undefined;
  for await (const { payload, end } of readRecords(file, start)) {
    const packed = solutionsIn(payload);
    if (packed && packed.length % packing.size !== 0) throw damaged('a record holds part of a solution');
    if (!packed && payload[0] !== PROGRESS) throw damaged('it holds a record of an unknown kind');
    if (packed) results += packing.count(packed);
    else last = { payload, end, results };
  }
  if (!last) throw damaged('it is cut short before its progress');
  const state = parseProgress(search, last.payload);
  if (last.results !== (keepsSolutions(search.goal) ? state.solutions : 0)) {
    throw damaged(`it counts ${state.solutions} solutions but holds ${last.results}`);
  }
  const committed = file.slice(0, last.end);
  async function* solutions(): AsyncGenerator<Bytes> {
    for await (const { payload } of readRecords(committed, start))
      if (payload[0] === SOLUTIONS) yield payload.subarray(1);
  }
  return { search, notices, aim, state, end: last.end, solutions };
}

function tagged(kind: number, parts: readonly Uint8Array[]): Bytes {
  return joinBytes([Uint8Array.of(kind), ...parts]);
}
