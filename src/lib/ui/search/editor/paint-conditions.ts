/** Paints the periods, ties and counted regions over one generation. */
import { countedGenerations, type CellPlace, type Count, type Definition } from '../../../engine/definition';
import { regionOf } from '../../../engine/editing/regions';
import { fieldBox, forEachPosition } from '../../../engine/editing/scope';
import { withoutSparseness } from '../../../engine/editing/windows';
import type { Box } from '../../../life/pattern';
import { fillBox, outlineBox, pixelBox, type Frame } from '../../grid/paint';
import type { Sheet } from './layout';

/** Smaller cells have no room for a number. */
const LABEL_SCALE = 14;
const MOST_COUNTS_PAINTED = 50;

export interface Highlights {
  /** The cells that are tied to it stand out. */
  cursor?: CellPlace;
  markedCount?: number;
}

export function paintConditions(frame: Frame, definition: Definition, sheet: Sheet, highlights: Highlights = {}): void {
  const { context, camera } = frame;
  context.save();
  context.font = `650 ${Math.max(9, Math.min(13, camera.scale * 0.36))}px 'Inter Variable', sans-serif`;
  if (definition.periods) paintPeriods(frame, definition, sheet.box);
  paintTies(frame, definition, sheet, highlights.cursor);
  listedCounts(definition).forEach((count, index) => {
    const isMarked = index === highlights.markedCount;
    if (index < MOST_COUNTS_PAINTED && countedGenerations(definition, count).includes(sheet.generation)) {
      paintCount(frame, definition, sheet.box, count, String(index + 1), isMarked);
    }
  });
  context.restore();
}

const listed = new WeakMap<Count[], Count[]>();

/** The windows of a sparse search lie everywhere, and are not painted. */
function listedCounts(definition: Definition): Count[] {
  if (!listed.has(definition.counts)) listed.set(definition.counts, withoutSparseness(definition)[0].counts);
  return listed.get(definition.counts)!;
}

const cellBox = (sheet: Box, x: number, y: number): Box => ({ x: sheet.x + x, y: sheet.y + y, width: 1, height: 1 });

/** A tint, and the period at the top left. */
function paintPeriods(frame: Frame, { periods, width }: Definition, box: Box): void {
  const { context, camera, palette } = frame;
  Object.assign(context, { textAlign: 'left', textBaseline: 'top' });
  forEachPosition(camera.visible(box), (x, y) => {
    const period = periods![(y - box.y) * width + x - box.x];
    if (period === 0) return;
    const cell = { x, y, width: 1, height: 1 };
    context.globalAlpha = 0.16;
    fillBox(frame, cell, palette.info);
    context.globalAlpha = 1;
    const [left, top] = pixelBox(frame, cell);
    if (camera.scale >= LABEL_SCALE) context.fillText(String(period), left + 3, top + 3);
  });
}

/** A corner at the bottom right, which is hollow on the opposite side of a tie, and beside it the tie's number. */
function paintTies(frame: Frame, { ties }: Definition, { box, generation }: Sheet, cursor?: CellPlace): void {
  const { context, camera, palette } = frame;
  Object.assign(context, { fillStyle: palette.good, strokeStyle: palette.good, lineWidth: 1.25 });
  Object.assign(context, { textAlign: 'right', textBaseline: 'bottom' });
  ties.forEach((tie, index) => {
    const places = [...tie.same, ...tie.opposite];
    const isPointedAt = places.some(
      ({ x, y, generation }) => x === cursor?.x && y === cursor.y && generation === cursor.generation,
    );
    places.forEach((place, at) => {
      if (place.generation !== generation) return;
      const cell = cellBox(box, place.x, place.y);
      const [left, top, side] = pixelBox(frame, cell);
      const [right, bottom, corner] = [left + side - 1, top + side - 1, Math.max(3, side * 0.28)];
      context.beginPath();
      context.moveTo(right, bottom - corner);
      context.lineTo(right, bottom);
      context.lineTo(right - corner, bottom);
      context.closePath();
      context[at < tie.same.length ? 'fill' : 'stroke']();
      if (camera.scale >= 2 * LABEL_SCALE) context.fillText(String(index + 1), right - corner, bottom);
      if (isPointedAt) outlineBox(frame, cell, palette.good, 2);
    });
  });
}

/** A line round the region, with the count's number at its first corner. */
function paintCount(
  frame: Frame,
  definition: Definition,
  box: Box,
  count: Count,
  label: string,
  isMarked: boolean,
): void {
  const { context, palette } = frame;
  const boxes = count.in ?? [fieldBox(definition)];
  const inRegion = regionOf(definition, count);
  const has = (x: number, y: number): boolean => x >= 0 && x < definition.width && inRegion(x, y);
  Object.assign(context, { strokeStyle: palette.danger, lineWidth: isMarked ? 3.5 : 1.5, lineCap: 'square' });
  context.beginPath();
  for (const part of boxes) {
    forEachPosition(part, (x, y) => {
      const [left, top, width, height] = pixelBox(frame, cellBox(box, x, y));
      if (!has(x, y - 1)) context.rect(left, top, width, 0);
      if (!has(x, y + 1)) context.rect(left, top + height, width, 0);
      if (!has(x - 1, y)) context.rect(left, top, 0, height);
      if (!has(x + 1, y)) context.rect(left + width, top, 0, height);
    });
  }
  context.stroke();
  if (boxes.length === 0) return;
  const [left, top, width] = pixelBox(frame, cellBox(box, boxes[0].x + boxes[0].width - 1, boxes[0].y));
  Object.assign(context, { fillStyle: palette.danger, textAlign: 'right', textBaseline: 'top' });
  context.fillText(`#${label}`, left + width - 3, top + 3);
}
