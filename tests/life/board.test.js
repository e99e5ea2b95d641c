import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Board } from '../../src/lib/life/board';
import { crop, samePattern } from '../../src/lib/life/pattern';
import { boardOver, reachOf } from '../../src/lib/life/reach';
import { evolve } from '../../src/lib/life/step';
import { anyRule, anySoup, soupOf, stepBounded } from '../support/worlds';

test('a bitboard with room to spare agrees with the plain stepper', () => {
  const property = fc.property(anySoup, anyRule, fc.nat(12), (soup, rule, generations) => {
    const board = boardOver(reachOf(soup, generations, { rule }), { rule }).add(soup);
    for (let i = 0; i < generations; i++) board.step();
    expect(samePattern(board.toPattern(), evolve(soup, rule, generations))).toBe(true);
  });
  fc.assert(property);
});

test.each([1, 2, 29, 30, 31, 32, 60, 61])('walls and wrapping are right at a width of %i', (width) => {
  const soup = fc.integer({ min: 1, max: 5 }).chain((height) => soupOf(width, height));
  const property = fc.property(soup, anyRule, fc.boolean(), (start, rule, wraps) => {
    const board = new Board({ ...start, wrapsAcross: wraps, wrapsDown: wraps }, { rule }).add(start);
    let expected = start;
    for (let i = 0; i < 3; i++) {
      board.step();
      expected = stepBounded(expected, rule, wraps);
    }
    expect(crop(board.toPattern(), start).cells).toEqual(expected.cells);
  });
  fc.assert(property, { numRuns: 15 });
});
