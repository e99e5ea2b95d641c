/** Reads a picture that is typed with one mark for on, such as `#`, `X` or `█`, and dots or spaces for off. */
import { mayBePost } from '../common/post';
import { parsePlaintext } from './plaintext';
import type { PatternSource } from './source';

const PAPER = /[ \u00a0._·░□-]/g;
const INKS = '#Xx@█▓■Oo*';
/** Plaintext has these marks, but takes no spaces. */
const PLAINTEXT_INKS = 'Oo*';

/** Undefined for any other text. */
export function parseBlockLetters(text: string): PatternSource | undefined {
  if (!mayBePost(text)) return undefined;
  const marks = new Set(text.replace(PAPER, '').replace(/[\r\n]/g, ''));
  const [ink] = marks;
  if (marks.size !== 1 || !INKS.includes(ink)) return undefined;
  const rows = text.split(/\r\n?|\n/).map((row) => row.trimEnd());
  const drawn = rows.filter((row) => row !== '');
  const isPlaintext = PLAINTEXT_INKS.includes(ink) && (text.includes('.') || !drawn.some((row) => /\S\s/.test(row)));
  if (drawn.length < 2 || isPlaintext) return undefined;
  const indent = drawn.reduce((least, row) => Math.min(least, row.search(/\S/)), Infinity);
  const plain = rows.map((row) => row.slice(indent).replace(PAPER, '.').replaceAll(ink, 'O'));
  const source = parsePlaintext(plain.join('\n'), false);
  source.notices.push(`the text is read as a picture, with each ${ink} an on cell`);
  return source;
}
