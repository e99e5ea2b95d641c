import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Desk } from '../../src/lib/engine/desk';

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
