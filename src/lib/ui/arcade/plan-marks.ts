/**
 * Shows over a paused game what its next tick will do. Each match outlines the cells that it changes, with an arrow
 * for each move and its rule's number. One that lost a conflict is dashed and crossed out.
 */
import type { Program } from '../../arcade/compile';
import { arranged, CENTRE } from '../../arcade/places';
import { BACKDROP } from '../../arcade/sprites';
import type { TickPreview } from '../../arcade/tick';
import { pointAt, type World } from '../../arcade/world';
import type { Frame } from '../grid/paint';

/** Drawn on the game's backdrop, which is the same in both themes. */
const KEPT = '#8dffb0';
const LOST = '#ff8c92';
/** The pixels that a cell needs for a number to be read in it. */
const LABEL_SCALE = 14;

/** `only` is the number of the one rule to show, if not all. */
export function drawPlan(frame: Frame, program: Program, world: World, plan: TickPreview, only?: number): void {
  const { context, camera } = frame;
  const { scale } = camera;
  const marks = { kept: new Path2D(), lost: new Path2D(), lostCells: new Path2D() };
  const labels = new Map<number, Set<number>>();
  const middleOf = (index: number): [number, number] => {
    const { x, y } = pointAt(world, index);
    return [camera.pixelX(x + 0.5), camera.pixelY(y + 0.5)];
  };
  plan.rules.forEach((rule, match) => {
    const cellAt = (place: number): number =>
      plan.centres[match] + program.offsets[arranged(plan.arrangements[match], place)];
    const [x, y] = middleOf(cellAt(CENTRE));
    const inView = x > -2 * scale && y > -2 * scale && x < camera.width + 2 * scale && y < camera.height + 2 * scale;
    if (!inView || (only !== undefined && only !== rule)) return;
    const kept = plan.kept[match];
    const { effects } = program.rules[rule];
    const shown = effects.length > 0 ? effects : [{ place: CENTRE, to: CENTRE }];
    for (const { place, to } of shown) {
      const middle = middleOf(cellAt(place));
      addSquare(kept ? marks.kept : marks.lostCells, middle, scale * (kept ? 0.46 : 0.38));
      if (kept && to !== place) addArrow(marks.kept, middle, middleOf(cellAt(to)), scale);
      if (!kept && to === place) addCross(marks.lost, middle, scale * 0.18);
    }
    const anchor = cellAt((shown.find(({ place, to }) => to !== place) ?? shown[0]).place);
    labels.set(anchor, (labels.get(anchor) ?? new Set<number>()).add(rule + 1));
  });
  context.lineWidth = Math.min(2, scale / 8);
  strokeMarks(context, marks.lostCells, LOST, [scale / 8, scale / 8]);
  strokeMarks(context, marks.lost, LOST);
  strokeMarks(context, marks.kept, KEPT);
  if (scale >= LABEL_SCALE) labels.forEach((rules, index) => drawLabel(frame, [...rules].join(' '), middleOf(index)));
}

type Pixel = [x: number, y: number];

function strokeMarks(context: CanvasRenderingContext2D, path: Path2D, colour: string, dash: number[] = []): void {
  context.strokeStyle = colour;
  context.setLineDash(dash);
  context.stroke(path);
}

function addSquare(path: Path2D, [x, y]: Pixel, reach: number): void {
  path.rect(x - reach, y - reach, 2 * reach, 2 * reach);
}

function addCross(path: Path2D, [x, y]: Pixel, reach: number): void {
  for (const slope of [1, -1]) {
    path.moveTo(x - reach, y - reach * slope);
    path.lineTo(x + reach, y + reach * slope);
  }
}

function addArrow(path: Path2D, from: Pixel, tip: Pixel, scale: number): void {
  const angle = Math.atan2(tip[1] - from[1], tip[0] - from[0]);
  for (const [turn, length] of [
    [0, 0.6],
    [0.7, 0.28],
    [-0.7, 0.28],
  ]) {
    path.moveTo(...tip);
    path.lineTo(tip[0] - Math.cos(angle + turn) * length * scale, tip[1] - Math.sin(angle + turn) * length * scale);
  }
}

function drawLabel({ context, camera }: Frame, text: string, [x, y]: Pixel): void {
  const size = Math.max(10, Math.min(14, camera.scale / 2.4));
  const [left, top] = [x - camera.scale / 2, y - camera.scale / 2];
  Object.assign(context, { font: `700 ${size}px system-ui`, textBaseline: 'top', fillStyle: KEPT });
  context.fillRect(left, top, context.measureText(text).width + 4, size + 1);
  context.fillStyle = BACKDROP;
  context.fillText(text, left + 2, top + 1);
}
