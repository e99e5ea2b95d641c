/** The viewer's edits as data, so that a page which is reloaded, or whose worker has died, can make them again. */
import * as v from 'valibot';
import { TRANSFORMS } from '../../life/transform';
import { COUNT } from '../common/json';
import { stamped, StoredFormat } from '../common/versions';

const CELL = v.object({ x: v.bigint(), y: v.bigint() });
const AREA = v.object({ ...CELL.entries, width: v.bigint(), height: v.bigint() });

const EDIT = v.variant('do', [
  v.object({
    do: v.literal('draw'),
    cells: v.array(CELL),
    stroke: v.picklist(['toggle', 'erase', 'continue']),
    /** What a stroke that continues was last seen to do, for a worker that did not see it begin. */
    wasOn: v.optional(v.boolean()),
  }),
  v.object({ do: v.literal('clear'), area: AREA, keep: v.picklist(['inside', 'outside']) }),
  v.object({ do: v.literal('rule'), spelling: v.string() }),
  v.object({ do: v.literal('paste'), text: v.string(), turns: v.array(v.picklist(TRANSFORMS)), at: CELL }),
  v.object({ do: v.picklist(['reset', 'undo', 'redo']) }),
]);
export type ViewEdit = v.InferOutput<typeof EDIT>;

/** The generation is missing if the edit came straight after the one before. */
const LOGGED = v.object({ edit: EDIT, revision: COUNT, generation: v.optional(v.bigint()) });
export type LoggedEdit = v.InferOutput<typeof LOGGED>;

const TEXTS = v.object({ start: v.string(), now: v.optional(v.string()) });
export type PatternTexts = v.InferOutput<typeof TEXTS>;

const V1 = v.object({
  ...stamped('lifesmith-view-draft', 1),
  /** A small pattern as of some revision. Without it, the edits apply to the stored one. */
  base: v.optional(v.object({ ...TEXTS.entries, revision: COUNT })),
  edits: v.array(LOGGED),
  generation: v.optional(v.bigint()),
  power: COUNT,
});
const FORMAT = StoredFormat.first(V1);

export type ViewDraft = Omit<v.InferOutput<typeof V1>, 'format' | 'version'>;

export function toViewDraft(draft: ViewDraft): object {
  return { ...FORMAT.stamp, ...draft };
}

export function fromViewDraft(document: unknown): ViewDraft {
  return FORMAT.read(document);
}
