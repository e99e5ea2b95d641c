/** The files in a zip archive. */
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { InputError } from '../../life/errors';
import { counted, excerpt } from '../../life/wording';
import { readBytes } from './bytes';

/** What an archive of patterns holds beside them: folders, a system's own files, pages, pictures, scripts and rule tables. */
const BESIDE =
  /\/$|(^|\/)(__MACOSX\/|\.|read ?me[^/]*$)|\.(html?|css|js|md|pdf|png|jpe?g|gif|bmp|lua|py|pl|rule|table|tree|icons|colors)$/i;
const MAX_MIB = 128;
const MOST_NAMED = 5;

export class Zip {
  /** In alphabetical order. */
  readonly names: string[] = [];

  private constructor(private readonly bytes: Uint8Array) {
    this.unpack(({ name }) => {
      if (!BESIDE.test(name)) this.names.push(name);
      return false;
    });
    this.names.sort();
    if (this.names.length === 0) throw new InputError('the zip archive holds no pattern');
  }

  static async open(file: Blob): Promise<Zip> {
    if (file.size > MAX_MIB * 2 ** 20) throw new InputError(`the zip archive is past the limit of ${MAX_MIB} MiB`);
    return new Zip(await readBytes(file));
  }

  /** The folders of its name may be left out. Without a name, the archive must hold just one. */
  file(wanted?: string): Blob {
    const { names } = this;
    const fitting = names.includes(wanted!)
      ? [wanted!]
      : names.filter((name) => !wanted || name.endsWith(`/${wanted}`));
    if (fitting.length !== 1) {
      const some =
        names
          .slice(0, MOST_NAMED)
          .map((name) => excerpt(name))
          .join(', ') + (names.length > MOST_NAMED ? ' and others' : '');
      throw new InputError(`this zip archive holds ${counted(names.length, 'file')}; choose one with --entry: ${some}`);
    }
    const unpacked = this.unpack(({ name, originalSize }) => {
      if (name !== fitting[0]) return false;
      if (originalSize <= MAX_MIB * 2 ** 20) return true;
      throw new InputError(`${excerpt(name)} unpacks to more than the limit of ${MAX_MIB} MiB`);
    });
    return new Blob(Object.values(unpacked) as BlobPart[]);
  }

  private unpack(filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
    try {
      return unzipSync(this.bytes, { filter });
    } catch (error) {
      throw error instanceof InputError ? error : new InputError('the zip archive is cut short, damaged or encrypted');
    }
  }
}
