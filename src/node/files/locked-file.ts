/**
 * An open file under a lock of the kernel's. The lock is on the file and not on its name, so it holds under every
 * spelling of the path, and it ends with the handle, however the process does.
 */
import { open, stat, type FileHandle } from 'node:fs/promises';
import { LazyBlob, readFully } from './lazy-blob';
import { codeOf, isSameFile } from './system';

export type Contents = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** On Windows a lock keeps readers out too, so there it covers only a byte far past the end. */
const WINDOWS_LOCK_OFFSET = 2 ** 52;

export class LockedFile {
  private constructor(
    private readonly handle: FileHandle,
    /** As this handle has left it. */
    public size: number,
    readonly mode: number,
    /** Some cluster file systems have no locks, and the library has no binary for some systems. */
    readonly lockFailure?: unknown,
  ) {}

  /** Undefined if another holds it. The flags must not append, since Windows cannot truncate through such a handle. */
  static async open(path: string, flags: string | number, mode?: number): Promise<LockedFile | undefined> {
    const handle = await open(path, flags, mode);
    try {
      if (!(await handle.stat()).isFile()) throw new Error('it is not a regular file');
      let failure: unknown;
      if (await tryToLock(handle).catch((error) => (failure = error))) {
        const stats = await handle.stat();
        return new LockedFile(handle, stats.size, stats.mode, failure);
      }
    } catch (error) {
      await handle.close();
      throw error;
    }
    await handle.close();
    return undefined;
  }

  get contents(): Blob {
    return new LazyBlob((target, position) => readFully(this.handle, target, position), this.size);
  }

  /** Whether the path still leads to this file, and the file has the size at which it was left. */
  async isAt(path: string): Promise<boolean> {
    const own = await this.handle.stat({ bigint: true });
    const there = await stat(path, { bigint: true }).catch(() => undefined);
    return there !== undefined && isSameFile(own, there) && Number(own.size) === this.size;
  }

  /** Returns once they are on the disk. */
  async append(pieces: Contents): Promise<void> {
    for await (const piece of pieces) {
      for (let at = 0; at < piece.length;) {
        const { bytesWritten } = await this.handle.write(piece, at, piece.length - at, this.size);
        at += bytesWritten;
        this.size += bytesWritten;
      }
    }
    await this.handle.sync();
  }

  async truncate(size: number): Promise<void> {
    if (size < this.size) await this.handle.truncate(size);
    this.size = size;
  }

  close(): Promise<void> {
    return this.handle.close();
  }
}

async function tryToLock({ fd }: FileHandle): Promise<boolean> {
  const { tryLock } = await import('fs-native-extensions');
  try {
    return process.platform === 'win32' ? tryLock(fd, WINDOWS_LOCK_OFFSET, 1) : tryLock(fd);
  } catch (error) {
    // This is how Windows says that another holds the lock.
    if (codeOf(error) === 'EBUSY') return false;
    throw error;
  }
}
