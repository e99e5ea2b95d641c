import fc from 'fast-check';
import { expect, test } from 'vitest';
import { conditionsOf, renamedChains } from '../../src/lib/engine/problem/conditions';
import { compile } from '../../src/lib/engine/problem/problem';
import { stilled } from '../../src/lib/engine/problem/stilled';
import { allowsPeeling } from '../../src/lib/engine/symmetry/admission';
import { peelingOrbits } from '../../src/lib/engine/symmetry/peeling';
import { NO_REDUCTION } from '../../src/lib/engine/symmetry/reduction';
import { SYMMETRIES } from '../../src/lib/life/transform';
import { define } from '../support/searches';
import { FROZEN, OFF, ON } from '../../src/lib/engine/definition';

const drawings = fc.record({
  rule: fc.constantFrom('B3/S23', 'B2-a/S12'),
  side: fc.integer({ min: 2, max: 7 }),
  generations: fc.integer({ min: 2, max: 4 }),
  symmetry: fc.constantFrom(...SYMMETRIES),
  limits: fc.constantFrom({}, { onInRow: 1 }),
  drawn: fc.array(fc.tuple(fc.nat(), fc.constantFrom(OFF, ON, FROZEN)), { maxLength: 8 }),
  still: fc.array(fc.boolean(), { minLength: 49, maxLength: 49 }),
});

/** Constraints that repeat may be kept, so only what they demand is compared. */
function demandsOf({ constraints, centres }) {
  const sorted = (at) => [...constraints.subarray(at, at + 9)].sort((a, b) => a - b);
  return new Set(
    [...centres.keys()].map(
      (each) => `${sorted(10 * each)} ${constraints[10 * each + 4]} ${constraints[10 * each + 9]}`,
    ),
  );
}

test('renaming variables gives the problem that compiling gives', () => {
  let contradictions = 0;
  fc.assert(
    fc.property(drawings, ({ side, drawn, still, ...rest }) => {
      const definition = define({ width: side, height: side, ...rest });
      for (const [cell, kind] of drawn) definition.cells[cell % definition.cells.length] = kind;
      expect(allowsPeeling(definition)).toBe(true);
      const periods = new Uint8Array(side * side);
      for (const position of peelingOrbits(definition, [])
        .filter((_, index) => still[index])
        .flat())
        periods[position] = 1;
      const whole = compile(definition);
      const { problem, names } = stilled(whole, periods);
      const plain = compile({ ...definition, periods });

      expect(problem.contradiction === undefined).toBe(plain.contradiction === undefined);
      if (plain.contradiction !== undefined) return void contradictions++;
      const { constraints, centres } = plain;
      expect({ ...problem, constraints, centres }).toEqual(plain);
      expect(demandsOf(problem)).toEqual(demandsOf(plain));
      const differ = (each) => conditionsOf(each, NO_REDUCTION).differ;
      expect(renamedChains(differ(whole), names)).toEqual(differ(plain));
    }),
    { numRuns: 400 },
  );
  expect(contradictions).toBeGreaterThan(0);
});
