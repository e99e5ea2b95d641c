/** What the commands that take a pattern have in common. */
import { totalmem } from 'node:os';
import { Readable } from 'node:stream';
import {
  DEFAULT_SCALE,
  FILE_TYPES,
  MAX_FRAMES,
  MAX_SCALE,
  type ExportFormat,
  type ImageOptions,
} from '../lib/formats/patterns/file-types';
import { unpackedSize } from '../lib/formats/common/gzip';
import { exportPattern, type Exported } from '../lib/formats/patterns/export';
import { MAX_PATTERN_MIB, readPatternText } from '../lib/formats/patterns/file';
import { loadPatternText, type LoadedPattern } from '../lib/formats/patterns/text';
import { MAX_MEMORY_MIB } from '../lib/hashlife/store';
import { refusal, RunError } from '../lib/life/errors';
import { replaceFile } from './files/output';
import { TEXT, wholeNumber } from './flags';

export const PATTERN_ARGUMENT = { name: '<FILE>', about: 'a pattern, or - for standard input' };

export const ENTRY_FLAG = { entry: { value: 'NAME', kind: TEXT, about: 'which file to take from a zip archive' } };

export const DEFAULT_CEILING_MIB = Math.min(MAX_MEMORY_MIB, Math.floor(totalmem() / 2 ** 21));
/** The process may pass its ceiling by 150 MiB, of which Node takes the rest. Half is kept for garbage during a run. */
const SPARE_MIB = 100;
/** The file's bytes, and its text at up to two bytes a character. */
const COPIES_WHILE_READING = 3;

export async function patternIn(
  file: Blob,
  tell: (notice: string) => void,
  memoryMib = DEFAULT_CEILING_MIB,
): Promise<LoadedPattern> {
  const ceiling = await ceilingBeside(file, memoryMib);
  const pattern = loadPatternText(await readPatternText(file), { memoryMib: ceiling });
  for (const notice of pattern.notices) tell(notice);
  return pattern;
}

/** What is left for the pattern once a large file's text has taken its share. */
async function ceilingBeside(file: Blob, memoryMib: number): Promise<number> {
  const textMib = (await unpackedSize(file)) / 2 ** 20;
  // The reader has its own words for a file that no ceiling would let in, or whose size is damaged.
  if (textMib > MAX_PATTERN_MIB) return memoryMib;
  const needed = Math.ceil(COPIES_WHILE_READING * textMib - SPARE_MIB);
  if (needed > memoryMib) {
    throw new RunError(`reading this much text does not fit the memory ceiling; it takes --memory ${needed} or more`);
  }
  return memoryMib - Math.ceil(Math.max(0, textMib - SPARE_MIB / 2));
}

export const IMAGE_FLAGS = {
  scale: {
    value: 'N',
    kind: wholeNumber(1, MAX_SCALE),
    about: `pixels a cell in an image (default: ${DEFAULT_SCALE})`,
  },
  frames: {
    value: 'N',
    kind: wholeNumber(1, MAX_FRAMES),
    about: "generations in a GIF (default: an oscillator's period, else 60)",
  },
};

export function formatOfPath(path: string): ExportFormat {
  const extension = /\.(\w+?)(\.gz)?$/i.exec(path)?.[1].toLowerCase() ?? '';
  const formats = Object.keys(FILE_TYPES) as ExportFormat[];
  const format = formats.find((each) => FILE_TYPES[each].extensions.includes(extension));
  if (format) return format;
  const known = formats.map((each) => `.${FILE_TYPES[each].extensions[0]}`).join(' ');
  throw refusal(
    'invalid-option',
    `${path}: the extension names no format; use one of ${known}, with .gz after it if you like`,
  );
}

export async function savePattern(path: string, pattern: Exported, options: ImageOptions): Promise<void> {
  const pieces = await exportPattern(pattern, formatOfPath(path), options);
  if (!/\.gz$/i.test(path)) return replaceFile(path, pieces);
  const { createGzip } = await import('node:zlib');
  await replaceFile(path, Readable.from(pieces).compose(createGzip()));
}
