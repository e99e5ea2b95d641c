import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, or what a byte order mark says. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

export function encodeText(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}

/** The number, from 1, of the line that holds this offset. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}
