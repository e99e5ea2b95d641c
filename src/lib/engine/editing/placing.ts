/** Putting a pasted pattern on the field. */
import { cellAt, crop, emptyPattern, UNKNOWN, type Pattern } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import { BLANK, cellIndex, inField, OFF, ON, type Definition } from '../definition';
import { marginsOf, withMargins } from './sides';
import { forEachPosition, imagesOf, inBox } from './scope';

export interface Placement {
  /** Its x and y are its place on the field. */
  pattern: Pattern;
  generation: number;
  /** What the off cells in the pattern's box become. Its unknown cells are always blank. */
  gaps: 'off' | 'blank';
  /** Also draw, in each later generation, what the pattern becomes by itself. */
  evolve: boolean;
}

export interface Placed {
  definition: Definition;
  /** The on cells that fell outside the field. */
  lost: number;
}

/** The drawing follows the symmetry. Where the pattern and its image overlap, on wins over off, and off over blank. */
export function placePattern(definition: Definition, { pattern, generation, gaps, evolve }: Placement): Placed {
  const placed = { definition: { ...definition, cells: definition.cells.slice() }, lost: 0 };
  const last = evolve ? definition.generations - 1 : generation;
  for (let phase = pattern; ; generation++) {
    placed.lost += draw(placed.definition, phase, generation, gaps === 'off' ? OFF : BLANK);
    if (generation === last) return placed;
    phase = nextPhase(phase, definition.rule);
  }
}

function draw(definition: Definition, pattern: Pattern, generation: number, gap: number): number {
  let lost = 0;
  for (const kind of [BLANK, OFF, ON]) {
    forEachPosition(pattern, (x, y) => {
      const state = cellAt(pattern, x, y);
      if ((state === OFF ? gap : state) !== kind) return;
      if (!inField(definition, x, y)) lost += kind === ON ? 1 : 0;
      else
        for (const image of imagesOf(definition, x, y))
          definition.cells[cellIndex(definition, ...image, generation)] = kind;
    });
  }
  return lost;
}

/** The next generation, in a box that never shrinks. A cell is unknown if the unknown cells round it could sway it. */
function nextPhase(pattern: Pattern, rule: Rule): Pattern {
  const { x, y, width, height } = withMargins(
    pattern,
    marginsOf(() => 1),
  );
  const next = emptyPattern(width, height, x, y);
  let [left, top, right, bottom] = [pattern.x, pattern.y, x + width - 2, y + height - 2];
  forEachPosition(next, (column, row) => {
    const state = successor(pattern, column, row, rule);
    next.cells[(row - y) * width + column - x] = state;
    if (state === OFF || inBox(pattern, column, row)) return;
    [left, right] = [Math.min(left, column), Math.max(right, column)];
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
  });
  return crop(next, { x: left, y: top, width: right - left + 1, height: bottom - top + 1 });
}

function successor(pattern: Pattern, x: number, y: number, { table }: Rule): number {
  let [on, unknown] = [0, 0];
  for (let place = 0; place < 9; place++) {
    const state = cellAt(pattern, x + (place % 3) - 1, y + Math.floor(place / 3) - 1);
    on = (on << 1) | (state === ON ? 1 : 0);
    unknown = (unknown << 1) | (state === UNKNOWN ? 1 : 0);
  }
  for (let some = unknown; some > 0; some = (some - 1) & unknown) if (table[on | some] !== table[on]) return UNKNOWN;
  return table[on];
}
