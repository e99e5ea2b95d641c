/** Where the generations lie on the plane of the canvas: one at the origin, or all of them in rows. */
import { inField, type CellPlace, type Size } from '../../../engine/definition';
import type { Box } from '../../../life/pattern';

export interface Sheet {
  generation: number;
  box: Box;
}

export interface Layout {
  sheets: Sheet[];
  /** Holds them all. */
  box: Box;
  /** How far round each sheet there is room, if that is limited. */
  reach?: number;
}

export function singleLayout({ width, height }: Size, generation: number): Layout {
  const box = { x: 0, y: 0, width, height };
  return { sheets: [{ generation, box }], box };
}

/** In as many columns as make the cells largest on a canvas whose width is `aspect` times its height. */
export function sideBySideLayout({ width, height, generations }: Size, aspect: number): Layout {
  const gap = Math.max(2, Math.ceil(Math.max(width, height) / 5));
  const boxWith = (columns: number): Box => ({
    x: 0,
    y: 0,
    width: columns * (width + gap) - gap,
    height: Math.ceil(generations / columns) * (height + gap) - gap,
  });
  const span = (columns: number): number => Math.max(boxWith(columns).width / aspect, boxWith(columns).height);
  let columns = 1;
  for (let more = 2; more <= generations; more++) if (span(more) < span(columns)) columns = more;
  const sheets = Array.from({ length: generations }, (_, generation) => ({
    generation,
    box: {
      x: (generation % columns) * (width + gap),
      y: Math.floor(generation / columns) * (height + gap),
      width,
      height,
    },
  }));
  return { sheets, box: boxWith(columns), reach: gap >> 1 };
}

/** The cell at a point of the plane, if there is one. */
export function cellUnder({ sheets }: Layout, size: Size, x: number, y: number): CellPlace | undefined {
  const sheet = sheets.find(({ box }) => inField(size, x - box.x, y - box.y));
  return sheet && { x: x - sheet.box.x, y: y - sheet.box.y, generation: sheet.generation };
}

/** The cell of one generation that is nearest to a point of the plane. */
export function cellNearest({ sheets }: Layout, generation: number, x: number, y: number): CellPlace {
  const { box } = sheets.find((sheet) => sheet.generation === generation) ?? sheets[0];
  const within = (line: number, length: number): number => Math.max(0, Math.min(length - 1, line));
  return { x: within(x - box.x, box.width), y: within(y - box.y, box.height), generation };
}
