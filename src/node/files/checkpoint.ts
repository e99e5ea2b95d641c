/**
 * The file of `--checkpoint`, for `search` and `ships` alike. It knows records only as bytes.
 *
 * A run holds the file open and locked from before it reads it until after its last save, and reads and writes only
 * through that handle. A file that is written anew is locked before it takes the old one's name, so the path is never
 * free in between.
 *
 * A lock keeps other runs out, but not `mv`, `rm` or `cp`. So before each write the run checks that the path still leads
 * to its file, and that the file ends as it was left. If not, it leaves that file alone and copies its work into a new
 * one: at the same path if that is free, and else beside it. The work is read from the old handle, which outlives the
 * name. Only a file that is overwritten in place loses its bytes, and against that a small one is kept in memory too.
 */
import { constants, existsSync } from 'node:fs';
import { realpath, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, parse } from 'node:path';
import pLimit from 'p-limit';
import { readBytes } from '../../lib/formats/common/bytes';
import { isDamage, type Bytes } from '../../lib/formats/common/records';
import { blaming, isInputError, refusal, RunError } from '../../lib/life/errors';
import { piecesOf } from './lazy-blob';
import { LockedFile, type Contents } from './locked-file';
import { cannotWrite, draftBeside } from './output';
import { readOrRecover, type Recovery } from './recovery';
import { codeOf, systemCause } from './system';

const OPENING_TRIES = 10;
const MAX_COPY_BYTES = 2 ** 24;
/** A file ends in a record's checksum, so its last bytes tell one save from another. No record is shorter than this. */
const ENDING_BYTES = 12;

export class Checkpoint {
  /** The path that the work has gone to, if it could not stay at the one that was asked for. */
  savedTo: string | undefined;

  private readonly queue = pLimit(1);
  /** A failed write may have left half a record, so every later one fails with it. */
  private failure: unknown;
  private isDamaged = false;
  private ending: Uint8Array = new Uint8Array();
  private copy: Bytes[] | undefined;

  private constructor(
    private readonly askedName: string,
    /** With links followed. */
    private path: string,
    private file: LockedFile,
    private readonly isNew: boolean,
    private readonly recovery: Recovery,
  ) {}

  /** Refuses a file that another run holds. Nothing in it changes before `resumeAt` or `rewrite`. */
  static async open(name: string, recovery: Recovery, tries = OPENING_TRIES): Promise<Checkpoint> {
    const isNew = !existsSync(name);
    const file = await LockedFile.open(name, constants.O_RDWR | constants.O_CREAT).catch((error) => {
      throw codeOf(error) === 'EISDIR'
        ? refusal('unreadable-file', `${name}: this is a folder`)
        : cannotWrite(name, error);
    });
    if (!file) throw refusal('checkpoint-in-use', `${name}: another run is using this checkpoint`);
    const path = await realpath(name).catch(() => name);
    if (!(await file.isAt(path))) {
      // The run that held it has just put a new file in its place.
      await file.close();
      if (tries === 1) throw refusal('checkpoint-in-use', `${name}: another program keeps changing this checkpoint`);
      return Checkpoint.open(name, recovery, tries - 1);
    }
    if (file.lockFailure) {
      const cause = systemCause(file.lockFailure).split('\n')[0];
      recovery.tell(`${name} cannot be locked (${cause}), so nothing keeps a second run from using it`);
    }
    return new Checkpoint(name, path, file, isNew, recovery);
  }

  get name(): string {
    return this.savedTo ?? this.askedName;
  }

  /** It can be read until the next `append` or `rewrite`. */
  get contents(): Blob {
    return this.file.contents;
  }

  /** What the file holds. Undefined if it is empty, or is being recovered and has nothing whole to go on from. */
  async read<Saved>(read: (file: Blob) => Promise<Saved>): Promise<Saved | undefined> {
    if (this.file.size === 0) return undefined;
    await this.noteEnding();
    const tell = (notice: string): void => {
      this.isDamaged = true;
      this.recovery.tell(`${this.name}: ${notice}`);
    };
    try {
      return await readOrRecover(this.contents, read, { ...this.recovery, tell });
    } catch (error) {
      if (!isDamage(error) || !this.recovery.recover) throw blaming(this.name, error);
      return void tell(`${error.message}; no whole progress is left in it, so the search starts afresh`);
    }
  }

  /** Cuts off whatever follows the records that were read. */
  resumeAt(end: number): Promise<void> {
    return this.write(async () => {
      await this.file.truncate(end);
      await this.noteContents();
    });
  }

  /** Replaces the file with one that `make` makes from it, or else leaves it as it was. */
  rewrite(make: (old: Blob) => Contents | Promise<Contents>): Promise<void> {
    return this.write(async () => {
      while (!(await this.replaceWith(await make(this.contents)))) await this.moveIfLost();
      await this.noteContents();
    });
  }

  append(records: Bytes[]): Promise<void> {
    return this.write(async () => {
      if (records.length === 0) return;
      await this.file.append(records);
      this.copy = this.file.size <= MAX_COPY_BYTES ? this.copy?.concat(records) : undefined;
      this.ending = records.at(-1)!.slice(-ENDING_BYTES);
    });
  }

  /** Waits for the writes so far, and fails if one of them did. */
  settled(): Promise<void> {
    return this.queue(() => {
      if (this.failure) throw this.failure;
    });
  }

  /** A file that was made only to be locked is taken away again. */
  close(): Promise<void> {
    return this.queue(async () => {
      if (this.isNew && this.file.size === 0 && (await this.file.isAt(this.path))) await rm(this.path, { force: true });
      await this.file.close();
    });
  }

  private write(change: () => Promise<void>): Promise<void> {
    return this.queue(async () => {
      if (this.failure) throw this.failure;
      try {
        await this.moveIfLost();
        if (this.isDamaged) await this.keepDamaged();
        await change();
      } catch (error) {
        const isWorded = isInputError(error) || error instanceof RunError;
        throw (this.failure = isWorded ? error : cannotWrite(this.name, error));
      }
    });
  }

  /** False if the file stopped being ours while the new one was written. */
  private async replaceWith(pieces: Contents): Promise<boolean> {
    const draftPath = draftBeside(this.path);
    const draft = await createWith(draftPath, pieces, this.file.mode);
    const old = this.file;
    try {
      if (!(await old.isAt(this.path))) return false;
      // Windows renames no file over one that is open. For the same reason, no run that slips in there is written over.
      if (process.platform === 'win32') await old.close();
      await rename(draftPath, this.path);
      this.file = draft;
      await old.close();
      return true;
    } finally {
      if (this.file !== draft) await discard(draft, draftPath);
    }
  }

  private async moveIfLost(): Promise<void> {
    const isWhole = await this.endsAsLeft();
    if (isWhole && (await this.file.isAt(this.path))) return;
    const work = this.copy ? new Blob(this.copy) : isWhole && this.contents;
    if (!work) throw new RunError(`another program has overwritten ${this.name}, and the work saved in it is gone`);
    const [path, file] = await createNear(this.path, work, this.file.mode);
    await this.file.close();
    const place = path === this.path ? 'there again' : `to ${path}`;
    this.recovery.tell(`${this.name} was moved, deleted or replaced during the run, so all the work is saved ${place}`);
    if (path !== this.path) this.savedTo = path;
    [this.file, this.path] = [file, path];
  }

  private async keepDamaged(): Promise<void> {
    const path = freeName(this.path, 'damaged');
    await (await createWith(path, piecesOf(this.contents), this.file.mode)).close();
    this.isDamaged = false;
    this.recovery.tell(`the damaged file is kept as ${path}`);
  }

  private async noteContents(): Promise<void> {
    await this.noteEnding();
    this.copy = this.file.size <= MAX_COPY_BYTES ? [await readBytes(this.contents)] : undefined;
  }

  private async noteEnding(): Promise<void> {
    this.ending = await readBytes(this.contents.slice(-ENDING_BYTES));
  }

  private async endsAsLeft(): Promise<boolean> {
    const now = await readBytes(this.contents.slice(-ENDING_BYTES)).catch(() => undefined);
    return now !== undefined && Buffer.compare(now, this.ending) === 0;
  }
}

/** A new file, locked, with all the pieces in it. If that fails, there is no file. */
async function createWith(path: string, pieces: Contents, mode: number): Promise<LockedFile> {
  const file = await LockedFile.open(path, 'wx+', mode);
  if (!file) throw new Error('another run has just taken it');
  try {
    await file.append(pieces);
    return file;
  } catch (error) {
    await discard(file, path);
    throw error;
  }
}

/** At the path if it is free, or else beside it. If its folder is gone too, among the temporary files. */
async function createNear(path: string, work: Blob, mode: number): Promise<[string, LockedFile]> {
  try {
    return [path, await createWith(path, piecesOf(work), mode)];
  } catch (error) {
    const spare = freeName(codeOf(error) === 'ENOENT' ? join(tmpdir(), basename(path)) : path, 'rescued');
    return [spare, await createWith(spare, piecesOf(work), mode)];
  }
}

async function discard(file: LockedFile, path: string): Promise<void> {
  await file.close();
  await rm(path, { force: true });
}

/** `run.lifesmith` becomes `run.damaged.lifesmith`, or if that is taken `run.damaged-2.lifesmith`. */
function freeName(path: string, label: string): string {
  const { dir, name, ext } = parse(path);
  for (let number = 1; ; number++) {
    const candidate = join(dir, `${name}.${label}${number > 1 ? `-${number}` : ''}${ext}`);
    if (!existsSync(candidate)) return candidate;
  }
}
