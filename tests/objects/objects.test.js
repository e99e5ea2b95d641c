import fc from 'fast-check';
import { expect, test } from 'vitest';
import known from '../../src/lib/formats/objects/known.json';
import { parseList } from '../../src/lib/formats/objects/list';
import { catagolueAddress, describeRecognition, Names } from '../../src/lib/formats/objects/names';
import { objectOfCode } from '../../src/lib/formats/patterns/apgcode';
import { fromRows, sameShape, trim } from '../../src/lib/life/pattern';
import { LIFE, parseRule } from '../../src/lib/life/rule';
import { evolve } from '../../src/lib/life/step';
import { LifeObject } from '../../src/lib/objects/object';
import { objectsIn, partsOf } from '../../src/lib/objects/splitting';

const objectOf = (rows, rule = LIFE) => LifeObject.of(fromRows(rows.split('/')), rule, 30);
const codesOf = (parts) => parts.map((part) => new LifeObject(part).apgcode).sort();

test('every entry of the list of names runs as its apgcode says, and is there once', () => {
  expect(known.length).toBeGreaterThan(300);
  for (const [apgcode, name, rotorSize] of known) {
    const object = objectOfCode(apgcode, LIFE);
    expect([object?.apgcode, object?.rotorSize], name).toEqual([apgcode, rotorSize]);
  }
  expect(new Set(known.map(([apgcode]) => apgcode)).size).toBe(known.length);
});

test.each([
  ['oo.oo/oo.oo', ['xs4_33', 'xs4_33']],
  ['oo../o.../...o/..oo', ['xp2_318c']],
  ['oo..../o.o.../.oo.../...oo./...o.o/....oo', ['xs12_g8o653z11']],
  ['oo../oo../..../oooo/o..o', ['xs10_32qr']],
  ['ooo...oo/......oo', ['xp2_7', 'xs4_33']],
])('%s is split into %j', (rows, expected) => expect(codesOf(partsOf(objectOf(rows).periodic))).toEqual(expected));

test('only the parts with the whole period are objects', () => {
  expect(codesOf(objectsIn(objectOf('ooo...oo/......oo').periodic))).toEqual(['xp2_7']);
});

test('a known rotor in another stator says so, and nothing is called new', async () => {
  const names = await Names.load(parseList('xs4_33 my block'));
  const say = (rows, rule) => describeRecognition(names.recognise(objectOf(rows, rule)));
  expect(say('ooo')).toBe('blinker');
  expect(say('oo/oo')).toBe('my block');
  expect(say('ooo....oo/.......oo')).toBe('not in the list; the rotor of blinker in another stator');
  expect(say('o./.o', parseRule('B2/S'))).toBe('not in the list');
  expect(catagolueAddress(objectOf('ooo'))).toBe('https://catagolue.hatsya.com/object/xp2_7/b3s23');
});

test('an oscillator is trivial if no cell has the full period', () => {
  const mold = objectOfCode(known.find(([, name]) => name === 'mold')[0], LIFE);
  const jam = objectOfCode(known.find(([, name]) => name === 'jam')[0], LIFE);
  const wide = { x: 0, y: 0, width: 20, height: 8, cells: new Uint8Array(160) };
  [mold.smallest, jam.smallest].forEach(({ width, cells }, index) =>
    cells.forEach((state, at) => (wide.cells[Math.floor(at / width) * 20 + 12 * index + (at % width)] = state)),
  );
  const both = LifeObject.of(wide, LIFE, 12);
  expect([mold.isTrivial, both.period, both.isTrivial]).toEqual([false, 12, true]);
});

test('an object evolves alike in its least and its greatest rule', () => {
  const glider = objectOf('.o./..o/ooo');
  expect(glider.minRule).toBe('B3aijn/S2ae3jnr');
  const small = known.filter(([apgcode]) => apgcode.length < 24);
  fc.assert(
    fc.property(fc.constantFrom(...small), ([apgcode]) => {
      const { minRule, maxRule, periodic } = objectOfCode(apgcode, LIFE);
      for (const rule of [minRule, maxRule].map(parseRule)) {
        periodic.phases.forEach((phase, generation) =>
          expect(sameShape(trim(evolve(periodic.phases[0], rule, generation)), phase)).toBe(true),
        );
      }
    }),
    { numRuns: 20 },
  );
});

test.each([
  ['xp2_7\r\n\r\n# mine\r\nxs4_33 block\r\n', ['xp2_7', 'xs4_33']],
  ['"apgcode","occurrences"\n"xs4_33","100"\n"yl144_1_16_afb5f3db909e60548f086e22ee3353ac","1"', ['xs4_33']],
  ['https://catagolue.hatsya.com/object/xq4_153/b3s23', ['xq4_153']],
  ['{"type":"object","apgcode":"xp2_7"}\n{"type":"summary"}', ['xp2_7']],
  ['', []],
])('the list %j is read', (text, expected) => expect(parseList(text).map(({ apgcode }) => apgcode)).toEqual(expected));

test('a slip in a list is refused with its line', () => {
  expect(() => parseList('xp2_7\nblinker')).toThrow('line 2: blinker is no apgcode');
});
