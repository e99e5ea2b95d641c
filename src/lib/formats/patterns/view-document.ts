/** What the browser keeps of the viewer's work. The patterns are files in any format that Lifesmith reads. */
import * as v from 'valibot';
import { checkFormat, checkSchema } from '../common/json';

const FORMAT = 'lifesmith-view';
const VERSION = 1;

const SCHEMA = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  start: v.blob(),
  /** Where the run had got to, unless that is the start or too large to save often. */
  now: v.optional(v.blob()),
  /** The generation that it had got to, whether or not `now` is there. */
  generation: v.optional(v.bigint()),
  /** Whether this is the only copy, because it was drawn or changed here. */
  edited: v.boolean(),
  /** A step is 2^power generations. */
  power: v.pipe(v.number(), v.integer(), v.minValue(0)),
});

export type SavedView = Omit<v.InferOutput<typeof SCHEMA>, 'format' | 'version'>;

export function toViewDocument(view: SavedView): object {
  return { format: FORMAT, version: VERSION, ...view };
}

export function fromViewDocument(document: unknown): SavedView {
  checkFormat(document, FORMAT, VERSION);
  return checkSchema(SCHEMA, document);
}
