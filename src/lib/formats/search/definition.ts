/** The search definition as JSON. */
import * as v from 'valibot';
import {
  BLANK,
  blankDefinition,
  cellIndex,
  isLoose,
  type CellPlace,
  type Count,
  type Definition,
  type Size,
} from '../../engine/definition';
import { needsVersion2 } from '../../engine/features';
import { ignoredOptions } from '../../engine/options';
import type { Aim } from '../../engine/goal';
import { checkDefinition, MAX_BACKGROUND_SIDE } from '../../engine/validity';
import { InputError, within } from '../../life/errors';
import { toRows, type Pattern } from '../../life/pattern';
import { hasB0, parseAnyRule } from '../../life/rule';
import { counted, excerpt } from '../../life/wording';
import { aimOptions, parseAim } from './aim';
import { DEFINITION_FORMAT, FORMAT, NEW_KEYS, type DefinitionDocument, type ParsedDocument } from './definition-schema';

export { DEFINITION_FORMAT, type DefinitionDocument };

/** The character of each kind of cell. */
export const KIND_CHARACTERS = '.o?xfu01';
/** The character of each period, and first that of the full one. */
export const PERIOD_CHARACTERS = '.123456789abcdefghijklmnopqrstuvwxyz';

const LEGENDS: Record<string, string> = {
  [KIND_CHARACTERS]: '? o . f x u 0 1',
  [PERIOD_CHARACTERS]: '. 1-9 a-z',
  '.o': 'o .',
};

/** A definition, and what the user should be told about how it was read. */
export interface ReadDefinition {
  definition: Definition;
  notices: string[];
  /** What it was shared to find, if it says. */
  aim?: Aim;
}

export function fromDocument(document: unknown): ReadDefinition {
  const isVersion1 = v.is(v.object({ version: v.literal(1) }), document);
  if (isVersion1) checkKeysOfVersion1(document);
  const parsed = FORMAT.read(document);
  const { motion, parentsOnly, symmetry, subperiods, limits } = parsed;
  const { find, ...others } = parsed.options;
  const aim = parseAim(find);
  const options = aim ? others : parsed.options;
  const settings = { ...readRule(parsed.rule), motion, parentsOnly, symmetry, subperiods, limits, options };
  const definition: Definition = { ...blankDefinition(parsed), ...settings, ...readAdditions(parsed) };
  readCells(definition, parsed.cells);
  if (isVersion1 && hasB0(definition.rule)) throw needsNewVersion(`rule ${definition.rule.name}, with B0,`);
  if (isVersion1 && definition.cells.some(isLoose)) throw needsNewVersion('cells: a loose cell (u, 0 or 1)');
  checkDefinition(definition);
  if (!isVersion1 && !needsVersion2(definition)) definition.saysVersion2 = true;
  const notices = ignoredOptions(options).map(
    (key) => `the option "${excerpt(key)}" is ignored: it, or its value, is unknown`,
  );
  return { definition, notices, ...(aim && { aim }) };
}

function checkKeysOfVersion1(document: object): void {
  const key = NEW_KEYS.find((each) => each in document);
  if (key) throw needsNewVersion(`the key "${key}"`);
  if (v.is(v.object({ rule: v.object({ min: v.string() }) }), document)) throw needsNewVersion('rule: a range');
}

function needsNewVersion(what: string): InputError {
  return new InputError(`${what} needs "version": 2, and this document has version 1`);
}

function readRule(rule: ParsedDocument['rule']): Pick<Definition, 'rule' | 'range'> {
  if (typeof rule === 'string') return { rule: parseAnyRule(rule) };
  const [min, max] = (['min', 'max'] as const).map((key) => within(`rule.${key}`, () => parseAnyRule(rule[key])));
  return { rule: min, range: { max, totalistic: rule.totalistic } };
}

function readAdditions(parsed: ParsedDocument): Partial<Definition> {
  const { periods, ties = [], counts = [], tiling = {}, background } = parsed;
  const places = (cells: number[][] = []): CellPlace[] => cells.map(([x, y, generation]) => ({ x, y, generation }));
  return {
    ...(periods && { periods: readRows('periods', periods, parsed, PERIOD_CHARACTERS) }),
    ties: ties.map(({ same, opposite }) => ({ same: places(same), opposite: places(opposite) })),
    counts: counts.map(({ in: boxes, ...rest }) => ({
      ...rest,
      ...(boxes && { in: boxes.map(([x, y, width, height]) => ({ x, y, width, height })) }),
    })),
    tiling,
    ...(background && { background: readBackground(background) }),
  };
}

function readBackground(rows: string[]): Pattern {
  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  if (size.width === 0 || Math.max(size.width, size.height) > MAX_BACKGROUND_SIDE) {
    throw new InputError(
      `background is ${size.width} by ${size.height}; each side must be from 1 to the limit of ${MAX_BACKGROUND_SIDE}`,
    );
  }
  return { x: 0, y: 0, ...size, cells: readRows('background', rows, size, '.o') };
}

function readCells(definition: Definition, listed: Record<string, unknown>): void {
  const { generations } = definition;
  for (const key of Object.keys(listed)) {
    if (key === '*' || (/^(0|[1-9]\d*)$/.test(key) && Number(key) < generations)) continue;
    throw new InputError(`cells lists "${excerpt(key)}", but the generations are 0 to ${generations - 1}, and "*"`);
  }
  const planes = new Map(
    Object.entries(listed).map(([key, rows]) => [
      key,
      readRows(`cells of generation "${key}"`, rows, definition, KIND_CHARACTERS),
    ]),
  );
  for (let generation = 0; generation < generations; generation++) {
    const plane = planes.get(String(generation)) ?? planes.get('*');
    if (plane) definition.cells.set(plane, cellIndex(definition, 0, 0, generation));
  }
}

/** Each character becomes its place in `characters`. */
function readRows(
  name: string,
  rows: unknown,
  { width, height }: Omit<Size, 'generations'>,
  characters: string,
): Uint8Array {
  if (!v.is(v.array(v.string()), rows)) throw new InputError(`${name} must be a list of strings, one for each row`);
  if (rows.length !== height) throw new InputError(`${name}: ${counted(rows.length, 'row')}, but height is ${height}`);
  const plane = new Uint8Array(width * height);
  const strays = new RegExp(`[^${characters}]`, 'u');
  rows.forEach((row, y) => {
    const stray = strays.exec(row);
    if (stray) throw new InputError(`${name}, row ${y}: "${stray[0]}" is not one of ${LEGENDS[characters]}`);
    if (row.length !== width) {
      throw new InputError(`${name}, row ${y}: ${counted(row.length, 'character')}, but width is ${width}`);
    }
    for (let x = 0; x < width; x++) plane[y * width + x] = characters.indexOf(row[x]);
  });
  return plane;
}

/** The document of a definition, with every setting spelled out but blank generations and empty objects left out. */
export function toDocument(definition: Definition, aim?: Aim): DefinitionDocument {
  const { rule, range, width, height, generations, motion, parentsOnly, symmetry, subperiods } = definition;
  const limits = Object.entries(definition.limits).filter(([, value]) => value !== undefined);
  const optional = {
    limits: Object.fromEntries(limits.sort(([a], [b]) => (a < b ? -1 : 1))),
    cells: writeCells(definition),
    ...writeAdditions(definition),
    options: { ...definition.options, ...(aim && aimOptions(aim)) },
  };
  return {
    format: DEFINITION_FORMAT,
    version: needsVersion2(definition) ? 2 : 1,
    rule: range ? { min: rule.name, max: range.max.name, totalistic: range.totalistic } : rule.name,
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

function writeAdditions({ width, periods, ties, counts, tiling, background }: Definition): Record<string, object> {
  const triples = (places: CellPlace[]): number[][] => places.map(({ x, y, generation }) => [x, y, generation]);
  const seams = (['x', 'y'] as const).flatMap((axis) => {
    const seam = tiling[axis];
    return seam ? [[axis, { shift: seam.shift, delay: seam.delay }]] : [];
  });
  return {
    periods: periods?.some((period) => period > 0) ? writeRows(periods, width, PERIOD_CHARACTERS) : [],
    ties: ties.map(({ same, opposite }) => ({
      same: triples(same),
      ...(opposite.length > 0 && { opposite: triples(opposite) }),
    })),
    counts: counts.map(writeCount),
    tiling: Object.fromEntries(seams),
    background: background ? toRows(background) : [],
  };
}

function writeCount({ of, in: boxes, generations, min, max }: Count): object {
  const entries = { of, in: boxes?.map(({ x, y, width, height }) => [x, y, width, height]), generations, min, max };
  return Object.fromEntries(Object.entries(entries).filter(([, value]) => value !== undefined));
}

function writeRows(values: Uint8Array, width: number, characters: string): string[] {
  return Array.from({ length: values.length / width }, (_, y) =>
    Array.from(values.subarray(y * width, (y + 1) * width), (value) => characters[value]).join(''),
  );
}

function writeCells(definition: Definition): Record<string, string[]> {
  const { width, height, generations, cells } = definition;
  const planes = Array.from({ length: generations }, (_, generation) =>
    writeRows(cells.subarray(generation * width * height, (generation + 1) * width * height), width, KIND_CHARACTERS),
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
