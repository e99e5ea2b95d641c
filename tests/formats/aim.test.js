import { expect, test } from 'vitest';
import { fromDocument, sameSearch, toDocument } from '../../src/lib/formats/search/definition';
import { parseSaveHeader, saveHeader } from '../../src/lib/formats/search/save';

const BOX = { format: 'lifesmith-search', version: 1, width: 4, height: 4, generations: 1 };
const { definition } = fromDocument(BOX);
const AIMS = [{ goal: 'minimise' }, { goal: 'count' }, { goal: 'combine' }, { goal: 'list', batch: 7 }];

test.each(AIMS)('a document and a save both carry the aim %j, and stay the same search', (aim) => {
  const read = fromDocument(toDocument(definition, aim));
  expect(read).toEqual({ definition, notices: [], aim });
  expect(sameSearch(read.definition, definition)).toBe(true);
  expect(parseSaveHeader(saveHeader({ definition, goal: aim.goal }, aim.batch)).aim).toEqual(aim);
});

test('listing all is written as it always was, and names no aim', () => {
  expect(toDocument(definition, { goal: 'list' })).toEqual(toDocument(definition));
  expect(fromDocument(BOX).aim).toBeUndefined();
});

test.each(['largest', 0, 1.5, null])('find: %j is kept and ignored, with a notice', (find) => {
  const { definition, notices, aim } = fromDocument({ ...BOX, options: { find } });
  expect([definition.options, aim]).toEqual([{ find }, undefined]);
  expect(notices).toEqual([expect.stringContaining('"find" is ignored')]);
});
