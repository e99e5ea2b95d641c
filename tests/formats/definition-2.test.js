import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { describeScope } from '../../src/lib/engine/results/scope';
import { fromDocument, sameSearch, toDocument } from '../../src/lib/formats/search/definition';

const base = { format: 'lifesmith-search', version: 2, width: 4, height: 2, generations: 2 };
const read = (settings) => fromDocument({ ...base, ...settings }).definition;
const LIFE_RANGE = { min: 'B3/S23', max: 'B36/S238' };

describe('version 2 of the definition', () => {
  test('opens whole, and its verdict names all of it', () => {
    const document = JSON.parse(readFileSync('tests/fixtures/definition-v2.json', 'utf8'));
    const { definition } = fromDocument(document);
    expect(toDocument(definition)).toEqual(document);
    expect(describeScope(definition)).toBe(
      'Rule B3/S23, 4 by 4 tiled across (shift 2) with every cell outside in the background o/., period 2, shift (0, 0), ' +
        'shorter periods excluded, symmetry C1, 2 hidden cells, 2 loose cells on, 2 loose cells off, 4 positions of period 1, 1 tie, ' +
        '1 to 6 changing cells in a region of 8, at most 9 on cells in generation 1',
    );
  });

  test('a search that needs none of it is written as version 1, and is the same search', () => {
    const plain = read({ ties: [], counts: [], tiling: {}, periods: ['....', '....'] });
    expect(toDocument(plain).version).toBe(1);
    expect(sameSearch(plain, read({ version: 1 }))).toBe(true);
    expect(sameSearch(plain, read({ tiling: { x: {} } }))).toBe(false);
  });

  test('a field may be 2,048 long', () => expect(read({ version: 1, width: 2048, height: 8 }).width).toBe(2048));

  test.each([
    [{ version: 1, tiling: { x: {} } }, '"tiling" needs "version": 2'],
    [{ version: 1, rule: LIFE_RANGE }, 'a range needs "version": 2'],
    [{ version: 1, rule: 'B03/S23' }, /B0.*needs "version": 2/],
    [{ version: 1, cells: { 0: ['u???', '????'] } }, /loose.*needs "version": 2/],
    [{ cells: { 0: ['2???', '????'] } }, 'row 0: "2" is not one of'],
    [{ periods: ['....'] }, 'periods: 1 row, but height is 2'],
    [{ periods: ['..0.', '....'] }, 'periods, row 0: "0"'],
    [{ periods: ['....', '.3..'] }, 'row 1, column 1: period 3 does not divide'],
    [{ ties: [{ same: [[4, 0, 0]] }] }, 'ties.0: [4, 0, 0] is outside the field'],
    [{ ties: [{ same: [], opposite: [[0, 0, 2]] }] }, 'ties.0: [0, 0, 2] is outside'],
    [{ ties: [{ same: [[0, 0]] }] }, /ties.0.same.0.*\[x, y, generation\]/],
    [{ ties: [{ equal: [] }] }, 'unknown key "ties.0.equal"'],
    [{ ties: [{ same: Array(100_001).fill([0, 0, 0]) }] }, 'limit of 100000'],
    [{ counts: [{ of: 'on' }] }, 'counts.0: it needs "min" or "max"'],
    [{ counts: [{ of: 'off', min: 1 }] }, 'counts.0.of'],
    [{ counts: [{ of: 'on', max: -1 }] }, 'counts.0.max'],
    [{ counts: [{ of: 'on', min: 1, in: [[3, 0, 2, 1]] }] }, /counts.0.*reaches outside/],
    [{ counts: [{ of: 'on', min: 1, in: [[3, 0, 0, 1]] }] }, /counts.0.*is empty/],
    [{ counts: [{ of: 'on', min: 1, generations: [2] }] }, 'lists 2, but they are 0 to 1'],
    [{ counts: [{ of: 'on', min: 1, generations: [1, 1] }] }, 'lists one twice'],
    [{ counts: [{ of: 'fullPeriod', min: 1, generations: [0] }] }, 'takes no "generations"'],
    [{ counts: Array(20_001).fill({ of: 'on', min: 1 }) }, 'limit of 20000'],
    [{ counts: Array(20_000).fill({ of: 'changes', min: 1 }) }, 'limit of 262144'],
    [{ tiling: { z: {} } }, 'unknown key "tiling.z"'],
    [{ tiling: { x: true } }, 'tiling.x is true, but must be an object'],
    [{ tiling: { x: { shift: 1 }, y: { shift: 1 } } }, 'only one axis may have a shift'],
    [{ tiling: { x: { shift: 1 } }, motion: { transform: 'F|' } }, 'a shift cannot go with the transform'],
    [{ tiling: { x: { delay: 1 } }, motion: { transform: 'F|' } }, 'a delay cannot go with the transform'],
    [{ tiling: { x: { delay: 1 } }, parentsOnly: true }, 'a delay cannot go with parentsOnly'],
    [{ tiling: { x: { delay: 1 } }, motion: { dy: 1 } }, 'a delay cannot go with a motion'],
    [{ tiling: { y: {} }, width: 2, motion: { transform: 'R90' } }, 'only one is tiled'],
    [{ tiling: { x: {} }, motion: { dx: 2 ** 40 } }, 'limited to'],
    [{ background: [] }, 'background is 0 by 0'],
    [{ background: ['o'.repeat(65)] }, 'limit of 64'],
    [{ background: ['o.', 'o'] }, 'background, row 1: 1 character'],
    [{ background: ['o?'] }, 'background, row 0: "?"'],
    [{ background: ['o', '.'], symmetry: 'D2-' }, 'does not have the symmetry D2-'],
    [{ background: ['o', '.'], tiling: { x: { shift: 1 } } }, 'does not repeat as tiling.x says'],
    [{ background: ['o', '.'], motion: { dy: 1 } }, 'does not come back'],
    [{ background: ['o'] }, 'does not come back'],
    [{ rule: 'B02/S1', generations: 3 }, /B0.*must be even/],
    [{ rule: { min: 'B3/S23' } }, '"rule.max" is missing'],
    [{ rule: { min: 'B3/S23', max: 'B9' } }, 'rule.max:'],
    [{ rule: { min: 'B2/S34H', max: 'B2345/S2345678' } }, 'rule.min is B2/S34H, which is not isotropic'],
    [{ rule: { min: 'B3/S23', max: 'B34a/S23', totalistic: true } }, 'rule.max is B34a/S23, which is not totalistic'],
    [{ rule: { min: 'B36/S23', max: 'B3/S238' } }, 'does not contain'],
    [{ rule: { min: 'B3/S23', max: 'B03/S23' } }, 'agree on B0'],
    [{ rule: { min: 'B03/S23', max: 'B03/S238' } }, 'agree on S8'],
    [{ rule: LIFE_RANGE, background: ['o', '.'] }, 'a background needs one rule'],
  ])('refusal %# names its key and cause', (settings, message) => expect(() => read(settings)).toThrow(message));
});
