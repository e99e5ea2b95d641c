/** Writes a pattern of any size in any format that can hold it. The image libraries are loaded when they are needed. */
import { gridArea } from '../../hashlife/bounded';
import { extentOf, populationOf } from '../../hashlife/measure';
import { bandsOf, patternIn, type RunVisitor } from '../../hashlife/runs';
import type { Store } from '../../hashlife/store';
import { boxOf, type Area } from '../../hashlife/tree';
import type { Moment } from '../../hashlife/universe';
import { InputError } from '../../life/errors';
import { identify } from '../../life/identify';
import { ON, type Pattern } from '../../life/pattern';
import { LIFE } from '../../life/rule';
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
type Output = string | Uint8Array | Uint8Array[] | Generator<string>;
type Writer = (pattern: Exported, scale: number, frames?: number) => Output | Promise<Output>;

const DEFAULT_FRAMES = 60;
/** Golly reads listed cells within a billion of the origin. */
const MAX_LISTED_SIDE = 10n ** 9n;
const MODEST_CELLS = 100_000n;
const MAX_RLE_CELLS = 10n ** 8n;
const MAX_LIFE_106_CELLS = 5n * 10n ** 6n;
const MAX_DRAWN_SIDE = 16_384n;
const MAX_DRAWN_CELLS = 2n ** 26n;

const WRITERS: Record<ExportFormat, Writer> = {
  rle: toRle,
  cells: toPlaintext,
  life106: toLife106,
  macrocell: (pattern) => macrocellPieces(pattern.store, pattern.tree, pattern),
  apgcode: toApgcode,
  png: async (pattern, scale) => (await import('../images/png')).makePng(drawn(pattern, 'PNG'), scale),
  svg: async (pattern, scale) =>
    (await import('../images/svg')).makeSvg(drawn(pattern, 'SVG'), scale, pattern.comments[0]),
  xbm: async (pattern, scale) => (await import('../images/xbm')).makeXbm(drawn(pattern, 'XBM'), scale),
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
  const { store, tree } = pattern;
  const { width, height } = extentOf(store, tree);
  const isModest = populationOf(store, tree.node) <= MODEST_CELLS && width + height <= MAX_LISTED_SIDE;
  return [...(isModest ? toRle(pattern) : macrocellPieces(store, tree, pattern))].join('');
}

function tooLarge(format: string, limit: string): InputError {
  return new InputError(`the pattern is too large for ${format}, whose limit is ${limit}; use macrocell`);
}

function listedArea({ store, tree }: Exported, format: string, mostCells: bigint): Area {
  const area = extentOf(store, tree);
  if (area.width > MAX_LISTED_SIDE || area.height > MAX_LISTED_SIDE) throw tooLarge(format, '10^9 cells a side');
  if (populationOf(store, tree.node) > mostCells) throw tooLarge(format, `${mostCells} on cells`);
  return area;
}

function toRle(pattern: Exported): Generator<string> {
  const { world, generation, comments } = pattern;
  const area = listedArea(pattern, 'RLE', MAX_RLE_CELLS);
  const isPlaced = area.x !== 0n || area.y !== 0n || generation !== 0n || world.bounds;
  const place = `#CXRLE Pos=${area.x},${area.y}${generation === 0n ? '' : ` Gen=${generation}`}`;
  const writer = new RleWriter(boxOf(area), worldName(world), [
    ...(isPlaced ? [place] : []),
    ...commentLines('#C ', comments),
  ]);
  return piecesOf(
    pattern,
    area,
    (x, y, length) => writer.add(x, y, length, ON),
    (isLast) => (isLast ? writer.finish() : writer.take()),
  );
}

function toLife106(pattern: Exported): Generator<string> {
  const area = listedArea(pattern, 'Life 1.06', MAX_LIFE_106_CELLS);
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
  return makePlaintext(drawn(pattern, 'plaintext'), { name: worldName(pattern.world) }, pattern.comments);
}

/** The cells as a picture shows them: their bounding box, or all of a bounded grid. */
function drawn({ store, tree, world }: Exported, format: string): Pattern {
  const area = gridArea(extentOf(store, tree), world);
  if (area.width > MAX_DRAWN_SIDE || area.height > MAX_DRAWN_SIDE || area.width * area.height > MAX_DRAWN_CELLS) {
    throw tooLarge(format, `${MAX_DRAWN_SIDE} cells a side and 2^26 in all`);
  }
  const pattern = patternIn(store, tree, area);
  return { ...pattern, x: world.bounds?.width ? pattern.x : 0, y: world.bounds?.height ? pattern.y : 0 };
}

function toApgcode(pattern: Exported): string {
  const { rule, bounds } = pattern.world;
  if (bounds) throw new InputError('a pattern on a bounded grid has no apgcode');
  if (pattern.tree.node === 0) return 'xs0_0\n';
  const identity = identify(drawn(pattern, 'an apgcode'), rule);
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
  const identity = frames ? undefined : identify(cells, world.rule, { maxPeriod: 300, bounds: world.bounds });
  const period = identity?.kind === 'spaceship' ? undefined : identity?.period;
  return (await import('../images/gif')).makeGif(cells, world, scale, frames ?? period ?? DEFAULT_FRAMES);
}
