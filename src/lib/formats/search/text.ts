/** Recognises a search given as text by its content: ours, or one saved by another program. */
import { InputError } from '../../life/errors';
import { fromDocument, type ReadDefinition } from './definition';
import { isFactoriosrc, parseFactoriosrc } from '../imports/factoriosrc';
import { isJavaLifeSearch, parseJavaLifeSearch } from '../imports/javalifesearch';
import { parseLls } from '../imports/lls';
import { isLls } from '../imports/lls-grid';
import { isRlifesrc, isYamlOrToml, parseRlifesrc } from '../imports/rlifesrc';
import { isWinLifeSearch, parseWinLifeSearch } from '../imports/winlifesearch';
import { parseTypedJson } from '../common/json';
import { isLink, parseLink } from '../common/link';
import { blanked, codeIn, unquoted } from '../common/post';
import { refuseOtherFiles } from '../common/text-file';

type Reader = [recognises: (text: string) => boolean, read: (text: string) => ReadDefinition | Promise<ReadDefinition>];

const READERS: Reader[] = [
  [isLink, (text) => fromDocument(parseLink(text))],
  [isWinLifeSearch, parseWinLifeSearch],
  [(text) => /^\s*\{/.test(text), parseJsonSearch],
  [isJavaLifeSearch, parseJavaLifeSearch],
  [isYamlOrToml, async (text) => parseDocument((await import('../imports/notations')).parseYamlOrToml(text))],
  [isLls, parseLls],
];

/** Whether the text is meant as a search, readable or not. Other text may be a pattern. */
export function isSearchText(given: string): boolean {
  const text = searchIn(given);
  return READERS.some(([recognises]) => recognises(text));
}

/** The search in a post. Outside a block of code, only JSON and a WinLifeSearch dump show where they start. */
export function searchIn(post: string): string {
  const text = codeIn(unquoted(post));
  const start = text.search(/^[^\S\r\n]*(\{\s{0,100}"|V \d+[ \t]*$)/m);
  const prose = text.slice(0, Math.max(0, start));
  if (prose.trim() === '' || /[{=]|":/.test(prose)) return text;
  const rest = text.slice(start);
  return blanked(prose) + (rest.trimStart()[0] === '{' ? rest.slice(0, rest.lastIndexOf('}') + 1 || undefined) : rest);
}

export async function parseSearchText(given: string): Promise<ReadDefinition> {
  refuseOtherFiles(given, 'search');
  const text = searchIn(given);
  const reader = READERS.find(([recognises]) => recognises(text));
  if (reader) return reader[1](text);
  if (/"\w+"\s*:/.test(text)) return parseJsonSearch(text);
  throw new InputError(
    'this is not a search: not a Lifesmith definition in JSON, a link, or a file of WinLifeSearch, JavaLifeSearch, rlifesrc, factoriosrc or Logic Life Search',
  );
}

function parseJsonSearch(text: string): ReadDefinition {
  return parseDocument(parseTypedJson(text));
}

/** factoriosrc shares most of its keys with rlifesrc, so it is asked first. */
function parseDocument(document: unknown): ReadDefinition {
  if (isFactoriosrc(document)) return parseFactoriosrc(document);
  return isRlifesrc(document) ? parseRlifesrc(document) : fromDocument(document);
}
