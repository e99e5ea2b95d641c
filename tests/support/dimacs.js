import { expect } from 'vitest';
import { Enumeration } from '../../src/lib/engine/learning/enumeration';
import { Formula, literalOf } from '../../src/lib/engine/learning/formula';
import { Solver } from '../../src/lib/engine/learning/solver';
import { LIFE } from '../../src/lib/life/rule';
import { rowsText } from './brute-force';

/** Reads what `convert --to cnf` writes. `rowsOf` gives a model as `rowsText`, from whether each number is true. */
export function readDimacs(text, definition) {
  const lines = text.trimEnd().split('\n');
  const numbers = (words) => words.split(' ').map(Number).slice(0, -1);
  const [variables, count] = /^p cnf (\d+) (\d+)$/m.exec(text).slice(1).map(Number);
  const names = lines
    .filter((line) => line.startsWith('c generation '))
    .flatMap((line) => line.split(': ')[1].split(' '));
  const stateOf = (cell, isTrue) => ('.o'.includes(cell) ? '.o'.indexOf(cell) : Number(isTrue(Number(cell))));
  return {
    variables,
    count,
    cells: numbers(/^c ind (.*)$/m.exec(text)[1]),
    clauses: lines.filter((line) => !/^[cp] /.test(line)).map(numbers),
    rowsOf: (isTrue) =>
      rowsText(
        definition,
        names.map((cell) => stateOf(cell, isTrue)),
      ),
  };
}

/** Every model, with nothing sifted out. */
export function modelsOf(text, definition) {
  const { variables, count, cells, clauses, rowsOf } = readDimacs(text, definition);
  expect(clauses.length).toBe(count);
  const formula = new Formula(LIFE);
  formula.variables += variables;
  for (const clause of clauses) formula.addClause(clause.map((number) => literalOf(Math.abs(number) + 1, number > 0)));
  const listing = new Enumeration(
    new Solver(formula),
    cells.map((number) => number + 1),
  );
  const models = [];
  while (listing.next() === 'found') models.push(rowsOf((number) => listing.solution[cells.indexOf(number)] ?? 0));
  return models.sort();
}
