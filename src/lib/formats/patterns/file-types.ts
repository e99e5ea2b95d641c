/** The formats that patterns are written in. Menus and flags need this list without the code that writes them. */
export type ExportFormat = 'rle' | 'cells' | 'life106' | 'macrocell' | 'apgcode' | 'png' | 'svg' | 'xbm' | 'gif';

interface FileType {
  name: string;
  /** The first is the usual one. */
  extensions: string[];
  isImage?: boolean;
}

export interface ImageOptions {
  /** Pixels a cell. */
  scale?: number;
  /** Of an animation; by default one period, if the pattern is an oscillator with a short one. */
  frames?: number;
}

export const DEFAULT_SCALE = 4;
export const MAX_SCALE = 64;
export const MAX_FRAMES = 1000;

export const FILE_TYPES: Record<ExportFormat, FileType> = {
  rle: { name: 'RLE', extensions: ['rle'] },
  cells: { name: 'Plaintext', extensions: ['cells'] },
  life106: { name: 'Life 1.06', extensions: ['lif', 'life'] },
  macrocell: { name: 'Macrocell', extensions: ['mc'] },
  apgcode: { name: 'apgcode', extensions: ['apgcode', 'apg'] },
  png: { name: 'PNG', extensions: ['png'], isImage: true },
  svg: { name: 'SVG', extensions: ['svg'], isImage: true },
  xbm: { name: 'XBM', extensions: ['xbm'], isImage: true },
  gif: { name: 'Animated GIF', extensions: ['gif'], isImage: true },
};
