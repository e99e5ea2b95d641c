// Boxes too large for brute force, where dead ends are remembered and met again. The reference is the plain backtracker.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CellEngine } from '../../src/lib/engine/cell/engine';
import { isWanted } from '../../src/lib/engine/results/check';
import { conditionsOf } from '../../src/lib/engine/problem/conditions';
import { LineEngine } from '../../src/lib/engine/line/engine';
import { lineObstacle } from '../../src/lib/engine/line/layout';
import { plansFor } from '../../src/lib/engine/planning/plans';
import { cellsOf, compile } from '../../src/lib/engine/problem/problem';
import { NO_REDUCTION, reductionFor } from '../../src/lib/engine/symmetry/reduction';
import { WHOLE_SEARCH } from '../../src/lib/engine/units';
import { parseProgress, progressRecord } from '../../src/lib/formats/search/save';
import { rowsText } from '../support/brute-force';
import { enginesFor, listAll, openRun } from '../support/run-search';
import { define } from '../support/searches';

const DOWN = { along: [0, 1], middleOut: false };
const rarely = (arbitrary) => fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, arbitrary);

/** Every solution, or undefined if there are too many to list quickly. */
function listWith(definition, makeEngine) {
  const problem = compile(definition);
  const engine = makeEngine(problem, conditionsOf(problem, NO_REDUCTION));
  const solutions = [];
  engine.take(WHOLE_SEARCH);
  for (let outcome; (outcome = engine.search(1000)) !== 'exhausted';) {
    const cells = outcome === 'found' && cellsOf(problem, engine.values());
    if (cells && isWanted(definition, cells)) solutions.push(rowsText(definition, cells));
    if (engine.work > 40_000 || solutions.length > 600) return undefined;
  }
  return solutions.sort();
}

/** Long narrow boxes, each with its solutions by the plain cell engine. */
const anyLongBox = fc
  .record({
    rule: fc.constantFrom(
      'B3/S23',
      'B3/S23',
      'B36/S125',
      'B2-a/S12',
      'B2/S',
      'B34/S34',
      'B2e3/S012',
      'B2/S34H',
      'B3/S013',
    ),
    width: fc.integer({ min: 3, max: 7 }),
    height: fc.integer({ min: 7, max: 14 }),
    generations: fc.constantFrom(1, 2, 2, 3, 3, 4, 4, 5),
    motion: fc.record({
      dx: fc.constantFrom(0, 0, 0, 0, 1, -1),
      dy: fc.constantFrom(0, 0, -1, -1, -1, -2, -2, 1),
      transform: fc.constantFrom('Id', 'Id', 'Id', 'F|'),
    }),
    symmetry: fc.constantFrom('C1', 'D2|'),
    subperiods: fc.boolean(),
    limits: fc.record({ maxCells: rarely(fc.integer({ min: 4, max: 14 })), onInRow: rarely(fc.nat(6)) }),
    mark: rarely(fc.tuple(fc.nat(2), fc.nat(6), fc.constantFrom('.', 'o'))),
  })
  .map(({ mark: [x, fromEnd, kind] = [0, 0, '?'], ...settings }) => {
    const rows = Array.from({ length: settings.height }, () => Array(settings.width).fill('?'));
    rows[rows.length - 1 - fromEnd][x] = kind;
    const document = { ...settings, cells: { 0: rows.map((row) => row.join('')) } };
    const definition = define(document);
    const plain = (...args) => new CellEngine(...args, { sweep: DOWN, grain: 'line', plain: true });
    return { definition, expected: listWith(definition, plain), [fc.toStringMethod]: () => JSON.stringify(document) };
  })
  .filter(({ expected }) => expected?.length > 0);

const boxes = fc.sample(anyLongBox, fc.readConfigureGlobal().numRuns / 4);
const longBoxes = fc.constantFrom(...boxes);
const check = (...args) => fc.assert(fc.asyncProperty(...args), { numRuns: boxes.length, endOnFailure: true });

test('memory, lookahead and the reduction lose nothing', () =>
  check(longBoxes, async ({ definition, expected }) => {
    for (const engine of enginesFor(definition)) {
      expect(await listAll(definition, { options: { engine } }), engine).toEqual(expected);
    }
    if (lineObstacle(definition, DOWN.along)) return;
    for (const plain of [false, true]) {
      expect(listWith(definition, (...args) => new LineEngine(...args, { sweep: DOWN, plain })) ?? expected).toEqual(
        expected,
      );
    }
  }));

test('work that is shared out at every step is all done once', () =>
  check(longBoxes, fc.nat(2), async ({ definition, expected }, choice) => {
    const engines = enginesFor(definition);
    let orders = 0;
    const meddle = (order) =>
      orders++ < 150 ? { ...order, singleStep: orders % 4 > 0, wanted: 1, share: true } : order;
    const options = { engine: engines[choice % engines.length] };
    expect(await listAll(definition, { options, workers: 3, meddle })).toEqual(expected);
  }));

test('a search that is saved and resumed under other engines and workers finds the same', () =>
  check(longBoxes, fc.array(fc.nat(99), { minLength: 1, maxLength: 4 }), async ({ definition, expected }, stops) => {
    const engines = enginesFor(definition);
    const results = [];
    let state;
    for (const stop of stops) {
      const { run } = openRun(definition, { state, results, options: { engine: engines[stop % engines.length] } });
      await run.run({ workers: 1 + (stop % 4), stopAt: results.length + 1 + (stop >> 3) });
      await run.run({ workers: 1, singleStep: true });
      state = parseProgress(run.search, progressRecord(run.state));
      expect(state.solutions).toBe(results.length);
    }
    expect(await listAll(definition, { state, results })).toEqual(expected);
  }));

test('beginning afresh under another plan repeats nothing and loses nothing', () =>
  check(longBoxes, fc.array(fc.nat(99), { minLength: 1, maxLength: 2 }), async ({ definition, expected }, choices) => {
    const plans = plansFor(definition, 'list', {});
    const results = [];
    let state;
    for (const choice of choices) {
      const { run } = openRun(definition, { state, results });
      await run.run({ workers: 2, stopAt: results.length + Math.ceil(expected.length / 3) });
      const { reduction, units, earlier } = run.state;
      const plan = plans[choice % plans.length];
      const afresh = { plan, reduction: reductionFor(definition, plan.sweep), units: [WHOLE_SEARCH] };
      state = { ...run.state, ...afresh, earlier: [...earlier, { reduction, units }] };
    }
    expect(await listAll(definition, { state, results })).toEqual(expected);
  }));
