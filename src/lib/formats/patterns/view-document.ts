/** What the browser keeps of the viewer's work. The patterns are files in any format that Lifesmith reads. */
import * as v from 'valibot';
import { stamped, StoredFormat } from '../common/versions';

const V1 = v.object({
  ...stamped('lifesmith-view', 1),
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
const FORMAT = StoredFormat.first(V1);

export type SavedView = Omit<v.InferOutput<typeof V1>, 'format' | 'version'>;

export function toViewDocument(view: SavedView): v.InferOutput<typeof V1> {
  return { ...FORMAT.stamp, ...view };
}

export function fromViewDocument(document: unknown): SavedView {
  return FORMAT.read(document);
}
