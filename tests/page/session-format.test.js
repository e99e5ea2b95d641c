import '../support/storage.js';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseProgress } from '../../src/lib/formats/search/save';
import { parseSession } from '../../src/lib/formats/search/session';
import { isInputError } from '../../src/lib/life/errors';
import { importLibrary } from '../../src/lib/storage/archive';
import { listEntries } from '../../src/lib/storage/database';
import { SavedItem } from '../../src/lib/storage/item';

await importLibrary(new Blob([readFileSync('tests/fixtures/search-session-v1.lifesmith')]));
const item = await SavedItem.open((await listEntries()).entries[0].id);
const document = await item.readDocument();

test('reads a search that the page stored in version 1', async () => {
  const { search, wishes, chunkEnds } = parseSession(document);
  expect([search.goal, search.definition.rule.name, wishes.batch]).toEqual(['list', 'B36/S23', 10]);
  expect(parseProgress(search, (await item.readTail())[0]).solutions).toBe(16);
  expect(chunkEnds.at(-1)).toBe(16);
});

test('a newer one is refused as such', () => {
  expect(() => parseSession({ ...document, version: 3 })).toThrow(/newer Lifesmith/);
});

test('reads the checks that the page stored in version 2', () => {
  const { checks } = parseSession(JSON.parse(readFileSync('tests/fixtures/search-session-v2.json', 'utf8')));
  expect(checks).toEqual({ proof: true, secondOpinion: 'learning' });
});

test('any value under any key gives a session or a message', () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(document)), fc.jsonValue(), (key, value) => {
      try {
        return Array.isArray(parseSession({ ...document, [key]: value }).chunkEnds);
      } catch (error) {
        return isInputError(error);
      }
    }),
  );
});
