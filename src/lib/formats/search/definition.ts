/** The search definition as JSON, version 1. */
import * as v from 'valibot';
import { BLANK, blankDefinition, cellIndex, checkDefinition, type Definition } from '../../engine/definition';
import { ignoredOptions } from '../../engine/options';
import type { Aim } from '../../engine/goal';
import { InputError } from '../../life/errors';
import { parseRule } from '../../life/rule';
import { SYMMETRIES, TRANSFORMS } from '../../life/transform';
import { counted, excerpt } from '../../life/wording';
import { COUNT, WHOLE } from '../common/json';
import { stamped, StoredFormat } from '../common/versions';
import { aimOptions, parseAim } from './aim';

export const DEFINITION_FORMAT = 'lifesmith-search';

/** The character of each kind of cell. */
export const KIND_CHARACTERS = '.o?xf';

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
const FORMAT = StoredFormat.first(V1);

export type DefinitionDocument = v.InferInput<typeof V1>;

/** A definition, and what the user should be told about how it was read. */
export interface ReadDefinition {
  definition: Definition;
  notices: string[];
  /** What it was shared to find, if it says. */
  aim?: Aim;
}

export function fromDocument(document: unknown): ReadDefinition {
  const parsed = FORMAT.read(document);
  const { motion, parentsOnly, symmetry, subperiods, limits } = parsed;
  const { find, ...others } = parsed.options;
  const aim = parseAim(find);
  const options = aim ? others : parsed.options;
  const rule = parseRule(parsed.rule);
  const definition = { ...blankDefinition(parsed), rule, motion, parentsOnly, symmetry, subperiods, limits, options };
  checkDefinition(definition);
  readCells(definition, parsed.cells);
  const notices = ignoredOptions(options).map(
    (key) => `the option "${excerpt(key)}" is ignored: it, or its value, is unknown`,
  );
  return { definition, notices, ...(aim && { aim }) };
}

function readCells(definition: Definition, listed: Record<string, unknown>): void {
  const { generations } = definition;
  for (const key of Object.keys(listed)) {
    if (key === '*' || (/^(0|[1-9]\d*)$/.test(key) && Number(key) < generations)) continue;
    throw new InputError(`cells lists "${excerpt(key)}", but the generations are 0 to ${generations - 1}, and "*"`);
  }
  const planes = new Map(Object.entries(listed).map(([key, rows]) => [key, readPlane(definition, key, rows)]));
  for (let generation = 0; generation < generations; generation++) {
    const plane = planes.get(String(generation)) ?? planes.get('*');
    if (plane) definition.cells.set(plane, cellIndex(definition, 0, 0, generation));
  }
}

function readPlane({ width, height }: Definition, key: string, rows: unknown): Uint8Array {
  const name = `cells of generation "${key}"`;
  if (!v.is(v.array(v.string()), rows)) throw new InputError(`${name} must be a list of strings, one for each row`);
  if (rows.length !== height) throw new InputError(`${name}: ${counted(rows.length, 'row')}, but height is ${height}`);
  const plane = new Uint8Array(width * height);
  rows.forEach((row, y) => {
    const stray = /[^.o?xf]/u.exec(row);
    if (stray) throw new InputError(`${name}, row ${y}: "${stray[0]}" is not one of ? o . f x`);
    if (row.length !== width) {
      throw new InputError(`${name}, row ${y}: ${counted(row.length, 'character')}, but width is ${width}`);
    }
    for (let x = 0; x < width; x++) plane[y * width + x] = KIND_CHARACTERS.indexOf(row[x]);
  });
  return plane;
}

/** The document of a definition, with every setting spelled out but blank generations and empty objects left out. */
export function toDocument(definition: Definition, aim?: Aim): DefinitionDocument {
  const { rule, width, height, generations, motion, parentsOnly, symmetry, subperiods } = definition;
  const limits = Object.entries(definition.limits).filter(([, value]) => value !== undefined);
  const optional = {
    limits: Object.fromEntries(limits.sort(([a], [b]) => (a < b ? -1 : 1))),
    cells: writeCells(definition),
    options: { ...definition.options, ...(aim && aimOptions(aim)) },
  };
  return {
    ...FORMAT.stamp,
    rule: rule.name,
    width,
    height,
    generations,
    motion: { dx: motion.dx, dy: motion.dy, transform: motion.transform },
    parentsOnly,
    symmetry,
    subperiods,
    ...Object.fromEntries(Object.entries(optional).filter(([, value]) => Object.keys(value).length > 0)),
  };
}

function writeCells(definition: Definition): Record<string, string[]> {
  const { width, height, generations, cells } = definition;
  const planes = Array.from({ length: generations }, (_, generation) =>
    Array.from({ length: height }, (_, y) => {
      const start = cellIndex(definition, 0, y, generation);
      return Array.from(cells.subarray(start, start + width), (kind) => KIND_CHARACTERS[kind]).join('');
    }),
  );
  const drawn = planes
    .map((rows, generation) => [String(generation), rows] as const)
    .filter(([, rows]) => rows.some((row) => row !== KIND_CHARACTERS[BLANK].repeat(width)));
  const allAlike = generations > 1 && drawn.length > 0 && new Set(planes.map(String)).size === 1;
  return allAlike ? { '*': planes[0] } : Object.fromEntries(drawn);
}

export function makeDefinition(definition: Definition, aim?: Aim): string {
  return `${JSON.stringify(toDocument(definition, aim), null, 2)}\n`;
}

/** Whether two definitions ask for the same thing. Options, and settings that `parentsOnly` ignores, do not count. */
export function sameSearch(a: Definition, b: Definition): boolean {
  const meaning = (definition: Definition): string => {
    const { motion, subperiods } = definition.parentsOnly ? blankDefinition(definition) : definition;
    return JSON.stringify(toDocument({ ...definition, motion, subperiods, options: {} }));
  };
  return meaning(a) === meaning(b);
}
