/** The ways out of the page: the clipboard and the downloads folder. */
import { notices } from '../notices.svelte';

const DOWNLOAD_START_MS = 60_000;

/**
 * Safari lets a page write to the clipboard only while a click or a key is being handled. So call this at once, with a
 * text that may be still to come. It resolves to whether the browser allowed it, and rejects if the text does.
 */
export async function writeClipboard(text: string | Promise<string>): Promise<boolean> {
  const type = 'text/plain';
  const write = async (): Promise<void> =>
    typeof text === 'string'
      ? navigator.clipboard.writeText(text)
      : navigator.clipboard.write([new ClipboardItem({ [type]: text.then((whole) => new Blob([whole], { type })) })]);
  const [written] = await Promise.allSettled([write(), text]);
  await text;
  return written.status === 'fulfilled';
}

/** `what` names the text in the confirmation, as in "RLE copied". */
export async function copyText(text: string | Promise<string>, what: string): Promise<boolean> {
  const isCopied = await writeClipboard(text);
  if (isCopied) notices.remark(`${what} copied`);
  else notices.error(`${what} not copied: the browser does not let this page use the clipboard`);
  return isCopied;
}

export function download(name: string, content: BlobPart, type = 'application/octet-stream'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}

export function downloadFile(file: File): void {
  download(file.name, file, file.type || undefined);
}

/** A file name made of a title that the user typed. */
export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['lifesmith'];
  return `${words.join('-').slice(0, 80)}.${extension}`;
}
