import { gridArea } from '../../hashlife/bounded';
import { SHADES, type Shading } from '../../hashlife/shading';
import { areaOf, type Area } from '../../hashlife/tree';
import type { Bounds } from '../../life/grid';
import type { Box, Pattern } from '../../life/pattern';
import { markColours, type States } from '../../life/states';
import {
  cellImage,
  DETAIL_SCALE,
  fillBox,
  outlineBox,
  paintGridLines,
  paintImage,
  pixelBox,
  type Frame,
} from '../grid/paint';
import { channels } from '../theme.svelte';
import type { Viewer } from './viewer';
import type { Viewport } from './viewport.svelte';

/** How much of the on colour the sparsest square gets: enough to see a lone glider from afar. */
const FAINTEST = 0.4;
const COPY_OPACITY = 0.35;
/** On each side of a torus. */
const MOST_COPIES = 16;

/** The picture in shades between the two colours, with empty squares left clear, and further states in colour. */
export function imageOf(
  picture: Shading | undefined,
  off: string,
  on: string,
  states?: States,
): OffscreenCanvas | undefined {
  const [from, to] = [channels(off), channels(on)];
  const shades = Array.from({ length: SHADES }, (_, shade) => {
    const share = FAINTEST + ((1 - FAINTEST) * shade) / (SHADES - 1);
    return `rgb(${from.map((channel, i) => Math.round(channel + share * (to[i] - channel))).join(', ')})`;
  });
  const image = picture && cellImage({ ...picture, x: 0, y: 0 }, [undefined, ...shades]);
  if (!picture?.marks) return image;
  const colours = [undefined, undefined, ...markColours(states).map((colour) => `rgb(${colour})`)];
  image!.getContext('2d')!.drawImage(cellImage({ ...picture, x: 0, y: 0, cells: picture.marks }, colours), 0, 0);
  return image;
}

export function paintView(
  frame: Frame,
  { session, editing }: Viewer,
  image?: OffscreenCanvas,
  clipImage?: OffscreenCanvas,
): void {
  const { viewport, picture, figures } = session;
  const { finding } = session.identifier;
  const { palette } = frame;
  const paintArea = (source: OffscreenCanvas | undefined, area: Area | undefined): void => {
    if (!source?.width || !area) return;
    frame.context.imageSmoothingEnabled = false;
    frame.context.drawImage(source, ...pixelBox(frame, viewport.boxOf(area)));
  };
  const outline = (area: Area | undefined, colour: string, dash?: number[]): void =>
    area && outlineBox(frame, viewport.clippedBoxOf(area), colour, 2, dash);

  const ground = gridArea(viewport.visible(8), { bounds: figures?.bounds });
  fillBox(frame, viewport.clippedBoxOf(ground), palette.off);
  if (editing.selection) fillBox(frame, viewport.clippedBoxOf(editing.selection), palette.accentSoft);
  paintArea(image, picture?.area);
  if (image && picture && figures?.bounds && tilesThePlane(figures.bounds))
    paintCopies(frame, viewport, image, picture, figures.bounds);
  paintArea(clipImage, editing.clipArea);
  if (finding?.kind === 'oscillator') paintRotor(frame, finding.rotor!, viewport.boxOf(areaOf(finding.rotor!)));
  paintGridLines(frame, viewport.clippedBoxOf(ground));
  if (figures?.bounds) outline(ground, palette.gridStrong, figures.bounds.wraps ? [6, 4] : []);
  outline(editing.selection, palette.accent, [6, 4]);
  outline(editing.clipArea, palette.accent);
  if (editing.cursor && editing.tool !== 'pan' && !editing.clip) {
    outline({ ...editing.cursor, width: 1n, height: 1n }, palette.accent);
  }
}

const tilesThePlane = ({ wraps, seams }: Bounds): boolean => wraps && (!seams || seams.shape === 'T');

/** A torus is one tile of the plane. If the picture holds all of it, cell by cell, the tiles round it are shown faintly. */
function paintCopies(frame: Frame, viewport: Viewport, image: OffscreenCanvas, picture: Shading, bounds: Bounds): void {
  const tile = viewport.boxOf(gridArea(picture.area, { bounds }));
  const whole = viewport.boxOf(picture.area);
  const [left, top] = [tile.x - whole.x, tile.y - whole.y];
  const isHeld = left >= 0 && top >= 0 && left + tile.width <= picture.width && top + tile.height <= picture.height;
  if (!isHeld || whole.width !== picture.width) return;
  const reach = (size: number, seen: number): number => size && Math.min(MOST_COPIES, Math.ceil(seen / size));
  const [across, down] = [reach(bounds.width, whole.width), reach(bounds.height, whole.height)];
  const [shiftX, shiftY] = bounds.seams?.shifts ?? [0, 0];
  frame.context.globalAlpha = COPY_OPACITY;
  for (let row = -down; row <= down; row++) {
    for (let column = -across; column <= across; column++) {
      if (row === 0 && column === 0) continue;
      const [x, y] = [
        column * tile.width - ((row * shiftX) % tile.width),
        row * tile.height - ((column * shiftY) % tile.height),
      ];
      const copy = { ...tile, x: tile.x + x, y: tile.y + y };
      frame.context.drawImage(image, left, top, tile.width, tile.height, ...pixelBox(frame, copy));
    }
  }
  frame.context.globalAlpha = 1;
}

/** A dot on each cell that changes. */
function paintRotor(frame: Frame, rotor: Pattern, box: Box): void {
  const { accent } = frame.palette;
  if (frame.camera.scale < DETAIL_SCALE) return paintImage(frame, cellImage(rotor, [undefined, accent]), box);
  const seen = frame.camera.visible(box);
  for (let y = seen.y; y < seen.y + seen.height; y++) {
    for (let x = seen.x; x < seen.x + seen.width; x++) {
      if (rotor.cells[(y - box.y) * rotor.width + x - box.x])
        fillBox(frame, { x: x + 0.3, y: y + 0.3, width: 0.4, height: 0.4 }, accent);
    }
  }
}
