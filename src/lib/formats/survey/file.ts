/** Opens anything that a survey can begin from: a survey, its link or its save, or a boxed search or ship search in any form. */
import { distinctionIn } from '../../engine/goal';
import { readBytes } from '../common/bytes';
import { formatOf, parseTypedJson } from '../common/json';
import { isLink, parseLink } from '../common/link';
import { isRecordFile, readHeader, SIGNATURE_BYTES } from '../common/records';
import { readText } from '../common/text-file';
import { fromDocument, toDocument } from '../search/definition';
import { readSearchFile } from '../search/file';
import { searchIn } from '../search/text';
import { readShipSave, SHIP_SAVE_HEADER } from '../ships/save';
import { toShipDocument } from '../ships/settings';
import { checkSurvey, fromSurveyDocument, isOfShips, SURVEY_FORMAT, type Survey } from './document';
import { readSurveySave, SURVEY_SAVE_FORMAT } from './save';
import type { Table } from './table';

const MAX_TEXT_MIB = 16;

export interface SurveyFile {
  /** It has no axes if the file held a single search. */
  survey: Survey;
  /** The progress, if the file is the save of a survey. */
  table?: Table;
  notices: string[];
}

export async function readSurveyFile(file: Blob): Promise<SurveyFile> {
  if (isRecordFile(await readBytes(file, 0, SIGNATURE_BYTES))) return readAnySave(file);
  const text = await readText(file, MAX_TEXT_MIB, 'survey');
  if (isLink(text)) return { survey: surveyOf(parseLink(text)), notices: [] };
  const json = searchIn(text);
  const isOurs = /^\s*\{[^]*"format"\s*:\s*"lifesmith-/.test(json);
  return isOurs ? { survey: surveyOf(parseTypedJson(json)), notices: [] } : readAsSearch(file);
}

/** A search's document is kept as it was written, since `"*"` under `cells` means more when the generations vary. */
export function surveyOf(document: unknown): Survey {
  if (formatOf(document) === SURVEY_FORMAT) return fromSurveyDocument(document);
  const survey = { search: document as object, axes: [] };
  checkSurvey(survey);
  const aim = isOfShips(survey) ? undefined : fromDocument(document).aim;
  const distinct = aim && distinctionIn(aim.goal);
  return { ...survey, objects: distinct && { distinct } };
}

async function readAnySave(file: Blob): Promise<SurveyFile> {
  const format = formatOf((await readHeader(file)).header);
  if (format === SHIP_SAVE_HEADER.format) {
    return { survey: surveyOf(toShipDocument((await readShipSave(file)).search.settings)), notices: [] };
  }
  if (format !== SURVEY_SAVE_FORMAT) return readAsSearch(file);
  const table = await readSurveySave(file);
  return { survey: table.survey, table, notices: [] };
}

async function readAsSearch(file: Blob): Promise<SurveyFile> {
  const { definition, aim, notices } = await readSearchFile(file);
  return { survey: surveyOf(toDocument(definition, aim)), notices };
}
