/** A derived value must not throw, so one that may be refused holds its own refusal. */
import { InputError, isInputError } from '../../../../life/errors';
import { inPageWords } from '../names';

export type Caught<Result> = { result: Result } | { problem: string };

export function caught<Result>(work: () => Result): Caught<Result> {
  try {
    return { result: work() };
  } catch (error) {
    if (isInputError(error)) return { problem: inPageWords(error.message) };
    throw error;
  }
}

export function resultOf<Result>(made: Caught<Result>): Result {
  if ('problem' in made) throw new InputError(made.problem);
  return made.result;
}
