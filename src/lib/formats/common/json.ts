/** Reading versioned JSON documents, with messages for the people who type them. */
import { parse, printParseErrorCode, visit, type ParseError } from 'jsonc-parser';
import * as v from 'valibot';
import { InputError } from '../../life/errors';
import { excerpt } from '../../life/wording';
import { lineAt } from './text';

const MAX_DEPTH = 100;
const TOO_DEEP = 'the JSON is nested too deeply';
const TYPE_WORDS: Record<string, string> = {
  number: 'a number',
  integer: 'a whole number',
  safe_integer: 'a whole number',
  string: 'text in quotes',
  boolean: 'true or false',
  array: 'a list, in [ ]',
  custom: 'an object, in { }',
};

export const WHOLE = v.pipe(v.number(), v.safeInteger());
export const COUNT = v.pipe(WHOLE, v.minValue(0));

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw describeSlip(text);
  }
}

/** JSON that a person may have typed or pasted. A key given twice is refused, since the first would silently be lost. */
export function parseTypedJson(given: string): unknown {
  // A web page indents with no-break spaces.
  const text = given.replace(/^[^\S\r\n]+/gm, '');
  const document = parseJson(text);
  const objects: Set<string>[] = [];
  const nest = (): void => {
    if (objects.push(new Set()) > MAX_DEPTH) throw new InputError(TOO_DEEP);
  };
  const leave = (): void => void objects.pop();
  visit(text, {
    onObjectBegin: nest,
    onArrayBegin: nest,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onObjectProperty(key, _offset, _length, line) {
      if (objects.at(-1)!.has(key)) throw new InputError(`the key "${excerpt(key)}" is given twice`, line + 1);
      objects.at(-1)!.add(key);
    },
  });
  return document;
}

/** JSON.parse words its errors differently in every browser, and mostly without a line. */
function describeSlip(text: string): InputError {
  const slips: ParseError[] = [];
  try {
    parse(text, slips, { disallowComments: true });
  } catch {
    return new InputError(TOO_DEEP);
  }
  if (slips.length === 0) return new InputError('this is not valid JSON');
  const { error, offset } = slips[0];
  const cause = printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&');
  const rest = text.slice(offset, offset + 100).split(/[\r\n]/)[0];
  const place = offset < text.trimEnd().length ? `at ${excerpt(rest)}` : 'where the text ends';
  return new InputError(`not valid JSON: ${cause.toLowerCase()} ${place}`, lineAt(text, offset));
}

/** The `format` key of a document, if it has one. */
export function formatOf(document: unknown): string | undefined {
  return v.is(v.object({ format: v.string() }), document) ? document.format : undefined;
}

export function newerVersion(what: string, version: number, newest: number): InputError {
  const cause = `this ${what} has version ${version}, from a newer Lifesmith; this one reads up to ${newest}`;
  return new InputError(cause, undefined, 'newer-version');
}

/** The document as its schema types it, or an error that names the key at fault. */
export function checkSchema<Schema extends v.GenericSchema>(schema: Schema, document: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, document);
  if (result.success) return result.output;
  // A mistyped key is both unknown and missing, and the unknown one shows the slip.
  throw new InputError(describeIssue(result.issues.find((issue) => issue.expected === 'never') ?? result.issues[0]));
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = excerpt(v.getDotPath(issue) ?? 'the document');
  if (issue.expected === 'never') return `unknown key "${path}"`;
  if (issue.received === 'undefined') return `the key "${path}" is missing`;
  const wanted = TYPE_WORDS[issue.type] ?? issue.expected;
  return wanted ? `${path} is ${excerpt(issue.received)}, but must be ${wanted}` : `${path}: ${issue.message}`;
}
