import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fitsInside } from '../../src/lib/engine/results/nesting';
import { fromShipDocument } from '../../src/lib/formats/ships/settings';
import { subjectOf } from '../../src/lib/formats/survey/entries';
import { boxSizes, growingBox, growingWidth } from '../../src/lib/formats/survey/growing';
import { Table } from '../../src/lib/formats/survey/table';
import { Rounds, turnEnd } from '../../src/lib/jobs/survey/rounds';
import { settleFrom } from '../../src/lib/jobs/survey/settling';
import { openRun } from '../support/run-search';
import { define, DOCUMENT, smallDefinitions } from '../support/searches';
import { box, fill, results, ships, standings, tableOf } from './support';

async function resultAlone(survey, entry) {
  try {
    const { run } = openRun(subjectOf(survey, entry).definition);
    await run.run({ workers: 1, stopAt: 1 });
    return run.state.solutions > 0 ? 'found' : 'none';
  } catch (error) {
    if (error.name !== 'InputError') throw error;
    return 'invalid';
  }
}

test('each entry has the result of its search alone, in whichever order the sizes come', async () => {
  let inferred = 0;
  const sizes = fc.shuffledSubarray([1, 2, 3, 4], { minLength: 2 }).map(String);
  const margins = fc.constantFrom({ margin: '1,0' }, { margin: '0,1' });
  const isRight = async (definition, vary, workers) => {
    const table = tableOf(box({ ...definition[DOCUMENT], ...(!vary.margin && { cells: undefined }) }), vary);
    const decided = await fill(table, { workers });
    expect(decided.toSorted((a, b) => a - b)).toEqual([...results(table).keys()]);
    for (const [entry, result] of results(table).entries()) expect(result).toBe(await resultAlone(table.survey, entry));
    inferred += standings(table).filter(({ from }) => from !== undefined).length;
  };
  const axes = fc.oneof(fc.record({ width: sizes, height: sizes }, { noNullPrototype: true }), margins);
  const numRuns = Math.ceil(fc.readConfigureGlobal().numRuns / 4);
  await fc.assert(fc.asyncProperty(smallDefinitions({ maxArea: 6 }), axes, fc.constantFrom(1, 2), isRight), {
    numRuns,
  });
  expect(inferred).toBeGreaterThan(10);
});

describe('a box answers for another', () => {
  test.each([
    [{ width: 4 }, { width: 5 }, true],
    [{ width: 5 }, { width: 4 }, false],
    [{ width: 4, symmetry: 'D2|' }, { width: 5, symmetry: 'D2|' }, false],
    [{ width: 4, symmetry: 'D2|' }, { width: 6, height: 4, symmetry: 'D2|' }, true],
    [{ motion: { transform: 'R180' } }, { width: 4, motion: { transform: 'R180' } }, false],
    [{}, { width: 4, rule: 'B36/S23' }, false],
    [{}, { width: 4, limits: { maxCells: 3 } }, false],
    [{ limits: { onInColumn: 2 } }, { width: 4, limits: { onInColumn: 2 } }, false],
    [{ version: 2, tiling: { x: {} } }, { version: 2, width: 4, tiling: { x: {} } }, false],
    [{}, { width: 4, cells: { 0: ['o???', '????', '???o'] } }, false],
  ])('%j inside %j: %s', (inner, outer, fits) => {
    expect(fitsInside(define(box(inner)), define(box(outer)))).toBe(fits);
  });

  test('and says which: a none inward with the same centre, a find outward', async () => {
    const none = tableOf(box({ generations: 3, symmetry: 'D4+' }), { 'width+height': '6,5,4,3' });
    await fill(none);
    expect(standings(none).map(({ from }) => from)).toEqual([undefined, undefined, 0, 1]);
    const found = tableOf(box({ generations: 2 }), { width: '2,3,900' });
    await fill(found);
    expect(found.at(2)).toMatchObject({ result: 'found', from: 1, rle: found.at(1).rle });
  });

  test('but an undecided or invalid one answers for none', () => {
    const table = tableOf(box(), { width: '3,4' });
    table.set(1, { result: 'invalid', seconds: 0 });
    expect([...settleFrom(table, 1)]).toEqual([]);
  });
});

describe('the time', () => {
  test('goes to the entry that has had the least, in rounds of growing length', () => {
    const rounds = new Rounds();
    [5, 0.2, 0, 0.01].forEach((seconds, entry) => rounds.add(entry, seconds));
    expect(Array.from({ length: 5 }, () => rounds.take())).toEqual([2, 3, 1, 0, undefined]);
    expect(turnEnd(turnEnd(0)) - turnEnd(0)).toBeGreaterThan(turnEnd(0));
  });

  test('is not all taken by a hard entry, which keeps its progress', async () => {
    const table = tableOf(box({ width: 9, height: 9 }), { generations: '19,1,2' }, { seconds: 1.5 });
    expect(await fill(table)).toEqual(expect.arrayContaining([1, 2]));
    expect(table.at(0)).toMatchObject({ result: 'open', progress: { units: expect.any(Array) } });
    expect(table.at(0).progress.seconds).toBeGreaterThan(1);
  });
});

describe('growing', () => {
  test('a box stops at its first find, and keeps its symmetry', async () => {
    const table = new Table(
      growingBox({ definition: define(box({ width: 1, height: 1, generations: 2, symmetry: 'D4+' })), goal: 'list' }),
    );
    await fill(table);
    expect(table.at(0).rle).toMatch(/^x = 3, y = 3,.*\n(\$3o|bo\$bo\$bo)!/);
    expect(
      standings(table)
        .slice(1)
        .every(({ from }) => from === 0),
    ).toBe(true);
  });

  test('a ship search goes on at the next width', async () => {
    const table = new Table(growingWidth(fromShipDocument(ships({ velocity: 'c/4d', maxWidth: 1 }))));
    expect(table.survey.axes[0].values).toEqual([2, 3, 4, 5]);
    await fill(table);
    expect(table.counts.found).toBeGreaterThan(0);
  });

  test.each([
    [{}, ['height', 'width']],
    [{ symmetry: 'C4' }, ['width,height']],
    [{ cells: { 0: ['???', '?o?', '???'] } }, ['margin']],
  ])('a table of sizes for %j varies %j', (settings, keys) => {
    expect(boxSizes({ definition: define(box(settings)), goal: 'list' }).axes.map((axis) => String(axis.keys))).toEqual(
      keys,
    );
  });
});

test('ships: a width with none answers for narrower ones, and a tree goes on where it was left', async () => {
  const table = tableOf(ships(), { symmetry: 'even,slanted', maxWidth: '10,8,12' });
  while (table.undecided > 0) await fill(table, { workers: 2, watch: (run) => run.stop() });
  expect(results(table)).toEqual(['none', 'none', 'found', 'invalid', 'invalid', 'invalid']);
  expect([table.trees.size, table.treeBytes]).toEqual([0, 0]);
  const narrower = tableOf(ships({ symmetry: 'even' }), { maxWidth: '4,2' });
  await fill(narrower);
  expect(narrower.at(1)).toMatchObject({ result: 'none', from: 0 });
});

describe('objects', () => {
  const codesIn = (table) => standings(table).map(({ objects = [] }) => objects.map(({ line }) => line.apgcode));

  test('are listed for each entry, however often it is stopped', async () => {
    const table = tableOf(box({ height: 5 }), { width: '1,2,5' }, { objects: { distinct: 'object' } });
    while (table.undecided > 0) await fill(table, { watch: (run) => run.stop() });
    expect(codesIn(table).map(({ length }) => length)).toEqual([0, 2, 33]);
    expect(results(table)).toEqual(['none', 'found', 'found']);
  });

  test('that are excluded are no find', async () => {
    const objects = { distinct: 'object', exclude: ['xp2_7'] };
    const table = tableOf(box({ generations: 2 }), { 'width+height': '3,4' }, { objects });
    await fill(table);
    expect(codesIn(table).map((codes) => codes.sort())).toEqual([[], ['xp2_2a54', 'xp2_318c', 'xp2_7e']]);
    expect(results(table)).toEqual(['none', 'found']);
  });

  test('of ships that are all left out prove no none, as a list of ships may lack variants', async () => {
    const table = tableOf(
      ships({ velocity: 'c/4d' }),
      { maxWidth: '4' },
      { objects: { distinct: 'object', unlisted: true } },
    );
    await fill(table);
    expect(table.at(0)).toMatchObject({ result: 'open', message: expect.stringContaining('may leave out variants') });
  });

  test('of ships are listed too', async () => {
    const table = tableOf(ships({ velocity: 'c/4d' }), { maxWidth: '4' }, { objects: { distinct: 'object' } });
    await fill(table);
    expect(table.at(0).objects.map(({ line }) => line.name)).toEqual(['glider']);
  });
});

test('a table for other values keeps the results that the two share', async () => {
  const before = tableOf(box({ generations: 2 }), { width: '3,2,4', rule: 'B3/S23,B/S' });
  await fill(before);
  const after = before.carriedTo(tableOf(box({ generations: 2 }), { rule: 'B3/S23', width: '2..5' }).survey);
  expect(results(after)).toEqual(['none', 'found', 'found', 'open']);
  expect(after.at(2).from).toBe(1);
  expect(await fill(after)).toEqual([3]);
  expect(before.carriedTo({ ...before.survey, search: box() }).hasStarted).toBe(false);
});
