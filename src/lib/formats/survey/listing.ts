/** A survey as `--json` prints it: a line for each entry, and how it ended. */
import { describeScope } from '../../engine/results/scope';
import { counted } from '../../life/wording';
import { velocityName } from '../../ships/geometry/velocity';
import { scopeOf } from '../../ships/results/verdict';
import { linkIfShort } from '../common/link';
import type { EntryLine, SurveySummary } from '../lines';
import { provenanceOf } from '../provenance';
import { fromDocument } from '../search/definition';
import { fromShipDocument } from '../ships/settings';
import { nameOfAxis, valuesAt } from './axes';
import { isOfShips, toSurveyDocument, type ObjectChoices, type Survey } from './document';
import { documentOf } from './entries';
import type { Table } from './table';

/** `site` is the address of the app, with its closing slash. */
export function linkOfEntry(survey: Survey, entry: number, site: string): string | undefined {
  return linkIfShort(isOfShips(survey) ? `${site}ships/` : site, documentOf(survey, entry));
}

export function entryLine(table: Table, entry: number, site: string): EntryLine {
  const { survey } = table;
  const { result, rle, objects = [], message, from, seconds } = table.at(entry);
  return {
    type: 'entry',
    values: valuesAt(survey.axes, entry),
    result,
    ...(rle !== undefined && { rle }),
    ...(survey.objects && { objects: objects.map(({ line }) => line), complete: !table.isOpen(entry) }),
    ...(message !== undefined && { message }),
    ...(from !== undefined && { from: valuesAt(survey.axes, from) }),
    seconds: Number(seconds.toFixed(3)),
    link: linkOfEntry(survey, entry, site),
  };
}

/** `halt` is why the run ended, which matters only if entries are left open. */
export function surveySummary(table: Table, halt: SurveySummary['reason'], site: string): SurveySummary {
  return {
    type: 'summary',
    ...(table.undecided === 0 ? { status: 'exhausted' } : { status: 'stopped', reason: halt }),
    entries: table.size,
    ...table.counts,
    verdict: `${table.describe()}. ${describeSurvey(table.survey)}.`,
    ...provenanceOf(`${site}survey/`, toSurveyDocument(table.survey)),
  };
}

/** What the entries have in common, in a line. */
export function describeSurvey(survey: Survey): string {
  const varied = survey.axes.map(nameOfAxis).join(', ');
  const search = `${varied ? `Each entry has its own ${varied}, and is otherwise` : 'The search is'}: ${describeSearch(survey)}`;
  return survey.objects ? `${search}. ${describeObjects(survey.objects)}` : search;
}

function describeObjects({ distinct, exclude = [], unlisted, nontrivial }: ObjectChoices): string {
  const without = [
    exclude.length > 0 && `${counted(exclude.length, 'given apgcode')}`,
    unlisted && 'those in the list of names',
    nontrivial && 'trivial oscillators',
  ].filter(Boolean);
  return `A find is a distinct ${distinct} of the full period${without.length > 0 ? `, leaving out ${without.join(' and ')}` : ''}`;
}

export function describeSearch(survey: Pick<Survey, 'search'>): string {
  if (!isOfShips(survey)) return describeScope(fromDocument(survey.search).definition);
  const settings = fromShipDocument(survey.search);
  const { velocity, maxWidth, partials } = settings;
  return [
    `${velocityName(velocity)} ships${scopeOf(settings)}`,
    ...(maxWidth === undefined ? [] : [`of width ${maxWidth} or less`]),
    ...(partials.length > 0 ? ['extensions of the given partials only'] : []),
  ].join(', ');
}
