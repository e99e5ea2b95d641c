import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { parsePattern, readPatternText } from '../../src/lib/formats/patterns/file';
import { loadPatternText } from '../../src/lib/formats/patterns/text';
import { extentOf, populationOf } from '../../src/lib/hashlife/measure';
import { Universe } from '../../src/lib/hashlife/universe';
import { toRows } from '../../src/lib/life/pattern';
import { worldName } from '../../src/lib/life/world';

const bytesOf = (name) => readFileSync(`tests/cases/files/${name}`);
const load = async (bytes) => loadPatternText(await readPatternText(new Blob([bytes])));
const cases = Object.entries(JSON.parse(bytesOf('expected.json')));
const GLIDER = ['.o.', '..o', 'ooo'];

describe('files as people save them', () => {
  test.each(cases.filter(([, { refuse }]) => !refuse))('%s loads', async (name, { rule, population, box, after }) => {
    const { store, tree, marks, world } = await load(bytesOf(name));
    const { width, height } = extentOf(store, tree);
    expect([worldName({ ...world, states: undefined }), populationOf(store, tree.node), width, height]).toEqual([
      rule,
      ...[population, ...box].map(BigInt),
    ]);
    const universe = new Universe(store, { tree, marks, world, generation: 0n });
    universe.runTo(BigInt(after.generations));
    expect(populationOf(store, universe.now.tree.node)).toBe(BigInt(after.population));
  });

  test.each(cases.filter(([, { refuse }]) => refuse))('%s is refused for a search', async (name, { refuse }) => {
    await expect(readPatternText(new Blob([bytesOf(name)])).then(parsePattern)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringContaining(refuse),
    });
  });
});

test.each([
  'try this: bo$2bo$3o! nice',
  'The block at x = 10, y = 20 is in the way.\nx = 3, y = 3\nbo$2bo$3o!',
  '#C moved from x = 1, y = 2, rule = B36/S23\nx = 3, y = 3\nbo$2bo$3o!',
  '#N Glider x = 3, y = 3, rule = B3/S23 bo$2bo$3o!',
  '> x = 3, y = 3, rule = B3/S23\n> bo$2bo\n> $3o!',
  'look\n```\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o\n```\nboo',
  'look\n```text\n.O\n..O\nOOO\n```\nboo',
  'see [code]#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2[/code] here',
  'X = 3, Y = 3, Rule = B3 / S23\rbo$2 bo$\r#C half way\r3o!',
  'x = 3, y = 3, rule = B3/S23,\nb\u200bo$2bo$3o!',
  '1 0\n2 1\n0 2\n1 2\n2 2\n',
  '[M2]\n.*$..*$***$\n',
  '!Name: Glider\nx = 3, y = 3\nbo$2bo$3o!',
  '#R -1 -1\n#Really a glider\nx = 3, y = 3\nbo$2bo$3o!',
  '#MCell 4.00\n#GAME Life\n#RULE 23/3\n#D A glider\n#L .A$..A$\n#L 3A\n',
  'x = 3, y = 3, rule = R1,C0,M1,S3..4,B3..3,NM\nbo$2bo$3o!',
  '[M2]\n#R LifeHistory\n1 0 1 2 0\n1 0 0 3 0\n1 5 1 0 4\n1 1 0 0 0\n2 1 2 3 4\n',
  '> !Name: Glider\n> .O\n> ..O\n> OOO',
  '>> #Life 1.06\r\n>> 1 0\r\n>> 2 1\r\n>> 0 2\r\n>> 1 2\r\n>> 2 2',
  'Code: Select all\n\u00a0 .*.\n\u00a0 ..*\n\u00a0 ***\nTop',
  'Here it is:\n[M2] (golly 3.3)\n.*$..*$***$\nthanks',
  '#Life 1.05\n#P 0 0\n.*\n..*\n***\n\nAny ideas?',
  'Wrapped just so\nx = 3, y = 3\nbo$2bo$3o\n!',
  '.*. ... ...\n..* ... *.*\n*** ... .**\n.\n.\n',
  'x = 3, y = 3, h = 0, v = -1, rule = B3/S23, skip = 2\nbo$2bo$3o!',
  'x = 3, y = 3, rule =\nbo$2bo$3o!',
])('%j is a glider in Life', (text) => {
  const { pattern, rule } = parsePattern(text);
  expect([toRows(pattern), rule.name]).toEqual([GLIDER, 'B3/S23']);
});

test.each([
  ['x = 1, y = 1\n1000000000000o!', /limit of 10\^9/],
  [`x = 1, y = 1\n${'9'.repeat(400)}bo!`, /limit of 10\^15/],
  ['x = 1, y = 1\n900000000o!', /use macrocell/],
  ['x = 3, y = 3\nbo$2bo$3', /cut short/],
  ['x = 3, y = 3, rule = B3/S23\n', /cut short/],
  ['x = three, y = 3, rule = B36/S23\nbo$2bo$3o!', /line 1: the header/],
  ['bo$2bq$\n3o!', /line 1: "q"/],
  ['x = 3, y = 3\nbo$2bo$3o\nwhat do you think', /line 3: "w"/],
  ['x = 3, y = 1, rule = B3/S23:Q4,4\n3o!', /grid :Q4,4 is unknown/],
  ['x = 3, y = 1, rule = /2/3\nABC!', /line 2: the letter C .* more than 3 states/],
  ['x = 9, y = 1, rule = B3/S23:T4,4\n9o!', /outside the grid/],
  ['[M2]\n*$\n**$\n4 1 0 0 0\n4 2 0 0 0\n', /cut short/],
  ['[M2]\n*$\n5 1 0 0 0\n', /not of level 4/],
  ['xs4_3', /cut short/],
  ['!Name: x\n.O\n.X', /line 3: "X"/],
  ['#Life 1.06\n1 0\n2 1\nthree two', /line 4 is not an x y pair/],
  ['> Look:\n> !Name: x\n> .O\n> .X\n> OO', /line 4: "X"/],
  ['Well\n...\n...\nno', /no pattern was found/],
  ['x\0 \0=\0 \x003\0', /UTF-16 without/],
  ['Hello, 2 of you!', /no pattern was found/],
])('%j is refused', (text, cause) => {
  expect(() => loadPatternText(text)).toThrow(cause);
});

test.each([
  '#r 23/36\nx = 1, y = 1\no!',
  '#R B36/S23\n2o!',
  '#rule = b36s23\n2o!',
  '#Life 1.05\n#R23/36\n*',
  'rule = B36/S23, x = 1, y = 1\no!',
  'Rule: 23/36\nx = 1, y = 1\no!',
  'x = 1, y = 1, rule: B36/S23\no!',
  '> x = 1, y = 1,\n> rule = B36/S23\n> o!',
  'x = 1, y = 1, rule =\nB36/S23\no!',
  'x = 1, y = 1, rule = B36/\nS23\no!',
])('%j is in HighLife', (text) => {
  expect(parsePattern(text).rule.name).toBe('B36/S23');
});

test('an apgcode that does not behave as it claims is pointed out', () => {
  expect(loadPatternText('xq7_3nw17862z6952').notices).toEqual([]);
  expect(loadPatternText('xq7_3nw17862z69').notices).toEqual([expect.stringMatching(/cut short, or of another rule/)]);
});

test('a second apgcode, and a rule in the prose round a drawing, are pointed out', () => {
  expect(loadPatternText('xs4_33\nxp2_7').notices).toEqual([expect.stringMatching(/more than one/)]);
  expect(loadPatternText('In B36/S23 this is still:\nOO\nOO').notices).toEqual([expect.stringMatching(/mentions B36/)]);
  expect(loadPatternText('x = 1, y = 1\no!\nPut it at x = 4, y = 2.').notices).toEqual([]);
});

test('gzip that unpacks past the limit is refused', async () => {
  const member = gzipSync(Buffer.alloc(2 ** 24, 'b'));
  const bomb = Buffer.concat(Array(200).fill(member));
  await expect(load(bomb)).rejects.toThrow(/limit of 128 MiB/);
});

test('gzip under the limit is unpacked whole, however well it packs', async () => {
  const text = `${'b'.repeat(2 ** 24)}2o!`;
  expect((await readPatternText(new Blob([gzipSync(text)]))).length).toBe(text.length);
});

test('position, generation, comments and scripts are kept', () => {
  const far = 2n ** 80n + 5n;
  const text = `#CXRLE Pos=${-far},${far} Gen=${far}\n#N Dot\nx = 1, y = 1\no!\n#C [[ ZOOM 4 ]]`;
  const { store, tree, generation, comments } = loadPatternText(text);
  expect(extentOf(store, tree)).toEqual({ x: -far, y: far, width: 1n, height: 1n });
  expect([generation, comments]).toEqual([far, ['Dot', '[[ ZOOM 4 ]]']]);
});

test('a second pattern, or missing rows, are pointed out', () => {
  expect(loadPatternText('x = 1, y = 1\no!\nx = 2, y = 1\n2o!').notices).toEqual([
    expect.stringMatching(/more than one/),
  ]);
  expect(loadPatternText('x = 3, y = 9\nbo$2bo').notices).toEqual([expect.stringMatching(/cut short/)]);
});

test('the other tools get unknown cells on request, the frame, and a size limit', () => {
  const { pattern, frame } = parsePattern('x = 6, y = 3\n$.o??$.2o!', { allowUnknown: true });
  expect([toRows(pattern), pattern.x, pattern.y]).toEqual([['o??', 'oo.'], 1, 1]);
  expect(frame).toEqual({ x: 0, y: 0, width: 6, height: 3 });
  expect(() => parsePattern(String(bytesOf('far-apart.mc')))).toThrow(/limit of 4096/);
  expect(() => parsePattern(String(bytesOf('torus.rle')))).toThrow(/bounded grid/);
});
