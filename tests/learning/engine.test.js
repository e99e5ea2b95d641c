import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { faultOf, isWanted } from '../../src/lib/engine/results/check';
import { conditionsOf } from '../../src/lib/engine/problem/conditions';
import { Counter } from '../../src/lib/engine/learning/counter';
import { LearningEngine } from '../../src/lib/engine/learning/engine';
import { Formula, not, TRUE } from '../../src/lib/engine/learning/formula';
import { Solver } from '../../src/lib/engine/learning/solver';
import { cellsOf, compile } from '../../src/lib/engine/problem/problem';
import { NO_REDUCTION } from '../../src/lib/engine/symmetry/reduction';
import { halve, isOpen, plainUnits, WHOLE_SEARCH, withoutLeaf } from '../../src/lib/engine/units';
import { LIFE } from '../../src/lib/life/rule';
import { bruteForce, rowsText } from '../support/brute-force';
import { define, digestOf, knownSearches, smallDefinitions } from '../support/searches';

function engineFor(definition, patience, lateLimits) {
  const problem = compile(definition);
  return { problem, engine: new LearningEngine(problem, conditionsOf(problem, NO_REDUCTION), patience, lateLimits) };
}

/** Lists the solutions. After each slice `next()` may say to give work away, or to start again from the saved path. */
function list(definition, { budget = 1e5, patience, lateLimits, next = () => 'run', onSolution = () => {} } = {}) {
  const { problem, engine } = engineFor(definition, patience, lateLimits);
  const solutions = [];
  for (const waiting = [WHOLE_SEARCH]; waiting.length > 0;) {
    const unit = waiting.pop();
    engine.take(unit);
    for (let outcome; (outcome = engine.search(budget)) !== 'exhausted';) {
      const action = next();
      const whole = Int32Array.from([...unit, ...engine.path()]);
      if (action === 'give' && whole.some(isOpen)) {
        waiting.push(halve(whole).given);
        engine.closeFirstStep();
      }
      const cells = outcome === 'found' ? cellsOf(problem, engine.values()) : undefined;
      if (cells) expect(faultOf(definition, cells)).toBeUndefined();
      if (cells && lateLimits) expect(isWanted({ ...definition, subperiods: true }, cells)).toBe(true);
      if (cells && isWanted(definition, cells))
        onSolution(solutions[solutions.push(rowsText(definition, cells)) - 1], engine);
      if (action !== 'reload') continue;
      const left = cells ? withoutLeaf(whole) : whole;
      if (left) waiting.push(...plainUnits(left));
      break;
    }
  }
  return solutions;
}

const populationOf = (rows) => rows.split('o').length - 1;
const actions = fc.infiniteStream(fc.constantFrom('run', 'run', 'run', 'run', 'give', 'reload'));

describe('the learning engine', () => {
  test.each(knownSearches)('lists $name', ({ definition, expect: { count, digest } }) => {
    const solutions = list(definition);
    expect([solutions.length, digestOf(solutions)]).toEqual([count, digest]);
  });

  test('agrees with brute force, however its work is cut, shared out and reloaded', () => {
    fc.assert(
      fc.property(smallDefinitions({ maxArea: 10 }), actions, (definition, stream) => {
        const solutions = list(definition, { budget: 3, patience: 100, next: () => stream.next().value });
        expect(solutions.sort()).toEqual(bruteForce(definition));
      }),
      { numRuns: 200 },
    );
  });

  test('keeps every limit late as it does by counting', () => {
    for (const { definition, expect: known } of knownSearches.filter(({ name }) => name.startsWith('limit-'))) {
      expect(digestOf(list(definition, { lateLimits: true }))).toBe(known.digest);
    }
    fc.assert(
      fc.property(smallDefinitions({ maxArea: 10 }), actions, (definition, stream) => {
        const solutions = list(definition, { lateLimits: true, budget: 30, next: () => stream.next().value });
        expect(solutions.sort()).toEqual(bruteForce(definition));
      }),
    );
  });

  test('finds a catalyst among frozen cells with little work', () => {
    const corner = (fill) =>
      Array.from({ length: 11 }, (_, y) => Array.from({ length: 11 }, (_, x) => fill(x, y)).join(''));
    const first = corner((x, y) =>
      x < 4 || y < 4 ? (['.o', '..o', 'ooo'][y]?.[x] ?? '.') : x < 7 && y < 7 ? '?' : 'f',
    );
    const cells = { 0: first, 10: corner((x, y) => (x < 4 || y < 4 ? '.' : '?')) };
    const { engine } = engineFor(define({ width: 11, height: 11, generations: 11, parentsOnly: true, cells }));
    engine.take(WHOLE_SEARCH);
    expect(engine.search(1e6)).toBe('found');
  });

  test.each([false, true])('reaches the least population under a falling bound (late limits: %s)', (lateLimits) => {
    fc.assert(
      fc.property(smallDefinitions({ maxArea: 10 }), actions, (definition, stream) => {
        const onSolution = (rows, engine) => engine.narrow({ maxCells: populationOf(rows) - 1 });
        const populations = list(definition, { next: () => stream.next().value, onSolution, lateLimits }).map(
          populationOf,
        );
        expect(populations).toEqual([...new Set(populations)].sort((a, b) => b - a));
        expect(populations.at(-1) ?? Infinity).toBe(Math.min(...bruteForce(definition).map(populationOf)));
      }),
      { numRuns: 150 },
    );
  });

  test('when combining, finds only solutions that change the combination, and ends with the right one', () => {
    const definition = define({
      width: 6,
      height: 5,
      generations: 1,
      cells: { 0: ['oo????', ...Array(4).fill('??????')] },
    });
    const combine = (solutions) =>
      [...solutions[0]].map((state, at) => (solutions.every((rows) => rows[at] === state) ? state : '?'));
    let common;
    const onSolution = (_, engine) => {
      const values = engine.values();
      const narrower = values.map((state, variable) => (!common || common[variable] === state ? state : 2));
      expect(narrower).not.toEqual(common);
      engine.narrow({ unlike: (common = narrower) });
    };
    expect(combine(list(definition, { onSolution }))).toEqual(combine(list(definition)));
  });

  test('cuts a unit that runs long, so that its path records finished parts', () => {
    const { engine } = engineFor(define({ width: 8, height: 8, generations: 5 }), 1e4);
    engine.take(WHOLE_SEARCH);
    for (let slice = 0; slice < 300; slice++) expect(engine.search(1000)).toBe('paused');
    expect(engine.path().some((step) => !isOpen(step))).toBe(true);
  });
});

test('a counter allows exactly the sums within its bound, with one digit or several', () => {
  const cells = fc.array(fc.record({ on: fc.boolean(), weight: fc.constantFrom(1, 1, 2, 8) }), { maxLength: 30 });
  const allowances = fc.constantFrom(1, 400, 1e6);
  fc.assert(
    fc.property(
      cells,
      fc.nat(3),
      fc.integer({ min: -2, max: 2 }),
      fc.nat(40),
      allowances,
      (states, given, slack, spare, allowance) => {
        const formula = new Formula(LIFE);
        const terms = states.map(({ weight }, at) => ({
          literal: formula.addVariable(),
          weight,
          x: at % 5,
          y: at >> 2,
        }));
        const bound = states.reduce((sum, { on, weight }) => sum + on * weight, given + slack);
        const counter = new Counter(
          formula,
          [...terms, { literal: TRUE, weight: given, x: 0, y: 0 }],
          bound + spare,
          allowance,
        );
        counter.atMost(bound).forEach((clause) => formula.addClause(clause));
        const assumptions = terms.map(({ literal }, at) => (states[at].on ? literal : not(literal)));
        expect(new Solver(formula).solve(assumptions)).toBe(slack >= 0 ? 'found' : 'impossible');
      },
    ),
    { numRuns: 600 },
  );
});
