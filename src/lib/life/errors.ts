/** The two ways in which Lifesmith says no. The library exports `InputError`, so this module imports nothing. */

/** For programs to test. docs/library.md lists the codes, and none may be renamed or withdrawn. */
export type InputErrorCode =
  | 'invalid-input'
  | 'invalid-option'
  | 'unreadable-file'
  | 'newer-version'
  | 'damaged-save'
  | 'different-search'
  | 'checkpoint-in-use';

/** What the user gave cannot be used. The message names the cause, after the line if there is one. */
export class InputError extends Error {
  override name = 'InputError';
  readonly code: InputErrorCode;

  constructor(cause: string, line?: number, code: InputErrorCode = 'invalid-input') {
    super(line === undefined ? cause : `line ${line}: ${cause}`);
    this.code = code;
  }
}

/** An `InputError` that has a code of its own, and no line. */
export function refusal(code: InputErrorCode, cause: string): InputError {
  return new InputError(cause, undefined, code);
}

/** Good input, but the work could not be finished: a memory ceiling, a full disk, a failed self-check. */
export class RunError extends Error {
  override name = 'RunError';
}

export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === 'InputError';
}

/** Bad input gets the name of the part at fault before its message. Any other error stays as it is. */
export function blaming(part: string, error: unknown): unknown {
  return isInputError(error) ? refusal(error.code, `${part}: ${error.message}`) : error;
}

/** Puts the name of the part at fault, such as `rule 2`, before whatever `read` refuses. */
export function within<Result>(part: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw blaming(part, error);
  }
}

export const onLine = <Result>(line: number, read: () => Result): Result => within(`line ${line}`, read);

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
