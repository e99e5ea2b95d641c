import { parseJson } from '../common/json';
import { isLink, parseLink } from '../common/link';
import { textOfDocument } from './document';

/** The pattern's text in a link to the viewer, or in the document of such a link. Any other text is given back. */
export function sharedPatternIn(text: string): string {
  if (isLink(text)) return textOfDocument(parseLink(text));
  return /^\s*\{/.test(text) ? textOfDocument(parseJson(text)) : text;
}
