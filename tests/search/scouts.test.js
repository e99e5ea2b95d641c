import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CellEngine } from '../../src/lib/engine/cell/engine';
import { hasUncheckedCells } from '../../src/lib/engine/definition';
import { LearningEngine } from '../../src/lib/engine/learning/engine';
import { makeEngine, plansFor, traitsOf } from '../../src/lib/engine/planning/plans';
import { shareOut } from '../../src/lib/engine/planning/split';
import { embedded, laddersOf } from '../../src/lib/engine/planning/sub-searches';
import { compile } from '../../src/lib/engine/problem/problem';
import { isWanted } from '../../src/lib/engine/results/check';
import { livePopulation } from '../../src/lib/engine/results/measures';
import { isExhausted } from '../../src/lib/engine/search';
import { parseProgress, progressRecord } from '../../src/lib/formats/search/save';
import { Allowance } from '../../src/lib/jobs/search/scouting/allowance';
import { describeScouting } from '../../src/lib/jobs/search/scouting/words';
import { cellsFrom, rowsText } from '../support/brute-force';
import { cellsWith, checkEach, DOWN, mediumBoxes } from '../support/medium-boxes';
import { listAll, openRun } from '../support/run-search';
import { define } from '../support/searches';

const boxes = mediumBoxes(fc.readConfigureGlobal().numRuns / 2).filter(
  ({ definition }) => !hasUncheckedCells(definition),
);
const stored = (run) => parseProgress(run.search, progressRecord(run.state));

/** Gives the first so many slices to the scouts, one solution at a time, whatever the allowance says. */
function scoutingFirst(slices, classes = ['narrow', 'wide']) {
  let count = 0;
  return (order) => (count++ < slices ? { ...order, scout: classes[count % classes.length], wanted: 1 } : order);
}

test('every solution of a sub-search is a solution of the whole', async () => {
  let checked = 0;
  await checkEach(boxes, fc.constant(), ({ definition, expected }) => {
    for (const rung of laddersOf(definition).flatMap((ladder) => [...ladder])) {
      const Engine = definition.range ? LearningEngine : CellEngine;
      const settings = definition.range ? undefined : { sweep: DOWN, grain: 'line' };
      const found = cellsWith(rung.definition, (...args) => new Engine(...args, settings)) ?? [];
      const whole = found
        .map((cells) => embedded(definition, rung, cells))
        .filter((cells) => isWanted(definition, cells));
      expect(expected).toEqual(expect.arrayContaining(whole.map((cells) => rowsText(definition, cells))));
      checked += whole.length;
    }
  });
  expect(checked).toBeGreaterThan(500);
});

describe('what scouts deliver is delivered once', () => {
  test('on several workers, across a stop and a change of engine', async () => {
    let scouted = 0;
    await checkEach(
      boxes,
      fc.tuple(fc.nat(2), fc.constantFrom('auto', 'cell')),
      async ({ definition, expected }, draw) => {
        const { run, results } = openRun(definition, { meddle: scoutingFirst(12) });
        await run.run({ workers: 1 + draw[0], stopAt: 3 });
        scouted += run.state.scouted?.length ?? 0;
        const rest = {
          state: stored(run),
          results,
          options: { engine: definition.range ? 'auto' : draw[1] },
          workers: 2,
        };
        expect(
          await listAll(definition, { ...rest, meddle: draw[1] === 'auto' ? scoutingFirst(4) : undefined }),
        ).toEqual(expected);
      },
    );
    expect(scouted).toBeGreaterThan(boxes.length);
  });

  test('across a split', () =>
    checkEach(boxes, fc.constant(), async ({ definition, expected }) => {
      const { run, results } = openRun(definition, { meddle: scoutingFirst(6) });
      await run.run({ workers: 1, stopAt: 2 });
      const state = stored(run);
      const engine = makeEngine(compile(definition), state.reduction, state.plan);
      for (const [index, units] of shareOut(definition, engine, state.plan.engine, state.units, 3).entries()) {
        const part = { split: 'a', unit: index + 1, units: 3 };
        await listAll(definition, { part, state: { ...state, units, solutions: 0 }, results });
      }
      expect(results.sort()).toEqual(expected);
    }));

  test('when minimising', () =>
    checkEach(boxes, fc.nat(30), async ({ definition, expected }, slices) => {
      const { run, results } = openRun(definition, { goal: 'minimise', meddle: scoutingFirst(slices) });
      await run.run({ workers: 2 });
      const populationOf = (text) => livePopulation(definition, cellsFrom(text));
      const sizes = results.map(populationOf);
      expect(sizes).toEqual([...new Set(sizes)].sort((a, b) => b - a));
      expect(sizes.at(-1)).toBe(Math.min(...expected.map(populationOf)));
      expect(isExhausted(run.state)).toBe(true);
    }));
});

test('a small box that holds nothing proves nothing, and another engine that goes through the whole box does', async () => {
  const definition = define({ width: 5, height: 5, generations: 3 });
  const endsWith = async (scouts) => {
    let slices = 0;
    const doctor = (report) => (++slices === 200 && run.pause(), report);
    const { run } = openRun(definition, { meddle: scoutingFirst(Infinity, [scouts]), doctor });
    return run.run({ workers: 1 });
  };
  expect(await endsWith('narrow')).toBe('paused');
  expect(await endsWith('wide')).toBe('finished');
});

test.each([
  [{ width: 30, height: 24, generations: 1 }, 4],
  [{ width: 512, height: 512, generations: 1, limits: { onInColumn: 300, onInRow: 17 } }, 4],
  [{ width: 40, height: 40, generations: 4, motion: { dx: 1, dy: -1 } }, 5],
  [{ width: 31, height: 31, generations: 2, symmetry: 'C2' }, 3],
])('in the roomy box %j the scouts give a small solution', async (settings, population) => {
  const { run, results } = openRun(define(settings), { meddle: scoutingFirst(Infinity, ['narrow']) });
  await run.run({ workers: 1, stopAt: 1 });
  expect(results[0].split('o').length - 1).toBeLessThanOrEqual(2 * population);
});

describe('the allowance', () => {
  /** The seconds that scouts which never run out get, beside a search of this length. */
  function scoutingBeside(settings, spent, total, engine = 'cell') {
    const traits = traitsOf({ engine });
    const allowance = new Allowance(define({ generations: 3, ...settings }));
    let seconds = 0;
    for (let due; (due = allowance.due({ spent, left: total - spent, traits })); seconds += 0.01) {
      allowance.charge({ class: due, seconds: 0.01, left: ['narrow', 'wide'] });
    }
    return seconds;
  }

  test('is nothing in a short search, unless the box is roomy', () => {
    expect(scoutingBeside({ width: 9, height: 7 }, 0.3, 1)).toBe(0);
    expect(scoutingBeside({ width: 20, height: 20 }, 0, 1)).toBeGreaterThan(0);
  });

  test.each([30, 3000, 3e5])('is under a tenth of a search that ends after %i seconds', (total) => {
    expect(scoutingBeside({ width: 9, height: 7 }, total, total)).toBeLessThan(total / 10);
  });

  test('is half of the time beside the solver, but not for long, nor among ancestors', () => {
    const box = { width: 9, height: 7 };
    expect(scoutingBeside(box, 100, 200, 'learning')).toBeGreaterThan(49);
    expect(scoutingBeside(box, 3000, 6000, 'learning')).toBeLessThan(100);
    expect(scoutingBeside({ ...box, parentsOnly: true }, 100, 200, 'learning')).toBeLessThan(3);
  });

  test('stays a bounded share of a hopeless search', () => {
    expect(scoutingBeside({ width: 20, height: 20 }, 1000, 1e20)).toBeLessThan(250);
  });
});

test('the run says what the scouts are trying', async () => {
  const { run } = openRun(define({ width: 20, height: 20, generations: 1 }));
  await run.run({ workers: 1, stopAt: 1 });
  expect(describeScouting(run.progress.scouting)).toMatch(/^also trying \d+ by \d+.* on the cell engine/);
});

describe('a save that was begun under a forced plan', () => {
  const definition = define({ width: 7, height: 6, generations: 2 });
  const [firstGuess] = plansFor(definition, 'list', {});
  /** Each slice claims to have taken a second. */
  const slowly = {
    meddle: (order) => ({ ...order, wanted: 1, study: undefined }),
    doctor: (report) => ({ ...report, seconds: 1 }),
  };

  async function resumed(options, changes) {
    const { run, results } = openRun(definition, { options });
    await run.run({ workers: 1, stopAt: 5 });
    const next = openRun(definition, { state: { ...stored(run), ...changes }, results, ...slowly });
    await next.run.run({ workers: 1 });
    expect(results.sort()).toEqual(await listAll(definition));
    return stored(next.run);
  }

  test.each([{ engine: 'learning' }, { order: 'diagonal', side: 'right' }, { engine: 'line', side: 'bottom' }])(
    'is begun afresh with the first guess after %j',
    async (options) => {
      expect(await resumed(options, { seconds: 5 })).toMatchObject({ plan: firstGuess, chosen: true, earlier: [{}] });
    },
  );

  test('is not given up after long work, nor if the planner chose the plan', async () => {
    expect((await resumed({ engine: 'learning' }, { seconds: 86_400 })).earlier).toEqual([]);
    expect((await resumed({ engine: 'learning' }, { seconds: 5, chosen: true })).earlier).toEqual([]);
  });
});
