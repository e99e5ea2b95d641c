import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CellEngine } from '../../src/lib/engine/cell/engine';
import { blankDefinition, cellPlace } from '../../src/lib/engine/definition';
import { cellsOf, compile } from '../../src/lib/engine/problem/problem';
import { WHOLE_SEARCH } from '../../src/lib/engine/units';
import { restoreSearch, SaveWriter } from '../../src/lib/formats/ships/save';
import { Walk } from '../../src/lib/jobs/search/walk';
import { parseRule } from '../../src/lib/life/rule';
import { Notes } from '../../src/lib/ships/notes';
import { Narrowness } from '../../src/lib/ships/sweeps/narrowness';
import { Smallness } from '../../src/lib/ships/sweeps/smallness';
import { codesOf, grow, quietRule, searchFor } from './support';

/** Every candidate's cells. After so many steps the engine is made to take up its units anew. */
function candidatesOf(problem, settings, steps) {
  const order = { sweep: { along: [0, 1], middleOut: false }, grain: 'position' };
  const walk = new Walk();
  walk.use(new CellEngine(problem, { differ: [], ordered: [] }, { ...order, ...settings }));
  walk.add([WHOLE_SEARCH]);
  const found = [];
  while (!walk.isOver) {
    if (walk.advance(steps) === 'found') found.push(cellsOf(problem, walk.engine.values()));
    else walk.leaveUnit();
  }
  return found;
}

test('the restraints leave just the patterns that are narrow and small', () => {
  const limits = fc.record({ reach: fc.nat(2), span: fc.integer({ min: 1, max: 4 }), maxCells: fc.nat(9) });
  let [kept, dropped] = [0, 0];
  const property = fc.property(quietRule, limits, fc.integer({ min: 3, max: 200 }), (rule, limit, steps) => {
    const definition = { ...blankDefinition({ width: 5, height: 4, generations: 2 }), rule };
    const problem = compile(definition);
    const spots = [...problem.variableOf].map((variable, cell) => {
      const { x, y } = cellPlace(definition, cell);
      return { variable, line: y, place: x };
    });
    const restrain = (propagator) => [
      new Narrowness(propagator, spots, limit.reach, limit.span),
      new Smallness(propagator, problem, limit.maxCells),
    ];
    const isWanted = (cells) => {
      const on = [...cells.keys()].filter((cell) => cells[cell]).map((cell) => cellPlace(definition, cell));
      const isNarrow = on.every((a) => on.every((b) => Math.abs(a.y - b.y) > limit.reach || a.x - b.x < limit.span));
      return (
        isNarrow && [0, 1].some((time) => on.filter(({ generation }) => generation === time).length <= limit.maxCells)
      );
    };
    const all = candidatesOf(problem, { plain: true }, 1e6);
    const wanted = all.filter(isWanted);
    expect(candidatesOf(problem, { restrain }, steps).map(String).sort()).toEqual(wanted.map(String).sort());
    kept += wanted.length - 1;
    dropped += all.length - wanted.length;
  });
  fc.assert(property, { seed: 20, numRuns: 25 });
  expect(Math.min(kept, dropped)).toBeGreaterThan(100);
});

/** A search in which only the sideways sweeps up to a span run. */
function sweepAlone(search, lastSpan, options) {
  search.nextTask = () => {
    const task = search.boxes.claim(0, search.settings.maxCells);
    return task?.span <= lastSpan ? task : undefined;
  };
  return grow(search, options);
}

test('sideways sweeps find the three standard ships, as far as their cells and widths are allowed', () => {
  const codesWith = (maxCells, maxWidth) =>
    codesOf(sweepAlone(searchFor('2c/4', { maxCells, maxWidth, fullPeriod: true }), 28));
  expect(codesWith(13, 8)).toEqual(['xq4_27dee6', 'xq4_27deee6', 'xq4_6frc']);
  expect(codesWith(10, 8)).toEqual(['xq4_6frc']);
  expect(codesWith(13, 6)).toEqual(['xq4_6frc']);
});

test('for the full period, a sideways sweep does not even offer the ships of a lower one', () => {
  const offeredWith = (fullPeriod) => {
    const offered = [];
    const edit = (report) => (offered.push(...report.ships), report);
    sweepAlone(searchFor('2c/2', { rule: parseRule('B2/S'), maxCells: 6, maxWidth: 6, fullPeriod }), 8, { edit });
    return offered.length > 0;
  };
  expect([offeredWith(false), offeredWith(true)]).toEqual([true, false]);
});

test('a sweep goes on from a save, and does not start over', async () => {
  const search = searchFor('2c/5', { maxCells: 30 });
  const writer = new SaveWriter(search, false);
  const { boxes } = sweepAlone(search, Infinity, { until: ({ boxes }) => boxes.waiting[0].units[0].length > 0 });
  const { span } = boxes.waiting[0].box;
  const left = boxes.waiting.flatMap(({ box, units }) => (box.span === span ? units : []));
  const resumed = await restoreSearch(writer.takeRecords());
  Array.from(resumed.prepare());
  expect(resumed.boxes.claim(0, 30)).toMatchObject({ span, units: left });
});

test('units come back from the notes as they went in', () => {
  const notes = new Notes();
  const units = [Int32Array.of(9, 0, 14), WHOLE_SEARCH, Int32Array.of(3)];
  notes.setUnits('a', units);
  expect([notes.unitsOf('a'), notes.unitsOf('b')]).toEqual([units, [WHOLE_SEARCH]]);
});
