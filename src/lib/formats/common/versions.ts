/**
 * The versions of a stored format. Each version has a schema that never changes once it is released, and a migration
 * from the version before. Reading checks a document against the schema of its own version and then migrates it, one
 * step at a time. So a format's module deals only with the newest stored type, and maps that to the type in memory.
 */
import * as v from 'valibot';
import { InputError } from '../../life/errors';
import { excerpt } from '../../life/wording';
import { checkSchema, formatOf, newerVersion } from './json';

type Stamp = { format: string; version: number };

export class StoredFormat<Newest extends Stamp> {
  private constructor(
    /** The `format` and `version` keys with which the newest version is written. */
    readonly stamp: Pick<Newest, keyof Stamp>,
    private readonly upgrade: (document: Partial<Stamp>) => Newest,
  ) {}

  static first<Stored extends Stamp>(schema: Schema<Stored>): StoredFormat<Stored> {
    return new StoredFormat(stampOf(schema), (document) => checkSchema(schema, document));
  }

  next<Stored extends Stamp>(schema: Schema<Stored>, migrate: (old: Newest) => NoInfer<Stored>): StoredFormat<Stored> {
    const isOlder = ({ version }: Partial<Stamp>): boolean => Number(version) <= this.stamp.version;
    return new StoredFormat(stampOf(schema), (document) =>
      checkSchema(schema, isOlder(document) ? migrate(this.upgrade(document)) : document),
    );
  }

  /** Refuses a document of another format, of a newer version, or that does not fit the schema of its version. */
  read(document: unknown): Newest {
    const { format, version: newest } = this.stamp;
    const found = formatOf(document);
    if (found === undefined) throw new InputError(`the key "format" is missing; it should be "${format}"`);
    if (found !== format) throw new InputError(`the format is "${excerpt(found)}", not "${format}"`);
    const { version } = document as Partial<Stamp>;
    if (typeof version === 'number' && version > newest) throw newerVersion(format, version, newest);
    return this.upgrade(document as Partial<Stamp>);
  }
}

/** An object schema whose entries begin with `stamped(…)`. */
type Schema<Stored extends Stamp> = v.GenericSchema<unknown, Stored> & {
  entries: { [Key in keyof Stamp]: { literal: Stored[Key] } };
};

export function stamped<const Format extends string, const Version extends number>(
  format: Format,
  version: Version,
): { format: v.LiteralSchema<Format, undefined>; version: v.LiteralSchema<Version, undefined> } {
  return { format: v.literal(format), version: v.literal(version) };
}

function stampOf<Stored extends Stamp>({ entries }: Schema<Stored>): Pick<Stored, keyof Stamp> {
  return { format: entries.format.literal, version: entries.version.literal };
}
