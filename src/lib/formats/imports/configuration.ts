/** What rlifesrc and its successor, factoriosrc, have in common. Their motion is the inverse of ours. */
import {
  BLANK,
  blankDefinition,
  cellIndex,
  cellPlace,
  inField,
  type CellPlace,
  type Definition,
} from '../../engine/definition';
import { restrictToBand } from '../../engine/editing/band';
import { Plane } from '../../engine/plane';
import { InputError } from '../../life/errors';
import { parseAnyRule } from '../../life/rule';
import { inverse, type Symmetry, type Transform } from '../../life/transform';
import { excerpt } from '../../life/wording';
import { inexpressible, notUnderstood } from './common';

export interface Configuration {
  rule: string;
  width: number;
  height: number;
  period: number;
  dx: number;
  dy: number;
  transform: Transform;
  symmetry: Symmetry;
  diagonalWidth?: number | null;
  /** Of the smallest generation. */
  population?: number | null;
  known: KnownCell[];
}

interface KnownCell extends CellPlace {
  state: number;
}

/** A document with one of these is a Lifesmith definition, even if it has lost its `format`. */
const OUR_KEYS = ['format', 'version', 'generations', 'motion', 'parentsOnly', 'subperiods', 'limits', 'cells'];
/** People write remarks under these, since JSON has no comments. */
const REMARK = /^([_#$]?(comments?|description|name|notes?|schema|title)|\/\/|#)$/;

export function keysOf(value: unknown): string[] {
  return typeof value === 'object' && value !== null ? Object.keys(value) : [];
}

/** What stands under the key, or the value itself if it has no such key. */
export function unwrapped(value: unknown, key: string): unknown {
  return keysOf(value).includes(key) ? (value as Record<string, unknown>)[key] : value;
}

export function hasOurKeys(document: unknown): boolean {
  return keysOf(document).some((key) => OUR_KEYS.includes(key));
}

/** Refuses any key that is neither known nor a remark. Returns a notice for each remark. */
export function checkKeys(program: string, value: unknown, known: readonly string[]): string[] {
  const others = keysOf(value).filter((key) => !known.includes(key));
  const unknown = others.find((key) => !REMARK.test(key));
  if (unknown !== undefined) throw notUnderstood(program, `the key "${excerpt(unknown)}"`);
  return others.map((key) => `the remark under "${key}" is left behind`);
}

export function fromConfiguration(configuration: Configuration): Definition {
  const { width, height, period, dx, dy, transform, symmetry, population, diagonalWidth } = configuration;
  const definition: Definition = {
    ...blankDefinition({ width, height, generations: period }),
    rule: parseAnyRule(configuration.rule),
    motion: { dx: 0 - dx, dy: 0 - dy, transform: inverse(transform) },
    symmetry,
    limits: typeof population === 'number' ? { maxCells: population } : {},
  };
  if (diagonalWidth) definition.cells = bandOf(definition, diagonalWidth);
  for (const known of configuration.known) setKnownCell(definition, known);
  return definition;
}

/** Outside the band is the background, which with B0 is not always off. */
function bandOf(definition: Definition, reach: number): Uint8Array {
  const plane = new Plane(definition);
  return restrictToBand(definition, { reach, diagonal: '\\' }).cells.map((kind, cell) =>
    kind === BLANK ? kind : plane.backgroundAt(0, 0, cellPlace(definition, cell).generation),
  );
}

function setKnownCell(definition: Definition, { x, y, generation, state }: KnownCell): void {
  const name = `the known cell [${x}, ${y}, ${generation}]`;
  if (!inField(definition, x, y) || generation < 0 || generation >= definition.generations) {
    throw new InputError(`${name} lies outside the field`);
  }
  const cell = cellIndex(definition, x, y, generation);
  if (definition.cells[cell] !== BLANK && definition.cells[cell] !== state) {
    throw inexpressible(`a cell that is both on and off: ${name} goes against diagonal_width or another known cell`);
  }
  definition.cells[cell] = state;
}

/** Where both programs list other solutions than we do. `limit` is the program's key for the population. */
export function differences(program: string, limit: string, definition: Definition): (string | false)[] {
  const { limits, generations, motion, subperiods } = definition;
  return [
    `${program} skips some shifted and mirrored copies of a solution, which are listed here`,
    motion.transform !== 'Id' &&
      generations > 1 &&
      !subperiods &&
      `with a transform, ${program} lets some patterns of a shorter period through; they are listed here only if subperiods are kept`,
    limits.maxCells !== undefined &&
      generations > 1 &&
      `${limit} limits the smallest generation there but generation 0 here, so only some phases are kept`,
  ];
}
