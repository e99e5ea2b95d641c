/** The flags of a command as a table, which is all that the command line and the library know of them. */
import { inspect } from 'node:util';
import { refusal } from '../lib/life/errors';
import { excerpt } from '../lib/life/wording';
import { DISTINCTIONS, type Distinction } from '../lib/objects/distinct';
import type { ObjectOptions, PathOrBytes } from './options';
import { DEFAULT_ADDRESS } from './site';

export interface Kind<Value> {
  /** It follows "must be". */
  rule: string;
  accepts(value: unknown): value is Value;
  /** The value of a word on the command line, if that is not the word itself. */
  parse?(text: string): unknown;
  choices?: readonly string[];
  /** On the command line, the flag may be given again and again. */
  repeats?: boolean;
}

export interface Flag<Value = unknown> {
  kind: Kind<Value>;
  /** What the help calls its value. A flag without one is a switch. */
  value?: string;
  about: string;
  required?: boolean;
  /** At most one flag of a group may be given. */
  group?: string;
}

/** By name in camel case. */
export type Flags<Options> = { [Name in Exclude<keyof Options, 'signal'>]-?: Flag<Options[Name]> };

const MAX_WORKERS = 256;

const numberIf = (form: RegExp) => (text: string) => (form.test(text) ? Number(text) : text);

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): Kind<number> {
  return {
    rule: `a whole number ${most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`}`,
    accepts: (value): value is number => Number.isInteger(value) && numberBetween(least, most).accepts(value),
    parse: numberIf(/^\d+$/),
  };
}

export function numberBetween(least: number, most: number): Kind<number> {
  return {
    rule: `a number from ${least} to ${most}`,
    accepts: (value): value is number => typeof value === 'number' && value >= least && value <= most,
    parse: numberIf(/^(\d+\.?\d*|\.\d+)$/),
  };
}

export function oneOf<const Choice extends string>(choices: readonly Choice[]): Kind<Choice> {
  return {
    rule: `one of ${choices.join(', ')}`,
    accepts: (value): value is Choice => choices.includes(value as Choice),
    choices,
  };
}

export const SECONDS: Kind<number> = { ...numberBetween(0, Infinity), rule: 'a number of seconds, such as 2.5' };
export const SWITCH: Kind<boolean> = { rule: 'true or false', accepts: (value) => typeof value === 'boolean' };
export const TEXT: Kind<string> = { rule: 'text', accepts: (value) => typeof value === 'string' };
export const PATH: Kind<string> = { ...TEXT, rule: 'a path' };
export const FILE: Kind<PathOrBytes> = {
  rule: 'a path, or the bytes of a file',
  accepts: (value) => typeof value === 'string' || value instanceof Uint8Array,
};
export const FILES: Kind<PathOrBytes | PathOrBytes[]> = {
  rule: `${FILE.rule}, or a list of those`,
  accepts: (value): value is PathOrBytes[] => [value].flat().every(FILE.accepts),
  repeats: true,
};

export const JSON_FLAG = { json: { kind: SWITCH, about: 'print one JSON object a line, the last a summary' } };

export const BASE_URL_FLAG = {
  baseUrl: { value: 'URL', kind: TEXT, about: `where the app is served, for links (default: ${DEFAULT_ADDRESS})` },
};

export const RECOVER_FLAG = {
  recover: { kind: SWITCH, about: 'go on from the last whole record of a damaged save, and keep the damaged file' },
};

export const LONG_RUN_FLAGS = {
  workers: { value: 'N', kind: wholeNumber(1, MAX_WORKERS), about: 'threads to search on (default: all cores)' },
  timeLimit: { value: 'S', kind: SECONDS, about: 'stop after this many seconds' },
  checkpoint: { value: 'F', kind: PATH, about: 'save progress to this file, and resume from it if it exists' },
  ...RECOVER_FLAG,
};

export const DISTINCT_FLAG = {
  distinct: { value: 'KIND', kind: oneOf(DISTINCTIONS), about: 'report each object once, or one for each rotor' },
};

export const LIST_FLAGS = {
  exclude: { value: 'FILE', kind: FILES, about: 'leave out the objects in this list of apgcodes; may be repeated' },
  unlisted: { kind: SWITCH, about: 'leave out the objects that are in a list of names' },
  names: { value: 'FILE', kind: FILES, about: 'a list of apgcodes with your names for them; may be repeated' },
};

export const OBJECT_FLAGS = {
  ...DISTINCT_FLAG,
  ...LIST_FLAGS,
  nontrivial: { kind: SWITCH, about: 'leave out oscillators in which no cell has the full period' },
};

/** To leave objects out is to ask for objects. */
export function distinctionOf({ distinct, exclude, unlisted, nontrivial }: ObjectOptions): Distinction | undefined {
  return distinct ?? (exclude !== undefined || unlisted || nontrivial ? 'object' : undefined);
}

/** The options that are set, or a refusal. `spell` gives an option's name as the user wrote it. */
export function checkOptions<Options>(table: Flags<Options>, given: object, spell: (name: string) => string): Options {
  const flags = new Map<string, Flag>(Object.entries(table));
  const set = new Map<string, unknown>();
  const refuse = (cause: string): Error => refusal('invalid-option', cause);
  for (const [name, value] of Object.entries(given)) {
    const flag = flags.get(name);
    if (!flag) throw refuse(`unknown option ${excerpt(name)}; the options are ${[...flags.keys()].join(', ')}`);
    if (value === undefined) continue;
    if (!flag.kind.accepts(value))
      throw refuse(`${spell(name)} must be ${flag.kind.rule}, not ${excerpt(inspect(value))}`);
    if (value === false) continue;
    const rival = flag.group && [...set.keys()].find((other) => flags.get(other)!.group === flag.group);
    if (rival) throw refuse(`${spell(rival)} cannot be used with ${spell(name)}`);
    set.set(name, value);
  }
  for (const [name, { required }] of flags) if (required && !set.has(name)) throw refuse(`${spell(name)} is required`);
  return Object.fromEntries(set) as Options;
}
