import { readBytes } from '../../lib/formats/common/bytes';
import { makeLink } from '../../lib/formats/common/link';
import { decodeText } from '../../lib/formats/common/text';
import type { Pieces } from '../../lib/formats/output';
import { exportPattern } from '../../lib/formats/patterns/export';
import { FILE_TYPES, type ExportFormat, type ImageOptions } from '../../lib/formats/patterns/file-types';
import { makePatternLink } from '../../lib/formats/patterns/link';
import { unzipped } from '../../lib/formats/common/text-file';
import { makeCnf } from '../../lib/formats/search/cnf';
import { makeDefinition, toDocument, type ReadDefinition } from '../../lib/formats/search/definition';
import { isSearchText } from '../../lib/formats/search/text';
import { isInputError } from '../../lib/life/errors';
import { LIFE } from '../../lib/life/rule';
import { printableLine } from '../../lib/life/wording';
import type { Command } from '../command';
import { nameOf, readInput } from '../files/input';
import { BASE_URL_FLAG, oneOf, RECOVER_FLAG } from '../flags';
import { ENTRY_FLAG, IMAGE_FLAGS, patternIn } from '../patterns';
import { searchIn } from '../search/opening';
import { DEFAULT_ADDRESS } from '../site';

interface ConvertOptions extends ImageOptions {
  to: string;
  baseUrl?: string;
  entry?: string;
  recover?: boolean;
}

interface Conversion extends ConvertOptions {
  file: Blob;
  name: string;
  tell(notice: string): void;
}

const CONVERTERS: Record<string, (conversion: Conversion) => Promise<Pieces>> = {
  async definition(conversion) {
    const { definition, aim } = await definitionIn(conversion);
    return [makeDefinition(definition, aim)];
  },
  link: async (conversion) => [`${printableLine(await linkTo(conversion))}\n`],
  cnf: async (conversion) => [makeCnf((await definitionIn(conversion)).definition)],
  ...Object.fromEntries(Object.keys(FILE_TYPES).map((format) => [format, convertPattern])),
};

export const command: Command<string, ConvertOptions, never> = {
  about: 'print a search or a pattern in another format',
  argument: { name: '<FILE>', about: 'the file to read, or - for standard input' },
  flags: {
    to: { value: 'FORMAT', kind: oneOf(Object.keys(CONVERTERS)), required: true, about: 'the format to print' },
    ...BASE_URL_FLAG,
    ...ENTRY_FLAG,
    ...IMAGE_FLAGS,
    ...RECOVER_FLAG,
  },
  async run(path, options, { print, tell }) {
    const pieces = await readInput(path, async (file) =>
      CONVERTERS[options.to]({ ...options, file: await unzipped(file, options.entry), name: nameOf(path), tell }),
    );
    await print({ text: () => pieces });
  },
};

function definitionIn(conversion: Conversion): Promise<ReadDefinition> {
  return searchIn(conversion.file, conversion.name, conversion);
}

async function convertPattern({ file, tell, to, scale, frames }: Conversion): Promise<Pieces> {
  const pattern = await patternIn(file, tell);
  const pieces = await exportPattern(pattern, to as ExportFormat, { scale, frames });
  const { name } = pattern.world.rule;
  if (to === 'apgcode' && name !== LIFE.name) tell(`an apgcode carries no rule; this one is of ${name}`);
  return pieces;
}

/** A search opens in the editor, and a pattern in the viewer. */
async function linkTo(conversion: Conversion): Promise<string> {
  const { file, tell, baseUrl = DEFAULT_ADDRESS } = conversion;
  try {
    const { definition, aim } = await definitionIn(conversion);
    return makeLink(baseUrl, toDocument(definition, aim));
  } catch (searchError) {
    if (!isInputError(searchError) || searchError.code !== 'invalid-input') throw searchError;
    const pattern = await patternIn(file, tell).catch(async (patternError) => {
      throw isSearchText(decodeText(await readBytes(file, 0, 2 ** 20))) ? searchError : patternError;
    });
    return makePatternLink(baseUrl.replace(/(\/view)?\/?(index\.html)?(#.*)?$/, '/view/'), pattern);
  }
}
