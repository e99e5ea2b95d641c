import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { makeCnf } from '../../src/lib/formats/search/cnf';
import { rowsText } from '../support/brute-force';
import { readDimacs } from '../support/dimacs';
import { digestOf, knownSearches, knownSearchesOfVersion2 } from '../support/searches';

const [SATISFIABLE, UNSATISFIABLE] = [10, 20];

/** Asks CaDiCaL again and again, each time forbidding the cells of its last model. */
function solutionsOf(definition) {
  const text = makeCnf(definition);
  const { variables, count, cells, statesOf } = readDimacs(text);
  const solutions = [];
  for (let forbidden = ''; ;) {
    const input = text.replace(/^p cnf .*$/m, `p cnf ${variables} ${count + solutions.length}`) + forbidden;
    const { status, stdout } = spawnSync('cadical', ['-q'], { input, encoding: 'utf8' });
    if (status === UNSATISFIABLE) return solutions;
    expect(status).toBe(SATISFIABLE);
    const model = new Set(stdout.match(/-?\d+/g).map(Number));
    solutions.push(
      rowsText(
        definition,
        statesOf((number) => model.has(number)),
      ),
    );
    forbidden += `${[...cells.map((number) => (model.has(number) ? -number : number)), 0].join(' ')}\n`;
  }
}

const fewSolutions = [...knownSearches, ...knownSearchesOfVersion2].filter((search) => search.expect.count <= 12);

test.each(fewSolutions)('CaDiCaL finds the solutions of $name in its CNF, and no others', (search) => {
  expect(digestOf(solutionsOf(search.definition))).toBe(search.expect.digest);
});
