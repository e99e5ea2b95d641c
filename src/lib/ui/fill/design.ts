/** What a mask is made from. */
import type { MaskImage } from '../../fill/image';
import type { MaskSource } from '../../fill/mask';
import type { FillWork } from '../../formats/fill/document';
import { excerpt } from '../../life/wording';

export interface Design extends Pick<FillWork, 'source' | 'options'> {
  /** Present if the source is an image. */
  image?: MaskImage;
}

export function maskSourceOf({ source, image }: Design): MaskSource {
  return source.kind === 'image' ? { kind: 'image', image: image! } : source;
}

export function titleOf({ source }: Pick<Design, 'source'>): string {
  if (source.kind === 'text') return source.text.trim().replace(/\s+/g, ' ');
  return source.kind === 'shape' ? source.shape : source.name;
}

/** The title, short enough for the list of saved items. */
export function nameOf(design: Pick<Design, 'source'>): string {
  return excerpt(titleOf(design));
}

/** Whether they differ at most in their options. */
export function haveSameSource(a: Design, b: Design): boolean {
  return JSON.stringify(a.source) === JSON.stringify(b.source) && a.image === b.image;
}
