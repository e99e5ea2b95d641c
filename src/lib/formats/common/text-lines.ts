/** Reads the lines of a text file of any size, from its start or from a place that was marked on an earlier reading. */
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../../life/errors';
import { readBytes } from './bytes';

const MAX_LINE_MIB = 4;
export const PIECE_BYTES = 2 ** 18;

/** The start of a piece of the file, which is mostly inside a line. */
export interface Mark {
  offset: number;
  /** The number of that line. */
  number: number;
  /** A line feed that comes next is then the second half of a line's end. */
  followsReturn: boolean;
}

export interface Lines {
  /** Where their piece starts. Read from there, the first line may lack its beginning. */
  mark: Mark;
  texts: string[];
}

export const FILE_START: Mark = { offset: 0, number: 1, followsReturn: false };

/** For each piece, the lines that end in it. */
export async function* linesOf(file: Blob, from = FILE_START): AsyncGenerator<Lines> {
  const decoder = new TextDecoder(getBOMEncoding(await readBytes(file, 0, 3)) ?? 'utf-8');
  for (let mark = from, rest = ''; mark.offset < file.size;) {
    const offset = Math.min(mark.offset + PIECE_BYTES, file.size);
    const text = decoder.decode(await file.slice(mark.offset, offset).arrayBuffer(), { stream: true });
    const texts = splitLines(mark.followsReturn && text.startsWith('\n') ? text.slice(1) : text);
    texts[0] = rest + texts[0];
    rest = offset === file.size ? '' : texts.pop()!;
    yield { mark, texts };
    mark = { offset, number: mark.number + texts.length, followsReturn: text.endsWith('\r') };
    if (rest.length > MAX_LINE_MIB * 2 ** 20) {
      throw new InputError(`the line is past the limit of ${MAX_LINE_MIB} MiB`, mark.number);
    }
  }
}

/** Several times as fast as splitting by a regular expression. */
function splitLines(text: string): string[] {
  return text.replaceAll('\r\n', '\n').replaceAll('\r', '\n').split('\n');
}
