// The features of version 2, mixed with each other and with those of version 1, against plain enumeration.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FEATURES, featuresOf, needsVersion2 } from '../../src/lib/engine/features';
import { planeOf } from '../../src/lib/engine/plane';
import { Packing } from '../../src/lib/engine/results/packing';
import { packLine, resultLine } from '../../src/lib/formats/search/results';
import { livePopulation } from '../../src/lib/engine/results/measures';
import { makeCnf } from '../../src/lib/formats/search/cnf';
import { fromDocument, toDocument } from '../../src/lib/formats/search/definition';
import { additions, withAdditions } from '../support/additions';
import { cellsFrom } from '../support/brute-force';
import { modelsOf } from '../support/models';
import { checkEach } from '../support/medium-boxes';
import { enumerate } from '../support/plain-enumeration';
import { enginesFor, listAll, openRun } from '../support/run-search';
import { DOCUMENT, smallDefinitions } from '../support/searches';

/** Three quarters of them have solutions. */
function drawSearches(count) {
  const searches = [];
  for (const [first, added] of fc.sample(fc.tuple(smallDefinitions({ maxArea: 9 }), additions(4)), 20 * count)) {
    const document = withAdditions(first[DOCUMENT], added);
    const definition = document && fromDocument(document).definition;
    const expected = definition && needsVersion2(definition) ? enumerate(document) : undefined;
    if (!expected || (expected.length === 0 && searches.length % 4 > 0)) continue;
    if (searches.push({ definition, expected, [fc.toStringMethod]: () => JSON.stringify(document) }) >= count) break;
  }
  return searches;
}

const searches = drawSearches(1.5 * fc.readConfigureGlobal().numRuns);

test('each new feature is drawn with solutions, with a symmetry and with a motion', () => {
  const solved = searches.filter(({ expected }) => expected.length > 0).map(({ definition }) => featuresOf(definition));
  for (const feature of Object.keys(FEATURES).slice(Object.keys(FEATURES).indexOf('looseCells'))) {
    const company = solved.filter((features) => features.includes(feature)).flat();
    expect(company, feature).toContain('symmetry');
    expect(company.includes('shift') || company.includes('transform'), feature).toBe(true);
  }
});

test('every engine lists what plain enumeration lists', () =>
  checkEach(searches, fc.constantFrom('left', 'right', 'top', 'bottom'), async ({ definition, expected }, side) => {
    expect(enginesFor(definition)).toEqual(definition.range ? ['learning'] : ['cell', 'learning']);
    for (const engine of enginesFor(definition)) {
      expect(await listAll(definition, { options: { engine, side } }), engine).toEqual(expected);
    }
    expect(await listAll(definition, { workers: 2 })).toEqual(expected);
  }));

test('an order that is spelled out changes nothing', () =>
  checkEach(
    searches.filter(({ definition }) => !definition.range),
    fc.record({ impact: fc.boolean(), nearPrevious: fc.boolean(), firstState: fc.constantFrom('on', 'adjacent') }),
    async ({ definition, expected }, options) => {
      expect(await listAll(definition, { options })).toEqual(expected);
    },
  ));

test('minimising, counting and combining agree with the list', () =>
  checkEach(searches, fc.nat(1), async ({ definition, expected }, choice) => {
    const options = { engine: enginesFor(definition).at(-choice) };
    const ended = async (goal) => {
      const { run } = openRun(definition, { goal, options });
      await run.run({ workers: 2 });
      return run.state;
    };
    const all = expected.map(cellsFrom);
    const populations = all.map((cells) => livePopulation(definition, cells));
    expect((await ended('minimise')).smallest ?? Infinity).toBe(Math.min(...populations));
    expect((await ended('count')).solutions).toBe(all.length);
    const common = all[0]?.map((state, cell) => (all.every((cells) => cells[cell] === state) ? state : 2));
    expect((await ended('combine')).combination).toEqual(common);
  }));

test('the CNF has exactly the solutions as its models', () =>
  checkEach(searches, fc.constant(), ({ definition, expected }) => {
    expect(modelsOf(makeCnf(definition), definition)).toEqual(expected);
  }));

test('a result is read back from its line, and only if it is right', async () => {
  let refused = 0;
  await checkEach(searches, fc.nat(999), async ({ definition, expected }, draw) => {
    const packing = new Packing(definition);
    const { run, batches } = openRun(definition);
    await run.run({ workers: 1, stopAt: 1 });
    if (expected.length === 0) return;
    const line = resultLine(packing, batches[0], 0);
    expect(packLine(packing, line)).toEqual(batches[0].slice(0, packing.size));
    const text = line.generations.map((rows) => rows.join('/')).join('|');
    const at = draw % text.length;
    const wrong = text.slice(0, at) + ({ o: '.', '.': 'o' }[text[at]] ?? text[at]) + text.slice(at + 1);
    if (expected.includes(wrong) || text.includes('?') || planeOf(definition).isClosed) return;
    const generations = wrong.split('|').map((plane) => plane.split('/'));
    expect(() => packLine(packing, { ...line, rows: generations[0], generations })).toThrow('no solution');
    refused++;
  });
  expect(refused).toBeGreaterThan(10);
});

test('a definition is the same once written and read', () => {
  for (const { definition } of searches) {
    const document = JSON.parse(JSON.stringify(toDocument(definition)));
    expect(toDocument(fromDocument(document).definition)).toEqual(document);
    expect(featuresOf(fromDocument(document).definition).sort()).toEqual(featuresOf(definition).sort());
  }
});
