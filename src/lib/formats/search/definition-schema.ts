/** The stored shapes of a search definition. Version 2 only adds keys, and a search that needs none is written as version 1. */
import * as v from 'valibot';
import { SYMMETRIES, TRANSFORMS } from '../../life/transform';
import { COUNT, WHOLE } from '../common/json';
import { stamped, StoredFormat } from '../common/versions';

export const DEFINITION_FORMAT = 'lifesmith-search';

const limit = v.optional(COUNT);

/** Valibot takes a list for an object with no keys, and leaves out keys such as `constructor`. */
const dictionary = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
);

const V1 = v.strictObject({
  ...stamped(DEFINITION_FORMAT, 1),
  rule: v.optional(v.string(), 'B3/S23'),
  width: WHOLE,
  height: WHOLE,
  generations: WHOLE,
  motion: v.optional(
    v.pipe(
      dictionary,
      v.strictObject({
        dx: v.optional(WHOLE, 0),
        dy: v.optional(WHOLE, 0),
        transform: v.optional(v.picklist(TRANSFORMS), 'Id'),
      }),
    ),
    {},
  ),
  parentsOnly: v.optional(v.boolean(), false),
  symmetry: v.optional(v.picklist(SYMMETRIES), 'C1'),
  subperiods: v.optional(v.boolean(), false),
  limits: v.optional(
    v.pipe(
      dictionary,
      v.strictObject({
        onInColumn: limit,
        onInRow: limit,
        maxCells: limit,
        maxCellsPerColumn: limit,
        maxColumnWidth: limit,
        nearColumns: limit,
      }),
    ),
    {},
  ),
  cells: v.optional(dictionary, {}),
  options: v.optional(dictionary, {}),
});

const record = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> =>
  v.pipe(dictionary, v.strictObject(entries));
const numbers = (length: number, shape: string): v.GenericSchema<number[]> =>
  v.pipe(
    v.array(WHOLE),
    v.check((list) => list.length === length, `it must be ${shape}`),
  );
const PLACES = v.array(numbers(3, 'a cell, as [x, y, generation]'));
const SEAM = v.optional(record({ shift: v.optional(WHOLE, 0), delay: v.optional(WHOLE, 0) }));
const RANGE = record({ min: v.string(), max: v.string(), totalistic: v.optional(v.boolean(), false) });

const V2 = v.strictObject({
  ...V1.entries,
  ...stamped(DEFINITION_FORMAT, 2),
  rule: v.optional(
    v.lazy((rule) => (typeof rule === 'object' ? RANGE : v.string())),
    'B3/S23',
  ),
  periods: v.optional(v.array(v.string())),
  ties: v.optional(v.array(record({ same: PLACES, opposite: v.optional(PLACES) }))),
  counts: v.optional(
    v.array(
      record({
        of: v.picklist(['on', 'changes', 'fullPeriod', 'everOn']),
        in: v.optional(v.array(numbers(4, 'a rectangle, as [x, y, width, height]'))),
        generations: v.optional(v.array(WHOLE)),
        min: limit,
        max: limit,
      }),
    ),
  ),
  tiling: v.optional(record({ x: SEAM, y: SEAM })),
  background: v.optional(v.array(v.string())),
});

export const FORMAT = StoredFormat.first(V1).next(V2, (old) => ({ ...old, version: 2 as const }));

/** The keys that version 1 lacks. */
export const NEW_KEYS = Object.keys(V2.entries).filter((key) => !(key in V1.entries));

export type DefinitionDocument = Omit<v.InferInput<typeof V2>, 'version'> & { version: 1 | 2 };
export type ParsedDocument = v.InferOutput<typeof V2>;
