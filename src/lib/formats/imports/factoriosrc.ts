/** factoriosrc configurations: bare, as the `config` of a world, or in a save, which holds a `world`. */
import * as v from 'valibot';
import { SYMMETRIES, type Transform } from '../../life/transform';
import type { ReadDefinition } from '../search/definition';
import { checkSchema, COUNT, WHOLE } from '../common/json';
import { imported } from './common';
import { checkKeys, differences, fromConfiguration, hasOurKeys, keysOf, unwrapped } from './configuration';

/** What each name does to a cell. */
const TRANSFORMATIONS: Record<string, Transform> = {
  R0: 'Id',
  R1: 'R270',
  R2: 'R180',
  R3: 'R90',
  S0: 'F-',
  S1: 'F\\',
  S2: 'F|',
  S3: 'F/',
};

const SCHEMA = v.object({
  rule_str: v.string(),
  width: WHOLE,
  height: WHOLE,
  period: WHOLE,
  dx: v.optional(WHOLE, 0),
  dy: v.optional(WHOLE, 0),
  diagonal_width: v.nullish(v.pipe(WHOLE, v.minValue(1))),
  symmetry: v.optional(v.picklist(SYMMETRIES), 'C1'),
  transformation: v.optional(v.picklist(Object.keys(TRANSFORMATIONS)), 'R0'),
  known_cells: v.nullish(
    v.array(v.strictObject({ x: WHOLE, y: WHOLE, t: WHOLE, state: v.picklist(['0', '1', 0, 1]) })),
    [],
  ),
  max_population: v.nullish(COUNT),
  reduce_max_population: v.optional(v.boolean(), false),
});

const ORDER_KEYS = ['search_order', 'new_state', 'seed', 'phase_saving', 'lookahead'];
const KEYS = [...Object.keys(SCHEMA.entries), ...ORDER_KEYS];
/** rlifesrc has none of these. */
const OWN_KEYS = ['rule_str', 'transformation', 'max_population', 'reduce_max_population'];

/** Round the configuration stand the progress of a world, whose `max_population` repeats it, and the state of the program. */
const WORLD_KEYS = [
  'config',
  'rng',
  'population',
  'max_population',
  'front_count',
  'stack',
  'stack_index',
  'start',
  'status',
];
const PROGRAM_KEYS = ['step', 'generation', 'elapsed', 'solution', 'solution_count', 'increase_world_size', 'no_stop'];

export function isFactoriosrc(document: unknown): boolean {
  const config = unwrapped(unwrapped(document, 'world'), 'config');
  return keysOf(config).some((key) => OWN_KEYS.includes(key)) && !hasOurKeys(document);
}

export function parseFactoriosrc(document: unknown): ReadDefinition {
  const world = unwrapped(document, 'world');
  const given = unwrapped(world, 'config');
  const remarks = [
    ...(world === document ? [] : checkKeys('factoriosrc', document, ['world', 'status', ...PROGRAM_KEYS])),
    ...(given === world ? [] : checkKeys('factoriosrc', world, [...WORLD_KEYS, ...PROGRAM_KEYS])),
    ...checkKeys('factoriosrc', given, KEYS),
  ];
  const config = checkSchema(SCHEMA, given);
  const definition = fromConfiguration({
    ...config,
    rule: config.rule_str,
    transform: TRANSFORMATIONS[config.transformation],
    diagonalWidth: config.diagonal_width,
    population: config.max_population,
    known: config.known_cells.map(({ x, y, t, state }) => ({ x, y, generation: t, state: Number(state) })),
  });
  return imported('factoriosrc', definition, [
    ...differences('factoriosrc', 'max_population', definition),
    config.reduce_max_population &&
      'reduce_max_population has no equivalent setting; "Find the smallest" (--minimize) does that job',
    unwrapped(document, 'increase_world_size') === true &&
      'increase_world_size has no equivalent setting: only this box is searched, and a survey tries larger ones',
    ...remarks,
  ]);
}
