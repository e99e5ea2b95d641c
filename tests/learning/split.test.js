import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { makeEngine, plansFor } from '../../src/lib/engine/planning/plans';
import { compile } from '../../src/lib/engine/problem/problem';
import { reductionOf } from '../../src/lib/engine/search';
import { NO_REDUCTION } from '../../src/lib/engine/symmetry/reduction';
import { shareOut } from '../../src/lib/engine/planning/split';
import { contains, plainUnits, WHOLE_SEARCH } from '../../src/lib/engine/units';
import { readUnitRuns } from '../../src/lib/formats/search/unit-results';
import { isInputError } from '../../src/lib/life/errors';
import { bruteForceCells } from '../support/brute-force';
import { define, smallDefinitions } from '../support/searches';

const RESULT = readFileSync('tests/fixtures/unit-result-v1.jsonl', 'utf8');

async function read(...parts) {
  const { runs, faults } = await readUnitRuns(new Blob(parts));
  const results = [];
  for (const run of runs) for await (const some of run.results()) results.push(...some.map(String));
  return { runs: runs.map(({ status, search }) => [status, search.part.unit]), results, faults };
}

test('each solution lies in exactly one share, whichever engine cuts', () => {
  fc.assert(
    fc.property(smallDefinitions({ maxArea: 10 }), fc.integer({ min: 1, max: 9 }), (definition, count) => {
      const solutions = bruteForceCells(definition);
      for (const plan of plansFor(definition, 'list', {})) {
        const shares = shareOut(
          definition,
          makeEngine(compile(definition), NO_REDUCTION, plan),
          plan.engine,
          [WHOLE_SEARCH],
          count,
        );
        expect(shares.length).toBeLessThanOrEqual(count);
        const owners = (cells) => shares.flat().filter((unit) => contains(unit, cells)).length;
        expect(solutions.map(owners)).toEqual(solutions.map(() => 1));
      }
    }),
    { numRuns: 20 },
  );
});

function sharesOf(settings, count, overrides) {
  const definition = define(settings);
  const [plan] = plansFor(definition, 'list', {});
  const make = () => makeEngine(compile(definition), reductionOf({ definition, goal: 'list' }, plan), plan);
  return { make, shares: shareOut(definition, Object.assign(make(), overrides), plan.engine, [WHOLE_SEARCH], count) };
}

function workOn(engine, units) {
  for (const unit of units) {
    engine.take(unit);
    while (engine.search(10_000) !== 'exhausted');
  }
  return engine.work;
}

test.each([
  ['oscillator', { width: 15, height: 13, generations: 3, symmetry: 'D4+' }],
  ['period 4', { width: 8, height: 7, generations: 4 }],
  ['knightship', { width: 9, height: 8, generations: 6, motion: { dx: -2, dy: -1 } }],
])(
  'no share of a lopsided %s search holds much of its work',
  (_, settings) => {
    const { make, shares } = sharesOf(settings, 8);
    const works = shares.map((units) => workOn(make(), units));
    expect(Math.max(...works) / works.reduce((sum, work) => sum + work)).toBeLessThan(1 / 4);
  },
  360_000,
);

const DIAGONAL = { width: 13, height: 13, generations: 4, symmetry: 'D2\\', motion: { dx: -1, dy: -1 } };

test('the shares of a diagonal ship repeat less of one another than runs of neighbours do', () => {
  const [alike, neighbours] = [{}, { likeness: undefined }].map((overrides) => {
    const { make, shares } = sharesOf({ ...DIAGONAL, rule: 'B37/S23' }, 6, overrides);
    return shares.reduce((sum, units) => sum + workOn(make(), units), 0);
  });
  expect(alike / neighbours).toBeLessThan(0.95);
}, 360_000);

test('a piece that its own engine cut is known to be dead when it comes again', () => {
  const { make } = sharesOf(DIAGONAL, 1);
  const [cutter, engine] = [make(), make()];
  cutter.take(WHOLE_SEARCH);
  for (const end = 20_000; cutter.work < end;) cutter.search(end - cutter.work);
  const isDeadEnd = (unit, fresh = make()) => (
    fresh.take(unit),
    fresh.search(Infinity) === 'exhausted' && fresh.work > 200
  );
  const piece = [...plainUnits(cutter.path())].find((unit) => isDeadEnd(unit));
  const work = workOn(engine, [piece]);
  expect(workOn(engine, [piece])).toBe(work);
});

test('a search that is too large ever to end still has every share', () => {
  expect(sharesOf({ width: 30, height: 30, generations: 2 }, 6).shares).toHaveLength(6);
});

test('a search that the cutting itself ends still has every share', () => {
  expect(sharesOf({ width: 5, height: 5, generations: 3 }, 6).shares).toHaveLength(6);
});

describe("a unit's result", () => {
  test('is read from its stored form', async () => {
    const { runs, results, faults } = await read(RESULT);
    expect([runs, results.length, faults]).toEqual([[['exhausted', 1]], RESULT.trim().split('\n').length - 1, []]);
  });

  test.each([
    ['Windows line ends and a byte order mark', `\ufeff${RESULT.replaceAll('\n', '\r\n')}`],
    ['UTF-16, as PowerShell writes it', Buffer.from(`\ufeff${RESULT}`, 'utf16le')],
    ["a scheduler's lines", `Warning: added a host\n${RESULT}\njob 7 ended\n`],
    ['carriage returns alone', RESULT.replaceAll('\n', '\r')],
    ['no last line end', RESULT.trim()],
  ])('reads the same with %s', async (_, content) => {
    expect(await read(content)).toEqual(await read(RESULT));
  });

  test('does not count if it is cut short anywhere, or has lost a line', async () => {
    const cuts = Array.from(RESULT.trim(), (_, length) => RESULT.slice(0, length));
    for (const text of [...cuts, RESULT.slice(RESULT.indexOf('\n') + 1)]) {
      const { runs, faults } = await read(text);
      expect([runs.length, faults.length]).toEqual([0, 1]);
    }
  });

  test('is refused if a solution is wrong', async () => {
    await expect(read(RESULT.replace('"rows":["', '"rows":[".'))).rejects.toThrow(/line 1: .*does not fit/);
    await expect(read(RESULT.replace(/("rows":[^o]*)o/, '$1.'))).rejects.toThrow(/line 1: this is no solution/);
  });

  test('gives a value or names the cause, however it is mangled', async () => {
    const edit = fc.tuple(
      fc.nat(RESULT.length),
      fc.nat(3),
      fc.constantFrom('', '0', '9', '-', '"', '\n', '}', 'o', '?'),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { maxLength: 3 }), async (edits) => {
        const text = edits.reduce(
          (each, [at, length, put]) => each.slice(0, at) + put + each.slice(at + length),
          RESULT,
        );
        await read(text).catch((error) => expect(isInputError(error), error.stack).toBe(true));
      }),
      { numRuns: 300 },
    );
  });
});
