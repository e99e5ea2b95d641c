/** Writes a filling in each of the filler's formats. */
import { Poster, type Look } from '../../fill/look';
import { renderSheet, type Pixels } from '../../fill/render';
import type { Filling } from '../../fill/stability';
import { refusal } from '../../life/errors';
import { makePlaintext } from '../patterns/plaintext';
import { makePosterSvg } from './poster-svg';
import { makePosterTikz } from './poster-tikz';
import { makeRle } from '../patterns/rle-writer';

/** The page has the browser's encoders, and the command line has libraries. */
export type PixelEncoder = (pixels: Pixels, type: 'image/png' | 'image/jpeg') => Promise<Uint8Array<ArrayBuffer>>;

export interface Artwork extends Filling {
  title: string;
  look: Look;
}

interface Format {
  name: string;
  write(artwork: Artwork, encode: PixelEncoder): string | ReturnType<PixelEncoder>;
}

const posterOf = ({ pattern, look }: Artwork): Poster => new Poster(pattern, look);

/** By extension. */
export const FILL_FORMATS = {
  png: { name: 'PNG', write: (art, encode) => encode(renderSheet(posterOf(art)), 'image/png') },
  jpg: { name: 'JPEG', write: (art, encode) => encode(renderSheet(posterOf(art)), 'image/jpeg') },
  svg: { name: 'SVG', write: (art) => makePosterSvg(posterOf(art), art.title) },
  tex: { name: 'LaTeX', write: (art) => makePosterTikz(posterOf(art), art.title) },
  txt: { name: 'Plain text', write: ({ pattern, rule }) => makePlaintext(pattern, { name: rule }) },
  rle: { name: 'RLE', write: fillingRle },
} satisfies Record<string, Format>;

export type FillFormat = keyof typeof FILL_FORMATS;
export const FILL_EXTENSIONS = Object.keys(FILL_FORMATS) as FillFormat[];

const OTHER_EXTENSIONS: Record<string, FillFormat> = { jpeg: 'jpg', tikz: 'tex', cells: 'txt' };

export function fillFormatOf(fileName: string): FillFormat {
  const extension = /\.(\w+)$/.exec(fileName)?.[1].toLowerCase() ?? '';
  const format = FILL_EXTENSIONS.find((each) => each === extension || each === OTHER_EXTENSIONS[extension]);
  if (!format)
    throw refusal('invalid-option', `${fileName}: the extension must be one of ${FILL_EXTENSIONS.join(', ')}`);
  return format;
}

/** The header gives the whole grid, which is how Golly lines a pattern up with its torus. */
export function fillingRle({ pattern, rule }: Filling): string {
  return makeRle(pattern, { name: rule });
}
