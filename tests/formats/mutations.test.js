/** Every parser, given damaged copies of what it should read, gives a sound value or an InputError. */
import '../support/storage.js';
import fc from 'fast-check';
import jpeg from 'jpeg-js';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readImage } from '../../src/node/files/images';
import { RIGHT } from '../../src/lib/arcade/input';
import { LOOSE_ON } from '../../src/lib/engine/definition';
import { checkDefinition } from '../../src/lib/engine/validity';
import { fromDocument, makeDefinition } from '../../src/lib/formats/search/definition';
import { fromFillDocument } from '../../src/lib/formats/fill/document';
import { readGameFile } from '../../src/lib/formats/game';
import { parseJson } from '../../src/lib/formats/common/json';
import { readList } from '../../src/lib/formats/objects/list';
import { compactText } from '../../src/lib/formats/patterns/export';
import { readPatternText } from '../../src/lib/formats/patterns/file';
import { loadPatternText } from '../../src/lib/formats/patterns/text';
import { readSearchFile } from '../../src/lib/formats/search/file';
import { parseSession, sessionDocument } from '../../src/lib/formats/search/session';
import { readPartials } from '../../src/lib/formats/ships/partials';
import { readShipSave } from '../../src/lib/formats/ships/save';
import { fromShipDocument } from '../../src/lib/formats/ships/settings';
import { readUnitRuns } from '../../src/lib/formats/search/unit-results';
import { fromViewDocument } from '../../src/lib/formats/patterns/view-document';
import { parseGenerations } from '../../src/lib/hashlife/generations';
import { populationOf } from '../../src/lib/hashlife/measure';
import { parseWorld, worldName } from '../../src/lib/life/world';
import { parseVelocity, velocityName } from '../../src/lib/ships/geometry/velocity';
import { importLibrary } from '../../src/lib/storage/archive';
import { play } from '../support/games';
import { expectValueOrInputError, mutated, mutatedRecords } from '../support/mutations';
import { encodePng } from '../support/png';

const fixture = (name) => readFileSync(`tests/fixtures/${name}`);
const folder = (name) => readdirSync(`tests/cases/${name}`).map((file) => readFileSync(`tests/cases/${name}/${file}`));
const asFile = (read) => (bytes) => read(new Blob([bytes]));
const asJson = (read) => (bytes) => read(parseJson(String(bytes)));

/** What was accepted must also be read back as it is written. A refusal here is a failure, and no InputError. */
const expectReadBack = (read, value) => expect(() => expect(read()).toEqual(value)).not.toThrow();

async function readPattern(file) {
  const pattern = loadPatternText(await readPatternText(file));
  const figures = ({ store, tree, world }) => [populationOf(store, tree.node), worldName(world)];
  expectReadBack(() => figures(loadPatternText(compactText(pattern))), figures(pattern));
}

async function readSearch(file) {
  const { definition, save } = await readSearchFile(file);
  expect(() => checkDefinition(definition)).not.toThrow();
  expect(definition.cells.every((kind) => kind <= LOOSE_ON)).toBe(true);
  const written = makeDefinition(definition);
  expectReadBack(() => makeDefinition(fromDocument(JSON.parse(written)).definition), written);
  for await (const packed of save?.solutions() ?? []) expect(packed).toBeInstanceOf(Uint8Array);
}

async function readResults(file) {
  for (const run of (await readUnitRuns(file)).runs) {
    for await (const some of run.results()) for (const packed of some) expect(packed).toBeInstanceOf(Uint8Array);
  }
}

function readSpelling(parse, nameOf) {
  return (bytes) => {
    const name = nameOf(parse(String(bytes)));
    expectReadBack(() => nameOf(parse(name)), name);
  };
}

function readView(document) {
  const withFiles = Object.entries(Object(document)).map(([key, value]) => [
    key,
    key === 'start' || key === 'now' ? new Blob([value]) : value,
  ]);
  return fromViewDocument(Object.fromEntries(withFiles));
}

const PIXELS = { width: 4, height: 2, data: Uint8Array.from({ length: 32 }, (_, i) => 8 * i) };
const EXIF = Buffer.from('4578696600004d4d002a000000080001011200030000000100060000', 'hex');
const HEADER = {
  format: 'lifesmith-search-save',
  version: 1,
  definition: JSON.parse(fixture('definition-v1.json')),
  goal: 'list',
};

const OTHER_PATTERNS = [
  fixture('pattern-link-v1.txt'),
  '{"format":"lifesmith-pattern","version":1,"text":"3o!"}',
  '#MCell 4.00\n#GAME Life\n#RULE 23/3\n#BOARD 20x20\n#WRAP 1\n#D A glider\n#L .A$..A$\n#L 3A\n',
  '[M2]\n#R LifeHistory\n1 0 1 2 0\n1 0 0 3 0\n1 5 1 0 4\n1 1 0 0 0\n2 1 2 3 4\n',
  '.*. ... ...\n..* ... *.*\n*** ... .**\n.\n.\n',
  'Ann wrote:\n> Look:\n> .O\n> ..O\n> OOO\nNice',
];
const RULES = [
  'B36/S23',
  '23/3',
  'b2nkiec_s21',
  'B2/S34H',
  'MAPARYXfw',
  'Life:T30,20',
  'W22',
  'B2/S/C3:K8*+1,9',
  'B2o/S2m34HSuper:S9',
  'R1,C2,S2-3,8,B3,6',
  'R1,C0,M1,S3..4,B3..3,NM',
];
const PARTIALS = [
  'x = 3, y = 3\nbo$2bo$3o!\nand\nx = 3, y = 1, rule = B36/S23\n2o?!',
  '#C Lattice rows of c/4, symmetry odd, from column 0 and row 3\nx = 3, y = 6\no$bo$2o$2bo$obo$3o!',
];
const IMAGES = [
  'P1\n# a comment\n10 2\n1 0 0 0 0 0 0 0 0 1\n0110000000\n',
  Buffer.from('P4 #caf\xe9\n10 2\n\x80\x40\x60\x00', 'latin1'),
  encodePng(PIXELS),
  jpeg.encode({ ...PIXELS, exifBuffer: EXIF }).data,
];

test.each([
  ['pattern files', folder('files'), asFile(readPattern), 12],
  ['MCell, results, posts and links to the viewer', OTHER_PATTERNS, asFile(readPattern), 5],
  ['searches of other programs', [...folder('imports'), ...folder('wild-searches')], asFile(readSearch), 12],
  ['definitions and links', [fixture('definition-v1.json'), fixture('link-v1.txt')], asFile(readSearch), 4],
  ['results of units', [fixture('unit-result-v1.jsonl')], asFile(readResults), 2],
  ['stored sessions', [JSON.stringify(sessionDocument(HEADER, { batch: 5 }, [3, 9]))], asJson(parseSession), 3],
  ['ship searches', [fixture('ships-v1.json')], asJson(fromShipDocument), 4],
  ['partials', PARTIALS, asFile(readPartials), 4],
  ['lists of objects', ['# mine\nxp2_7 blinker\n"xs4_33","12"\n{"apgcode":"xq4_153"}\n'], asFile(readList), 2],
  ['fillings', [fixture('fill-v1.json')], asJson(fromFillDocument), 4],
  ['images', IMAGES, asFile(readImage), 4],
  ['stored views', [fixture('view-v1.json')], asJson(readView), 2],
  ['games', [fixture('game-v1.json')], asFile(async (file) => play(await readGameFile(file), [RIGHT, RIGHT])), 25],
  ['rules and grids', RULES, readSpelling(parseWorld, worldName), 5],
  ['velocities', ['c/4', '2c/5', 'c/4d', '(2,1)c/6'], readSpelling(parseVelocity, velocityName), 3],
  ['generations', ['5206', '1,000,000', '2^64', '3e9'], readSpelling(parseGenerations, String), 3],
])('%s', (_, samples, read, share) => {
  const inputs = samples.filter((sample) => sample.length > 0).map(mutated);
  return expectValueOrInputError(fc.oneof(...inputs), read, share);
});

test.each([
  ['search-v1.lifesmith', readSearch],
  ['ships-save-v1.lifesmith', readShipSave],
  ['library-v1.lifesmith', importLibrary],
])('%s, with right and with wrong checksums', async (name, read) => {
  const sample = fixture(name);
  await expectValueOrInputError(fc.oneof(mutated(sample), await mutatedRecords(sample)), asFile(read), 4);
});
