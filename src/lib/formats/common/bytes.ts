/** Part of a file, or all of it. */
export async function readBytes(file: Blob, start = 0, length = file.size): Promise<Uint8Array<ArrayBuffer>> {
  const part = start === 0 && length >= file.size ? file : file.slice(start, start + length);
  return new Uint8Array(await part.arrayBuffer());
}
