/** What the importers of other programs' searches share. */
import { blankDefinition, type Definition } from '../../engine/definition';
import { checkDefinition } from '../../engine/validity';
import { InputError } from '../../life/errors';
import type { Symmetry } from '../../life/transform';
import { excerpt } from '../../life/wording';
import type { ReadDefinition } from '../search/definition';

export interface Line {
  /** Without the white space round it. */
  text: string;
  /** From 1. */
  number: number;
}

/** The symmetries in the order in which WinLifeSearch and JavaLifeSearch both list them. */
export const SYMMETRY_CODES: readonly Symmetry[] = ['C1', 'D2|', 'D2-', 'D2/', 'D2\\', 'C2', 'D4+', 'D4X', 'C4', 'D8'];

export function linesOf(text: string): Line[] {
  return text.split(/\r\n?|\n/).map((line, index) => ({ text: line.trim(), number: index + 1 }));
}

export function wholeNumber(word: string, line: number): number {
  if (!/^[-+]?\d{1,15}$/.test(word)) throw new InputError(`"${excerpt(word)}" is not a whole number`, line);
  return Number(word) || 0;
}

export function inexpressible(feature: string, line?: number): InputError {
  return new InputError(`a Lifesmith search cannot express ${feature}`, line);
}

/** A setting that is not known here may be one that a later release of the program obeys. */
export function notUnderstood(program: string, setting: string, line?: number): InputError {
  return new InputError(
    `read as a file of ${program}, ${setting} is not understood, and might change the answer`,
    line,
  );
}

/** `remarks` say what was approximated or left behind; those that are false do not apply. */
export function imported(program: string, definition: Definition, remarks: (string | false)[]): ReadDefinition {
  checkDefinition(definition);
  const afresh = `the definition was imported from ${program}, without its progress or search order; the search starts afresh`;
  const { motion, subperiods } = definition.parentsOnly ? blankDefinition(definition) : definition;
  return {
    definition: { ...definition, motion, subperiods },
    notices: [afresh, ...remarks.filter((remark) => remark !== false)],
  };
}
