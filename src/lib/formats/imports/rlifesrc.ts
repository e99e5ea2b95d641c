/** rlifesrc configurations in JSON, bare or inside a save of its web version. Its motion is the inverse of ours. */
import * as v from 'valibot';
import { BLANK, blankDefinition, cellIndex, inField, OFF, ON, type Definition } from '../../engine/definition';
import { restrictToBand } from '../../engine/editing/band';
import { InputError } from '../../life/errors';
import { parseRule } from '../../life/rule';
import { inverse, SYMMETRIES, TRANSFORMS, type Symmetry, type Transform } from '../../life/transform';
import { excerpt } from '../../life/wording';
import type { ReadDefinition } from '../search/definition';
import { checkSchema, COUNT, WHOLE } from '../common/json';
import { imported, inexpressible } from './common';

const LONG_TRANSFORMS: Record<string, Transform> = {
  Rotate90: 'R90',
  Rotate180: 'R180',
  Rotate270: 'R270',
  FlipRow: 'F-',
  FlipCol: 'F|',
  FlipDiag: 'F\\',
  FlipAntidiag: 'F/',
};

const LONG_SYMMETRIES: Record<string, Symmetry> = {
  D2Row: 'D2-',
  D2Col: 'D2|',
  D2Diag: 'D2\\',
  D2Antidiag: 'D2/',
  D4Ortho: 'D4+',
  D4Diag: 'D4X',
};

const SCHEMA = v.object({
  width: v.optional(WHOLE, 16),
  height: v.optional(WHOLE, 16),
  period: v.optional(WHOLE, 1),
  rule_string: v.optional(v.string(), 'B3/S23'),
  dx: v.optional(WHOLE, 0),
  dy: v.optional(WHOLE, 0),
  transform: v.optional(v.picklist([...TRANSFORMS, ...Object.keys(LONG_TRANSFORMS)]), 'Id'),
  symmetry: v.optional(v.picklist([...SYMMETRIES, ...Object.keys(LONG_SYMMETRIES)]), 'C1'),
  skip_subperiod: v.optional(v.boolean(), true),
  known_cells: v.nullish(
    v.array(v.object({ coord: v.strictTuple([WHOLE, WHOLE, WHOLE]), state: v.picklist([OFF, ON]) })),
    [],
  ),
  diagonal_width: v.nullish(v.pipe(WHOLE, v.minValue(1))),
  max_cell_count: v.nullish(COUNT),
  skip_subsymmetry: v.optional(v.boolean(), false),
  reduce_max: v.optional(v.boolean(), false),
});
type Config = v.InferOutput<typeof SCHEMA>;

const RETIRED_KEYS = ['non_empty_front', 'skip_level'];
const KEYS = [...Object.keys(SCHEMA.entries), ...RETIRED_KEYS, 'search_order', 'new_state', 'backjump'];
/** A document with one of these is a Lifesmith definition, even if it has lost its `format`. */
const OUR_KEYS = ['format', 'version', 'generations', 'motion', 'parentsOnly', 'subperiods', 'limits', 'cells'];

export function isRlifesrc(document: unknown): boolean {
  const keys = keysOf(configOf(document));
  return keys.some((key) => KEYS.includes(key)) && !keysOf(document).some((key) => OUR_KEYS.includes(key));
}

/** Whether the text is a configuration in one of the other notations that rlifesrc's command line takes. */
export function isRlifesrcYamlOrToml(text: string): boolean {
  return /^(width|height|period|rule_string)[ \t]*[:=]/m.test(text);
}

export function parseRlifesrc(document: unknown): ReadDefinition {
  const given = configOf(document);
  const config = checkSchema(SCHEMA, given);
  const definition = fromConfig(config);
  for (const known of config.known_cells) setKnownCell(definition, known);
  const retired = keysOf(given).filter((key) => RETIRED_KEYS.includes(key));
  const unknown = keysOf(given).filter((key) => !KEYS.includes(key));
  return imported('rlifesrc', definition, [
    'rlifesrc skips some shifted and mirrored copies of a solution, which are listed here',
    definition.limits.maxCells !== undefined &&
      'max_cell_count limits the smallest generation there but generation 0 here, so only some phases are kept',
    config.skip_subsymmetry && 'skip_subsymmetry has no equivalent: solutions with more symmetry are listed too',
    config.reduce_max && 'reduce_max has no equivalent setting; "Find the smallest" (--minimize) does that job',
    ...retired.map((key) => `the retired key ${key} is ignored`),
    ...unknown.slice(0, 10).map((key) => `the unknown key "${excerpt(key)}" is ignored, as rlifesrc ignores it`),
  ]);
}

function keysOf(value: unknown): string[] {
  return typeof value === 'object' && value !== null ? Object.keys(value) : [];
}

function configOf(document: unknown): unknown {
  return keysOf(document).includes('config') ? (document as { config: unknown }).config : document;
}

function fromConfig(config: Config): Definition {
  const { width, height, period, dx, dy, transform, symmetry, max_cell_count, diagonal_width } = config;
  const definition: Definition = {
    ...blankDefinition({ width, height, generations: period }),
    rule: parseRule(config.rule_string),
    motion: { dx: 0 - dx, dy: 0 - dy, transform: inverse(LONG_TRANSFORMS[transform] ?? transform) },
    symmetry: LONG_SYMMETRIES[symmetry] ?? symmetry,
    subperiods: !config.skip_subperiod,
    limits: typeof max_cell_count === 'number' ? { maxCells: max_cell_count } : {},
  };
  return diagonal_width ? restrictToBand(definition, { reach: diagonal_width, diagonal: '\\' }) : definition;
}

function setKnownCell(definition: Definition, { coord, state }: Config['known_cells'][number]): void {
  const [x, y, generation] = coord;
  const name = `the known cell [${coord.join(', ')}]`;
  if (!inField(definition, x, y) || generation < 0 || generation >= definition.generations) {
    throw new InputError(`${name} lies outside the field`);
  }
  const cell = cellIndex(definition, x, y, generation);
  if (definition.cells[cell] !== BLANK && definition.cells[cell] !== state) {
    throw inexpressible(`a cell that is both on and off: ${name} goes against diagonal_width or another known cell`);
  }
  definition.cells[cell] = state;
}
