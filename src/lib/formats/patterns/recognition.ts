/** Tells the pattern formats apart by their content. */
import { InputError } from '../../life/errors';
import { parseApgcode } from './apgcode';
import { parseBlockLetters } from './block-letters';
import { isDblife, parseDblife } from './dblife';
import { parseLife105, parseLife106 } from './life-lists';
import { parseMacrocell } from './macrocell';
import { parseMcell } from './mcell';
import type { PatternSource } from './source';
import { isPlaintext, parsePlaintext } from './plaintext';
import { codeIn, mayBePost, unquoted, withoutProse, withoutSelectAll, withPlainMarks } from '../common/post';
import { parseRle } from './rle';
import { firstSolutionIn } from '../search/solution-text';
import { refuseOtherFiles } from '../common/text-file';

/** Life 1.06 without its first line. */
const BARE_PAIRS = /^(-?\d+[ \t]+-?\d+[ \t]*(\r\n?|\n|$)){2}/;
/** A line of macrocell, Life 1.05, Life 1.06 or plaintext. RLE has no such lines, and finds its own start and end. */
const PATTERN_LINE = /^(\[M2\]|#Life|#P|!|[.*$Oo?]+$|[-+]?\d[-+\d\s,;]*$)/i;

export function recognisePattern(given: string, allowUnknown: boolean): PatternSource {
  refuseOtherFiles(given, 'pattern');
  const text = unquoted(withPlainMarks(withoutSelectAll(given)));
  const code = codeIn(text);
  const start = code.trimStart().slice(0, 100_000);
  const bare = (): string => withoutProse(code, PATTERN_LINE);
  if (start.startsWith('#MCell')) return parseMcell(code);
  if (/^[^\S\r\n]*\[M2\]/m.test(start)) return parseMacrocell(bare());
  if (/^[^\S\r\n]*#Life 1\.06/im.test(start) || BARE_PAIRS.test(start)) return parseLife106(bare());
  if (/^[^\S\r\n]*#(Life 1\.05|P\b)/im.test(start) && !/^[ \t]*x ?=/m.test(start)) return parseLife105(bare());
  if (isDblife(start)) return parseDblife(code);
  const solution = mayBePost(code) && firstSolutionIn(code);
  const letters = solution ? undefined : parseBlockLetters(code);
  if (letters) return letters;
  if (solution || isPlaintext(code)) return parsePlaintext(solution || bare(), allowUnknown);
  const source = parseRle(text, allowUnknown) ?? parseApgcode(text) ?? drawingAmongProse(code, bare(), allowUnknown);
  if (source) return source;
  throw new InputError(
    'no pattern was found; Lifesmith reads RLE, plaintext, dblife, Life 1.05 and 1.06, macrocell and apgcode',
  );
}

/** Prose has full stops and stars too, so it takes a name, or two rows together and an on cell, to make a drawing. */
function drawingAmongProse(post: string, drawing: string, allowUnknown: boolean): PatternSource | undefined {
  const hasRows = /^[.*Oo?]+\n[.*Oo?]+$/m.test(drawing) && /^[.?]*[*Oo]/m.test(drawing);
  if (!(hasRows || /^!Name/m.test(drawing)) || !isPlaintext(drawing)) return undefined;
  const source = parsePlaintext(drawing, allowUnknown);
  const rule = /\bb\d[-\w]{0,40}\/?s\d[-\w]{0,40}/i.exec(post)?.[0];
  if (rule) source.notices.push(`the text mentions ${rule}, but the drawing is read in ${source.world.rule.name}`);
  return source;
}
