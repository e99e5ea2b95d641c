/**
 * A search with its progress, version 1, in a record file (formats/common/records.ts).
 *
 *   header     JSON: the definition, the goal and, for one file of a split, the part
 *   solutions  the byte 1, then whole packed results (engine/results/packing.ts)
 *   progress   the byte 2, then JSON: the state (engine/search.ts)
 *
 * A progress record commits the solutions before it and replaces any earlier progress. Solutions after the last one were
 * cut off in the middle of a save; their units still owe them, so they are dropped.
 */
import * as v from 'valibot';
import { cellCount, type Definition } from '../../engine/definition';
import { Packing } from '../../engine/results/packing';
import type { Plan } from '../../engine/planning/plans';
import { suitsDefinition } from '../../engine/symmetry/reduction';
import { GOALS, keepsSolutions, type Owed, type Search, type SearchState } from '../../engine/search';
import { TRANSFORMS } from '../../life/transform';
import { fromDocument, KIND_CHARACTERS, toDocument } from './definition';
import { checkFormat, checkSchema, parseJson, COUNT } from '../common/json';
import { damaged, readHeader, readRecords, type Bytes } from '../common/records';
import { decodeText, encodeText } from '../common/text';

const SAVE_FORMAT = 'lifesmith-search-save';
const VERSION = 1;
const SOLUTIONS = 1;
const PROGRESS = 2;

const point = (reach: number): v.GenericSchema<[number, number]> => {
  const coordinate = v.pipe(v.number(), v.integer(), v.minValue(-reach), v.maxValue(reach));
  return v.strictTuple([coordinate, coordinate]);
};
const states = v.optional(v.pipe(v.string(), v.regex(/^[.o?]*$/)));

const HEADER = v.strictObject({
  format: v.literal(SAVE_FORMAT),
  version: v.literal(VERSION),
  definition: v.unknown(),
  goal: v.picklist(GOALS),
  part: v.optional(v.strictObject({ split: v.string(), unit: COUNT, units: COUNT })),
});

const OWED = v.strictObject({
  reduction: v.strictObject({
    front: v.nullable(v.union([point(1), v.literal('time')])),
    mirror: v.nullable(v.picklist(TRANSFORMS)),
    phases: v.boolean(),
    sweep: v.strictObject({ along: point(2), middleOut: v.boolean() }),
  }),
  units: v.array(v.array(COUNT)),
});

const STATE = v.strictObject({
  ...OWED.entries,
  earlier: v.array(OWED),
  solutions: COUNT,
  skipped: v.boolean(),
  seconds: v.pipe(v.number(), v.minValue(0)),
  smallest: v.optional(COUNT),
  combination: states,
  furthest: states,
  // It is used only if it equals a plan that this release would make.
  plan: v.optional(v.unknown()),
});

export interface Save {
  search: Search;
  /** What the user should be told about the definition. */
  notices: string[];
  state: SearchState;
  /** The committed results, one record's worth in memory at a time. */
  solutions(): AsyncGenerator<Bytes>;
}

export function saveHeader({ definition, goal, part }: Search): v.InferOutput<typeof HEADER> {
  return { format: SAVE_FORMAT, version: VERSION, definition: toDocument(definition), goal, part };
}

export function parseSaveHeader(header: unknown): Pick<Save, 'search' | 'notices'> {
  checkFormat(header, SAVE_FORMAT, VERSION);
  const { goal, part, ...parsed } = checkSchema(HEADER, header);
  const { definition, notices } = fromDocument(parsed.definition);
  return { search: { definition, goal, part }, notices };
}

/** The payload of one record, from any number of deliveries. */
export function solutionsRecord(deliveries: readonly Uint8Array[]): Bytes {
  return tagged(SOLUTIONS, deliveries);
}

/** The packed results in a payload, or undefined if it is a record of another kind. */
export function solutionsIn(payload: Bytes): Bytes | undefined {
  return payload[0] === SOLUTIONS ? payload.subarray(1) : undefined;
}

export function progressRecord(state: SearchState): Bytes {
  const plain = (_: string, value: unknown): unknown => {
    if (value instanceof Int32Array) return [...value];
    return value instanceof Uint8Array ? Array.from(value, (each) => KIND_CHARACTERS[each]).join('') : value;
  };
  return tagged(PROGRESS, [encodeText(JSON.stringify(state, plain))]);
}

export function parseProgress({ definition, goal }: Search, payload: Uint8Array): SearchState {
  if (payload[0] !== PROGRESS) throw damaged('it holds a record of an unknown kind');
  const parsed = checkSchema(STATE, parseJson(decodeText(payload.subarray(1))));
  const { front, phases } = parsed.reduction;
  if (goal === 'minimise' && (phases || front === 'time')) throw damaged('its reduction does not suit its goal');
  return {
    ...parsed,
    ...readOwed(definition, parsed),
    earlier: parsed.earlier.map((owed) => readOwed(definition, owed)),
    combination: readStates(definition, parsed.combination),
    furthest: readStates(definition, parsed.furthest),
    plan: parsed.plan as Plan | undefined,
  };
}

/** Checks the whole file before it gives anything. */
export async function readSave(file: Blob): Promise<Save> {
  const { header, end: start } = await readHeader(file);
  const { search, notices } = parseSaveHeader(header);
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
  return { search, notices, state, solutions };
}

function readOwed(definition: Definition, { reduction, units }: v.InferOutput<typeof OWED>): Owed {
  if (!suitsDefinition(reduction, definition)) throw damaged('its reduction does not suit its definition');
  if (units.some((unit) => unit.some((step) => step >= 4 * cellCount(definition)))) {
    throw damaged('a unit names a cell outside the field');
  }
  return { reduction, units: units.map((unit) => Int32Array.from(unit)) };
}

function readStates(definition: Definition, text: string | undefined): Uint8Array | undefined {
  if (text === undefined) return undefined;
  if (text.length !== cellCount(definition)) throw damaged('a picture in it does not fit the field');
  return Uint8Array.from(text, (character) => KIND_CHARACTERS.indexOf(character));
}

function tagged(kind: number, parts: readonly Uint8Array[]): Bytes {
  const payload = new Uint8Array(parts.reduce((length, part) => length + part.length, 1));
  payload[0] = kind;
  let at = 1;
  for (const part of parts) {
    payload.set(part, at);
    at += part.length;
  }
  return payload;
}
