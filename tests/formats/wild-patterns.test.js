/** Rules, grids and forms from the forums, the wiki and the collections. */
import { strToU8, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { unzipped } from '../../src/lib/formats/common/text-file';
import { exportPattern } from '../../src/lib/formats/patterns/export';
import { parsePattern, readPatternText } from '../../src/lib/formats/patterns/file';
import { runSummary } from '../../src/lib/formats/patterns/summaries';
import { loadPatternText } from '../../src/lib/formats/patterns/text';
import { identifyTree } from '../../src/lib/hashlife/finding';
import { Universe } from '../../src/lib/hashlife/universe';
import { toRows } from '../../src/lib/life/pattern';
import { parseRule } from '../../src/lib/life/rule';
import { NAMED_RULES } from '../../src/lib/life/rule-spellings';
import { parseWorld, worldName } from '../../src/lib/life/world';
import { decodePng } from '../support/png';
import { spelled } from '../support/trees';

const textOf = (name) => readFileSync(`tests/cases/wild-patterns/${name}`, 'utf8');
const written = async (pattern, format, options) => [...(await exportPattern(pattern, format, options))];
const GLIDER = ['.o.', '..o', 'ooo'];

describe.each(Object.entries(JSON.parse(textOf('expected.json'))))('%s', (name, expected) => {
  test('runs as in Golly, also by way of a file written at an odd generation', async () => {
    const pattern = loadPatternText(textOf(name));
    const universe = new Universe(pattern.store, pattern);
    universe.runTo(7n);
    const half = { ...pattern, ...universe.now };
    universe.runTo(60n);
    expect(runSummary(universe)).toMatchObject(expected.expect);
    for (const format of ['rle', 'macrocell']) {
      const copy = loadPatternText((await written(half, format)).join(''));
      expect([worldName(copy.world), spelled(copy)]).toEqual([worldName(half.world), spelled(half)]);
      const again = new Universe(copy.store, copy);
      again.runTo(60n);
      expect(runSummary(again)).toMatchObject(expected.expect);
    }
  });
});

test.each([
  ['B2/S/C3', '/2/3'],
  ['b2s/c3', '/2/3'],
  ['B2/S/3', '/2/3'],
  ['g4b2s345', '345/2/4'],
  ['B2/S345/G4', '345/2/4'],
  ['B2-a/S1c/C3', '1c/2-a/3'],
  ['B2/S34H/C3', '34/2/3H'],
  ['34/2/3H', '34/2/3H'],
  ['R1,C3,S,B2', '/2/3'],
  ['R1,C4,M1,S4..6,B2..2,NM', '345/2/4'],
  ['Brian’s Brain', '/2/3'],
  ['R1,C2,S2-3,8,B3,6', 'B36/S238'],
  ['R1,C2,S3-4,B2,NH', 'B2/S34H'],
  ['r1,c0,s0,b1,nn', 'B1/S0V'],
  ['B2omp/S3-o3o4H', 'B2/S34H'],
  ['b3s23history:t8', 'LifeHistory:T8,8'],
  ['HighLifeSuper', 'B36/S23Super'],
  ['Life:K10,20', 'B3/S23:K10,20*'],
  ['Life:K10*+3,20', 'B3/S23:K10*+1,20'],
  ['Life:K11*+1,20', 'B3/S23:K11*,20'],
  ['Life:T10+10,20', 'B3/S23:T10,20'],
  ['Life:s9', 'B3/S23:S9'],
])('%s is %s', (spelling, name) => expect(worldName(parseWorld(spelling))).toBe(name));

test.each([
  ['R2,C2,S2-3,B3', /only range 1/],
  ['R1,C2,S2-3,B3,NX', /neighbourhood NM/],
  ['B1o/S2H', /letter o is not valid after 1/],
  ['B2o/S23', /letter o is not valid after 2/],
  ['/2/257', /2 to 256 states/],
  ['B02/S/C3', /B0/],
  ['/2/3History', /on a Generations rule/],
  ['LifeInvestigator', /unknown rule/],
  ['Life:S8,9', /square/],
  ['Life:T0+1,9', /more than 0/],
  ['Life:T8+1,9+1', /only one pair/],
  ['Life:K8*,9+1', /twisted edges/],
])('%s is refused', (spelling, cause) => expect(() => parseWorld(spelling)).toThrow(cause));

test('names serve in a header and in a search', () => {
  for (const [name, rule] of Object.entries(NAMED_RULES)) {
    expect(loadPatternText(`x = 1, y = 1, rule = ${name} o!`).world).toEqual(parseWorld(rule));
  }
  expect(parseRule('day &amp; night').name).toBe('B3678/S34678');
  expect(parseRule('B2o/S2m34H')).toEqual(parseRule('MAPFAMgVwhXAP4AP4B+gH4A6A'));
  expect(() => parseRule('Star Wars')).toThrow(/Generations/);
});

test.each([
  'Code: Select allx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!',
  'Look.CODE: SELECT ALL#C a glider\nx = 3, y = 3\nbo$2bo$3o!',
  'Select allbo$2bo$3o!',
  'Code: Select all.O\n..O\nOOO',
  '看「bo$2bo$3o！」。',
  '看：x ＝ 3，y ＝ 3，rule ＝ B3/S23。bo＄2bo＄3o！好'.replace('。', '\n'),
  'x = 3, y = 3\nbx$2by$2zo!',
  '! "glider" (cells 5 length 3 width 3 generation 0)\r\n1k1h@!\r\n.O\r\n2.O\r\n3O\r\n',
  '!\n.O\n..O\n3O',
])('%j is a glider', (text) => {
  const { pattern, notices } = parsePattern(text);
  expect([toRows(pattern), notices]).toEqual([GLIDER, []]);
});

test('dblife keeps its place, and shows when it is cut short', () => {
  expect(parsePattern(textOf('dblife-counts.rle')).pattern).toMatchObject({ x: -11, y: -5 });
  expect(parsePattern(textOf('dblife-counts.rle').slice(0, -12)).notices).toEqual([expect.stringMatching(/cut short/)]);
});

test.each(['object?apgcode=xs4_33&rule=b36s23', 'object?rule=B36%2FS23&amp;apgcode=xs4_33'])(
  '%s has its rule',
  (path) => {
    expect(parsePattern(`https://catagolue.example/${path}`).rule.name).toBe('B36/S23');
  },
);

test('a zip gives its only pattern, or the one that is named', async () => {
  const zipOf = (files) => new Blob([zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])))]);
  const one = [
    ['a/block.rle', '2o$2o!'],
    ['README.txt', 'Hello'],
    ['__MACOSX/a/._block.rle', ''],
  ];
  expect(await readPatternText(zipOf(one))).toBe('2o$2o!');
  const two = zipOf([...one, ['a/blinker.rle', '3o!']]);
  await expect(readPatternText(two)).rejects.toThrow('2 files; choose one with --entry: a/blinker.rle, a/block.rle');
  expect(await readPatternText(await unzipped(two, 'blinker.rle'))).toBe('3o!');
  await expect(readPatternText(two.slice(0, 90))).rejects.toThrow(/cut short/);
});

test.each(['cells', 'life106', 'xbm', 'apgcode'])('%s refuses dying cells by name', async (format) => {
  await expect(written(loadPatternText(textOf('generations-brain.rle')), format)).rejects.toThrow(/dying|Generations/);
});

test('plaintext refuses an odd generation of a flashing rule, and a picture has colours', async () => {
  await expect(written(loadPatternText('#CXRLE Gen=1\nx = 1, y = 1, rule = B03/S23\no!'), 'cells')).rejects.toThrow(
    /odd/,
  );
  const brain = loadPatternText('x = 3, y = 1, rule = /2/3\nA.B!');
  const { data } = decodePng(Buffer.concat(await written(brain, 'png', { scale: 1 })));
  expect([...data]).toEqual([0, 0, 0, 255, 255, 255, 255, 255, 224, 74, 26, 255]);
  expect((await written(brain, 'svg')).join('')).toContain('fill="rgb(224,74,26)" d="M2 0h1v1H2z"');
});

test.each([
  ['x = 2, y = 2, rule = /2/3\n2A$2B!', { kind: 'spaceship', period: 1, dy: -1, minPopulation: 4 }],
  ['x = 3, y = 1, rule = LifeHistory\nACE$3B!', { kind: 'oscillator', period: 2, apgcode: 'xp2_7' }],
  ['x = 3, y = 1, rule = AntiLife\n3o!', { kind: 'oscillator', period: 2, apgcode: undefined }],
])('%j is identified', (text, identity) => expect(identifyTree(loadPatternText(text))).toMatchObject(identity));
