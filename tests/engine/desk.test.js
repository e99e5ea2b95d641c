import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Desk } from '../../src/lib/engine/desk';
import { desk as listsDesk } from '../../src/lib/engine/line/thinning/lists';
import { makeEngine, plansFor } from '../../src/lib/engine/planning/plans';
import { compile } from '../../src/lib/engine/problem/problem';
import { NO_REDUCTION } from '../../src/lib/engine/symmetry/reduction';
import { WHOLE_SEARCH } from '../../src/lib/engine/units';
import { define } from '../support/searches';

test('tenants that take turns find what they left, whether or not they fit the desk', () => {
  const turn = fc.record({ who: fc.nat(3), at: fc.nat(), value: fc.integer() });
  fc.assert(
    fc.property(fc.array(turn, { minLength: 40 }), (turns) => {
      const desk = new Desk(() => ({ notes: new Int32Array(6), table: new Int32Array(2) }), ['notes']);
      const tenants = [2, 6, 5, 9].map((length, who) => ({
        home: { notes: new Int32Array(length), table: Int32Array.of(who, length) },
        plain: Array(length).fill(0),
      }));
      for (const { who, at, value } of turns) {
        const { plain } = tenants[who];
        const { notes, table } = desk.lay(tenants[who]);
        expect([...table, ...notes.subarray(0, plain.length)]).toEqual([who, plain.length, ...plain]);
        notes[at % plain.length] = plain[at % plain.length] = value;
      }
    }),
  );
});

test('the lists of a long ship box lie where those of its scouts do, so the desk stays a constant', () => {
  const arraysOf = (width, height, generations) => {
    const definition = define({ width, height, generations, symmetry: 'D2-', motion: { dx: -1, dy: 0 } });
    const engine = makeEngine(compile(definition), NO_REDUCTION, plansFor(definition, 'list', { engine: 'line' })[0]);
    engine.take(WHOLE_SEARCH);
    engine.search(100);
    return listsDesk.arrays;
  };
  const scouts = arraysOf(10, 8, 6);
  expect(scouts).toBeDefined();
  expect([arraysOf(150, 16, 6) === scouts, arraysOf(200, 21, 4) === scouts]).toEqual([true, true]);
});

test('only the part in use is carried, as it stands when the tenant leaves', () => {
  const desk = new Desk(() => ({ stack: new Int32Array(5) }), ['stack']);
  const [one, other] = [0, 1].map(() => ({
    home: { stack: new Int32Array(5) },
    lengthsInUse: ({ stack }) => ({ stack: 1 + stack[0] }),
  }));
  desk.lay(one).stack.set([2, 7, 8, 9]);
  desk.lay(other).stack.set([3, 1, 1, 1]);
  expect([...one.home.stack]).toEqual([2, 7, 8, 0, 0]);
  expect([...desk.lay(one).stack.subarray(0, 3)]).toEqual([2, 7, 8]);
});
