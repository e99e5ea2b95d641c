/** rlifesrc configurations, bare or inside a save of its web version. */
import * as v from 'valibot';
import { OFF, ON, type Definition } from '../../engine/definition';
import { hasB0, restsOn } from '../../life/rule';
import { SYMMETRIES, TRANSFORMS, type Symmetry, type Transform } from '../../life/transform';
import type { ReadDefinition } from '../search/definition';
import { checkSchema, COUNT, WHOLE } from '../common/json';
import { imported } from './common';
import { checkKeys, differences, fromConfiguration, hasOurKeys, keysOf, unwrapped } from './configuration';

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

/** The retired `skip_level`, which `skip_subperiod` and `skip_subsymmetry` replaced. Each level skips more. */
const SKIP_LEVELS = [
  'SkipTrivial',
  'SkipStable',
  'SkipSubperiodOscillator',
  'SkipSubperiodSpaceship',
  'SkipSymmetric',
] as const;

const SCHEMA = v.object({
  width: v.optional(WHOLE, 16),
  height: v.optional(WHOLE, 16),
  period: v.optional(WHOLE, 1),
  rule_string: v.optional(v.string(), 'B3/S23'),
  dx: v.optional(WHOLE, 0),
  dy: v.optional(WHOLE, 0),
  transform: v.optional(v.picklist([...TRANSFORMS, ...Object.keys(LONG_TRANSFORMS)]), 'Id'),
  symmetry: v.optional(v.picklist([...SYMMETRIES, ...Object.keys(LONG_SYMMETRIES)]), 'C1'),
  skip_subperiod: v.optional(v.boolean()),
  skip_level: v.optional(v.picklist(SKIP_LEVELS), 'SkipSubperiodSpaceship'),
  known_cells: v.nullish(
    v.array(v.strictObject({ coord: v.strictTuple([WHOLE, WHOLE, WHOLE]), state: v.picklist([OFF, ON]) })),
    [],
  ),
  diagonal_width: v.nullish(v.pipe(WHOLE, v.minValue(1))),
  max_cell_count: v.nullish(COUNT),
  skip_subsymmetry: v.optional(v.boolean(), false),
  reduce_max: v.optional(v.boolean(), false),
});
type Config = v.InferOutput<typeof SCHEMA>;

/** They choose the order of the search, or which copies of a solution it skips. */
const ORDER_KEYS = ['search_order', 'new_state', 'backjump', 'non_empty_front'];
const KEYS = [...Object.keys(SCHEMA.entries), ...ORDER_KEYS];
const SAVE_KEYS = ['config', 'conflicts', 'set_stack', 'check_index', 'search_index', 'timing', 'extra'];

export function isRlifesrc(document: unknown): boolean {
  return keysOf(unwrapped(document, 'config')).some((key) => KEYS.includes(key)) && !hasOurKeys(document);
}

/** Whether the text is a configuration in one of the other notations that rlifesrc's command line takes. A post may have such a line beside its RLE. */
export function isYamlOrToml(text: string): boolean {
  return (
    new RegExp(`^[ \\t]*["']?(${KEYS.join('|')})["']?[ \\t]*[:=]`, 'm').test(text) &&
    !/^[ \t]*x[ \t]*=[ \t]*\d+[ \t]*,/m.test(text)
  );
}

export function parseRlifesrc(document: unknown): ReadDefinition {
  const given = unwrapped(document, 'config');
  const remarks = [
    ...(given === document ? [] : checkKeys('rlifesrc', document, SAVE_KEYS)),
    ...checkKeys('rlifesrc', given, KEYS),
  ];
  const config = checkSchema(SCHEMA, given);
  const box = fromConfig(config);
  const definition = { ...box, ...shorterPeriods(box, config) };
  return imported('rlifesrc', definition, [
    ...differences('rlifesrc', 'max_cell_count', definition),
    config.skip_subsymmetry && 'skip_subsymmetry has no equivalent: solutions with more symmetry are listed too',
    config.skip_level === 'SkipSymmetric' &&
      'SkipSymmetric has no equivalent: solutions with more symmetry are listed too',
    config.reduce_max && 'reduce_max has no equivalent setting; "Find the smallest" (--minimize) does that job',
    ...remarks,
  ]);
}

function fromConfig(config: Config): Definition {
  return fromConfiguration({
    ...config,
    rule: config.rule_string,
    transform: LONG_TRANSFORMS[config.transform] ?? config.transform,
    symmetry: LONG_SYMMETRIES[config.symmetry] ?? config.symmetry,
    diagonalWidth: config.diagonal_width,
    population: config.max_cell_count,
    known: config.known_cells.map(({ coord: [x, y, generation], state }) => ({ x, y, generation, state })),
  });
}

/** Where it keeps shorter periods, rlifesrc still drops a pattern whose first two generations are the same. */
function shorterPeriods({ generations, rule, motion }: Definition, config: Config): Partial<Definition> {
  const moves = motion.dx !== 0 || motion.dy !== 0;
  const level = SKIP_LEVELS.indexOf(config.skip_level);
  if (
    config.skip_subperiod ??
    level >= SKIP_LEVELS.indexOf(moves ? 'SkipSubperiodSpaceship' : 'SkipSubperiodOscillator')
  )
    return {};
  const flashes = hasB0(rule) && !restsOn(rule);
  const canBeStill = generations > 1 && !flashes && !(moves && motion.transform === 'Id');
  const keepsStill = config.skip_subperiod === undefined && config.skip_level === 'SkipTrivial';
  return {
    subperiods: true,
    counts: canBeStill && !keepsStill ? [{ of: 'changes', generations: [0, 1], min: 1 }] : [],
  };
}
