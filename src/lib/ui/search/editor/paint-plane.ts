/** Paints, faintly, what lies round the field: its neighbouring tiles and the background. */
import { isTiled, OFF, ON, type Definition } from '../../../engine/definition';
import { forEachPosition, inBox } from '../../../engine/editing/scope';
import { marginsOf, withMargins } from '../../../engine/editing/sides';
import { OUTSIDE, planeOf } from '../../../engine/plane';
import { emptyPattern, type Box } from '../../../life/pattern';
import { cellImage, paintImage, type Frame } from '../../grid/paint';
import type { Sheet } from './layout';
import { lookOf, LOOKS } from './looks';

const FAINT = 0.38;
/** A cell in this colour is not painted. */
const CLEAR = LOOKS.length;
/** No more is painted, however far the view is zoomed out. */
const FARTHEST = 128;
const BACKGROUND_LINES = 3;

const canvas = new OffscreenCanvas(1, 1);

/** The field, with enough round it to show how it goes on. */
export function surroundingsOf(definition: Definition, box: Box): Box {
  const { tiling, width, height } = definition;
  const plain = planeOf(definition).isEmpty ? 0 : BACKGROUND_LINES;
  const [across, down] = [tiling.x ? Math.ceil(width * 0.75) : plain, tiling.y ? Math.ceil(height * 0.75) : plain];
  return withMargins(box, { left: across, right: across, top: down, bottom: down });
}

export function paintPlane(
  frame: Frame,
  definition: Definition,
  states: Uint8Array | undefined,
  sheet: Sheet,
  reach = FARTHEST,
): void {
  if (!isTiled(definition) && !definition.background && definition.rule.table[0] === OFF) return;
  const plane = planeOf(definition);
  const { box, generation } = sheet;
  const seen = frame.camera.visible(
    withMargins(
      box,
      marginsOf(() => reach),
    ),
  );
  const looks = emptyPattern(seen.width, seen.height, seen.x, seen.y);
  const lookAt = (x: number, y: number): number => {
    const cell = plane.cellAt(x, y, generation);
    if (cell !== OUTSIDE) return lookOf(definition.cells[cell], states?.[cell]);
    return plane.isEmpty ? CLEAR : plane.backgroundAt(x, y, generation) ? ON : OFF;
  };
  forEachPosition(seen, (x, y) => {
    looks.cells[(y - seen.y) * seen.width + x - seen.x] = inBox(box, x, y) ? CLEAR : lookAt(x - box.x, y - box.y);
  });
  const colours = [...LOOKS.map(({ colour }) => frame.palette[colour]), undefined];
  frame.context.globalAlpha = FAINT;
  paintImage(frame, cellImage(looks, colours, canvas), seen);
  frame.context.globalAlpha = 1;
}
