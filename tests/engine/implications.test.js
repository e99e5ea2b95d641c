import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  CONFLICT,
  forcedBits,
  implicationTable,
  INDEX_SHIFT,
  ON_SHIFT,
  shapesUnder,
  TEN_SLOTS,
} from '../../src/lib/engine/problem/implications';
import { parseRule } from '../../src/lib/life/rule';
import { anyRule } from '../support/searches';

function byTrying(rule, slotOf, digits) {
  const completions = [...Array(2 ** digits.length).keys()]
    .map((bits) => digits.map((_, slot) => (bits >> slot) & 1))
    .filter((states) => states.every((state, slot) => digits[slot] === 0 || digits[slot] === state + 1))
    .filter(
      (states) =>
        rule.table[
          parseInt(
            slotOf
              .slice(0, 9)
              .map((slot) => states[slot])
              .join(''),
            2,
          )
        ] === states[slotOf[9]],
    );
  if (completions.length === 0) return CONFLICT;
  const forced = (slot) => digits[slot] === 0 && completions.every((states) => states[slot] === completions[0][slot]);
  return digits.reduce(
    (entry, _, slot) => entry | (forced(slot) ? 1 << (slot + ON_SHIFT * completions[0][slot]) : 0),
    0,
  );
}

test('an entry holds exactly what every completion agrees on', () => {
  const shapes = fc.constantFrom(
    TEN_SLOTS,
    [0, 1, 0, 2, 3, 2, 4, 5, 4, 6],
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 4],
    [0, 0, 1, 2, 2, 3, 4, 5, 6, 7],
  );
  const anyDigits = fc.array(fc.constantFrom(0, 1, 1, 1, 2), { minLength: 10, maxLength: 10 });
  fc.assert(
    fc.property(anyRule.map(parseRule), shapes, anyDigits, (rule, slotOf, all) => {
      const digits = all.slice(0, Math.max(...slotOf) + 1);
      const shape = shapesUnder(rule)(slotOf);
      const code = digits.reduce((sum, digit, slot) => sum + (digit && shape.steps[2 * slot + digit - 1]), shape.blank);
      const entry = implicationTable(shape)[code >> INDEX_SHIFT];
      expect(entry === CONFLICT ? entry : forcedBits(entry, code)).toBe(byTrying(rule, slotOf, digits));
    }),
  );
});
