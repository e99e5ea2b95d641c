/** The viewer's document, which links hold: a pattern as the text of an RLE or macrocell file. */
import * as v from 'valibot';
import { checkFormat, checkSchema } from '../common/json';

const PATTERN_FORMAT = 'lifesmith-pattern';
const VERSION = 1;

const SCHEMA = v.strictObject({ format: v.literal(PATTERN_FORMAT), version: v.literal(VERSION), text: v.string() });

export type PatternDocument = v.InferOutput<typeof SCHEMA>;

export function patternDocument(text: string): PatternDocument {
  return { format: PATTERN_FORMAT, version: VERSION, text };
}

export function textOfDocument(document: unknown): string {
  checkFormat(document, PATTERN_FORMAT, VERSION);
  return checkSchema(SCHEMA, document).text;
}
