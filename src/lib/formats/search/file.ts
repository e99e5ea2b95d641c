/** Opens any file that holds a search. */
import { readBytes } from '../common/bytes';
import { fromDocument, type ReadDefinition } from './definition';
import { parseTypedJson } from '../common/json';
import { isRecordFile, SIGNATURE_BYTES } from '../common/records';
import { readSave, type Save } from './save';
import { readText } from '../common/text-file';

const MAX_TEXT_MIB = 16;

export interface SearchFile extends ReadDefinition {
  /** The goal and the progress, if the file is a save. */
  save?: Save;
}

export async function readSearchFile(file: Blob): Promise<SearchFile> {
  if (isRecordFile(await readBytes(file, 0, SIGNATURE_BYTES))) {
    const save = await readSave(file);
    return { definition: save.search.definition, notices: save.notices, aim: save.aim, save };
  }
  const text = await readText(file, MAX_TEXT_MIB, 'search');
  // The other readers take longer to load than a short search takes to run.
  return isBareDefinition(text) ? fromDocument(parseTypedJson(text)) : (await import('./text')).parseSearchText(text);
}

function isBareDefinition(text: string): boolean {
  return text.startsWith('{') && text.trimEnd().endsWith('}') && text.includes('"lifesmith-search"');
}
