/** The filler's document, version 1, for links and saves: how the mask was made, the mask, the filling and its look. */
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { FONT_NAMES } from '../../fill/fonts';
import { FUZZY_PARAMETERS, type FuzzyParameter } from '../../fill/fuzzy-settings';
import { COLOURING_NAMES, TEXTURE_NAMES } from '../../fill/look';
import { MAX_SIZE, MAX_TEXT_LENGTH, SCALES } from '../../fill/mask';
import { METHODS } from '../../fill/methods';
import { SHAPE_NAMES } from '../../fill/shapes';
import { InputError } from '../../life/errors';
import { emptyPattern, type Pattern } from '../../life/pattern';
import { stamped, StoredFormat } from '../common/versions';

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const side = v.pipe(between(1, MAX_SIZE), v.integer());
const text = v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH));
const bits = v.pipe(v.string(), v.maxLength(MAX_SIZE ** 2));

const fuzzyParameters = Object.fromEntries(
  Object.entries(FUZZY_PARAMETERS).map(([name, { min, max }]) => [name, between(min, max)]),
) as Record<FuzzyParameter, v.GenericSchema<number>>;

const V1 = v.strictObject({
  ...stamped('lifesmith-fill', 1),
  source: v.variant('kind', [
    v.strictObject({ kind: v.literal('text'), text, font: v.picklist(FONT_NAMES) }),
    v.strictObject({ kind: v.literal('shape'), shape: v.picklist(SHAPE_NAMES) }),
    v.strictObject({ kind: v.literal('image'), name: text, width: side, height: side }),
  ]),
  options: v.strictObject({
    size: v.optional(side),
    scale: between(SCALES.min, SCALES.max),
    threshold: between(0, 1),
    invert: v.boolean(),
  }),
  look: v.strictObject({ texture: v.picklist(TEXTURE_NAMES), colouring: v.picklist(COLOURING_NAMES) }),
  method: v.picklist(METHODS),
  fuzzy: v.strictObject({ ...fuzzyParameters, holdOutside: v.boolean() }),
  width: side,
  height: side,
  /** A bit a cell in reading order, the first in the highest bit of a byte, in base 64. */
  mask: bits,
  cells: bits,
});
const FORMAT = StoredFormat.first(V1);

export type FillDocument = v.InferOutput<typeof V1>;

export interface FillWork extends Pick<FillDocument, 'source' | 'options' | 'look' | 'method' | 'fuzzy'> {
  /** With whatever the brush did to it. */
  mask: Pattern;
  /** Not yet known to be still, or inside the mask. */
  filling: Pattern;
}

export function toFillDocument({ mask, filling, ...design }: FillWork): FillDocument {
  const { width, height } = mask;
  return { ...FORMAT.stamp, ...design, width, height, mask: pack(mask), cells: pack(filling) };
}

export function fromFillDocument(document: unknown): FillWork {
  const { source, options, look, method, fuzzy, width, height, mask, cells } = FORMAT.read(document);
  const unpacked = (key: string, digits: string): Pattern => {
    const pattern = unpack(digits, width, height);
    if (!pattern) throw new InputError(`"${key}" is damaged: it does not hold ${width} by ${height} cells`);
    return pattern;
  };
  return { source, options, look, method, fuzzy, mask: unpacked('mask', mask), filling: unpacked('cells', cells) };
}

function pack({ cells }: Pattern): string {
  const bytes = new Uint8Array(Math.ceil(cells.length / 8));
  for (let i = 0; i < cells.length; i++) bytes[i >> 3] |= cells[i] << (7 - (i & 7));
  return toBase64(bytes);
}

function unpack(digits: string, width: number, height: number): Pattern | undefined {
  const pattern = emptyPattern(width, height);
  try {
    const bytes = fromBase64(digits);
    for (let i = 0; i < pattern.cells.length; i++) pattern.cells[i] = (bytes[i >> 3] >> (7 - (i & 7))) & 1;
    return bytes.length === Math.ceil(pattern.cells.length / 8) ? pattern : undefined;
  } catch {
    return undefined;
  }
}
