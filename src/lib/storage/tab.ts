/**
 * What a tab remembers through a reload, in sessionStorage, as devalue's JSON. Unlike IndexedDB that is written at
 * once, so it can take what is still unsaved at the moment when the page goes.
 */
import { parse, stringify } from 'devalue';
import * as v from 'valibot';
import { COUNT } from '../formats/common/json';
import type { ToolName } from './database';
import { readPreference, writePreference } from './preferences';

const VERSION = 1;

const NOTE = v.object({
  version: v.literal(VERSION),
  /** The item that is open in the tool. */
  id: v.string(),
  /** Only if storage lacks some of its edits. */
  unsaved: v.optional(
    v.object({
      name: v.string(),
      revision: COUNT,
      time: COUNT,
      /** The fragment of the tool's address, which may not have caught up with `id`. */
      address: v.string(),
      /** In the tool's own format. */
      draft: v.unknown(),
    }),
  ),
});
export type Note = Omit<v.InferOutput<typeof NOTE>, 'version'>;
export type Unsaved = NonNullable<Note['unsaved']>;

/** A new name that is on its way to an item which is not open. */
const RENAMING = v.object({ version: v.literal(VERSION), id: v.string(), name: v.string() });
type Renaming = Omit<v.InferOutput<typeof RENAMING>, 'version'>;

export const readNote = (tool: ToolName): Note | undefined => read(`open.${tool}`, NOTE);
export const writeNote = (tool: ToolName, note: Note): void => write(`open.${tool}`, note);
export const readRenaming = (): Renaming | undefined => read('renaming', RENAMING);
export const writeRenaming = (renaming: Renaming | undefined): void => write('renaming', renaming);

function read<Value>(key: string, schema: v.GenericSchema<Value>): Value | undefined {
  try {
    return v.parse(schema, parse(readPreference(key, 'sessionStorage') ?? ''));
  } catch {
    return undefined;
  }
}

function write(key: string, value: object | undefined): void {
  writePreference(key, value && stringify({ version: VERSION, ...value }), 'sessionStorage');
}
