/** The ways to a session: the first visit, a document, and the browser's own storage. */
import { DEFAULT_FUZZY } from '../../fill/fuzzy-settings';
import { imageOfMask, type MaskImage } from '../../fill/image';
import { DEFAULT_LOOK } from '../../fill/look';
import { DEFAULT_MASK_OPTIONS, makeMask } from '../../fill/mask';
import { fromFillDocument, type FillWork } from '../../formats/fill/document';
import type { Saving } from '../saved/saving.svelte';
import { maskSourceOf, type Design } from './design';
import { FillSession, type FillDraft } from './session.svelte';

export const FIRST_DESIGN: Design = { source: { kind: 'shape', shape: 'heart' }, options: DEFAULT_MASK_OPTIONS };

export async function firstSession(saving: Saving): Promise<FillSession> {
  const design = FIRST_DESIGN;
  const mask = await makeMask(maskSourceOf(design), design.options);
  return new FillSession(saving, { design, mask, method: 'optimise', look: DEFAULT_LOOK, fuzzy: DEFAULT_FUZZY }, true);
}

/** A link does not carry the image that its mask was made of, so the mask stands in for it. */
export function sessionOf(saving: Saving, { source, options, ...work }: FillWork, image?: MaskImage): FillSession {
  const { mask } = work;
  let design: Design = { source, options, image };
  if (source.kind === 'image' && !image) {
    const { width, height } = mask;
    design = { source: { ...source, width, height }, options: DEFAULT_MASK_OPTIONS, image: imageOfMask(mask) };
  }
  return new FillSession(saving, { ...work, design, brushed: { mask, options: design.options } });
}

export async function restoredSession(saving: Saving, draft?: unknown): Promise<FillSession> {
  const { item } = saving;
  const { document = await item.readDocument(), controls } = (draft ?? {}) as Partial<FillDraft>;
  const work = fromFillDocument(document);
  const { source } = work;
  const [light, opacity] = item.isStored ? await item.readTail() : [];
  const hasImage = source.kind === 'image' && opacity?.length === source.width * source.height;
  const session = sessionOf(saving, work, hasImage ? { ...source, light, opacity } : undefined);
  if (controls && (hasImage || controls.source.kind !== 'image')) {
    session.controls = { ...controls, image: controls.source.kind === 'image' ? session.design.image : undefined };
  }
  return session;
}
