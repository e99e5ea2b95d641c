// The searches that constants are fitted on. None is in a benchmark. Each set gives one cost, and lower is better.
import { makeEngine, plansFor } from '../../src/lib/engine/planning/plans';
import { compile } from '../../src/lib/engine/problem/problem';
import { reductionOf } from '../../src/lib/engine/search';
import { WHOLE_SEARCH } from '../../src/lib/engine/units';
import { fromDocument } from '../../src/lib/formats/search/definition';
import { study } from '../../src/lib/jobs/search/study';
import { geometricMean } from '../support/measure.js';
import { evolvedSoupSearch } from '../support/soups.js';

const box = (width, height, generations, symmetry = 'C1', [dx, dy] = [0, 0], rule = 'B3/S23') => ({
  format: 'lifesmith-search',
  version: 1,
  ...{ rule, width, height, generations, symmetry, motion: { dx, dy } },
});

const OSCILLATORS_AND_DIAGONALS = [
  box(9, 6, 3),
  box(7, 6, 4),
  box(13, 13, 3, 'D4+'),
  box(12, 11, 4, 'D4+'),
  box(10, 10, 5, 'D4+'),
  box(12, 12, 3, 'C4'),
  box(9, 9, 4, 'D2|', [0, 0], 'B36/S23'),
  box(12, 12, 4, 'D2\\', [-1, -1], 'B38/S238'),
  box(7, 7, 6, 'C1', [-2, -1]),
];

const NARROW_SHIPS = [
  box(20, 13, 4, 'D2-', [-1, 0]),
  box(22, 12, 5, 'D2-', [-2, 0]),
  box(14, 12, 5, 'D2-', [-1, 0]),
  box(18, 7, 4, 'C1', [-1, 0]),
  box(20, 8, 3, 'C1', [-1, 0]),
  box(16, 13, 4, 'D2-', [-1, 0], 'B36/S23'),
];

/** Where the first guess is a close call: between engines, and between directions. */
const CLOSE_CALLS = [
  box(10, 7, 4, 'C1', [-1, 0]),
  box(9, 8, 3, 'C1', [-1, 0]),
  box(10, 9, 3, 'C1', [-1, 0]),
  box(7, 10, 3, 'C1', [-1, 0]),
  box(6, 9, 4, 'C1', [-1, 0]),
  box(9, 20, 3, 'D2-', [-1, 0]),
  box(6, 24, 3, 'C1', [-1, 0]),
  box(6, 12, 5, 'C1', [-2, 0]),
  box(9, 9, 4, 'C1', [-2, 0]),
  box(9, 9, 5, 'D4+'),
  box(9, 9, 6, 'D4+'),
  box(8, 8, 7, 'D4+'),
  box(8, 7, 8, 'D4+'),
  box(4, 4, 9),
];

const SOUPS = [
  [26, 1],
  [14, 2],
  [15, 2],
  [11, 3],
  [12, 3],
  [9, 4],
  [10, 4],
].flatMap(([side, back]) => [101, 102, 103, 104, 105, 106].map((seed) => evolvedSoupSearch(side, back, seed)));

const STRIDE = 2000;
/** A search that runs past these counts as ending there. */
const MOST_SECONDS = 3;
const MOST_LEARNING_WORK = 5e6;

function start(document, options) {
  const search = { definition: fromDocument(document).definition, goal: 'list' };
  const [plan] = plansFor(search.definition, 'list', options);
  const problem = compile(search.definition);
  const engine = makeEngine(problem, reductionOf(search, plan), plan);
  engine.take(WHOLE_SEARCH);
  return { search, problem, plan, engine };
}

function exhaust(document, options) {
  const begun = performance.now();
  const seconds = () => (performance.now() - begun) / 1000;
  const { engine } = start(document, options);
  while (engine.search(STRIDE) !== 'exhausted' && seconds() < MOST_SECONDS);
  return { seconds: seconds(), work: engine.work };
}

/** The lesser of two times, of which the first also warms the engine. */
const secondsOf = (documents, options) =>
  geometricMean(documents.map((each) => Math.min(exhaust(each, options).seconds, exhaust(each, options).seconds)));

function workToFirst(document) {
  const { engine } = start(document, { engine: 'learning' });
  while (engine.search(STRIDE) === 'paused' && engine.work < MOST_LEARNING_WORK);
  return engine.work;
}

/** By what factor a small sample, taken after a tenth of the search, misses the work that is left. */
function errorOfEstimate(document, options) {
  const { work } = exhaust(document, options);
  const subject = start(document, options);
  const { engine } = subject;
  while (engine.work < work / 10) engine.search(STRIDE / 10);
  const spent = {
    work: engine.work,
    spared: engine.deadEnds.spared,
    seconds: 1,
    collecting: 0,
    lately: { work: 1, seconds: 1 },
  };
  const request = { units: [engine.path()], seconds: 0.1, overtime: 1, rivals: [], raceSeconds: 0 };
  const studying = study({ ...subject, spent }, request);
  let next = studying.next();
  while (!next.done) next = studying.next();
  return Math.exp(Math.abs(Math.log(next.value.remaining.likely / (work - spent.work))));
}

export const SETS = {
  boxes: () => secondsOf(OSCILLATORS_AND_DIAGONALS, { engine: 'cell' }),
  ships: () => secondsOf(NARROW_SHIPS, { engine: 'line' }),
  shapes: () => secondsOf(CLOSE_CALLS, {}),
  ancestors: () => geometricMean(SOUPS.map(workToFirst)),
  'cell-estimates': () =>
    geometricMean(OSCILLATORS_AND_DIAGONALS.map((each) => errorOfEstimate(each, { engine: 'cell' }))),
  'line-estimates': () => geometricMean(NARROW_SHIPS.map((each) => errorOfEstimate(each, { engine: 'line' }))),
};
