// Going rotor first, against the plain backtracker. Only larger boxes take that plan by themselves, so it is imposed here.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CellEngine } from '../../src/lib/engine/cell/engine';
import { makeEngine, plansFor } from '../../src/lib/engine/planning/plans';
import { compile } from '../../src/lib/engine/problem/problem';
import { reductionOf } from '../../src/lib/engine/search';
import { allowsPeeling } from '../../src/lib/engine/symmetry/admission';
import { rotorStep } from '../../src/lib/engine/symmetry/peeling';
import { WHOLE_SEARCH } from '../../src/lib/engine/units';
import { parseProgress, progressRecord } from '../../src/lib/formats/search/save';
import { Searcher } from '../../src/lib/jobs/search/searcher';
import { splitSearch } from '../../src/lib/jobs/split';
import { SYMMETRIES } from '../../src/lib/life/transform';
import { rowsText } from '../support/brute-force';
import { boxesThat, cellsWith, checkEach, DOWN } from '../support/medium-boxes';
import { enginesFor, listAll, openRun, rotorFirstState } from '../support/run-search';
import { define } from '../support/searches';

const isSmall = ({ width, height }) => width * height <= 40;
const boxes = boxesThat((each) => allowsPeeling(each) && isSmall(each), fc.readConfigureGlobal().numRuns / 8);

const plainly = (definition) =>
  cellsWith(definition, (...args) => new CellEngine(...args, { sweep: DOWN, grain: 'position', plain: true }))
    .map((cells) => rowsText(definition, cells))
    .sort();

test('it finds every solution once, also when work is shared out at every step', () =>
  checkEach(boxes, fc.constant(), async ({ definition, expected }) => {
    const options = { engine: 'cell' };
    expect(await listAll(definition, { options, state: rotorFirstState(definition) })).toEqual(expected);
    let orders = 0;
    const meddle = (order) => (orders++ < 150 ? { ...order, singleStep: orders % 4 > 0, share: true } : order);
    const state = rotorFirstState(definition);
    expect(await listAll(definition, { options, state, workers: 3, meddle })).toEqual(expected);
  }));

test.each(SYMMETRIES)('every image and phase comes once under %s', async (symmetry) => {
  const side = { C1: 4, D4X: 6, 'D4+': 7, C4: 6, D8: 9 }[symmetry] ?? 5;
  const limits = side < 6 ? { maxCells: 8 } : {};
  let found = 0;
  for (const [rule, generations] of [
    ['B3/S23', 2],
    ['B2-a/S12', 4],
    ['B36/S125', 3],
  ]) {
    const definition = define({ rule, width: side, height: side, generations, symmetry, limits });
    const expected = plainly(definition);
    expect(await listAll(definition, { options: { engine: 'cell' }, state: rotorFirstState(definition) })).toEqual(
      expected,
    );
    found += expected.length;
  }
  expect(found).toBeGreaterThan(0);
});

test('any engine, or an order that is spelled out, goes on with its units', () =>
  checkEach(boxes, fc.array(fc.nat(99), { minLength: 1, maxLength: 3 }), async ({ definition, expected }, stops) => {
    const choices = [...enginesFor(definition).map((engine) => ({ engine })), { wide: true }];
    const results = [];
    let state = rotorFirstState(definition);
    for (const [leg, stop] of [0, ...stops].entries()) {
      const { run } = openRun(definition, { state, results, options: choices[leg && stop % choices.length] });
      await run.run({ workers: 1 + (stop % 3), stopAt: results.length + 1 + (stop >> 3) });
      await run.run({ workers: 1, singleStep: true });
      state = parseProgress(run.search, progressRecord(run.state));
    }
    expect(await listAll(definition, { state, results })).toEqual(expected);
  }));

test('the units of a split add up to the whole', () =>
  checkEach(boxes.slice(0, 3), fc.constant(), async ({ definition, expected }) => {
    const results = [];
    const states = await splitSearch({ definition, goal: 'list' }, rotorFirstState(definition), 5);
    for (const [index, state] of states.entries()) {
      await listAll(definition, { state, results, part: { split: 'a', unit: index + 1, units: states.length } });
    }
    expect(results.sort()).toEqual(expected);
  }));

test('a unit whose rotor steps are out of order is refused', () => {
  const definition = define({ width: 5, height: 5, generations: 2 });
  const { reduction, plan } = rotorFirstState(definition);
  const engine = makeEngine(compile(definition), reduction, plan);
  expect(() => engine.take(Int32Array.of(rotorStep(definition, 12, true)))).toThrow(/order of its reduction/);
});

test('it is the first guess for a large oscillator box, and not for a long one or a ship', () => {
  const isFirst = (settings) => Boolean(plansFor(define(settings), 'list', {})[0].rotorFirst);
  expect(isFirst({ width: 9, height: 7, generations: 4 })).toBe(true);
  expect(isFirst({ width: 30, height: 6, generations: 4 })).toBe(false);
  expect(isFirst({ width: 9, height: 7, generations: 4, motion: { dx: 1, dy: 1 } })).toBe(false);
});

test('a worker that has had no unit yet can size the search, under this plan and every other', () => {
  const search = { definition: define({ width: 15, height: 13, generations: 3, symmetry: 'D4+' }), goal: 'list' };
  const plans = plansFor(search.definition, 'list', {});
  expect(plans.some(({ rotorFirst }) => rotorFirst)).toBe(true);
  for (const plan of plans) {
    const searcher = new Searcher();
    searcher.open({ search, plan, reduction: reductionOf(search, plan), earlier: [], solutions: 0, workerIndex: 1 });
    const study = { units: [WHOLE_SEARCH], seconds: 0.001, overtime: 0, rivals: [], raceSeconds: 0, trialSeconds: 0 };
    let report = searcher.search({ units: [WHOLE_SEARCH], wanted: Infinity, study });
    while (!report.findings) report = searcher.search({ units: [], wanted: Infinity });
    expect(report.units).toEqual([WHOLE_SEARCH]);
  }
});
