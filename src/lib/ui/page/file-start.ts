/** Enough for the longest link, and for a `format` key wherever a writer puts it. */
export const SNIFF_BYTES = 2 ** 20;

/** As much of a file as it takes to recognise it. */
export async function startOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, SNIFF_BYTES).arrayBuffer());
}
