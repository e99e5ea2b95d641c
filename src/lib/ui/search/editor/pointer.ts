/** What the mouse, a pen or a finger does on the field. */
import { OFF, ON, type CellPlace } from '../../../engine/definition';
import { toggle } from '../../../engine/editing/drawing';
import { boxBetween, inBox } from '../../../engine/editing/scope';
import type { GridPointer } from '../../grid/gestures';
import { cellsBetween } from '../../grid/stroke';
import { strokeOf, type Stroke } from './brushes';
import type { Editor } from './editor.svelte';
import { cellNearest, cellUnder, type Layout } from './layout';

const RIGHT_BUTTON = 2;

interface Press {
  first: CellPlace;
  last: CellPlace;
  dragged: boolean;
  /** What a click sets, where there is no brush. */
  kind: number;
  draw?: Stroke;
  /** With Shift held, all generations are drawn on. */
  generation: number | 'all';
}

export class FieldPointer {
  private press: Press | undefined;

  constructor(private readonly editor: Editor) {}

  handle(pointer: GridPointer, layout: Layout): unknown {
    const { editor, press } = this;
    const { phase, x, y } = pointer;
    const size = editor.placing?.base ?? editor.definition;
    const under = phase === 'leave' ? undefined : cellUnder(layout, size, x, y);
    if (editor.placing) return this.carry(pointer, under);
    if (phase === 'hover' || phase === 'leave') this.point(under);
    else if (phase === 'down') this.down(pointer, under);
    else if (phase === 'drag' && press) this.drag(press, cellNearest(layout, press.first.generation, x, y));
    else if (press) this.release(press, phase === 'up');
  }

  private carry({ phase, button }: GridPointer, under: CellPlace | undefined): unknown {
    const { editor } = this;
    if (editor.dialog) return;
    editor.placing!.carriedTo = under && [under.x, under.y];
    if (under) editor.generation = under.generation;
    return phase === 'up' && under && button !== RIGHT_BUTTON && editor.place();
  }

  private point(place: CellPlace | undefined): void {
    if (!isSameCell(place, this.editor.cursor)) this.editor.cursor = place;
  }

  private down({ button, event }: GridPointer, place: CellPlace | undefined): void {
    const { editor } = this;
    this.press = undefined;
    if (!place) return editor.select(undefined);
    editor.cursor = place;
    editor.generation = place.generation;
    const { brush, definition } = editor;
    if (brush) editor.stroke = definition;
    this.press = {
      first: place,
      last: place,
      dragged: false,
      kind: button === RIGHT_BUTTON ? OFF : ON,
      draw: brush && strokeOf(brush, definition, place, button === RIGHT_BUTTON),
      generation: event.shiftKey ? 'all' : place.generation,
    };
    if (editor.stroke) this.drawLine(this.press, place);
  }

  private drag(press: Press, place: CellPlace): void {
    if (isSameCell(place, press.last)) return;
    const { editor } = this;
    editor.cursor = place;
    if (editor.stroke) this.drawLine(press, place);
    else editor.select(boxBetween([press.first.x, press.first.y], [place.x, place.y]));
    Object.assign(press, { last: place, dragged: true });
  }

  private drawLine({ last, draw, generation }: Press, to: CellPlace): void {
    const line = cellsBetween(last, to).map((cell) => ({ ...cell, width: 1, height: 1 }));
    this.editor.stroke = draw!(this.editor.stroke!, line, generation);
  }

  /** A click inside the selection sets all of it. One outside only ends the selection. */
  private release({ first, dragged, kind, generation }: Press, completed: boolean): void {
    const { editor } = this;
    const { stroke, selection } = editor;
    this.press = editor.stroke = undefined;
    if (!completed) return;
    if (stroke) return editor.edit(stroke);
    if (dragged) return;
    if (selection && !inBox(selection, first.x, first.y)) return editor.select(undefined);
    const box = selection ?? { x: first.x, y: first.y, width: 1, height: 1 };
    editor.edit(toggle(editor.definition, { box, generation }, kind));
  }
}

function isSameCell(a: CellPlace | undefined, b: CellPlace | undefined): boolean {
  return a?.x === b?.x && a?.y === b?.y && a?.generation === b?.generation;
}
