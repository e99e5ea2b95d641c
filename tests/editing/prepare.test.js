import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Propagator } from '../../src/lib/engine/cell/propagator';
import { describeContradiction } from '../../src/lib/engine/problem/contradiction';
import { Preparation } from '../../src/lib/engine/problem/prepare';
import { cellsOf, compile } from '../../src/lib/engine/problem/problem';
import { PrepareJob } from '../../src/lib/jobs/prepare';
import { bruteForceCells } from '../support/brute-force';
import { smallDefinitions } from '../support/searches';
import { drawingOf, drawn } from '../support/drawings';

function prepare(definition) {
  const preparation = new Preparation(definition);
  while (!preparation.done) preparation.run(3);
  return preparation.result();
}

/** Tries every open variable both ways, again and again, and skips nothing. */
function preparePlainly(definition) {
  const problem = compile(definition);
  const propagator = new Propagator(problem);
  if (propagator.contradiction !== undefined) return undefined;
  for (let before = -1; before !== propagator.size;) {
    before = propagator.size;
    for (let trial = 0; trial < 2 * problem.variables; trial++) {
      const [variable, state, size] = [trial >> 1, trial & 1, propagator.size];
      const holds = propagator.assume(variable, state);
      propagator.undo(size);
      if (!holds && !propagator.assume(variable, 1 - state)) return undefined;
    }
  }
  return cellsOf(problem, propagator.values);
}

test('forces what plain trials force, and only what every solution has', () => {
  const property = fc.property(smallDefinitions({ maxArea: 9, kinds: '.ooofx' }), (definition) => {
    const { states, contradiction } = prepare(definition);
    expect(contradiction ? undefined : states).toEqual(preparePlainly(definition));
    for (const cells of bruteForceCells(definition)) {
      expect(contradiction).toBeUndefined();
      expect(states.every((state, cell) => state === 2 || state === cells[cell])).toBe(true);
    }
  });
  fc.assert(property, { numRuns: 300 });
});

test('the job ends with what is forced', () => {
  const definition = drawn('.../ooo/... ???/???/???');
  const job = new PrepareJob();
  job.start(definition);
  const { prepared, progress } = job.slice();
  expect(drawingOf({ ...definition, cells: prepared.states })).toBe('.../ooo/... .o./.o./.o.');
  expect([prepared.forced, prepared.open, progress]).toEqual([9, 0, 1]);
});

test.each([
  [drawn('?? o.', { symmetry: 'D2|' }), 'cell (0, 0) in generation 1: the symmetry'],
  [drawn('.../.o./...'), 'cell (1, 1) in generation 0: the cells round it'],
])('a contradiction is named with its cell and generation: %#', (definition, message) => {
  expect(describeContradiction(prepare(definition).contradiction)).toContain(message);
});
