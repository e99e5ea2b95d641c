/** This module pulls in the readers of other programs' files, so it is loaded on demand. */
import { isJavaLifeSearch } from '../../formats/imports/javalifesearch';
import { isLls } from '../../formats/imports/lls-grid';
import { isYamlOrToml } from '../../formats/imports/rlifesrc';
import { isWinLifeSearch } from '../../formats/imports/winlifesearch';
import { isRecordFile } from '../../formats/common/records';
import { readSearchFile, type SearchFile } from '../../formats/search/file';
import { decodeText } from '../../formats/common/text';
import { startOf } from '../page/file-start';

/** Undefined for a file that is not meant as a search. It may be a pattern. */
export async function readIfSearch(file: Blob): Promise<SearchFile | undefined> {
  const { isSearchText } = await import('../../formats/search/text');
  const start = await startOf(file);
  const text = decodeText(start);
  const isSearch = isRecordFile(start) || isSearchText(text) || /"(format|width)"\s*:/.test(text);
  return isSearch ? readSearchFile(file) : undefined;
}

/** Whether the text can only be a search saved by another program. */
export function isForeignSearch(text: string): boolean {
  return (
    isWinLifeSearch(text) ||
    isJavaLifeSearch(text) ||
    isLls(text) ||
    isYamlOrToml(text) ||
    /^\s*\{[^]*"(rule_string|period)"\s*:/.test(text)
  );
}
