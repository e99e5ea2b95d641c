/** Works out which survey a command means. */
import { readText } from '../../lib/formats/common/text-file';
import { keysOf, parseAxis, splitLines, splitList, type Axis } from '../../lib/formats/survey/axes';
import {
  checkSurvey,
  isOfShips,
  keysFor,
  sameEntries,
  type ObjectChoices,
  type Survey,
} from '../../lib/formats/survey/document';
import { readSurveyFile } from '../../lib/formats/survey/file';
import { readSurveySave } from '../../lib/formats/survey/save';
import { Table } from '../../lib/formats/survey/table';
import { refusal } from '../../lib/life/errors';
import { excerpt } from '../../lib/life/wording';
import type { Shell } from '../command';
import type { Checkpoint } from '../files/checkpoint';
import { readInput, type Input } from '../files/input';
import { readOrRecover } from '../files/recovery';
import { distinctionOf } from '../flags';
import { entriesIn } from '../objects';
import type { SurveyOptions } from '../options';

const MAX_LIST_MIB = 16;

type Voice = Pick<Shell<never>, 'tell' | 'spell'>;

/** The table to fill: blank, or as far as FILE has it. An axis that a flag gives replaces one of the same keys. */
export async function openSurvey(input: Input, options: SurveyOptions, { tell, spell }: Voice): Promise<Table> {
  const recovery = { recover: options.recover, tell };
  const {
    survey: given,
    table,
    notices,
  } = await readInput(input, (file) => readOrRecover(file, readSurveyFile, recovery));
  notices.forEach(tell);
  const varied = await axesOf(options.vary ?? [], given, spell('vary'));
  const replacing = (axis: Axis): Axis => varied.find(({ keys }) => String(keys) === String(axis.keys)) ?? axis;
  const axes = [...new Set([...given.axes.map(replacing), ...varied])];
  if (axes.length === 0) throw refusal('invalid-option', `${spell('vary')} is required, as in width=4..12`);
  const { seconds = given.seconds, first = given.first } = options;
  const survey = { ...given, axes, seconds, first, objects: await objectChoices(options, given.objects) };
  checkSurvey(survey);
  if (isOfShips(survey) && !('maxWidth' in survey.search) && !keysOf(axes).includes('maxWidth')) {
    tell('the ship search has no maxWidth, so no entry can end with none');
  }
  return table?.carriedTo(survey) ?? new Table(survey);
}

/** A checkpoint that holds anything wins over FILE. */
export async function resumed(table: Table, checkpoint: Checkpoint | undefined): Promise<Table> {
  return (await checkpoint?.read(async (file) => goingOn(await readSurveySave(file), table.survey))) ?? table;
}

function goingOn(table: Table, survey: Survey): Table {
  if (!sameEntries(table.survey, survey)) {
    throw refusal('different-search', 'the saved survey has another search or other values');
  }
  table.survey = survey;
  return table;
}

/** The apgcodes go into the survey, so that its link and its save need no other file. */
async function objectChoices(options: SurveyOptions, given?: ObjectChoices): Promise<ObjectChoices | undefined> {
  const distinct = options.distinct ?? given?.distinct ?? distinctionOf(options);
  const { unlisted = given?.unlisted, nontrivial = given?.nontrivial } = options;
  const codes = (await entriesIn(options.exclude)).map(({ apgcode }) => apgcode);
  const exclude = options.exclude === undefined ? given?.exclude : [...new Set(codes)].sort();
  return distinct && { distinct, exclude, unlisted, nontrivial };
}

async function axesOf(vary: NonNullable<SurveyOptions['vary']>, survey: Survey, flag: string): Promise<Axis[]> {
  const isWritten = typeof vary === 'string' || Array.isArray(vary);
  const pairs = isWritten ? [vary].flat().map((text) => splitPair(text, flag)) : Object.entries(vary);
  const axes: Axis[] = [];
  for (const [name, values] of pairs) axes.push(parseAxis(name, await itemsOf(values), keysFor(survey)));
  return axes;
}

function splitPair(text: string, flag: string): [name: string, values: string] {
  const equals = text.indexOf('=');
  if (equals < 0)
    throw refusal('invalid-option', `${flag} must be KEY=VALUES, as in width=4..12, not ${excerpt(text)}`);
  return [text.slice(0, equals), text.slice(equals + 1)];
}

async function itemsOf(values: string | readonly unknown[]): Promise<string[]> {
  if (typeof values !== 'string') return values.map(String);
  if (!values.startsWith('@')) return splitList(values);
  return readInput(values.slice(1), async (file) => splitLines(await readText(file, MAX_LIST_MIB, 'list of values')));
}
