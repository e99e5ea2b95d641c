import { squareCount } from '../../hashlife/measure';
import { InputError, isInputError } from '../../life/errors';
import { makeLink, MAX_LINK_CHARACTERS } from '../common/link';
import { patternDocument } from './document';
import { compactText, type Exported } from './export';

/** Each square costs a link some characters, so a pattern with more is not even tried. */
const MOST_SQUARES = MAX_LINK_CHARACTERS / 2;

/** `address` is that of the viewer. */
export function makePatternLink(address: string, pattern: Exported): string {
  try {
    if (squareCount(pattern.store, pattern.tree) <= MOST_SQUARES)
      return makeLink(address, patternDocument(compactText(pattern)));
  } catch (error) {
    if (!isInputError(error)) throw error;
  }
  throw new InputError(
    `the pattern is too large for a link, whose limit is ${MAX_LINK_CHARACTERS} characters; use macrocell`,
  );
}
