/** Whatever a comment says, it is still only a comment in every format that is written. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportPattern } from '../../src/lib/formats/patterns/export';
import { readPatternText } from '../../src/lib/formats/patterns/file';
import { loadPatternText } from '../../src/lib/formats/patterns/text';
import { DIRECTIVES } from '../support/directives';

const FORMATS = ['rle', 'cells', 'life106', 'macrocell'];
const textOf = async (pattern, format) => [...(await exportPattern(pattern, format))].join('');
const withoutComments = (pattern) => textOf({ ...pattern, comments: [] }, 'rle');

async function expectHarmless(comments, format, rule = 'B3/S23') {
  const glider = loadPatternText(`x = 3, y = 3, rule = ${rule}\nbo$2bo$3o!`);
  const text = await textOf({ ...glider, comments }, format);
  const read = loadPatternText(await readPatternText(new Blob([text])));
  expect(await withoutComments(read)).toBe(await withoutComments(glider));
  expect(text).not.toMatch(/[^\P{Cc}\n\t]|[\u2028\u2029]/u);
}

test('a comment that names a rule keeps its words in plaintext, and is not the rule', async () => {
  const text = await textOf(loadPatternText('#C Rule: B2/S\nx = 2, y = 2, rule = B3/S23\n2o$2o!'), 'cells');
  expect(text).toBe('!"Rule: B2/S"\nOO\nOO\n');
  expect(await textOf(loadPatternText(text), 'cells')).toBe(text);
});

test.each(FORMATS)('no comment is obeyed in %s', async (format) => {
  for (const directive of DIRECTIVES) {
    await expectHarmless([directive], format);
    await expectHarmless(Array(200).fill(directive), format, 'B36/S23');
  }
  const breaks = ['', ' ', '\n', '\r', '\0', '\v', '\x1b', '\x85', '\u2028', '[code]', '```', '> ', 'w '.repeat(999)];
  const comment = fc.array(fc.constantFrom(...DIRECTIVES, ...breaks), { maxLength: 5 }).map((parts) => parts.join(''));
  await fc.assert(fc.asyncProperty(fc.array(comment, { maxLength: 3 }), (each) => expectHarmless(each, format)));
});
