/** The ways from a single search to a survey. The tools load this only when one is taken. */
import { checkSurvey, toSurveyDocument, type Survey } from '../../formats/survey/document';
import { handOver } from '../page/arrivals';

export { boxSizes, growingBox, growingWidth, shipWidths } from '../../formats/survey/growing';

export function setUp(survey: Survey): Promise<boolean> {
  return handOver('survey', { document: toSurveyDocument(survey) });
}

export async function start(survey: Survey, name: string): Promise<void> {
  const { workspace } = await import('./workspace');
  checkSurvey(survey);
  await workspace.create(survey, name);
  await workspace.current!.start();
  await handOver('survey', { saved: workspace.current!.saving.id });
}
