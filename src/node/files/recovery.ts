import { isDamage, undamagedPart } from '../../lib/formats/common/records';
import { refusal } from '../../lib/life/errors';

const OFFER = 'with --recover, the run goes on from the last whole record and the damaged file is kept';

export interface Recovery {
  /** The flag. Without it, damage is refused with the offer of it. */
  recover?: boolean;
  tell(notice: string): void;
}

/** Reads a file that may be a save, and may be damaged. */
export async function readOrRecover<Result>(
  file: Blob,
  read: (file: Blob) => Promise<Result>,
  { recover, tell }: Recovery,
): Promise<Result> {
  try {
    return await read(file);
  } catch (error) {
    if (!isDamage(error)) throw error;
    if (!recover) throw refusal(error.code, `${error.message}; ${OFFER}`);
    const part = await undamagedPart(file);
    const result = await read(part);
    tell(`${error.message}; only the first ${part.size} of its ${file.size} bytes are used`);
    return result;
  }
}
