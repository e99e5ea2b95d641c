/** JavaLifeSearch status files (.jdf): the settings. The drawing, its equalities and the limits have a file each. */
import { blankDefinition, isLoose, type Definition, type Seam } from '../../engine/definition';
import { parseAnyRule, type Rule } from '../../life/rule';
import { needsSquare, swapsAxes, type Transform } from '../../life/transform';
import { excerpt } from '../../life/wording';
import type { ReadDefinition } from '../search/definition';
import { imported, notUnderstood, SYMMETRY_CODES } from './common';
import { JdfEntries } from './jdf';
import { addEqualities } from './jls-equalities';
import { readField, type Rim } from './jls-field';
import { addLimits } from './jls-limits';

const SYMMETRY_NAMES = [
  'None',
  'Mirror-Horizontal',
  'Mirror-Vertical',
  'Mirror-Diagonal',
  'Mirror-Diagonal-Backwards',
  'Rotate-180',
  '4-Fold',
  '4-Fold-Diagonal',
  'Rotate-90',
  '8-Fold',
];

const TRANSLATIONS: Record<string, Transform> = {
  None: 'Id',
  'Flip-Horizontal': 'F|',
  'Flip-Vertical': 'F-',
  'Flip-Diagonal': 'F/',
  'Flip-Diagonal-Backwards': 'F\\',
  'Rotate-90': 'R90',
  'Rotate-180': 'R180',
  'Rotate-270': 'R270',
};

/** They say in which order to search, when to pause, and what to save or show. */
const IGNORED_KEYS = [
  ...['generations_first', 'to_future', 'start_column', 'start_row', 'type', 'reverse'].map((key) => `sort_${key}`),
  ...['', '_file', '_spacing', '_all_generations'].map((key) => `save_solutions${key}`),
  ...['', '_file', '_period'].map((key) => `save_status${key}`),
  ...['display_status', 'display_status_period', 'pause_each_iteration', 'pause_on_solution'],
  ...['prepare_in_background', 'layers_from_sorting', 'read_only'],
];

export function isJavaLifeSearch(text: string): boolean {
  return /^[ \t]*(# JavaLifeSearch status file|\[Properties\])/m.test(text);
}

export function parseJavaLifeSearch(text: string): ReadDefinition {
  const entries = new JdfEntries(text);
  const settings = readSettings(entries);
  const rim = entries.flag('outer_space_unset') ? rimFor(settings) : { x: 0, y: 0 };
  const size = { ...settings, width: settings.width + 2 * rim.x, height: settings.height + 2 * rim.y };
  const definition = { ...size, cells: blankDefinition(size).cells };
  const field = readField(entries, definition, rim);
  definition.cells.set(field.kinds);
  const holdsToGiven = addEqualities(definition, field);
  addLimits(definition, field, entries);
  const prunes = entries.flag('prune_with_combination');
  const unknown = entries.unread().find((key) => !IGNORED_KEYS.includes(key));
  if (unknown !== undefined)
    throw notUnderstood('JavaLifeSearch', `the key "${excerpt(unknown)}"`, entries.lineOf(unknown));
  return imported('JavaLifeSearch', definition, [
    rim.x + rim.y > 0 &&
      `the unset outer space became a rim of hidden cells, so the drawing now starts at column ${rim.x}, row ${rim.y}`,
    definition.cells.some(isLoose) &&
      'JavaLifeSearch lets an unset cell be on for one neighbour and off for another, and here it has one state, so the counts can differ',
    Object.values(definition.tiling).some(({ shift, delay }) => shift === 0 && delay !== 0) &&
      'JavaLifeSearch 1.7 can ignore a shift to the future on a side with no other shift; here it holds',
    holdsToGiven &&
      'JavaLifeSearch does not hold a blank cell to a given one by a period or by freezing, so it may list more',
    prunes && 'pruning with the combination was left off; choose "Combine only" for it',
  ]);
}

function readSettings(entries: JdfEntries): Definition {
  const size = {
    width: entries.number('columns'),
    height: entries.number('rows'),
    generations: entries.number('generations'),
  };
  const x = readSeam(entries, 'tile_horizontal', 'down');
  const y = readSeam(entries, 'tile_vertical', 'right');
  return {
    ...blankDefinition(size),
    rule: readRule(entries),
    parentsOnly: !entries.flag('tile_temporal', true),
    motion: {
      dx: entries.number('tile_temporal_shift_right', 0),
      dy: entries.number('tile_temporal_shift_down', 0),
      transform: Object.values(TRANSLATIONS)[entries.choice('translation', Object.keys(TRANSLATIONS))],
    },
    symmetry: SYMMETRY_CODES[entries.choice('symmetry', SYMMETRY_NAMES)],
    subperiods: !entries.flag('ignore_subperiods'),
    tiling: { ...(x && { x }), ...(y && { y }) },
  };
}

function readRule(entries: JdfEntries): Rule {
  const counts = (key: string): string =>
    entries
      .flags(key, 9)
      .map((listed, count) => (listed ? count : ''))
      .join('');
  return parseAnyRule(`B${counts('rule_birth')}/S${counts('rule_survival')}`);
}

function readSeam(entries: JdfEntries, key: string, across: string): Seam | undefined {
  const seam = { shift: entries.number(`${key}_shift_${across}`, 0), delay: entries.number(`${key}_shift_future`, 0) };
  return entries.flag(key) ? seam : undefined;
}

/** Wide enough that whatever the motion or a seam brings beside the drawing is hidden. A tiled axis has no outside. */
function rimFor({ width, height, tiling, motion, parentsOnly, symmetry }: Definition): Rim {
  const [dx, dy] = (parentsOnly ? [0, 0] : [motion.dx, motion.dy]).map(Math.abs);
  const slant = (seam: Seam | undefined, tiles: number): number => Math.abs(seam?.shift ?? 0) * Math.ceil(tiles);
  const x = tiling.x ? 0 : 1 + dx + slant(tiling.y, (1 + dy) / height);
  const y = tiling.y ? 0 : 1 + dy + slant(tiling.x, (1 + dx) / width);
  const staysSquare = needsSquare(symmetry) || (!parentsOnly && swapsAxes(motion.transform));
  return staysSquare && x > 0 && y > 0 ? { x: Math.max(x, y), y: Math.max(x, y) } : { x, y };
}
