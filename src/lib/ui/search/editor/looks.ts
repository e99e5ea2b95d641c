/** How each cell looks. Every look has a shape of its own as well as a colour. */
import { generationOf } from '../../../engine/results/check';
import { BLANK, isLoose, LOOSE_ON, type Definition } from '../../../engine/definition';
import type { Pattern } from '../../../life/pattern';
import type { Palette } from '../../theme.svelte';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

interface Look {
  name: string;
  /** Its one colour, where cells are too small for shapes. */
  colour: keyof Palette;
  ground: keyof Palette;
  /** Draws on a cell that is one unit wide. */
  mark?: { colour: keyof Palette; draw(context: Context): void };
}

const FIRST_DECIDED_LOOK = LOOSE_ON + 1;

/** The eight kinds of cell in their order, then off and on where the search or Prepare has decided them. */
export const LOOKS: Look[] = [
  { name: 'off', colour: 'off', ground: 'off', mark: { colour: 'gridStrong', draw: (context) => disc(context, 0.08) } },
  { name: 'on', colour: 'on', ground: 'on' },
  { name: 'blank', colour: 'unknown', ground: 'unknown' },
  { name: 'unchecked', colour: 'gridStrong', ground: 'unknown', mark: { colour: 'muted', draw: cross } },
  { name: 'frozen', colour: 'info', ground: 'infoSoft', mark: { colour: 'info', draw: diamond } },
  { name: 'hidden', colour: 'border', ground: 'outside', mark: { colour: 'muted', draw: brackets } },
  { name: 'loose off', colour: 'off', ground: 'off', mark: { colour: 'muted', draw: brackets } },
  { name: 'loose on', colour: 'on', ground: 'on', mark: { colour: 'off', draw: brackets } },
  { name: 'found off', colour: 'off', ground: 'off' },
  {
    name: 'found on',
    colour: 'accent',
    ground: 'off',
    mark: { colour: 'accent', draw: (context) => disc(context, 0.4) },
  },
];

export function lookOf(kind: number, state = BLANK): number {
  return kind >= BLANK && !isLoose(kind) && state < BLANK ? FIRST_DECIDED_LOOK + state : kind;
}

/** The look of each cell of one generation. */
export function looksOf(definition: Definition, states: Uint8Array | undefined, generation: number): Pattern {
  const kinds = generationOf(definition, definition.cells, generation);
  if (!states) return kinds;
  const decided = generationOf(definition, states, generation).cells;
  const cells = new Uint8Array(decided.length);
  for (let i = 0; i < cells.length; i++) cells[i] = lookOf(kinds.cells[i], decided[i]);
  return { ...kinds, cells };
}

/** One cell, `pixels` wide, at the context's origin. */
export function paintLook(context: Context, look: number, palette: Palette, pixels: number): void {
  const { ground, mark } = LOOKS[look];
  context.save();
  context.scale(pixels, pixels);
  context.fillStyle = palette[ground];
  context.fillRect(0, 0, 1, 1);
  if (mark) {
    context.fillStyle = context.strokeStyle = palette[mark.colour];
    context.lineWidth = Math.max(0.06, 0.9 / pixels);
    // The grid line takes the first pixel of the cell.
    context.translate(0.5 + 0.5 / pixels, 0.5 + 0.5 / pixels);
    context.beginPath();
    mark.draw(context);
  }
  context.restore();
}

function disc(context: Context, radius: number): void {
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  context.fill();
}

function cross(context: Context): void {
  for (const side of [-0.2, 0.2]) {
    context.moveTo(side, -0.2);
    context.lineTo(-side, 0.2);
  }
  context.stroke();
}

/** Round brackets: the rule does not hold here. */
function brackets(context: Context): void {
  for (const middle of [0, Math.PI]) {
    context.beginPath();
    context.arc(0, 0, 0.28, middle - 0.9, middle + 0.9);
    context.stroke();
  }
}

function diamond(context: Context): void {
  context.rotate(Math.PI / 4);
  context.strokeRect(-0.17, -0.17, 0.34, 0.34);
}
