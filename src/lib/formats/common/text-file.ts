/** What every reader of a text format does first. */
import { InputError } from '../../life/errors';
import { readBytes } from './bytes';
import { gunzip, isGzip } from './gzip';
import { decodeText } from './text';

/** The text of a file, which may be gzipped. `noun` is what the file should hold, such as "pattern". */
export async function readText(file: Blob, limitMib: number, noun: string): Promise<string> {
  if (file.size > limitMib * 2 ** 20) {
    throw new InputError(`the file is past the limit of ${limitMib} MiB for a ${noun}`);
  }
  const bytes = await readBytes(file);
  return decodeText(isGzip(bytes) ? await gunzip(bytes, limitMib) : bytes);
}

export async function isZip(file: Blob): Promise<boolean> {
  return decodeText(await readBytes(file, 0, 4)) === 'PK\x03\x04';
}

/** The file itself, or if it is a zip archive its only file, or the one of this name. */
export async function unzipped(file: Blob, entry?: string): Promise<Blob> {
  if (await isZip(file)) return (await (await import('./zip')).Zip.open(file)).file(entry);
  if (entry !== undefined) throw new InputError('an entry can be chosen only from a zip archive');
  return file;
}

/** Names the files that people open by mistake. */
export function refuseOtherFiles(text: string, noun: string): void {
  const opening = text.trimStart().slice(0, 100_000);
  const causes: [boolean, string][] = [
    [opening === '', 'the file is empty'],
    [opening.startsWith('PK\x03\x04'), `this is a zip archive; unpack it and open the ${noun} inside`],
    [opening.startsWith('LIFESMITH\0'), `this is a Lifesmith save, not a ${noun}`],
    [/^\0?([ -~\r\n]\0){4}/.test(opening), 'this is UTF-16 without a byte order mark; save it as UTF-8'],
    [opening.includes('\0'), `this is not a text file, so it holds no ${noun}`],
    [/^<(!doctype|html|head|body|\?xml|!--)/i.test(opening), `this is a web page, not a ${noun}`],
    [opening.startsWith('{\\rtf'), 'this is rich text; save it as plain text'],
    [/^(--|local )/.test(opening) && /\bgolly\(\)/.test(opening), `this is a Lua script, not a ${noun}`],
    [opening.startsWith('@RULE'), `this is a rule table, not a ${noun}`],
  ];
  const cause = causes.find(([applies]) => applies)?.[1];
  if (cause) throw new InputError(cause);
}
