import { afterEach, describe, expect, test, vi } from 'vitest';
import { makeEngine, plansFor } from '../../src/lib/engine/planning/plans';
import { compile } from '../../src/lib/engine/problem/problem';
import { reductionOf } from '../../src/lib/engine/search';
import { study } from '../../src/lib/jobs/search/study';
import { define } from '../support/searches';

const TICK_MS = 10;

// Every sample says that there is next to nothing to do.
vi.mock('../../src/lib/engine/planning/estimate', () => ({
  sampleWork: () => ({ next: () => ({ done: true, value: 1 }) }),
}));

afterEach(() => vi.restoreAllMocks());

/** The cell engine's claim against the line engine, by a clock that ticks whenever it is read. */
function findingsOn(length, breadth, trialSeconds, { spentSeconds = 100, timedAt } = {}) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += TICK_MS));
  const definition = define({ width: length, height: breadth, generations: 5, symmetry: 'D2-', motion: { dx: -2 } });
  const [plan, rival] = plansFor(definition, 'list', {});
  const [search, problem] = [{ definition, goal: 'list' }, compile(definition)];
  const engine = makeEngine(problem, reductionOf(search, plan), plan);
  const spent = { work: 1, spared: 0, seconds: spentSeconds, collecting: 0, lately: { work: 1, seconds: 1 } };
  const timed = timedAt === undefined ? [] : [{ plan: rival, seconds: timedAt }];
  const request = { units: [], seconds: 0, overtime: 0, rivals: [rival], raceSeconds: 0.2, trialSeconds, timed };
  const studying = study({ search, problem, plan, engine, spent }, request);
  let next = studying.next();
  while (!next.done) next = studying.next();
  return next.value;
}

const claimOfRival = (...search) => findingsOn(...search).best.seconds;

describe('a rival that was sized before', () => {
  test('is left out while it has no chance', () => {
    expect(findingsOn(32, 15, 0, { timedAt: 60 })).toMatchObject({ timed: [], best: undefined });
  });

  test('is sized again once the search has turned out long enough', () => {
    const { timed, best } = findingsOn(32, 15, 0, { timedAt: 60, spentSeconds: 400 });
    expect(timed).toHaveLength(1);
    expect(best.plan).toEqual(timed[0].plan);
  });
});

describe('a rival that promises an early end', () => {
  test('is believed where there is no time for a trial', () => {
    expect(claimOfRival(32, 15, 0)).toBeLessThan(0.01);
  });

  test('is taken to need far longer if it fails its trial', () => {
    expect(claimOfRival(32, 15, 0.1)).toBeCloseTo(1);
  });

  test('claims the time of its trial if it ends in it', () => {
    const claim = claimOfRival(32, 11, 5);
    expect(claim).toBeGreaterThan(0.1);
    expect(claim).toBeLessThan(5);
  });
});
