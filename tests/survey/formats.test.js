import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseLink } from '../../src/lib/formats/common/link';
import { frameRecord, startRecordFile } from '../../src/lib/formats/common/records';
import { BOX_KEYS, checkAxes, parseAxis, splitLines, splitList, writeValues } from '../../src/lib/formats/survey/axes';
import { checkSurvey, fromSurveyDocument, toSurveyDocument } from '../../src/lib/formats/survey/document';
import { subjectOf } from '../../src/lib/formats/survey/entries';
import { TABLE_FORMATS } from '../../src/lib/formats/survey/exports';
import { readSurveyFile } from '../../src/lib/formats/survey/file';
import { entryLine } from '../../src/lib/formats/survey/listing';
import { readSurveySave, surveyHeader, SurveyWriter } from '../../src/lib/formats/survey/save';
import { suggestedAxes } from '../../src/lib/formats/survey/suggestions';
import { box, fill, results, ships, standings, tableOf } from './support';

const SITE = 'https://example.org/';
const valuesOf = (key, text) => parseAxis(key, splitList(text), BOX_KEYS).values;

describe('values', () => {
  test.each([
    ['width', '4..7, 12', [4, 5, 6, 7, 12]],
    ['width', '4..9/2,6,', [4, 6, 8]],
    ['motion.dx', '-2..0', [-2, -1, 0]],
    ['symmetry', 'C1, D2|\r\nD4+', ['C1', 'D2|', 'D4+']],
    ['rule', '(2,1)c/6,23/3', ['(2,1)c/6', '23/3']],
    ['subperiods', 'true,false', [true, false]],
  ])('%s=%j are read, and written so that they read the same', (key, text, values) => {
    expect(valuesOf(key, text)).toEqual(values);
    expect(valuesOf(key, writeValues(values))).toEqual(values);
  });

  test('in a file may have comments, blank lines and any line ends', () => {
    expect(splitLines('# rules\r\nB3/S23\r\n\r\nB36/S23\r')).toEqual(['B3/S23', 'B36/S23']);
  });

  test.each([
    ['widht', '4', 'cannot be varied'],
    ['__proto__.x', '4', 'cannot be varied'],
    ['width', 'wide', 'not a whole number'],
    ['width', '9..4', 'must run upward'],
    ['width', '1..999999999999', 'past the limit of 100000'],
  ])('%s=%s is refused', (key, text, cause) => expect(() => valuesOf(key, text)).toThrow(cause));

  test.each([
    [{ width: '1..1000', height: '1..101' }, 'past the limit of 100000'],
    [{ width: '3', 'width+height': '4' }, 'varied twice'],
    [{ width: '' }, 'no values'],
    [{ 'counts.0.max': '3' }, 'does not have'],
  ])('%j is refused', (vary, cause) => expect(() => checkSurvey(tableOf(box(), vary).survey)).toThrow(cause));

  test('may number exactly the limit', () => {
    expect(() => checkAxes(tableOf(box(), { width: '1..1000', height: '1..100' }).survey.axes, BOX_KEYS)).not.toThrow();
  });

  test.each([box({ version: 2, tiling: { x: {} }, counts: [{ of: 'on', max: 4 }] }), ships()])(
    'that are suggested for %j are all taken',
    (search) => {
      for (const axis of suggestedAxes({ search })) {
        checkSurvey({ search, axes: [axis] });
        expect(subjectOf({ search, axes: [axis] }, 0), String(axis.keys)).toBeDefined();
      }
    },
  );
});

test('the link of an entry holds its search', () => {
  const table = tableOf(box(), { 'motion.dx': '-1', generations: '4' });
  expect(parseLink(entryLine(table, 0, SITE).link)).toEqual(box({ motion: { dx: -1 }, generations: 4 }));
  expect(entryLine(tableOf(ships(), { velocity: 'c/4' }), 0, SITE).link).toContain(`${SITE}ships/#v1.`);
});

describe('exports', () => {
  const HOSTILE = ['=1+1', '@SUM(A1)', '23/3', 'D2|', '<b>[x](y)</b>', '{{t}} [[p]] !! ~~~~', 'a"b\u001b[2J'];
  const table = tableOf(box(), { rule: HOSTILE.join(), width: '2,3' });
  const written = async (format) => {
    await fill(table);
    return [...TABLE_FORMATS[format].write(table, SITE)].join('');
  };

  test('CSV has a line an entry, and no field that a spreadsheet would run or take for a date', async () => {
    const lines = (await written('csv')).split('\n');
    expect(lines[0]).toBe('rule,width,result,from,seconds,message,rle,link');
    for (const start of ["'=1+1,2,invalid", "'@SUM(A1),2", "'23/3,2,found", '"a""b\\u001b[2J",2']) {
      expect(
        lines.some((line) => line.startsWith(start)),
        start,
      ).toBe(true);
    }
  });

  test('Markdown keeps its columns, and has no markup but its own links', async () => {
    const rows = (await written('markdown')).split('\n').filter((line) => line.startsWith('|'));
    expect(rows.map((row) => row.split(/(?<!\\)\|/).length)).toEqual(Array(HOSTILE.length + 2).fill(5));
    expect(rows.join('\n').replace(/\[[()a-z]+\]\(https:[^)]*\)/g, '')).not.toMatch(/(?<!\\)[<[\]~@]/);
  });

  test('wiki markup has no template, link or signature of the user’s', async () => {
    const text = await written('wiki');
    expect(text).toContain('! D2&#124;\n');
    expect(text).toContain(`| [${SITE}#v1.`);
    expect(text).not.toMatch(/\{\{|\[\[|~~|<b>/);
  });

  test.each(Object.keys(TABLE_FORMATS))('%s has no control character', async (format) => {
    expect(await written(format)).not.toContain('\u001b');
  });
});

describe('stored surveys', () => {
  test('the document of version 1 opens whole', () => {
    const document = JSON.parse(readFileSync('tests/fixtures/survey-v1.json', 'utf8'));
    expect(toSurveyDocument(fromSurveyDocument(document))).toEqual(document);
    expect(() => fromSurveyDocument({ ...document, version: 2 })).toThrow(/newer/);
    expect(() => fromSurveyDocument({ ...document, objects: { distinct: 'object', exclude: ['?'] } })).toThrow(
      'objects.exclude.0',
    );
  });

  test('a document opens from a post, and a survey of ships may vary what only version 2 has', async () => {
    const { survey } = await readSurveyFile(new Blob([`Try this:\n\`\`\`json\n${JSON.stringify(ships())}\n\`\`\`\n`]));
    const varied = tableOf(survey.search, { velocity: '2c/4', symmetry: 'glide-odd' }).survey;
    expect(subjectOf(varied, 0).settings.symmetry).toBe('glide-odd');
  });

  test.each([
    ['survey-save-v1', ['none', 'found', 'found']],
    ['survey-ships-save-v1', ['none', 'found']],
  ])('%s goes on to its end', async (name, expected) => {
    const { table } = await readSurveyFile(new Blob([readFileSync(`tests/fixtures/${name}.lifesmith`)]));
    expect([table.hasStarted, table.undecided > 0]).toEqual([true, true]);
    table.survey.seconds = undefined;
    await fill(table);
    expect(results(table)).toEqual(expected);
  });

  test('a save that is cut anywhere has only got less far', async () => {
    const table = tableOf(box({ generations: 2 }), { width: '1..4', height: '2,3' });
    const writer = new SurveyWriter(table);
    const pieces = [startRecordFile(surveyHeader(table.survey))];
    await fill(table, { watch: () => pieces.push(...writer.take().records.map(frameRecord)) });
    const file = new Blob(pieces);
    expect(standings(await readSurveySave(file))).toEqual(standings(table));
    for (let end = pieces[0].length; end < file.size; end += 97) {
      const cut = await readSurveySave(file.slice(0, end));
      await fill(cut);
      expect(results(cut)).toEqual(results(table));
    }
  });
});
