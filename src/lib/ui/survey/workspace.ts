/** The open survey. One that has started is never changed: other values go on in a copy, which keeps the results that it shares. */
import { keysOf } from '../../formats/survey/axes';
import {
  checkSurvey,
  fromSurveyDocument,
  isOfShips,
  sameEntries,
  toSurveyDocument,
  type Survey,
} from '../../formats/survey/document';
import { addRecord } from '../../formats/survey/save';
import { Table } from '../../formats/survey/table';
import type { Saving } from '../saved/saving.svelte';
import { Workspace, type Opening } from '../saved/workspace.svelte';
import { register } from '../saved/workspaces.svelte';
import { EXAMPLES } from './examples';
import { Session } from './session.svelte';

export class SurveyWorkspace extends Workspace<Session> {
  constructor() {
    const [{ survey, name }] = EXAMPLES;
    super({ name: 'survey', noun: 'survey', first: () => openingOf(survey, name), restore: restoredSession });
  }

  create(survey: Survey, name = titleOf(survey)): Promise<void> {
    return this.open(openingOf(survey, name));
  }

  async openFile(file: File): Promise<void> {
    const { readSurveyFile } = await import('../../formats/survey/file');
    const { survey, table } = await readSurveyFile(file);
    if (table) await this.open({ name: titleOf(survey), source: file, make: (saving) => new Session(saving, table) });
    else await this.create(survey);
  }

  /** It refuses a bad survey before it changes anything. */
  async change(changes: Partial<Survey>): Promise<void> {
    const session = this.current!;
    const survey = { ...session.survey, ...changes };
    checkSurvey(survey);
    if (sameEntries(survey, session.survey)) return session.allow(survey);
    const [before, after] = [session.survey, survey].map(titleOf);
    if (session.hasStarted) {
      const name = session.saving.isCalled(before) ? after : session.saving.name;
      return this.fork(name, (saving) => new Session(saving, session.snapshot().carriedTo(survey)));
    }
    session.saving.retitle(before, after);
    await session.replace(new Table(survey));
  }

  reset(): void {
    const { survey, saving } = this.current!;
    this.fork(saving.name, (fresh) => new Session(fresh, new Table(survey)));
  }
}

function titleOf(survey: Survey): string {
  const sought = isOfShips(survey) ? 'Ships' : 'Boxes';
  return survey.axes.length > 0 ? `${sought} by ${keysOf(survey.axes).join(', ')}` : sought;
}

function openingOf(survey: Survey, name: string): Opening<Session> {
  return { name, source: toSurveyDocument(survey), make: (saving) => new Session(saving, new Table(survey)) };
}

async function restoredSession(saving: Saving, draft?: unknown): Promise<Session> {
  const { item } = saving;
  const survey = fromSurveyDocument(draft ?? (await item.readDocument()));
  const table = new Table(survey);
  for (let chunk = 0; chunk < item.entry.chunks; chunk++) {
    for (const record of await item.readChunk(chunk)) addRecord(table, record);
  }
  return new Session(saving, table);
}

export const workspace = register(new SurveyWorkspace());
