import fc from 'fast-check';
import { expect, test } from 'vitest';
import { supports } from '../../src/lib/engine/features';
import { makeEngine, plansFor } from '../../src/lib/engine/planning/plans';
import { cellsOf, compile } from '../../src/lib/engine/problem/problem';
import { fillLane, LANES, resultIn } from '../../src/lib/engine/results/batch';
import { BATCH_FEATURES, BatchCheck } from '../../src/lib/engine/results/batch-check';
import { batchStepFor } from '../../src/lib/engine/results/batch-step';
import { faultOf, isWanted } from '../../src/lib/engine/results/check';
import { Packing } from '../../src/lib/engine/results/packing';
import { Recheck } from '../../src/lib/engine/results/recheck';
import { reductionOf } from '../../src/lib/engine/search';
import { Orbits } from '../../src/lib/engine/symmetry/orbit';
import { NO_REDUCTION } from '../../src/lib/engine/symmetry/reduction';
import { WHOLE_SEARCH } from '../../src/lib/engine/units';
import { Collector, combined } from '../../src/lib/jobs/search/collector';
import { parseRule } from '../../src/lib/life/rule';
import { openRun } from '../support/run-search';
import { anyRule, define, DOCUMENT, smallDefinitions } from '../support/searches';

function candidatesOf(definition, reduction, plan, most = Infinity) {
  const problem = compile(definition);
  const engine = makeEngine(problem, reduction, plan);
  const candidates = [];
  engine.take(WHOLE_SEARCH);
  for (let status; candidates.length < most && (status = engine.search(1000)) !== 'exhausted';) {
    if (status === 'found') candidates.push(cellsOf(problem, engine.values()));
  }
  return candidates;
}

const cellPlans = (definition) => plansFor(definition, 'list', {}).filter(({ engine }) => engine === 'cell');

function batchOf(results) {
  const batch = { cells: new Int32Array(results[0].length), lanes: 0 };
  results.forEach((result, lane) => fillLane(batch, lane, result));
  return batch;
}

function passesAlone(packing, packed) {
  const cells = packing.allCells(packed, 0);
  return !faultOf(packing.definition, cells) && isWanted(packing.definition, cells);
}

const has = (lanes, lane) => ((lanes >> lane) & 1) === 1;

/** An engine is slow to build for a rule that is not totalistic, so only the steps and the collector are tried with those. */
const batchable = fc
  .tuple(smallDefinitions({ maxArea: 24 }), fc.constantFrom('B3/S23', 'B2/S', 'B2/S0', 'B34/S0234', 'B36/S125'))
  .map(([{ [DOCUMENT]: document }, rule]) => ({
    ...document,
    rule,
    parentsOnly: false,
    limits: {},
    motion: { ...document.motion, transform: 'Id' },
  }));

test('a step of all lanes gives what the rule gives for each', () => {
  const digits = (from) => fc.subarray([...'012345678'.slice(from)]).map((each) => each.join(''));
  const totalistic = fc.tuple(digits(1), digits(0)).map(([birth, survival]) => `B${birth}/S${survival}`);
  const dense = fc.tuple(fc.integer(), fc.integer()).map(([one, other]) => one | other);
  const nine = fc.constantFrom(fc.integer(), dense).chain((word) => fc.array(word, { minLength: 9, maxLength: 9 }));
  fc.assert(
    fc.property(fc.oneof(anyRule, totalistic), nine, (name, cells) => {
      const rule = parseRule(name);
      const [words, next] = [new Int32Array(49), new Int32Array(49)];
      for (let y = 0; y < 3; y++) words.set(cells.slice(3 * y, 3 * y + 3), 16 + 7 * y);
      batchStepFor(rule, 7)(words, -1, next);
      const successor = (at, lane) =>
        rule.table[[-8, -7, -6, -1, 0, 1, 6, 7, 8].reduce((sum, to) => 2 * sum + has(words[at + to], lane), 0)];
      const lanes = [...Array(LANES).keys()];
      expect(next).toEqual(words.map((_, at) => lanes.reduce((word, lane) => word | (successor(at, lane) << lane), 0)));
    }),
  );
});

test('a batch fails in just the lanes whose results fail the plain check', () => {
  const verdicts = new Set();
  const slips = fc.array(fc.nat(), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(batchable, slips, (document, slips) => {
      const definition = define(document);
      expect(supports(BATCH_FEATURES, definition)).toBe(true);
      // The solutions of a laxer search break the other demands one at a time.
      const lax = define({ ...document, cells: {}, symmetry: 'C1', subperiods: true });
      const results = [definition, lax].flatMap((each) => candidatesOf(each, NO_REDUCTION, cellPlans(each)[0], 11));
      results.push(new Uint8Array(definition.cells.length));
      for (const slip of slips) {
        results.push(results[slip % results.length].slice());
        results.at(-1)[(slip >> 3) % definition.cells.length] ^= 1;
      }
      const failing = new BatchCheck(definition).failing(batchOf(results));
      const plain = results.map((cells) => faultOf(definition, cells) ?? (isWanted(definition, cells) || 'unwanted'));
      expect(results.map((_, lane) => has(failing, lane))).toEqual(plain.map((verdict) => verdict !== true));
      for (const verdict of plain) verdicts.add(verdict);
    }),
    { numRuns: 400 },
  );
  expect([...verdicts]).toEqual(
    expect.arrayContaining([
      true,
      'unwanted',
      'it breaks a given cell',
      'it changes a frozen cell',
      'it breaks the symmetry',
      'it moves further than it can grow',
      'generation 1 does not evolve into the next',
    ]),
  );
});

test('packed results pass in batches just where they pass one by one', () => {
  const verdicts = new Set();
  const slips = fc.array(fc.nat(), { minLength: LANES + 5, maxLength: LANES + 5 });
  fc.assert(
    fc.property(batchable, slips, (document, slips) => {
      const packing = new Packing(define(document));
      const lax = define({ ...document, cells: {}, symmetry: 'C1', subperiods: true });
      const found = [packing.definition, lax].flatMap((each) =>
        candidatesOf(each, NO_REDUCTION, cellPlans(each)[0], 9),
      );
      const results = slips.map((slip) => {
        const packed = new Uint8Array(packing.size);
        if (found.length > 0) packing.write(found[slip % found.length], packed, 0);
        const cell = (slip >> 8) % packing.bits;
        if ((slip >> 5) % 3 === 0) packed[cell >> 3] ^= 1 << (cell & 7);
        return (slip >> 5) % 11 === 1 ? undefined : packed;
      });
      const plain = results.map((packed) => packed !== undefined && passesAlone(packing, packed));
      expect(new Recheck(packing).passes(results)).toEqual(plain);
      for (const verdict of plain)
        verdicts.add(`${verdict} at ${document.generations > 1 ? 'higher periods' : 'period 1'}`);
    }),
    { numRuns: 300 },
  );
  expect(verdicts.size).toBe(4);
});

test('a batch fails for a ship that comes back early', () => {
  const document = { width: 6, height: 6, generations: 8, motion: { dx: 2, dy: -2 } };
  const lax = define({ ...document, subperiods: true });
  const gliders = candidatesOf(lax, NO_REDUCTION, cellPlans(lax)[0], 5).filter((cells) => isWanted(lax, cells));
  expect(gliders.length).toBeGreaterThan(2);
  const batch = batchOf(gliders);
  expect(new BatchCheck(lax).failing(batch)).toBe(0);
  expect(new BatchCheck(define(document)).failing(batch)).toBe(batch.lanes);
});

test('each lane has the copies that its result has alone, in the same order', () => {
  let copies = 0;
  fc.assert(
    fc.property(batchable.map(define), (definition) => {
      for (const plan of cellPlans(definition)) {
        const reduction = reductionOf({ definition, goal: 'list' }, plan);
        const orbits = new Orbits(definition, reduction);
        const results = candidatesOf(definition, reduction, plan, LANES).filter((cells) => isWanted(definition, cells));
        const members = results.length > 0 && orbits.membersOfEach(batchOf(results));
        results.forEach((result, lane) => {
          const alone = Array.from(orbits.membersOf(result), (member) => member.join(''));
          const inLane = members.filter(({ lanes }) => has(lanes, lane)).map((each) => resultIn(each, lane).join(''));
          expect(inLane).toEqual(alone);
          copies += alone.length - 1;
        });
      }
    }),
    { numRuns: 200 },
  );
  expect(copies).toBeGreaterThan(1000);
});

test.each([
  { width: 6, height: 6, generations: 1 },
  { width: 7, height: 6, generations: 2 },
  { width: 7, height: 6, generations: 2, rule: 'B2-a/S12' },
  { width: 8, height: 7, generations: 1, rule: 'B2/S', motion: { dx: 0, dy: -1 }, subperiods: true },
  { width: 10, height: 9, generations: 4, motion: { dx: 1, dy: 1 } },
])('a collector gives the same in batches as one by one: %j', (document) => {
  const definition = define(document);
  const search = { definition, goal: 'list' };
  const [plan] = cellPlans(definition).toSorted((a, b) => !a.rotorFirst - !b.rotorFirst);
  const setup = { search, reduction: reductionOf(search, plan), earlier: [] };
  const candidates = candidatesOf(definition, setup.reduction, plan, 400);
  const collector = new Collector(setup);
  const [batched, plain] = [[], []];
  let combination, reported;
  candidates.forEach((cells, index) => {
    const fresh = new Collector(setup);
    fresh.offer(cells);
    plain.push(...fresh.gather().packed);
    if (fresh.combination) combination = combined(combination, fresh.combination);
    collector.offer(cells);
    if (index % 75 !== 74 && index !== candidates.length - 1) return;
    const report = collector.gather();
    batched.push(...report.packed);
    reported = report.combination ?? reported;
    expect(reported).toEqual(combination);
  });
  expect(collector.batchCheck).toBeDefined();
  expect(batched).toEqual(plain);
});

test('a wrong candidate in a batch is a loud error', () => {
  const definition = define({ width: 6, height: 6, generations: 1 });
  const collector = new Collector({ search: { definition, goal: 'count' }, reduction: NO_REDUCTION, earlier: [] });
  for (const cells of candidatesOf(definition, NO_REDUCTION, cellPlans(definition)[0], 300)) collector.offer(cells);
  collector.gather();
  collector.offer(new Uint8Array(36).fill(1));
  expect(() => collector.gather()).toThrow('failed its check');
});

test('a run that is to stop soon passes its mark by no more than the copies of one solution', async () => {
  const { run, results } = openRun(define({ width: 7, height: 7, generations: 1 }), { options: { engine: 'cell' } });
  for (const stopAt of [1000, 1100, 1200]) {
    await run.run({ workers: 1, slicesAhead: 1, stopAt });
    expect(results.length).toBeGreaterThanOrEqual(stopAt);
    expect(results.length).toBeLessThan(stopAt + 2 * 7);
  }
});
