/** A pattern that the user brought to a search. This module pulls in every pattern reader, so the page loads it on demand. */
import { MAX_SIDE } from '../../engine/definition';
import { parsePattern, readPatternText } from './file';
import { InputError } from '../../life/errors';
import { crop, type Pattern } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import { namesRule } from './source';

export { readPatternText };

export interface Pasted {
  text: string;
  /** With the margins that its file gives it, since a result's off cells are part of the result. */
  pattern: Pattern;
  rule: Rule;
  notices: string[];
}

/** A pattern that names no rule is taken to follow `usualRule`. */
export function parsePasted(text: string, usualRule: Rule): Pasted {
  const options = { allowUnknown: true, maxSide: MAX_SIDE };
  const { pattern, frame, rule, notices } = parsePattern(text, options);
  if (pattern.width === 0) throw new InputError('the pattern is empty');
  return {
    text,
    pattern: Math.max(frame.width, frame.height) <= MAX_SIDE ? crop(pattern, frame) : pattern,
    rule: namesRule(text, { rule }) ? rule : usualRule,
    notices,
  };
}
