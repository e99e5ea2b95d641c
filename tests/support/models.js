import { expect } from 'vitest';
import { Enumeration } from '../../src/lib/engine/learning/enumeration';
import { Formula, literalOf } from '../../src/lib/engine/learning/formula';
import { Solver } from '../../src/lib/engine/learning/solver';
import { LIFE } from '../../src/lib/life/rule';
import { rowsText } from './brute-force';
import { readDimacs } from './dimacs';

/** Every model, with nothing sifted out. */
export function modelsOf(text, definition) {
  const { variables, count, cells, clauses, statesOf } = readDimacs(text);
  expect(clauses.length).toBe(count);
  const formula = new Formula(LIFE);
  formula.variables += variables;
  for (const clause of clauses) formula.addClause(clause.map((number) => literalOf(Math.abs(number) + 1, number > 0)));
  const listing = new Enumeration(
    new Solver(formula),
    cells.map((number) => number + 1),
  );
  const models = [];
  while (listing.next() === 'found')
    models.push(
      rowsText(
        definition,
        statesOf((number) => listing.solution[cells.indexOf(number)] ?? 0),
      ),
    );
  return models.sort();
}
