/** A file, or the document of a link or an example. */
export type Source = Blob | object;

const MOST_BYTES = 2 ** 25;

/** The same for the same source under the same name. Empty if there is no telling. */
export async function digestOf(name: string, source: Source | undefined): Promise<string> {
  const content = source && new Blob([name, '\n', source instanceof Blob ? source : JSON.stringify(source)]);
  // Over plain HTTP there is no `subtle`, and nothing is saved either.
  if (!content || content.size > MOST_BYTES || !crypto.subtle) return '';
  const digest = await crypto.subtle.digest('SHA-256', await content.arrayBuffer());
  return Array.from(new Uint32Array(digest, 0, 4), (word) => word.toString(36)).join('-');
}
