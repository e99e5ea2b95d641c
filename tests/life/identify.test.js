import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePattern } from '../../src/lib/formats/patterns/file';
import { describeIdentity, identify } from '../../src/lib/life/identify';
import { fromRows, moved, population, samePattern, toRows, transformed } from '../../src/lib/life/pattern';
import { LIFE, parseRule } from '../../src/lib/life/rule';
import { evolve } from '../../src/lib/life/step';
import { TRANSFORMS } from '../../src/lib/life/transform';
import { anyRule, soupOf } from '../support/worlds';

const identifyText = (text) => identify(parsePattern(text).pattern, LIFE);

test.each([
  ['2o$2o!', 'xs4_33', 'still life', 0],
  ['b2o$o2bo$b2o!', 'xs6_696', 'still life', 0],
  ['3o!', 'xp2_7', 'period 2 oscillator', 4],
  ['2o$2o$2b2o$2b2o!', 'xp2_318c', 'period 2 oscillator', 2],
  ['2bo4bo$2ob4ob2o$2bo4bo!', 'xp15_4r4z4r4', 'period 15 oscillator', 22.4],
  ['bo$2bo$3o!', 'xq4_153', 'c/4 diagonal spaceship', 4],
  ['bo2bo$o$o3bo$4o!', 'xq4_6frc', '2c/4 orthogonal spaceship', 11],
])('%s is %s', (rle, apgcode, description, heat) => {
  const identity = identifyText(rle);
  expect([identity.apgcode, describeIdentity(identity), identity.heat]).toEqual([apgcode, description, heat]);
});

test.each(['xq7_3nw17862z6952', 'xp30_w33z8kqrqk8zzzx33', 'xp3_co9nas0san9oczgoldlo0oldlogz1047210127401'])(
  'every phase and orientation of %s has that code',
  (code) => {
    TRANSFORMS.forEach((transform, phase) => {
      const pattern = transformed(evolve(parsePattern(code).pattern, LIFE, phase), transform);
      expect(identify(pattern, LIFE).apgcode).toBe(code);
    });
  },
);

test.each([2, 3, 4, 38, 39, 40, 43, 78, 100])('a gap of %i columns is read back', (gap) => {
  const { apgcode } = identifyText(`2o${gap}b2o$2o${gap}b2o!`);
  const { width, height } = parsePattern(apgcode).pattern;
  expect([width, height].sort((a, b) => a - b)).toEqual([2, gap + 4]);
});

test('an oscillator is split into rotor and stator', () => {
  const { rotor, stator } = identifyText('3o!');
  expect(toRows(rotor)).toEqual(['.o.', 'o.o', '.o.']);
  expect(toRows(stator)).toEqual(['...', '.o.', '...']);
});

test('a ship moves right and down by positive numbers', () => {
  expect(identifyText('bo$2bo$3o!')).toMatchObject({ dx: 1, dy: 1, minPopulation: 5, maxPopulation: 5 });
});

test('what dies, grows or only settles later is not identified', () => {
  for (const rows of [[], ['o'], ['oo', 'o.'], ['.oo', 'oo.', '.o.']]) {
    expect(identify(fromRows(rows), LIFE, { maxPeriod: 300 })).toBeUndefined();
  }
  expect(identify(fromRows(['oo', 'oo']), parseRule('B2/S'), { maxCellSteps: 1e6 })).toBeUndefined();
});

test('on a torus a glider is an oscillator, with no apgcode', () => {
  const bounds = { wraps: true, width: 8, height: 8 };
  const identity = identify(fromRows(['.o.', '..o', 'ooo']), LIFE, { bounds });
  expect(identity).toMatchObject({ kind: 'oscillator', period: 32, apgcode: undefined });
});

test('the period is the first return under the plain stepper', () => {
  const property = fc.property(soupOf(3, 3), anyRule, (soup, rule) => {
    const returns = (generations) => {
      const [first, later] = [evolve(soup, rule, 0), evolve(soup, rule, generations)];
      return population(first) > 0 && samePattern(later, moved(first, later.x - first.x, later.y - first.y));
    };
    expect(identify(soup, rule, { maxPeriod: 6 })?.period).toBe([1, 2, 3, 4, 5, 6].find(returns));
  });
  fc.assert(property);
});
