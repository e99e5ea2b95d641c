/**
 * JavaLifeSearch status files (.jdf). A cell is a number: its state in the low two bits, and flags above. Each position
 * also has a "stack", whose low three bits pick its period from the list `periods`.
 */
import { BLANK, blankDefinition, cellIndex, FROZEN, UNCHECKED, type Definition } from '../../engine/definition';
import { InputError } from '../../life/errors';
import { parseRule, type Rule } from '../../life/rule';
import type { Transform } from '../../life/transform';
import { counted, excerpt } from '../../life/wording';
import type { ReadDefinition } from '../search/definition';
import { imported, inexpressible, SYMMETRY_CODES } from './common';
import { JdfEntries } from './jdf';

const STATE_BITS = 3;
const UNCHECKED_FLAG = 4;
const UNSET_FLAG = 8;
const FROZEN_FLAG = 16;
const HIGHEST_CELL = 63;
const PERIOD_BITS = 7;
const PERIOD_CHOICES = 7;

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

const INEXPRESSIBLE_SWITCHES = {
  tile_horizontal: 'horizontal tiling',
  tile_vertical: 'vertical tiling',
  outer_space_unset: 'unset cells outside the field',
  layers_live_constraint: 'a limit on the live cells of each layer',
  layers_active_constraint: 'a limit on the active cells of each layer',
};

export function isJavaLifeSearch(text: string): boolean {
  return /^[ \t]*(# JavaLifeSearch status file|\[Properties\])/m.test(text);
}

export function parseJavaLifeSearch(text: string): ReadDefinition {
  const entries = new JdfEntries(text);
  for (const [key, feature] of Object.entries(INEXPRESSIBLE_SWITCHES)) {
    if (entries.flag(key)) throw inexpressible(`${feature} (${key})`, entries.lineOf(key));
  }
  const definition = readSettings(entries);
  const codes = readCells(definition, entries);
  const frozenUnchecked = freezePositions(definition, entries, codes);
  return imported('JavaLifeSearch', definition, [
    frozenUnchecked > 0 &&
      `${counted(frozenUnchecked, 'position')} both unchecked and of period 1 became frozen, and will be searched`,
    entries.flag('prune_with_combination') && 'pruning with the combination was left off; choose "Combine only" for it',
  ]);
}

function readSettings(entries: JdfEntries): Definition {
  const size = {
    width: entries.number('columns'),
    height: entries.number('rows'),
    generations: entries.number('generations'),
  };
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
    limits: entries.flag('limit_generation_0') ? { maxCells: readCellLimit(entries) } : {},
  };
}

function readRule(entries: JdfEntries): Rule {
  const counts = (key: string): string =>
    entries
      .flags(key, 9)
      .map((listed, count) => (listed ? count : ''))
      .join('');
  return parseRule(`B${counts('rule_birth')}/S${counts('rule_survival')}`);
}

function readCellLimit(entries: JdfEntries): number {
  const [key, variablesOnly] = ['limit_generation_0_cells', 'limit_generation_0_variables_only'];
  if (entries.flag(variablesOnly)) {
    throw inexpressible(`a cell limit that counts variables only (${variablesOnly})`, entries.lineOf(variablesOnly));
  }
  if (entries.number(key) < 0) throw new InputError(`${key} cannot be negative`, entries.lineOf(key));
  return entries.number(key);
}

/** Sets the kinds of the cells, and returns their numbers, flags and all. */
function readCells(definition: Definition, entries: JdfEntries): Uint8Array {
  const { width, height, generations, cells } = definition;
  const codes = new Uint8Array(cells.length);
  const unread = new Set(entries.keys().filter((key) => key.startsWith('cells{')));
  for (let row = 0; row < height * generations; row++) {
    const key = `cells{${Math.floor(row / height)},${row % height}}`;
    const values = entries.numbers(key, width);
    const stray = values.find((code) => code < 0 || code > HIGHEST_CELL || (code & STATE_BITS) > BLANK);
    if (stray !== undefined) throw new InputError(`${stray} is not a state of a cell`, entries.lineOf(key));
    if (values.some((code) => code & UNSET_FLAG)) {
      throw inexpressible('unset cells, where the rule is not enforced', entries.lineOf(key));
    }
    codes.set(values, row * width);
    unread.delete(key);
  }
  for (const key of unread) throw new InputError(`${excerpt(key)} lies outside the field`, entries.lineOf(key));
  cells.set(codes.map(kindOf));
  return codes;
}

function kindOf(code: number): number {
  const state = code & STATE_BITS;
  return state === BLANK && code & UNCHECKED_FLAG ? UNCHECKED : state;
}

/** Freezes the positions of period 1 and those frozen throughout. Returns how many of them had only unchecked cells. */
function freezePositions(definition: Definition, entries: JdfEntries, codes: Uint8Array): number {
  const { width, height, generations } = definition;
  const periods = entries.numbers('periods', PERIOD_CHOICES);
  let approximated = 0;
  for (let y = 0; y < height; y++) {
    const key = `stacks{${y}}`;
    entries.numbers(key, width).forEach((stack, x) => {
      const choice = stack & PERIOD_BITS;
      const period = choice === 0 ? generations : periods[choice];
      if (period === undefined) throw new InputError(`${stack} names no period`, entries.lineOf(key));
      if (period !== 1 && period !== generations) {
        throw inexpressible(`a period-${period} region in a period-${generations} search`, entries.lineOf(key));
      }
      const position = Array.from({ length: generations }, (_, generation) => cellIndex(definition, x, y, generation));
      const place = `column ${x}, row ${y}`;
      const flagged = isFrozenThroughout(
        definition,
        position.filter((cell) => codes[cell] & FROZEN_FLAG).length,
        place,
      );
      if ((flagged || (choice !== 0 && period === 1)) && !freeze(definition.cells, position, place)) approximated++;
    });
  }
  return approximated;
}

/** There, frozen means equal to the generation before, which for generation 0 goes through the motion. */
function isFrozenThroughout({ generations, motion, parentsOnly }: Definition, frozen: number, place: string): boolean {
  if (frozen === 0) return false;
  if (frozen < generations) throw inexpressible(`a cell frozen in only some generations (${place})`);
  if (!parentsOnly && (motion.dx !== 0 || motion.dy !== 0 || motion.transform !== 'Id')) {
    throw inexpressible(`a cell frozen across a shift or translation (${place})`);
  }
  return true;
}

/** Makes the cells of one position equal. Returns false if that could be done only by checking unchecked cells. */
function freeze(cells: Uint8Array, position: number[], place: string): boolean {
  const given = new Set(position.map((cell) => cells[cell]).filter((kind) => kind < BLANK));
  const open = position.filter((cell) => cells[cell] >= BLANK);
  if (given.size > 1 && open.length === 0) throw inexpressible(`a cell of period 1 that is both on and off (${place})`);
  const exact = given.size > 0 || open.some((cell) => cells[cell] === BLANK);
  for (const cell of open) cells[cell] = FROZEN;
  return exact;
}
