import { existsSync } from 'node:fs';
import { access, constants, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { isInputError, RunError } from '../../lib/life/errors';
import { systemCause } from './system';

/**
 * Writes beside the file and then renames, so that a failure leaves what was there before. A link is followed, and a
 * pipe or a device is written to as it is.
 */
export async function replaceFile(path: string, data: Parameters<typeof writeFile>[1]): Promise<void> {
  const old = await stat(path).catch(() => undefined);
  const target = old?.isFile() ? await realpath(path) : path;
  const draft = draftBeside(target);
  try {
    if (old && !old.isFile()) return await writeFile(path, data);
    await writeFile(draft, data, { flush: true, mode: old?.mode });
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw isInputError(error) ? error : cannotWrite(path, error);
  }
}

export const draftBeside = (path: string): string => `${path}.${Math.random().toString(36).slice(2, 10)}.tmp`;

/** For a command that writes only after long work, which a mistyped folder would throw away. */
export async function checkFolderOf(path: string): Promise<void> {
  if (existsSync(path)) return;
  await access(dirname(path), constants.W_OK).catch((error) => {
    throw cannotWrite(path, error);
  });
}

export function cannotWrite(path: string, error: unknown): RunError {
  return new RunError(`cannot write ${path}: ${systemCause(error)}`);
}
