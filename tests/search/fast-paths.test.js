// Every shortcut against the plain backtracker, on boxes that draw every feature of a definition.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CellEngine } from '../../src/lib/engine/cell/engine';
import { hasUncheckedCells, HIDDEN, UNCHECKED } from '../../src/lib/engine/definition';
import { LineEngine } from '../../src/lib/engine/line/engine';
import { lineObstacle } from '../../src/lib/engine/line/kind';
import { plansFor } from '../../src/lib/engine/planning/plans';
import { makeStep } from '../../src/lib/engine/units';
import { parseProgress, progressRecord } from '../../src/lib/formats/search/save';
import { rowsText } from '../support/brute-force';
import { cellsWith, checkEach, DOWN, mediumBoxes } from '../support/medium-boxes';
import { enginesFor, listAll, openRun } from '../support/run-search';
import { define } from '../support/searches';

const all = mediumBoxes(fc.readConfigureGlobal().numRuns / 2);
const partial = all.filter(({ definition }) => hasUncheckedCells(definition));
const exact = all.filter((box) => !partial.includes(box));

const side = fc.constantFrom(undefined, 'left', 'right', 'top', 'bottom');

test('memory, lookahead and the reduction lose nothing', () =>
  checkEach(exact, side, async ({ definition, expected }, side) => {
    for (const engine of enginesFor(definition)) {
      expect(await listAll(definition, { options: { engine } }), engine).toEqual(expected);
    }
    expect(await listAll(definition, { options: { side } })).toEqual(expected);
    if (lineObstacle(definition, DOWN.along)) return;
    for (const plain of [false, true]) {
      const listed = cellsWith(definition, (...args) => new LineEngine(...args, { sweep: DOWN, plain }));
      expect(listed?.map((cells) => rowsText(definition, cells)).sort() ?? expected).toEqual(expected);
    }
  }));

test('memory loses no partial that a solution extends', () =>
  checkEach(partial, side, async ({ definition, solutions }, side) => {
    const checkedOf = (states) =>
      [...states].filter((_, cell) => ![UNCHECKED, HIDDEN].includes(definition.cells[cell])).join('');
    const partials = (await listAll(definition, { options: { side } })).map((rows) =>
      checkedOf(rows.replaceAll('/', '')),
    );
    const needed = solutions.map((cells) => checkedOf(Array.from(cells, (state) => '.o'[state])));
    expect(partials).toEqual(expect.arrayContaining(needed));
  }));

/** Searches under each of these steps alone, before the whole. */
function afterUnits(engine, steps) {
  for (const step of steps) {
    engine.take(Int32Array.of(step));
    for (const end = engine.work + 2000; engine.work < end && engine.search(1000) !== 'exhausted';);
  }
  return Object.assign(engine, { work: 0 });
}

test('what was dead only under the step of a unit is not dead without it', () =>
  checkEach(
    exact.filter(({ definition }) => !definition.range),
    fc.array(fc.noBias(fc.nat(9999)), { minLength: 12, maxLength: 12 }),
    ({ definition, expected }, draws) => {
      const steps = draws.map((draw) => makeStep((draw >> 1) % definition.cells.length, draw & 1));
      const make = (...args) => afterUnits(new CellEngine(...args, { sweep: DOWN, grain: 'line' }), steps);
      const listed = cellsWith(definition, make)?.map((cells) => rowsText(definition, cells));
      expect(listed?.sort() ?? expected).toEqual(expected);
    },
  ));

test('work that is shared out at every step is all done once', () =>
  checkEach(exact, fc.nat(2), async ({ definition, expected }, choice) => {
    const engines = enginesFor(definition);
    let orders = 0;
    const meddle = (order) =>
      orders++ < 150 ? { ...order, singleStep: orders % 4 > 0, wanted: 1, share: true } : order;
    const options = { engine: engines[choice % engines.length] };
    expect(await listAll(definition, { options, workers: 3, meddle })).toEqual(expected);
  }));

test('a search that is saved and resumed under other engines and workers finds the same', () =>
  checkEach(exact, fc.array(fc.nat(99), { minLength: 1, maxLength: 4 }), async ({ definition, expected }, stops) => {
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

test.each([
  ['B3/S23', 16, 12, 3, 'D2-'],
  ['B34/S34', 7, 5, 3, 'C1'],
  ['B34/S34', 8, 9, 3, 'D2-'],
  ['B3/S13', 6, 5, 4, 'C1'],
  ['B3/S13', 10, 7, 4, 'D2-'],
  ['B3/S2-i34q', 5, 7, 5, 'D2-'],
])('thinned lists lose no ship in %s, %i by %i at period %i', async (rule, width, height, generations, symmetry) => {
  const definition = define({ rule, width, height, generations, symmetry, motion: { dx: 1, dy: 0 } });
  const expected = await listAll(definition, { options: { engine: 'cell' } });
  expect(expected.length).toBeGreaterThan(0);
  for (const workers of [1, 3])
    expect(await listAll(definition, { workers, options: { engine: 'line' } })).toEqual(expected);
});

test('an agar is searched a generation at a time, with the solutions of a sweep', async () => {
  const definition = define({ version: 2, width: 4, height: 4, generations: 2, tiling: { x: {}, y: {} } });
  expect(plansFor(definition, 'list', {})[0].grain).toBe('generation');
  const swept = await listAll(definition, { options: { order: 'lines' } });
  expect(swept.length).toBeGreaterThan(100);
  expect(await listAll(definition, { options: { engine: 'cell' } })).toEqual(swept);
});

test('a planner that begins afresh, before and after a resume, repeats nothing and loses nothing', async () => {
  const freshStarts = { before: 0, after: 0 };
  await checkEach(exact, fc.tuple(fc.nat(99), fc.nat(99), fc.boolean()), async ({ definition, expected }, draw) => {
    const plans = plansFor(definition, 'list', {});
    const goal = draw[2] ? 'list' : 'count';
    const results = [];
    let state;
    for (const [leg, name] of Object.keys(freshStarts).entries()) {
      const best = { plan: plans[draw[leg] % plans.length], seconds: 0 };
      let findings = { remaining: { low: 1e6, likely: 1e6, high: 1e6 }, weight: 1, cost: 0, best };
      // The first report with a solution also says that another plan is far quicker.
      const doctor = (report) => {
        if (report.count > 0 && findings) [report.findings, findings] = [findings, undefined];
        return report;
      };
      const { run } = openRun(definition, {
        goal,
        state,
        results,
        doctor,
        meddle: (order) => ({ ...order, wanted: 1 }),
      });
      await run.run({ workers: 2, stopAt: leg === 0 ? Math.ceil(expected.length / 2) : Infinity });
      freshStarts[name] += run.state.earlier.length - (state?.earlier.length ?? 0);
      state = parseProgress(run.search, progressRecord(run.state));
    }
    expect(state.units).toEqual([]);
    expect(state.solutions).toBe(expected.length);
    expect(results.sort()).toEqual(goal === 'list' ? expected : []);
  });
  expect(Math.min(freshStarts.before, freshStarts.after)).toBeGreaterThan(5);
});
