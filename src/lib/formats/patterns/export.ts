/** Writes a pattern of any size in any format that can hold it. The image libraries are loaded when they are needed. */
import { gridArea } from '../../hashlife/bounded';
import { populationOf } from '../../hashlife/measure';
import { forEachState, fullExtentOf, hasMarks, hasWalls, planesOf, statesIn } from '../../hashlife/planes';
import { bandsOf, type RunVisitor } from '../../hashlife/runs';
import type { Store } from '../../hashlife/store';
import { boxOf, type Area } from '../../hashlife/tree';
import { phaseOf, type Moment } from '../../hashlife/universe';
import { InputError } from '../../life/errors';
import { identify } from '../../life/identify';
import { ON, type Pattern } from '../../life/pattern';
import { flashes, hasB0, LIFE } from '../../life/rule';
import { markColours } from '../../life/states';
import { worldName } from '../../life/world';
import { DEFAULT_SCALE, type ExportFormat, type ImageOptions } from './file-types';
import { macrocellPieces } from './macrocell-writer';
import { makePlaintext } from './plaintext';
import { commentLines, RleWriter } from './rle-writer';

export interface Exported extends Moment {
  store: Store;
  comments: string[];
}

/** What can be long comes in pieces. */
type Output = string | Uint8Array | Uint8Array[] | Iterable<string>;
type Writer = (pattern: Exported, scale: number, frames?: number) => Output | Promise<Output>;

const DEFAULT_FRAMES = 60;
/** Golly reads listed cells within a billion of the origin. */
const MAX_LISTED_SIDE = 10n ** 9n;
const MODEST_CELLS = 100_000n;
const MAX_RLE_CELLS = 10n ** 8n;
const MAX_MARKED_RLE_CELLS = 10n ** 7n;
const MAX_LIFE_106_CELLS = 5n * 10n ** 6n;
const MAX_DRAWN_SIDE = 16_384n;
const MAX_DRAWN_CELLS = 2n ** 26n;

const WRITERS: Record<ExportFormat, Writer> = {
  rle: toRle,
  cells: toPlaintext,
  life106: toLife106,
  macrocell: (pattern) => macrocellPieces(pattern.store, pattern),
  apgcode: toApgcode,
  png: async (pattern, scale) =>
    (await import('../images/png')).makePng(drawn(pattern, 'PNG'), scale, markColours(pattern.world.states)),
  svg: async (pattern, scale) =>
    (await import('../images/svg')).makeSvg(
      drawn(pattern, 'SVG'),
      scale,
      pattern.comments[0],
      markColours(pattern.world.states),
    ),
  xbm: async (pattern, scale) =>
    (await import('../images/xbm')).makeXbm(drawn(inTwoStates(pattern, 'XBM'), 'XBM'), scale),
  gif: toGif,
};

/** The file in pieces. A pattern that the format cannot hold is refused before the first. */
export async function exportPattern(
  pattern: Exported,
  format: ExportFormat,
  options: ImageOptions = {},
): Promise<Iterable<string | Uint8Array>> {
  const output = await WRITERS[format](pattern, options.scale ?? DEFAULT_SCALE, options.frames);
  return typeof output === 'string' || output instanceof Uint8Array ? [output] : output;
}

/** RLE for a pattern of modest size, and macrocell for a large one, which mostly has repeated parts. */
export function compactText(pattern: Exported): string {
  const { width, height } = fullExtentOf(pattern.store, pattern);
  const isModest = bitsIn(pattern) <= MODEST_CELLS && width + height <= MAX_LISTED_SIDE;
  return [...(isModest ? toRle(pattern) : macrocellPieces(pattern.store, pattern))].join('');
}

/** The population, and more for each mark. */
function bitsIn(pattern: Exported): bigint {
  return planesOf(pattern).reduce((sum, { node }) => sum + populationOf(pattern.store, node), 0n);
}

function inTwoStates(pattern: Exported, format: string): Exported {
  if (!hasMarks(pattern)) return pattern;
  const what = pattern.world.states!.family === 'Generations' ? 'dying cells' : 'marks';
  throw new InputError(
    `${format} has two states, and cannot hold the ${what} of ${worldName(pattern.world)}; use RLE or macrocell`,
  );
}

/** For the formats that hold a rule, but neither states nor a generation. */
function asBareCells(pattern: Exported, format: string): Exported {
  if (!flashes(pattern.world.rule) || phaseOf(pattern) === 0) return inTwoStates(pattern, format);
  throw new InputError(`${format} cannot say that the generation is odd, which matters under B0; use RLE or macrocell`);
}

function tooLarge(format: string, limit: string): InputError {
  return new InputError(`the pattern is too large for ${format}, whose limit is ${limit}; use macrocell`);
}

function listedArea(pattern: Exported, format: string, mostCells: bigint): Area {
  const area = fullExtentOf(pattern.store, pattern);
  if (area.width > MAX_LISTED_SIDE || area.height > MAX_LISTED_SIDE) throw tooLarge(format, '10^9 cells a side');
  if (bitsIn(pattern) > mostCells) throw tooLarge(format, `${mostCells} on cells`);
  return area;
}

function toRle(pattern: Exported): Iterable<string> {
  const { world, generation, comments } = pattern;
  const area = listedArea(pattern, 'RLE', hasMarks(pattern) ? MAX_MARKED_RLE_CELLS : MAX_RLE_CELLS);
  const isPlaced = area.x !== 0n || area.y !== 0n || generation !== 0n || world.bounds;
  const place = `#CXRLE Pos=${area.x},${area.y}${generation === 0n ? '' : ` Gen=${generation}`}`;
  const writer = new RleWriter(
    boxOf(area),
    worldName(world),
    [...(isPlaced ? [place] : []), ...commentLines('#C ', comments)],
    world.states !== undefined,
  );
  if (hasMarks(pattern)) {
    forEachState(pattern.store, pattern, world.states, area, (x, y, state) => writer.add(x, y, 1, state));
    return [writer.finish()];
  }
  return piecesOf(
    pattern,
    area,
    (x, y, length) => writer.add(x, y, length, ON),
    (isLast) => (isLast ? writer.finish() : writer.take()),
  );
}

function toLife106(pattern: Exported): Generator<string> {
  const area = listedArea(asBareCells(pattern, 'Life 1.06'), 'Life 1.06', MAX_LIFE_106_CELLS);
  const { x: left, y: top } = boxOf(area);
  if (Math.max(Math.abs(left), Math.abs(top)) > MAX_LISTED_SIDE)
    throw tooLarge('Life 1.06', '10^9 cells from the origin');
  const rule = worldName(pattern.world);
  const lines = ['#Life 1.06\n', rule === LIFE.name ? '' : `#R ${rule}\n`];
  const add: RunVisitor = (x, y, length) => {
    for (let i = 0; i < length; i++) lines.push(`${left + x + i} ${top + y}\n`);
  };
  return piecesOf(pattern, area, add, () => lines.splice(0).join(''));
}

function* piecesOf(
  { store, tree }: Exported,
  area: Area,
  add: RunVisitor,
  take: (isLast: boolean) => string,
): Generator<string> {
  for (const band of bandsOf(store, tree, area)) {
    band(add);
    const piece = take(false);
    if (piece !== '') yield piece;
  }
  yield take(true);
}

function toPlaintext(pattern: Exported): string {
  return makePlaintext(
    drawn(asBareCells(pattern, 'plaintext'), 'plaintext'),
    { name: worldName(pattern.world) },
    pattern.comments,
  );
}

/** The cells as a picture shows them: their bounding box, or all of a bounded grid. */
function drawn(cells: Exported, format: string): Pattern {
  const { store, world } = cells;
  const area = gridArea(fullExtentOf(store, cells), world);
  if (area.width > MAX_DRAWN_SIDE || area.height > MAX_DRAWN_SIDE || area.width * area.height > MAX_DRAWN_CELLS) {
    throw tooLarge(format, `${MAX_DRAWN_SIDE} cells a side and 2^26 in all`);
  }
  const pattern = statesIn(store, cells, world.states, area);
  return { ...pattern, x: world.bounds?.width ? pattern.x : 0, y: world.bounds?.height ? pattern.y : 0 };
}

function toApgcode(pattern: Exported): string {
  const { rule, bounds, states } = pattern.world;
  if (hasB0(rule) || states?.family === 'Generations' || hasWalls(pattern.store, pattern, states))
    throw new InputError('no apgcode is written under B0, in a Generations rule, or with cells of state 6');
  if (bounds) throw new InputError('a pattern on a bounded grid has no apgcode');
  if (pattern.tree.node === 0) return 'xs0_0\n';
  const identity = identify(drawn({ ...pattern, marks: undefined }, 'an apgcode'), rule);
  if (!identity)
    throw new InputError(
      'only a still life, an oscillator or a spaceship has an apgcode, and this was not found to be one',
    );
  if (!identity.apgcode) throw tooLarge('an apgcode', '4 × 10^8 cells over all phases');
  return `${identity.apgcode}\n`;
}

async function toGif(pattern: Exported, scale: number, frames?: number): Promise<Uint8Array> {
  const { world } = pattern;
  const cells = drawn(pattern, 'GIF');
  const phase = phaseOf(pattern);
  const identity = frames ? undefined : identify(cells, world.rule, { ...world, maxPeriod: 300, phase });
  const period = identity?.kind === 'spaceship' ? undefined : identity?.period;
  return (await import('../images/gif')).makeGif(cells, world, scale, frames ?? period ?? DEFAULT_FRAMES, phase);
}
