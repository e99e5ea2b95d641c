/** Paints the whole stage: each generation on show, and over it what the user is pointing at or moving. */
import type { CellPlace, Definition } from '../../../engine/definition';
import { imagesOf } from '../../../engine/editing/scope';
import type { Box } from '../../../life/pattern';
import { fillBox, outlineBox, pixelBox, type Frame } from '../../grid/paint';
import type { CellLayer } from './cell-layer';
import type { Layout, Sheet } from './layout';
import { looksOf } from './looks';
import { paintConditions } from './paint-conditions';
import { paintMarkers } from './paint-markers';
import { paintPlane } from './paint-plane';

export interface Scene {
  definition: Definition;
  states?: Uint8Array;
  layout: Layout;
  generation: number;
  markers: boolean;
  selection?: Box;
  cursor?: CellPlace;
  contradiction?: CellPlace;
  markedCount?: number;
}

export function paintField(frame: Frame, layer: CellLayer, scene: Scene): void {
  const { definition, states, layout } = scene;
  const seen = layout.sheets.filter(
    ({ box }) => frame.camera.visible(box).width * frame.camera.visible(box).height > 0,
  );
  layer.paint(
    frame,
    seen.map(({ box, generation }) => ({ ...looksOf(definition, states, generation), ...box })),
  );
  for (const sheet of layout.sheets) paintPlane(frame, definition, states, sheet, layout.reach);
  for (const sheet of seen) {
    const { box, generation } = sheet;
    outlineBox(frame, box, frame.palette.gridStrong, 1);
    if (layout.sheets.length > 1) paintTitle(frame, sheet, generation === scene.generation);
    if (scene.markers) {
      paintConditions(frame, definition, sheet, scene);
      paintMarkers(frame, definition, box);
    }
    paintOverlays(frame, scene, sheet);
  }
}

function paintTitle(frame: Frame, { box, generation }: Sheet, isCurrent: boolean): void {
  const { context, palette } = frame;
  const [left, top] = pixelBox(frame, box);
  if (isCurrent) outlineBox(frame, box, palette.accent, 2);
  context.font = `${isCurrent ? 700 : 500} 11px 'Inter Variable', sans-serif`;
  context.fillStyle = isCurrent ? palette.accent : palette.muted;
  context.fillText(String(generation), left, top - 4);
}

function paintOverlays(frame: Frame, scene: Scene, { box, generation }: Sheet): void {
  const { context, palette } = frame;
  const { selection, cursor, contradiction, definition } = scene;
  const cellBox = (x: number, y: number): Box => ({ x: box.x + x, y: box.y + y, width: 1, height: 1 });
  if (selection) {
    const placed = { ...selection, x: box.x + selection.x, y: box.y + selection.y };
    context.globalAlpha = 0.16;
    if (generation === scene.generation) fillBox(frame, placed, palette.accent);
    context.globalAlpha = 1;
    outlineBox(frame, placed, palette.accent, generation === scene.generation ? 2 : 1, [6, 3]);
  }
  if (cursor) {
    const images = generation === cursor.generation ? imagesOf(definition, cursor.x, cursor.y) : [[cursor.x, cursor.y]];
    images.forEach(([x, y], index) => {
      outlineBox(frame, cellBox(x, y), palette.accent, index === 0 && generation === cursor.generation ? 2 : 1);
    });
  }
  if (contradiction?.generation === generation) paintContradiction(frame, cellBox(contradiction.x, contradiction.y));
}

/** A ring, large enough to find at any zoom, round a crossed cell. */
function paintContradiction(frame: Frame, cell: Box): void {
  const { context, palette } = frame;
  const [left, top, side] = pixelBox(frame, cell);
  Object.assign(context, { strokeStyle: palette.danger, lineWidth: 2.5 });
  context.beginPath();
  context.arc(left + side / 2, top + side / 2, Math.max(12, side * 0.9), 0, 2 * Math.PI);
  for (const [from, to] of [
    [0, side],
    [side, 0],
  ]) {
    context.moveTo(left + from, top);
    context.lineTo(left + to, top + side);
  }
  context.stroke();
}
