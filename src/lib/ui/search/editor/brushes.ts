/** What dragging draws: a kind of cell, a period, or the cells of one tie. */
import { BLANK, cellIndex, OFF, type CellPlace, type Definition } from '../../../engine/definition';
import { paintBoxes, paintPeriod } from '../../../engine/editing/drawing';
import type { Scope } from '../../../engine/editing/scope';
import { joinTie, placesIn } from '../../../engine/editing/ties';
import type { Box } from '../../../life/pattern';

/** `tie` is the number of a tie, or of the next new one. */
export type Brush = { kind: number } | { period: number } | { tie: number };

export type Stroke = (definition: Definition, boxes: Box[], generation: Scope['generation']) => Definition;

/** A stroke that begins on what it would draw rubs out. The right button draws off, the full period, or the opposite. */
export function strokeOf(brush: Brush, definition: Definition, first: CellPlace, isRightButton: boolean): Stroke {
  const { x, y, generation } = first;
  if ('kind' in brush) {
    const kind = isRightButton ? OFF : brush.kind;
    const rubsOut = definition.cells[cellIndex(definition, x, y, generation)] === kind;
    return (field, boxes, drawnIn) => paintBoxes(field, boxes, drawnIn, rubsOut ? BLANK : kind);
  }
  if ('period' in brush) {
    const rubsOut = isRightButton || definition.periods?.[cellIndex(definition, x, y, 0)] === brush.period;
    return (field, boxes) => paintPeriod(field, boxes, rubsOut ? 0 : brush.period);
  }
  const side = isRightButton ? 'opposite' : 'same';
  const index = Math.min(brush.tie, definition.ties.length);
  const rubsOut = definition.ties[index]?.[side].some(
    (each) => each.x === x && each.y === y && each.generation === generation,
  );
  return (field, boxes, drawnIn) => {
    // Once a tie is rubbed out, its number is the next one's.
    if (rubsOut && field.ties.length < definition.ties.length) return field;
    const places = boxes.flatMap((box) => placesIn(field, { box, generation: drawnIn }));
    return joinTie(field, index, places, rubsOut ? undefined : side);
  };
}
