import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { makeCnf } from '../../src/lib/formats/search/cnf';
import { bruteForce } from '../support/brute-force';
import { lifesmith } from '../support/cli';
import { modelsOf } from '../support/models';
import { define, smallDefinitions } from '../support/searches';

describe('a search as CNF', () => {
  test('has exactly the solutions as its models', () => {
    fc.assert(
      fc.property(smallDefinitions({ maxArea: 10 }), (definition) => {
        expect(modelsOf(makeCnf(definition), definition)).toEqual(bruteForce(definition));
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
          expect(modelsOf(makeCnf(definition), definition)).toEqual(bruteForce(definition));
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
    expect(modelsOf(stdout, define(document))).toEqual(['oo./oo.']);
  });

  test('is refused with unchecked cells, and past its size limit', () => {
    expect(() => makeCnf(define({ width: 2, height: 1, generations: 1, cells: { 0: ['?x'] } }))).toThrow(/unchecked/);
    expect(() => makeCnf(define({ width: 100, height: 100, generations: 4 }))).toThrow(/past the limit/);
  });
});
