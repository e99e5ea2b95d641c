import { expect, test } from 'vitest';
import { generationOf } from '../../src/lib/engine/results/check';
import { classifier } from '../../src/lib/engine/results/classify';
import { fromRows } from '../../src/lib/life/pattern';
import { bruteForceCells } from '../support/brute-force';
import { define } from '../support/searches';

const classify = (rows, generations = 2) =>
  classifier(define({ width: 1, height: 1, generations }))(fromRows(rows.split('/')));

test('placements, phases and mirror images fold into one object', () => {
  const definition = define({ width: 4, height: 4, generations: 2 });
  const solutions = bruteForceCells(definition).map((cells) => generationOf(definition, cells, 0));
  const objects = new Set(solutions.map((first) => classifier(definition)(first).objectKey));
  expect(solutions.length).toBeGreaterThan(20);
  expect([...objects].sort()).toEqual(['xp2_2a54', 'xp2_318c', 'xp2_7', 'xp2_7e']);
});

test('a rotor is the same under another stator, phase and orientation', () => {
  const beacon = classify('oo../o.../...o/..oo');
  const withBlock = classify('..oo...oo/..oo...oo/oo/oo');
  expect(withBlock.rotorKey).toBe(beacon.rotorKey);
  expect(withBlock.objectKey).not.toBe(beacon.objectKey);
  expect(classify('ooo').rotorKey).not.toBe(beacon.rotorKey);
  expect(beacon).toMatchObject({ population: 6, box: 16, rotorSize: 2, identity: { kind: 'oscillator', period: 2 } });
});

test('a glide-reflecting ship is identified by its whole period', () => {
  expect(classify('.o./..o/ooo').identity).toEqual({ kind: 'spaceship', period: 4, dx: 1, dy: 1, apgcode: 'xq4_153' });
});

test('what does not repeat is folded by its shape', () => {
  expect(classify('oo/..o').objectKey).toBe(classify('.o/o./o.').objectKey);
  expect(classify('o?o').identity).toBeUndefined();
});
