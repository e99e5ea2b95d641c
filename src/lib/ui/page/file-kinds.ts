/** Tells from the start of a file what it holds, and which tool it belongs to. */
import { formatOf } from '../../formats/common/json';
import { isLink, parseLink } from '../../formats/common/link';
import { isRecordFile, readHeader } from '../../formats/common/records';
import { decodeText } from '../../formats/common/text';
import type { ToolName } from '../tools';
import type { Offered } from './choice.svelte';
import { SNIFF_BYTES, startOf } from './file-start';

const LINE_FEED = 10;

/** Undefined if it is no zip archive. */
export async function filesInZip(file: File): Promise<Offered[] | undefined> {
  const { isZip } = await import('../../formats/common/text-file');
  if (!(await isZip(file))) return undefined;
  const zip = await (await import('../../formats/common/zip')).Zip.open(file);
  return zip.names.map((name) => ({ name, file: () => new File([zip.file(name)], name.split('/').at(-1)!) }));
}

/** The `format` key of one of our own files, and the document if the file holds a link. */
export async function recognise(file: File): Promise<{ format?: string; document?: unknown }> {
  const start = await startOf(file);
  if (isRecordFile(start)) return { format: formatOf((await readHeader(file)).header) };
  const text = decodeText(start);
  if (!isLink(text)) return { format: /^\s*\{[^]*?"format"\s*:\s*"([\w-]+)"/.exec(text)?.[1] };
  const document = parseLink(text);
  return { document, format: formatOf(document) };
}

/**
 * Other programs' searches belong to the editor, and pictures to the filler. A pattern stays with the tool on show if
 * that has a use for one, and so does a file that is none of these, for the tool to say what is wrong with it.
 */
export async function toolOfForeignFile(file: File, onShow: ToolName = 'view'): Promise<ToolName> {
  const start = await startOf(file);
  if (await isPicture(file, start)) return 'fill';
  const { isForeignSearch } = await import('../search/reading');
  if (isForeignSearch(decodeText(start))) return 'search';
  return ['survey', 'fill', 'arcade'].includes(onShow) && (await isPattern(start)) ? 'view' : onShow;
}

/** The type of a file is only a guess from its name, and systems take `.rle` for a kind of bitmap. */
async function isPicture(file: File, start: Uint8Array): Promise<boolean> {
  const { isPbm } = await import('../../formats/images/pbm');
  if (file.type === 'image/svg+xml' || isPbm(start)) return true;
  if (!file.type.startsWith('image/')) return false;
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  bitmap?.close();
  return bitmap !== undefined;
}

async function isPattern(start: Uint8Array): Promise<boolean> {
  const [{ isGzip }, { loadPatternText }] = await Promise.all([
    import('../../formats/common/gzip'),
    import('../../formats/patterns/text'),
  ]);
  const wholeLines = start.length < SNIFF_BYTES ? start : start.subarray(0, start.lastIndexOf(LINE_FEED));
  try {
    if (!isGzip(start)) loadPatternText(decodeText(wholeLines));
    return true;
  } catch {
    return false;
  }
}
