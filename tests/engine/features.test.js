// A feature that nobody has vouched for must switch off every engine, reduction and dead-end key.
import { expect, test } from 'vitest';
import { CellEngine } from '../../src/lib/engine/cell/engine';
import { featuresOf } from '../../src/lib/engine/features';
import { LineEngine } from '../../src/lib/engine/line/engine';
import { ENGINES } from '../../src/lib/engine/options';
import { plansFor } from '../../src/lib/engine/planning/plans';
import { reductionFor, suitsDefinition } from '../../src/lib/engine/symmetry/admission';
import { makeCnf } from '../../src/lib/formats/search/cnf';
import { cellsWith, DOWN } from '../support/medium-boxes';
import { define } from '../support/searches';

const ship = define({ width: 10, height: 16, generations: 3, symmetry: 'D2|', motion: { dy: -1 } });
const oscillator = define({ width: 5, height: 5, generations: 2 });
const withNewLimit = (definition) => ({ ...definition, limits: { maxRotorCells: 3 } });

test('a blank box has no feature, and a search for parents none of the settings that it ignores', () => {
  expect(featuresOf(oscillator)).toEqual([]);
  const ignored = { motion: { dx: 1, transform: 'F-' }, subperiods: true };
  expect(featuresOf(define({ width: 2, height: 2, generations: 2, parentsOnly: true, ...ignored }))).toEqual([
    'parents',
  ]);
});

test.each(['auto', ...ENGINES])('an unknown feature is refused by the engine %s', (engine) => {
  expect(plansFor(ship, 'list', { engine })).not.toEqual([]);
  expect(() => plansFor(withNewLimit(ship), 'list', { engine })).toThrow('engine cannot take this search');
});

test('an unknown kind of cell is a feature that nothing supports', () => {
  const definition = { ...oscillator, cells: oscillator.cells.with(3, 9) };
  expect(() => plansFor(definition, 'list', {})).toThrow('cannot take this search');
});

test('an unknown feature has no CNF', () => expect(() => makeCnf(withNewLimit(oscillator))).toThrow('no exact CNF'));

test.each([
  [
    { ...ship, symmetry: 'C1' },
    { front: 'time', mirror: 'F|', phases: false },
  ],
  [oscillator, { front: [0, 1], mirror: 'F|', phases: true }],
])('an unknown feature rules out every reduction, stored ones too (%#)', (definition, usual) => {
  expect(reductionFor(definition, DOWN)).toMatchObject(usual);
  expect(reductionFor(withNewLimit(definition), DOWN)).toMatchObject({ front: null, mirror: null, phases: false });
  expect(suitsDefinition({ ...usual, sweep: DOWN }, withNewLimit(definition))).toBe(false);
});

test.each([
  [CellEngine, define({ width: 5, height: 9, generations: 3 }), 'position'],
  [LineEngine, ship],
])('an unknown feature rules out dead ends (%#)', (Engine, box, grain) => {
  const sparedIn = (definition) => {
    let engine;
    cellsWith(definition, (...args) => (engine = new Engine(...args, { sweep: DOWN, grain })));
    return engine.deadEnds.spared;
  };
  expect(sparedIn(box)).toBeGreaterThan(0);
  expect(sparedIn(withNewLimit(box))).toBe(0);
});
