/**
 * Reads a list of objects: an apgcode a line, and after it a name if there is one. A Catagolue census in CSV, Catagolue
 * addresses, and what `--distinct` prints with or without `--json` are such lists too.
 */
import { InputError, onLine } from '../../life/errors';
import { excerpt, printableLine } from '../../life/wording';
import { readText, refuseOtherFiles } from '../common/text-file';
import { checkCode } from '../patterns/apgcode';

export interface Entry {
  apgcode: string;
  name?: string;
  /** Where it is known, it spares running the object to see whether it has some rotor. */
  rotorSize?: number;
}

export const MAX_LIST_MIB = 64;
const LONGEST_NAME = 200;
const CODES = /\bx[spq]\d+_\w*(\/[\w-]+)?/gi;
/** Catagolue's entries for what is no finite, periodic object. */
const NO_OBJECT = /^\W*(yl\d+_|ov_|zz_|methuselah_|messless_|megasized_|PATHOLOGICAL)/;
/** What Lifesmith's own RLE has beside its `#C apgcode:` line. */
const RLE_LINE = /^(x ?= ?\d|[\dbo$!]+$)/;
const OWN_COMMENT = /^#C apgcode: /;

export async function readList(file: Blob): Promise<Entry[]> {
  return parseList(await readText(file, MAX_LIST_MIB, 'list of apgcodes'));
}

/** Lines before the first entry may be titles. After it, a line that holds no apgcode is a slip, and is refused. */
export function parseList(text: string): Entry[] {
  if (text.trim() !== '') refuseOtherFiles(text, 'list of apgcodes');
  const entries: Entry[] = [];
  const isOwnRle = text.includes('#C apgcode: ');
  let stray: InputError | undefined;
  text.split(/\r\n?|\n/).forEach((given, index) => {
    const line = given.trim().replace(OWN_COMMENT, '');
    if (/^(#|\/\/|[\s,;"]*$)/.test(line) || NO_OBJECT.test(line) || (isOwnRle && RLE_LINE.test(line))) return;
    const found = onLine(index + 1, () => (line.startsWith('{') ? entriesOfJson(line) : entriesOf(line)));
    for (const entry of found ?? []) entries.push(entry);
    if (found) return;
    stray ??= new InputError(`${excerpt(line)} is no apgcode; write one like xp2_7 on each line`, index + 1);
    if (entries.length > 0 || /^\W*x[spq]\d/i.test(line)) throw stray;
    if (/apgcode/i.test(line)) stray = undefined;
  });
  if (stray && entries.length === 0) throw stray;
  return entries;
}

function entriesOf(line: string): Entry[] | undefined {
  const codes = line.match(CODES)?.map((code) => checkCode(code.split('/')[0].toLowerCase()));
  if (!codes || codes.length > 1) return codes?.map((apgcode) => ({ apgcode }));
  const fields = line
    .replace(/https?:\/\/[\w./-]*/g, '\t')
    .replace(CODES, '\t')
    .match(/"([^"]|"")*"(?=\s*([\t,;]|$))|[^\t,;"][^\t]*/g);
  const name = fields?.map(unquoted).find((field) => /\p{L}|\d\.\d/u.test(field));
  return [{ apgcode: codes[0], name: name && printableLine(name).slice(0, LONGEST_NAME) }];
}

/** Without the marks that part it from the apgcode, and a count before or after it. */
function unquoted(field: string): string {
  const bare = field.replace(/^[\s#=:|-]+|^\d+[,;]|([,;]\s*\d*)+$|[\s=:|-]+$/g, '').trim();
  return /^".*"$/.test(bare) ? bare.slice(1, -1).replaceAll('""', '"') : bare;
}

function entriesOfJson(line: string): Entry[] {
  let value: { objects?: unknown };
  try {
    value = JSON.parse(line);
  } catch {
    throw new InputError('this line of JSON is cut short or damaged');
  }
  // An entry of a survey holds its objects.
  return (Array.isArray(value.objects) ? value.objects : [value]).flatMap((each) => entriesOfObject(Object(each)));
}

function entriesOfObject(value: { type?: unknown; apgcode?: unknown; name?: unknown }): Entry[] {
  const { type, apgcode, name } = value;
  if (type === 'solution')
    throw new InputError('a solution has no apgcode; search with --distinct object to list them');
  const entries = typeof apgcode === 'string' ? entriesOf(apgcode) : undefined;
  const named = typeof name === 'string' ? printableLine(name).slice(0, LONGEST_NAME) : undefined;
  return entries?.map((entry) => ({ ...entry, name: named })) ?? [];
}
