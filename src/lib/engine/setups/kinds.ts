/** Which set-up a definition is, so that edits and verdicts can keep to its meaning. */
import { BLANK, FROZEN, ON, type Definition } from '../definition';
import { knownOptions, type SearchOptions } from '../options';
import type { Contradiction } from '../problem/contradiction';

export type SetUpKind = 'stator' | 'parent' | NonNullable<SearchOptions['setUp']>;

const SOUGHT = { stator: 'stator', parent: 'parent', complete: 'completion', catalyst: 'catalyst', sparker: 'sparker' };

/** A search for a stator or a parent shows in its drawing, however it was made. The others say so in their options. */
export function setUpOf(definition: Definition): SetUpKind | undefined {
  const { cells, width, height, generations, parentsOnly, motion, options } = definition;
  const { setUp } = knownOptions(options);
  if (generations < 2 || !cells.includes(ON)) return undefined;
  if (setUp && parentsOnly === (setUp === 'catalyst')) return setUp;
  if (parentsOnly) {
    const [first, last] = [cells.subarray(0, width * height), cells.subarray(-width * height)];
    const onIn = (plane: Uint8Array): number => plane.filter((kind) => kind === ON).length;
    const isTarget = last.includes(ON) && (!last.includes(BLANK) || onIn(last) > onIn(first));
    return isTarget && first.some((kind) => kind > ON) ? 'parent' : undefined;
  }
  const isAtRest = motion.dx === 0 && motion.dy === 0 && motion.transform === 'Id';
  return isAtRest && cells.includes(FROZEN) && !cells.includes(BLANK) ? 'stator' : undefined;
}

/**
 * A set-up is drawn from a real pattern, so what the rule refutes in it is no slip but an answer: there is too little
 * room. Undefined for any other contradiction.
 */
export function describeTightBox(definition: Definition, { cause }: Contradiction): string | undefined {
  const kind = cause === 'tied' ? undefined : setUpOf(definition);
  return kind && `No ${SOUGHT[kind]} fits in this box. A larger box may hold one.`;
}
