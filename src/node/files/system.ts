/** What all who touch files need to know of the operating system. */
import type { BigIntStats } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { messageOf } from '../../lib/life/errors';

/** "no such file or directory", without the code and the call. */
export function systemCause(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

export const isSameFile = (a: BigIntStats, b: BigIntStats): boolean => a.dev === b.dev && a.ino === b.ino;
