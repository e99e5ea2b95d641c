import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { CellEngine } from '../../src/lib/engine/cell/engine';
import { faultOf } from '../../src/lib/engine/results/check';
import { conditionsOf } from '../../src/lib/engine/problem/conditions';
import { sampleWork } from '../../src/lib/engine/planning/estimate';
import { plansFor } from '../../src/lib/engine/planning/plans';
import { compile } from '../../src/lib/engine/problem/problem';
import { NO_REDUCTION } from '../../src/lib/engine/symmetry/reduction';
import { isExhausted, startSearch } from '../../src/lib/engine/search';
import { WHOLE_SEARCH } from '../../src/lib/engine/units';
import { answers, makeBell, ring } from '../../src/lib/jobs/search/bell';
import { Collector } from '../../src/lib/jobs/search/collector';
import { Planner } from '../../src/lib/jobs/search/planner';
import { describeTimeLeft } from '../../src/lib/jobs/search/time-left';
import { fromRows } from '../../src/lib/life/pattern';
import { listAll, openRun } from '../support/run-search';
import { define } from '../support/searches';

const stillLifes = define({ width: 6, height: 6, generations: 1 });

describe('a run', () => {
  test('delivers nothing once paused, and goes on exactly', async () => {
    const { run, results } = openRun(stillLifes, { meddle: (order) => ({ ...order, wanted: 50 }) });
    const ending = run.run({ workers: 3 });
    while (results.length === 0) await setTimeout(1);
    run.pause();
    const { state } = run;
    expect(await ending).toBe('paused');
    await setTimeout(30);
    expect([run.state, results.length]).toEqual([state, state.solutions]);
    expect(await run.run({ workers: 2 })).toBe('finished');
    expect(results.sort()).toEqual(await listAll(stillLifes));
  });

  test('fails when a worker dies, and loses nothing by it', async () => {
    let orders = 0;
    const meddle = (order) => {
      if (++orders === 9) throw new Error('a worker stopped');
      return { ...order, wanted: 50 };
    };
    const { run, results } = openRun(stillLifes, { meddle });
    await expect(run.run({ workers: 2 })).rejects.toThrow('a worker stopped');
    await run.run({ workers: 2 });
    expect(results.sort()).toEqual(await listAll(stillLifes));
  });

  test('takes other options while it runs', async () => {
    const { run, results } = openRun(stillLifes, { meddle: (order) => ({ ...order, wanted: 50 }) });
    const ending = run.run({ workers: 2 });
    while (results.length === 0) await setTimeout(1);
    run.setOptions({ impact: true, side: 'bottom' });
    expect(await ending).toBe('finished');
    expect(run.progress.impact.window).toBeGreaterThan(0);
    expect(results.sort()).toEqual(await listAll(stillLifes));
  });

  test('decides one more cell at each single step', async () => {
    const { run } = openRun(stillLifes, { options: { order: 'lines' } });
    for (let steps = 1; steps <= 3; steps++) {
      await run.run({ workers: 2, singleStep: true, watch: true });
      expect(run.progress.current.filter((state) => state !== 2)).toHaveLength(steps);
    }
  });

  test('is never exhausted after backing up', async () => {
    const { run, results } = openRun(stillLifes);
    await run.run({ workers: 1, stopAt: 10 });
    run.backUp(20);
    expect(await run.run({ workers: 1 })).toBe('finished');
    expect(results.length).toBeLessThan(3927);
    expect(isExhausted(run.state)).toBe(false);
  });

  test.each(['cell', 'line', 'learning'])(
    'keeps the furthest partial of the %s engine when it finds nothing',
    async (engine) => {
      const definition = define({ width: 6, height: 12, generations: 3, motion: { dy: -1 } });
      const { run, results } = openRun(definition, { options: { engine } });
      await run.run({ workers: 1 });
      expect(results).toEqual([]);
      expect(run.state.furthest).toContain(1);
    },
  );
});

describe('the check of a result', () => {
  const blinker = ['.o.', '.o.', '.o.', '...', 'ooo', '...'];

  test.each([
    [{}, blinker, undefined],
    [{}, blinker.with(4, 'oo.'), 'generation 0 does not evolve'],
    [{ motion: { dx: 1 } }, blinker, 'generation 1 does not evolve'],
    [{ cells: { 1: ['o??', '???', '???'] } }, blinker, 'given'],
    [{ cells: { 1: ['?f?', '???', '???'] } }, blinker, 'frozen'],
    [{ symmetry: 'C4' }, blinker, 'symmetry'],
    [{ parentsOnly: true }, ['o..', 'o..', 'o..', '...', 'oo.', '...'], 'does not evolve'],
    [{}, ['.o.', '.o.', '???', '...', '???', '???'], undefined],
    [{}, ['.o.', '.o.', '???', 'o..', '???', '???'], 'does not evolve'],
  ])('%j with %j', (settings, rows, fault) => {
    const found = faultOf(define({ width: 3, height: 3, generations: 2, ...settings }), fromRows(rows).cells);
    expect(found).toEqual(fault && expect.stringContaining(fault));
  });

  test('a wrong candidate is a loud error', () => {
    const search = { definition: stillLifes, goal: 'list' };
    const collector = new Collector({ search, reduction: NO_REDUCTION, earlier: [] });
    expect(() => collector.offer(new Uint8Array(36).fill(1))).toThrow('failed its check');
  });
});

describe('planning', () => {
  const firstGuess = (settings, goal = 'list') => {
    const [{ engine, sweep }] = plansFor(define(settings), goal, {});
    return [engine, ...sweep.along];
  };

  test('a ship box gets the line engine, from its front, in every direction', () => {
    const across = { width: 30, height: 8, generations: 4 };
    const down = { width: 8, height: 30, generations: 4 };
    expect(firstGuess({ ...across, motion: { dx: -1 } })).toEqual(['line', 1, 0]);
    expect(firstGuess({ ...across, motion: { dx: 1 } })).toEqual(['line', -1, 0]);
    expect(firstGuess({ ...down, motion: { dy: -1 } })).toEqual(['line', 0, 1]);
    expect(firstGuess({ ...down, motion: { dy: 1 } })).toEqual(['line', 0, -1]);
  });

  test.each([
    ['line', { height: 11 }],
    ['line', { height: 22, symmetry: 'D2-' }],
    ['line', { generations: 5, motion: { dx: -2 } }],
    ['line', { limits: { onInColumn: 0 } }],
    ['cell', { height: 12 }],
    ['cell', { height: 23, symmetry: 'D2-' }],
    ['cell', { motion: { dx: -2 } }],
    ['cell', { motion: { dx: -1, transform: 'F-' } }],
    ['cell', { limits: { maxCellsPerColumn: 3 } }],
  ])('a wider ship box goes by whether the lists are thinned: %s for %j', (engine, change) => {
    const box = { width: 30, height: 9, generations: 4, motion: { dx: -1 } };
    expect(firstGuess({ ...box, ...change })).toEqual([engine, 1, 0]);
  });

  test('a short, wide ship box is swept from the side, and by lines only at a low period', () => {
    const box = { width: 6, height: 20, motion: { dx: -1 } };
    expect(firstGuess({ ...box, generations: 3 })).toEqual(['line', 0, 1]);
    expect(firstGuess({ ...box, generations: 4 })).toEqual(['cell', 0, 1]);
  });

  test('an oscillator that flips is swept along its mirror, though that is the short way', () => {
    const flipper = { width: 9, height: 7, generations: 2, motion: { transform: 'F|' } };
    expect(firstGuess(flipper)).toEqual(['cell', 0, 1]);
  });

  test('what cannot be done is refused with the reason', () => {
    const partial = define({ width: 2, height: 1, generations: 1, cells: { 0: ['?x'] } });
    const start = (definition, goal, engine) => () => startSearch({ definition, goal }, { engine });
    expect(start(partial, 'list', 'learning')).toThrow(/learning engine cannot .* unchecked/);
    expect(start(partial, 'minimise', 'auto')).toThrow('cannot be minimised');
    expect(start({ ...stillLifes, symmetry: 'C4' }, 'list', 'line')).toThrow(/line engine cannot .* C4/);
    expect(start(define({ width: 40, height: 40, generations: 2 }), 'list', 'line')).toThrow('at most 16 cells');
  });

  test('the estimate of a plain backtracker is near its real work', () => {
    const problem = compile(define({ width: 6, height: 6, generations: 2 }));
    const settings = { sweep: NO_REDUCTION.sweep, grain: 'position', plain: true };
    const engine = new CellEngine(problem, conditionsOf(problem, NO_REDUCTION), settings);
    engine.take(WHOLE_SEARCH);
    while (engine.search(1e5) !== 'exhausted');
    const real = engine.work;
    const pass = sampleWork(engine, [WHOLE_SEARCH], { width: 16, budget: 12, seed: 1 });
    let next = pass.next();
    while (!next.done) next = pass.next();
    expect(Math.abs(Math.log2(next.value / real))).toBeLessThan(1);
  });

  test('the planner changes plan only for a clear gain', () => {
    const [first, rival] = plansFor(define({ width: 20, height: 20, generations: 3, symmetry: 'C4' }), 'list', {});
    const planner = new Planner(first, [first, rival]);
    const ask = () => planner.request(() => [], { watched: false, racing: true });
    const remaining = { low: 50, likely: 100, high: 200 };
    expect(ask()).toBeUndefined();
    planner.addTime(1);
    expect(ask().rivals).toEqual([rival]);
    expect(planner.consider({ remaining, weight: 1, cost: 0.03, best: { plan: rival, seconds: 60 } })).toBeUndefined();
    expect(ask()).toBeUndefined();
    expect(planner.consider({ remaining, weight: 1, cost: 0.03, best: { plan: rival, seconds: 10 } })).toBe(rival);
  });

  test('samples count by their size, and for less as they age', () => {
    const [plan] = plansFor(stillLifes, 'list', {});
    const planner = new Planner(plan, [plan]);
    const sample = (likely, weight) =>
      planner.consider({ remaining: { low: likely / 2, likely, high: likely * 2 }, weight, cost: 0.03 });
    planner.addTime(1);
    sample(101, 6);
    planner.addTime(1);
    sample(1600, 1);
    expect(planner.remaining.likely).toBeCloseTo(200);
  });

  test('a watched search samples most while most of it seems to lie ahead', () => {
    const [plan] = plansFor(stillLifes, 'list', {});
    const secondsAsked = (likely) => {
      const planner = new Planner(plan, [plan]);
      planner.addTime(2);
      planner.consider({ remaining: { low: likely, likely, high: likely }, weight: 1, cost: 0.03 });
      planner.addTime(2);
      return planner.request(() => [], { watched: true, racing: false }).seconds;
    };
    expect(secondsAsked(3)).toBeCloseTo(0.06);
    expect(secondsAsked(1000)).toBeCloseTo(0.6);
  });

  test('the time left is worded with its range', () => {
    expect(describeTimeLeft(undefined)).toBe('no estimate yet');
    expect(describeTimeLeft({ low: 0.2, likely: 42.4, high: 130 })).toBe(
      'about 42 seconds left (1 second to 2 minutes)',
    );
    expect(describeTimeLeft({ low: 5, likely: 20, high: 1e20 })).toBe('about 20 seconds left (5 seconds to ages)');
    expect(describeTimeLeft({ low: 3e7, likely: 1e8, high: 3e8 })).toBe('about 3 years left (350 days to 10 years)');
  });
});

test('the other workers finish the search while one is in a study', async () => {
  const definition = define({ width: 5, height: 5, generations: 2 });
  const endless = { units: [WHOLE_SEARCH], seconds: 1e9, overtime: 0, rivals: [], raceSeconds: 0, trialSeconds: 0 };
  let studies = 0;
  const meddle = (order) => ({ ...order, study: order.units.length > 0 && studies++ === 0 ? endless : undefined });
  const expected = await listAll(definition);
  expect(expected.length).toBeGreaterThan(0);
  expect(await listAll(definition, { workers: 2, meddle })).toEqual(expected);
});

test('an idle worker gets work by the bell alone, and all is found once', async () => {
  let gifts = 0;
  const meddle = (order) => ({ ...order, share: false, wanted: 20 });
  const doctor = (report) => {
    if (report.given) gifts++;
    return report;
  };
  expect(await listAll(stillLifes, { workers: 3, meddle, doctor })).toEqual(await listAll(stillLifes));
  expect(gifts).toBeGreaterThan(1);
});

test('one ring of the bell is answered by one worker', () => {
  const bell = makeBell();
  const copies = [structuredClone(bell), structuredClone(bell)];
  expect(copies.map(answers)).toEqual([false, false]);
  ring(bell);
  expect(copies.map(answers)).toEqual([true, false]);
});
