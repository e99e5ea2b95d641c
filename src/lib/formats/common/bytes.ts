/** Part of a file, or all of it. */
export async function readBytes(file: Blob, start = 0, length = file.size): Promise<Uint8Array<ArrayBuffer>> {
  const part = start === 0 && length >= file.size ? file : file.slice(start, start + length);
  return new Uint8Array(await part.arrayBuffer());
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}
