/**
 * How far a search has come, as it is stored: the JSON of a progress record (save.ts). The stored type is written out
 * here and shares no type with `SearchState`, so that a change to the type in memory cannot change what old saves mean.
 * Progress is stored as the lowest version that can hold it. Version 1 has no `format` and `version` keys.
 */
import * as v from 'valibot';
import { objectiveOf } from '../../engine/goal';
import { Packing } from '../../engine/results/packing';
import { cellCount, type Definition } from '../../engine/definition';
import type { Plan } from '../../engine/engine';
import type { Owed, Search, SearchState } from '../../engine/search';
import { suitsDefinition } from '../../engine/symmetry/admission';
import { COUNT } from '../common/json';
import { damaged } from '../common/records';
import { stamped, StoredFormat } from '../common/versions';
import { readDeadEnds, writeDeadEnds } from './dead-ends';

const CELL_STATES = '.o?';

const point = (reach: number): v.GenericSchema<[number, number]> => {
  const coordinate = v.pipe(v.number(), v.integer(), v.minValue(-reach), v.maxValue(reach));
  return v.strictTuple([coordinate, coordinate]);
};
const picture = v.optional(v.pipe(v.string(), v.regex(/^[.o?]*$/)));

const TRANSFORM = v.picklist(['Id', 'R90', 'R180', 'R270', 'F|', 'F-', 'F\\', 'F/']);

const OWED_V1 = v.strictObject({
  reduction: v.strictObject({
    front: v.nullable(v.union([point(1), v.literal('time')])),
    mirror: v.nullable(TRANSFORM),
    phases: v.boolean(),
    sweep: v.strictObject({ along: point(2), middleOut: v.boolean() }),
  }),
  units: v.array(v.array(COUNT)),
});

const V1 = v.strictObject({
  ...stamped('lifesmith-search-progress', 1),
  ...OWED_V1.entries,
  earlier: v.array(OWED_V1),
  solutions: COUNT,
  skipped: v.boolean(),
  seconds: v.pipe(v.number(), v.minValue(0)),
  smallest: v.optional(COUNT),
  combination: picture,
  furthest: picture,
  // It is used only if it equals a plan that this release would make.
  plan: v.optional(v.unknown()),
});

const V2 = v.strictObject({
  ...V1.entries,
  ...stamped('lifesmith-search-progress', 2),
  scouted: v.optional(v.array(v.array(COUNT))),
  chosen: v.optional(v.boolean()),
});

const OWED_V3 = v.strictObject({
  ...OWED_V1.entries,
  reduction: v.strictObject({ ...OWED_V1.entries.reduction.entries, peeling: v.optional(v.array(TRANSFORM)) }),
});

const V3 = v.strictObject({
  ...V2.entries,
  ...stamped('lifesmith-search-progress', 3),
  ...OWED_V3.entries,
  earlier: v.array(OWED_V3),
  // Read by dead-ends.ts, which drops what it cannot use.
  deadEnds: v.optional(v.unknown()),
});

const FORMAT = StoredFormat.first(V1)
  .next(V2, (old) => ({ ...old, version: 2 as const }))
  .next(V3, (old) => ({ ...old, version: 3 as const }));
const UNSTAMPED = { format: FORMAT.stamp.format, version: 1 };

type StoredOwed = v.InferOutput<typeof OWED_V3>;
type StoredProgress = Omit<v.InferOutput<typeof V3>, 'format' | 'version'> & { format?: string; version?: number };

/** Its dead ends go with it only if the search is given. */
export function toProgressDocument(state: SearchState, search?: Search): StoredProgress {
  const { solutions, skipped, seconds, smallest, plan, scouted, chosen } = state;
  const [combination, furthest] = [state.combination, state.furthest].map(writePicture);
  const earlier = state.earlier.map(writeOwed);
  const first = { ...writeOwed(state), earlier, solutions, skipped, seconds, smallest, combination, furthest, plan };
  const deadEnds = search && writeDeadEnds(search, state);
  const isThird = deadEnds || [state, ...state.earlier].some(({ reduction }) => reduction.peeling);
  if (!isThird && scouted === undefined && chosen === undefined) return first;
  return { ...FORMAT.stamp, version: isThird ? 3 : 2, ...first, scouted, chosen, deadEnds };
}

export function fromProgressDocument(search: Search, document: unknown): SearchState {
  const { definition, goal } = search;
  const stored = FORMAT.read({ ...UNSTAMPED, ...Object(document) });
  const { solutions, skipped, seconds, smallest, reduction, scouted, chosen } = stored;
  const plan = stored.plan as Plan | undefined;
  const { bits } = new Packing(definition);
  if (scouted?.some((cells) => cells.some((cell) => cell >= bits))) {
    throw damaged('a solution in it names a cell outside the field');
  }
  if (objectiveOf(goal) && (reduction.phases || reduction.peeling || reduction.front === 'time')) {
    throw damaged('its reduction does not suit its goal');
  }
  return {
    ...readOwed(definition, stored),
    earlier: stored.earlier.map((owed) => readOwed(definition, owed)),
    solutions,
    skipped,
    seconds,
    smallest,
    combination: readPicture(definition, stored.combination),
    furthest: readPicture(definition, stored.furthest),
    plan,
    deadEnds: readDeadEnds(search, { plan, reduction }, stored.deadEnds),
    scouted,
    chosen,
  };
}

function writeOwed({ reduction: { front, mirror, phases, peeling, sweep }, units }: Owed): StoredOwed {
  const reduction = { front, mirror, phases, sweep: { along: sweep.along, middleOut: sweep.middleOut } };
  return { reduction: peeling ? { ...reduction, peeling } : reduction, units: units.map((unit) => [...unit]) };
}

function readOwed(definition: Definition, { reduction, units }: StoredOwed): Owed {
  if (!suitsDefinition(reduction, definition)) throw damaged('its reduction does not suit its definition');
  const named = cellCount(definition) + (reduction.peeling ? definition.width * definition.height : 0);
  if (units.some((unit) => unit.some((step) => step >= 4 * named))) {
    throw damaged('a unit names a cell outside the field');
  }
  return { reduction, units: units.map((unit) => Int32Array.from(unit)) };
}

function writePicture(cells: Uint8Array | undefined): string | undefined {
  return cells && Array.from(cells, (state) => CELL_STATES[state]).join('');
}

function readPicture(definition: Definition, text: string | undefined): Uint8Array | undefined {
  if (text === undefined) return undefined;
  if (text.length !== cellCount(definition)) throw damaged('a picture in it does not fit the field');
  return Uint8Array.from(text, (character) => CELL_STATES.indexOf(character));
}
