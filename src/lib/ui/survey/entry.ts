/** The ways from an entry to the other tools. */
import { isOfShips } from '../../formats/survey/document';
import { describeEntry } from '../../formats/survey/axes';
import { documentOf, subjectOf } from '../../formats/survey/entries';
import type { Table } from '../../formats/survey/table';
import { handOver } from '../page/arrivals';

export function openSearch({ survey }: Table, entry: number): Promise<boolean> {
  return handOver(isOfShips(survey) ? 'ships' : 'search', { document: documentOf(survey, entry) });
}

export function openInViewer(rle: string): Promise<boolean> {
  return handOver('view', { file: new File([rle], 'find.rle') });
}

export async function growFrom({ survey }: Table, entry: number): Promise<void> {
  const { growingBox, growingWidth, start } = await import('./hand-over');
  const subject = subjectOf(survey, entry);
  const grown = 'definition' in subject ? growingBox(subject) : growingWidth(subject.settings);
  return start({ ...grown, objects: survey.objects }, `Grown from ${describeEntry(survey.axes, entry)}`);
}

/** Its result if it has one, and else its search, unless that is invalid. */
export async function openEntry(table: Table, entry: number): Promise<void> {
  const { rle, result } = table.at(entry);
  if (rle !== undefined) await openInViewer(rle);
  else if (result !== 'invalid') await openSearch(table, entry);
}
