import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Enumeration } from '../../src/lib/engine/learning/enumeration';
import { Formula, literalOf } from '../../src/lib/engine/learning/formula';
import { Solver } from '../../src/lib/engine/learning/solver';
import { makeCnf } from '../../src/lib/formats/search/cnf';
import { LIFE } from '../../src/lib/life/rule';
import { bruteForce } from '../support/brute-force';
import { lifesmith } from '../support/cli';
import { readDimacs } from '../support/dimacs';
import { define, smallDefinitions } from '../support/searches';

/** Generation 0 of every model, with nothing sifted out. */
function modelsOf(text) {
  const { variables, count, cells, clauses, rowsOf } = readDimacs(text);
  expect(clauses.length).toBe(count);
  const formula = new Formula(LIFE);
  formula.variables += variables;
  for (const clause of clauses) formula.addClause(clause.map((number) => literalOf(Math.abs(number) + 1, number > 0)));
  const listing = new Enumeration(
    new Solver(formula),
    cells.map((number) => number + 1),
  );
  const models = [];
  while (listing.next() === 'found') models.push(rowsOf((number) => listing.solution[number - 1]));
  return models.sort();
}

describe('a search as CNF', () => {
  test('has exactly the solutions as its models', () => {
    fc.assert(
      fc.property(smallDefinitions({ maxArea: 10 }), (definition) => {
        expect(modelsOf(makeCnf(definition))).toEqual(bruteForce(definition));
      }),
      { numRuns: 80 },
    );
  });

  test('keeps each limit exactly, at every size of it', () => {
    for (const limit of ['maxCells', 'maxCellsPerColumn', 'maxColumnWidth', 'nearColumns']) {
      for (const most of [0, 1, 2, 3, 4, 1000]) {
        for (const [width, height] of [
          [2, 5],
          [5, 2],
        ]) {
          const definition = define({ width, height, generations: 1, parentsOnly: true, limits: { [limit]: most } });
          expect(modelsOf(makeCnf(definition))).toEqual(bruteForce(definition));
        }
      }
    }
  });

  test('is written by convert in the stored form', async () => {
    const document = {
      format: 'lifesmith-search',
      version: 1,
      width: 3,
      height: 2,
      generations: 1,
      cells: { 0: ['o?.', '??.'] },
    };
    const { code, stdout } = await lifesmith(['convert', '-', '--to', 'cnf'], JSON.stringify(document));
    expect([code, stdout]).toEqual([0, readFileSync('tests/fixtures/search-v1.cnf', 'utf8')]);
    expect(modelsOf(stdout)).toEqual(['oo./oo.']);
  });

  test('is refused with unchecked cells, and past its size limit', () => {
    expect(() => makeCnf(define({ width: 2, height: 1, generations: 1, cells: { 0: ['?x'] } }))).toThrow(/unchecked/);
    expect(() => makeCnf(define({ width: 100, height: 100, generations: 4 }))).toThrow(/past the limit/);
  });
});
