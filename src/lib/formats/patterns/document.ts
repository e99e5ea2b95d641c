/** The viewer's document, which links hold: a pattern as the text of an RLE or macrocell file. */
import * as v from 'valibot';
import { stamped, StoredFormat } from '../common/versions';

const V1 = v.strictObject({ ...stamped('lifesmith-pattern', 1), text: v.string() });
const FORMAT = StoredFormat.first(V1);

export type PatternDocument = v.InferOutput<typeof V1>;

export function patternDocument(text: string): PatternDocument {
  return { ...FORMAT.stamp, text };
}

export function textOfDocument(document: unknown): string {
  return FORMAT.read(document).text;
}
