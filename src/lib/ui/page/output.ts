/** The ways out of the page: the clipboard and the downloads folder. */
import { notices } from '../notices.svelte';

const DOWNLOAD_START_MS = 60_000;

/** `what` names the text in the confirmation, as in "RLE copied". */
export async function copyText(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notices.remark(`${what} copied`);
  } catch {
    notices.error(`${what} not copied: the browser does not let this page use the clipboard`);
  }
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
