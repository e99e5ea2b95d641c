// A search for objects skips most solutions. What it reports must still be all that the full listing holds.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyIn, objectAt, obstacleToObjects, periodicIn } from '../../src/lib/engine/distinct/objects';
import { DISTINGUISHING } from '../../src/lib/engine/goal';
import { Packing } from '../../src/lib/engine/results/packing';
import { isExhausted } from '../../src/lib/engine/search';
import { allowsPeeling } from '../../src/lib/engine/symmetry/admission';
import { parseProgress, progressRecord } from '../../src/lib/formats/search/save';
import { DISTINCTIONS } from '../../src/lib/objects/distinct';
import { LifeObject } from '../../src/lib/objects/object';
import { objectsIn } from '../../src/lib/objects/splitting';
import { boxesThat, checkEach } from '../support/medium-boxes';
import { enginesFor, openRun, rotorFirstState } from '../support/run-search';
import { define } from '../support/searches';

const eachResult = (packing, batches) =>
  batches.flatMap((packed) => Array.from({ length: packing.count(packed) }, (_, index) => [packed, index]));

/** The keys of the objects in the full listing, by distinction. */
async function workedOut(definition) {
  const { run, batches } = openRun(definition);
  await run.run({ workers: 1 });
  const packing = new Packing(definition);
  const objects = eachResult(packing, batches)
    .flatMap((result) => objectsIn(periodicIn(definition, packing.first(...result), packing.rule(...result))))
    .map((part) => new LifeObject(part));
  const keysBy = (by) => [...new Set(objects.map((object) => keyIn(definition, object, by)))].sort();
  return Object.fromEntries(DISTINCTIONS.map((by) => [by, keysBy(by)]));
}

function keysOf(definition, batches, by) {
  const packing = new Packing(definition);
  return eachResult(packing, batches)
    .map((result) => keyIn(definition, objectAt(packing, ...result), by))
    .sort();
}

async function searched(definition, by, { workers = 1, ...settings }) {
  const { run, batches } = openRun(definition, { goal: DISTINGUISHING[by], ...settings });
  await run.run({ workers });
  expect(isExhausted(run.state)).toBe(true);
  return keysOf(definition, batches, by);
}

async function check(definition, choices) {
  const expected = await workedOut(definition);
  for (const by of DISTINCTIONS) {
    for (const options of choices) {
      expect(await searched(definition, by, { options }), `${by} ${JSON.stringify(options)}`).toEqual(expected[by]);
    }
  }
}

const boxes = (share) =>
  boxesThat((definition) => !obstacleToObjects(definition), share * fc.readConfigureGlobal().numRuns);
const side = fc.constantFrom(undefined, 'left', 'right', 'top', 'bottom');

test('the objects and rotors of a pruned search are those of the full listing', () =>
  checkEach(boxes(1 / 5), fc.tuple(side, fc.nat(5)), ({ definition }, [side, choice]) => {
    const engines = enginesFor(definition);
    // A strip takes very long from its long side.
    const isAcross = definition.height > 8 && (side === 'left' || side === 'right');
    return check(definition, [{ side: isAcross ? 'top' : side }, { engine: engines[choice % engines.length] }]);
  }));

const ROOMY = [
  { width: 9, height: 4, generations: 2 },
  { width: 6, height: 5, generations: 2, subperiods: true },
  { width: 8, height: 8, generations: 2, symmetry: 'C2', limits: { maxCells: 10 } },
  { width: 9, height: 7, generations: 2, symmetry: 'D2-', limits: { maxCells: 16 } },
  { width: 6, height: 6, generations: 2, motion: { dx: 0, dy: 1, transform: 'F\\' } },
  { width: 6, height: 6, generations: 4, motion: { dx: 1, dy: 1 } },
  { width: 8, height: 4, generations: 2, cells: { 0: ['????????', 'o???????', '????????', '????????'] } },
  { width: 7, height: 3, generations: 2, rule: 'B2-a/S12', limits: { maxCells: 8 } },
];

test.each(ROOMY)('also where there is room for flotillas and stators: %j', (settings) =>
  check(define(settings), [{ engine: 'cell' }, { engine: 'learning' }]),
);

test('and going rotor first', async () => {
  const drawn = boxesThat(
    (each) => allowsPeeling(each) && each.width * each.height <= 40 && !obstacleToObjects(each),
    5,
  );
  for (const definition of [...ROOMY.map(define).filter(allowsPeeling), ...drawn.map((box) => box.definition)]) {
    const expected = await workedOut(definition);
    for (const by of DISTINCTIONS) {
      for (const engine of ['cell', 'learning']) {
        const state = rotorFirstState(definition, DISTINGUISHING[by]);
        expect(await searched(definition, by, { options: { engine }, state })).toEqual(expected[by]);
      }
    }
  }
});

test('work that is shared out, saved and resumed gives each object once', () =>
  checkEach(
    boxes(1 / 10),
    fc.tuple(fc.constantFrom(...DISTINCTIONS), fc.nat(2)),
    async ({ definition }, [by, choice]) => {
      const engines = enginesFor(definition);
      const search = { definition, goal: DISTINGUISHING[by] };
      let orders = 0;
      const meddle = (order) => (orders++ < 60 ? { ...order, singleStep: orders % 4 > 0, share: true } : order);
      const found = [];
      for (let state, round = 0; !state || state.units.length > 0; round++) {
        const options = { engine: engines[(choice + round) % engines.length] };
        const { run, batches } = openRun(definition, { goal: search.goal, options, state, meddle });
        for (const packed of found) run.recognise(packed);
        await run.run({ workers: 2, stopAt: round < 3 ? run.state.solutions + 1 : Infinity });
        found.push(...batches);
        state = parseProgress(search, progressRecord(run.state));
      }
      expect(keysOf(definition, found, by)).toEqual((await workedOut(definition))[by]);
    },
  ));

test.each(['cell', 'learning'])('the %s engine does not walk through every stator', async (engine) => {
  const definition = define({ width: 5, height: 30, generations: 1 });
  expect(await searched(definition, 'rotor', { options: { engine } })).toEqual(['']);
});
