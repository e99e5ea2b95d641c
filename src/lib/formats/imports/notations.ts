/** TOML and YAML. Their libraries are large, so this module is loaded only for a file that needs it. */
import { CORE_SCHEMA, load, YAMLException } from 'js-yaml';
import { parse, TomlError } from 'smol-toml';
import { InputError, messageOf } from '../../life/errors';

/** The first key tells them apart: TOML gives it a value with `=`, or has it under a heading in brackets. */
export function parseYamlOrToml(given: string): unknown {
  // A web page indents with no-break spaces, and TOML does not end a line at a carriage return alone.
  const text = given.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  const isToml = /^[^#:=[\n]*([:=[])/m.exec(text)?.[1] !== ':';
  try {
    return isToml ? parse(text) : load(text, { schema: CORE_SCHEMA });
  } catch (error) {
    const cause = messageOf(error instanceof YAMLException ? error.reason : error).split('\n')[0];
    const invalid = `not valid ${isToml ? 'TOML' : 'YAML'}: ${cause.replace('Invalid TOML document: ', '').slice(0, 100)}`;
    throw new InputError(invalid, lineOf(error));
  }
}

function lineOf(error: unknown): number | undefined {
  if (error instanceof TomlError) return error.line;
  return error instanceof YAMLException && error.mark ? error.mark.line + 1 : undefined;
}
