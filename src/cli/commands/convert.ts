import { Option, type Command } from 'commander';
import type { Definition } from '../../lib/engine/definition';
import { readBytes } from '../../lib/formats/common/bytes';
import { makeCnf } from '../../lib/formats/search/cnf';
import { makeDefinition, toDocument } from '../../lib/formats/search/definition';
import { FILE_TYPES, type ExportFormat, type ImageOptions } from '../../lib/formats/patterns/file-types';
import { makeLink } from '../../lib/formats/common/link';
import { exportPattern } from '../../lib/formats/patterns/export';
import { makePatternLink } from '../../lib/formats/patterns/link';
import { readSearchFile } from '../../lib/formats/search/file';
import { isSearchText } from '../../lib/formats/search/text';
import { decodeText } from '../../lib/formats/common/text';
import { isInputError } from '../../lib/life/errors';
import { LIFE } from '../../lib/life/rule';
import { readInput } from '../input';
import { print, tell } from '../output';
import { framesOption, patternIn, scaleOption } from '../patterns';
import { DEFAULT_ADDRESS } from '../site';

interface Flags extends ImageOptions {
  to: string;
  baseUrl: string;
}

/** Gives the output whole, or in pieces. */
type Converter = (file: Blob, flags: Flags) => Promise<string | Iterable<string | Uint8Array>>;

const CONVERTERS: Record<string, Converter> = {
  definition: async (file) => makeDefinition(await definitionIn(file)),
  link: async (file, { baseUrl }) => `${await linkTo(file, baseUrl)}\n`,
  cnf: async (file) => makeCnf(await definitionIn(file)),
  ...Object.fromEntries(Object.keys(FILE_TYPES).map((format) => [format, convertPattern])),
};

export function define(command: Command): void {
  command
    .description('print a search or a pattern in another format')
    .argument('<FILE>', 'the file to read, or - for standard input')
    .addOption(new Option('--to <FORMAT>').choices(Object.keys(CONVERTERS)).makeOptionMandatory())
    .option('--base-url <URL>', 'where the app is served, for links', DEFAULT_ADDRESS)
    .addOption(scaleOption())
    .addOption(framesOption())
    .action(async (path: string, flags: Flags) => {
      const output = await readInput(path, (file) => CONVERTERS[flags.to](file, flags));
      for (const piece of typeof output === 'string' ? [output] : output) await print(piece);
    });
}

async function definitionIn(file: Blob): Promise<Definition> {
  const { definition, notices } = await readSearchFile(file);
  notices.forEach(tell);
  return definition;
}

async function convertPattern(file: Blob, flags: Flags): ReturnType<Converter> {
  const pattern = await patternIn(file);
  const output = await exportPattern(pattern, flags.to as ExportFormat, flags);
  const { name } = pattern.world.rule;
  if (flags.to === 'apgcode' && name !== LIFE.name) tell(`an apgcode carries no rule; this one is of ${name}`);
  return output;
}

/** A search opens in the editor, and a pattern in the viewer. */
async function linkTo(file: Blob, baseUrl: string): Promise<string> {
  try {
    return makeLink(baseUrl, toDocument(await definitionIn(file)));
  } catch (searchError) {
    if (!isInputError(searchError)) throw searchError;
    const pattern = await patternIn(file).catch(async (patternError) => {
      throw isSearchText(decodeText(await readBytes(file, 0, 2 ** 20))) ? searchError : patternError;
    });
    return makePatternLink(baseUrl.replace(/(\/view)?\/?(index\.html)?(#.*)?$/, '/view/'), pattern);
  }
}
