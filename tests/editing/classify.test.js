import { expect, test } from 'vitest';
import { shapeOf, wholeOf } from '../../src/lib/engine/results/classify';
import { fromRows } from '../../src/lib/life/pattern';
import { define } from '../support/searches';

const definition = define({ width: 1, height: 1, generations: 2 });
const whole = (rows) => wholeOf(definition, fromRows(rows.split('/')), definition.rule);
const shape = (rows) => shapeOf(definition, fromRows(rows.split('/')));

test('a rotor is the same under another stator, phase and orientation', () => {
  const beacon = whole('oo../o.../...o/..oo');
  const withBlock = whole('..oo...oo/..oo...oo/oo/oo');
  expect(withBlock.rotorCode).toBe(beacon.rotorCode);
  expect(withBlock.apgcode).not.toBe(beacon.apgcode);
  expect(whole('ooo').rotorCode).not.toBe(beacon.rotorCode);
  expect(beacon.facts).toMatchObject({ population: 6, rotorSize: 2, period: 2 });
});

test('a glide-reflecting ship is identified by its whole period', () => {
  expect(whole('.o./..o/ooo').facts).toMatchObject({ period: 4, dx: 1, dy: 1, apgcode: 'xq4_153' });
});

test('what does not repeat is folded by its shape', () => {
  expect(shape('oo/..o')).toBe(shape('.o/o./o.'));
  expect(whole('o?o')).toBeUndefined();
});
