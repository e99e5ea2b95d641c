/**
 * How a filling is drawn as a poster. A texture turns an on cell into marks, given its neighbours, and a colouring
 * gives it one of a few inks. The screen, the pixel images, SVG and TikZ all draw the same marks.
 */
import { countBits } from '../life/bits';
import { cellAt, type Box, type Pattern } from '../life/pattern';

/** Measured in cells from the cell's centre, y down. Nothing reaches further than MARK_REACH along either axis. */
export type Mark =
  | { kind: 'dot'; radius: number }
  | { kind: 'ring'; radius: number; width: number }
  /** From the centre to (x, y), with round ends. */
  | { kind: 'stroke'; x: number; y: number; width: number }
  /** A square with its centre at (x, y), upright or standing on a corner. `radius` runs to a side or to a corner. */
  | { kind: 'square' | 'diamond'; x: number; y: number; radius: number };

export const MARK_REACH = 1.5;

type IsOn = (dx: number, dy: number) => boolean;

const dot = (radius: number): Mark => ({ kind: 'dot', radius });
const square = (radius: number, x = 0, y = 0): Mark => ({ kind: 'square', x, y, radius });

/** Strokes to the on neighbours east and south; those to the west and north draw their own. */
function sideLinks(isOn: IsOn, width: number): Mark[] {
  return [1, 0].filter((x) => isOn(x, 1 - x)).map((x) => ({ kind: 'stroke', x, y: 1 - x, width }));
}

/** Strokes to the on neighbours at the lower corners that no side link leads to. */
function cornerLinks(isOn: IsOn, width: number): Mark[] {
  const lone = [-1, 1].filter((x) => isOn(x, 1) && !isOn(x, 0) && !isOn(0, 1));
  return lone.map((x) => ({ kind: 'stroke', x, y: 1, width }));
}

const blockFilling = (isOn: IsOn): Mark[] => (isOn(1, 0) && isOn(0, 1) && isOn(1, 1) ? [square(0.5, 0.5, 0.5)] : []);

const TEXTURES = {
  blobs: (isOn) => [dot(0.44), ...sideLinks(isOn, 0.88), ...blockFilling(isOn)],
  dots: () => [dot(0.46)],
  squares: () => [square(0.5)],
  tiles: () => [square(0.42)],
  maze: (isOn) => [dot(0.28), ...sideLinks(isOn, 0.56), ...cornerLinks(isOn, 0.56), ...blockFilling(isOn)],
  beads: (isOn) => [dot(0.36), ...sideLinks(isOn, 0.2), ...cornerLinks(isOn, 0.2)],
  rings: () => [{ kind: 'ring', radius: 0.37, width: 0.22 }],
  diamonds: () => [{ kind: 'diamond', x: 0, y: 0, radius: 0.62 }],
} satisfies Record<string, (isOn: IsOn) => Mark[]>;

interface Colouring {
  paper: number;
  /** Colours as 0xRRGGBB. The inks pass through them evenly. */
  stops: number[];
  /** What picks a cell's ink. */
  by: 'slope' | 'radius' | 'neighbours';
}

const COLOURINGS = {
  sunset: { paper: 0x1b1133, stops: [0xffd95a, 0xff8a4c, 0xff4f87, 0xb565ff], by: 'slope' },
  ink: { paper: 0xffffff, stops: [0x000000], by: 'slope' },
  chalk: { paper: 0x14161a, stops: [0xf4f1e8], by: 'slope' },
  scarlet: { paper: 0xb5121b, stops: [0xfff4e0], by: 'slope' },
  blueprint: { paper: 0x123a78, stops: [0xe4f0ff], by: 'slope' },
  ocean: { paper: 0xf6f2e7, stops: [0x0a9c96, 0x146bb0, 0x1a2566], by: 'radius' },
  gold: { paper: 0x101010, stops: [0xfff0b0, 0xe6b440, 0xa86f1c], by: 'radius' },
  rainbow: { paper: 0xffffff, stops: [0xe0243a, 0xf07d14, 0xd4b106, 0x23a047, 0x1d76d2, 0x8136c4], by: 'slope' },
  neighbours: { paper: 0xfbf7ef, stops: [0x16425b, 0xe4572e], by: 'neighbours' },
} satisfies Record<string, Colouring>;

const GRADIENT_INKS = 48;

export interface Look {
  texture: keyof typeof TEXTURES;
  colouring: keyof typeof COLOURINGS;
}

export const TEXTURE_NAMES = Object.keys(TEXTURES) as Look['texture'][];
export const COLOURING_NAMES = Object.keys(COLOURINGS) as Look['colouring'][];
export const DEFAULT_LOOK: Look = { texture: 'blobs', colouring: 'sunset' };

export const hexOf = (colour: number): string => colour.toString(16).padStart(6, '0');

/** `share` of the way from one 0xRRGGBB colour to another. */
export function mixColours(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

export class Poster {
  /** Paper round the filling, in cells. */
  static readonly MARGIN = 2;

  readonly paper: number;
  readonly inks: number[];
  /** The filling's box and the margin. */
  readonly sheet: Box;
  /** The distinct lists of marks. */
  readonly motifs: Mark[][];

  private readonly by: Colouring['by'];
  private readonly motifOfWindow: number[];

  constructor(
    readonly filling: Pattern,
    look: Look,
  ) {
    const { paper, stops, by }: Colouring = COLOURINGS[look.colouring];
    const margin = Poster.MARGIN;
    this.paper = paper;
    this.by = by;
    this.inks = stops.length === 1 || by === 'neighbours' ? stops : gradient(stops);
    this.sheet = { x: -margin, y: -margin, width: filling.width + 2 * margin, height: filling.height + 2 * margin };
    const all = Array.from({ length: 512 }, (_, window) =>
      JSON.stringify(TEXTURES[look.texture]((dx, dy) => Boolean((window >> (4 + 3 * dy + dx)) & 1))),
    );
    const distinct = [...new Set(all)];
    this.motifs = distinct.map((marks) => JSON.parse(marks));
    this.motifOfWindow = all.map((marks) => distinct.indexOf(marks));
  }

  /** Visits the on cells within a box in reading order, each with the index of its motif and of its ink. */
  forEachCell(box: Box, visit: (x: number, y: number, motif: number, ink: number) => void): void {
    const { filling } = this;
    const column = (x: number, y: number): number =>
      cellAt(filling, x, y - 1) | (cellAt(filling, x, y) << 3) | (cellAt(filling, x, y + 1) << 6);
    for (let y = box.y; y < box.y + box.height; y++) {
      let window = (column(box.x - 1, y) << 1) | (column(box.x, y) << 2);
      for (let x = box.x; x < box.x + box.width; x++) {
        window = ((window >> 1) & 0o333) | (column(x + 1, y) << 2);
        if (window & 0o20) visit(x, y, this.motifOfWindow[window], this.inkAt(x, y, window));
      }
    }
  }

  /** The on cells in reading order, in runs of one ink. Marks overlap, so every picture must be drawn in this order. */
  runsOfInk(): { colour: number; cells: { x: number; y: number; motif: number }[] }[] {
    const runs: ReturnType<Poster['runsOfInk']> = [];
    this.forEachCell(this.filling, (x, y, motif, ink) => {
      if (runs.at(-1)?.colour !== this.inks[ink]) runs.push({ colour: this.inks[ink], cells: [] });
      runs.at(-1)!.cells.push({ x, y, motif });
    });
    return runs;
  }

  private inkAt(x: number, y: number, window: number): number {
    const { width, height } = this.filling;
    if (this.by === 'neighbours') return Number(countBits(window) > 3);
    const across = (2 * x + 1) / width - 1;
    const down = (2 * y + 1) / height - 1;
    const share = this.by === 'radius' ? Math.sqrt(across * across + down * down) / 1.1 : (x + y) / (width + height);
    // A figure seldom reaches the corners of its box, so the ends of a slope are drawn in.
    const stretched = this.by === 'radius' ? share : 1.4 * share - 0.2;
    return Math.max(0, Math.min(this.inks.length - 1, Math.floor(stretched * this.inks.length)));
  }
}

function gradient(stops: number[]): number[] {
  return Array.from({ length: GRADIENT_INKS }, (_, ink) => {
    const place = (ink / GRADIENT_INKS) * (stops.length - 1);
    return mixColours(stops[Math.floor(place)], stops[Math.floor(place) + 1], place % 1);
  });
}
