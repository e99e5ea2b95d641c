import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { faultOf } from '../../src/lib/engine/results/check';
import { BLANK, FROZEN, OFF, ON, UNCHECKED } from '../../src/lib/engine/definition';
import { restrictToBand } from '../../src/lib/engine/editing/band';
import { rotateThroughTime, shiftBlock, transformBlock } from '../../src/lib/engine/editing/blocks';
import { adoptStates, paint, replaceKind, toggle } from '../../src/lib/engine/editing/drawing';
import { placePattern } from '../../src/lib/engine/editing/placing';
import { resizeField, withGenerations } from '../../src/lib/engine/editing/resizing';
import { SIDES } from '../../src/lib/engine/editing/sides';
import { moveEdge } from '../../src/lib/engine/setups/living';
import { fieldBox } from '../../src/lib/engine/editing/scope';
import { fittingSymmetries } from '../../src/lib/engine/editing/symmetries';
import { fromRows, moved } from '../../src/lib/life/pattern';
import { SYMMETRIES } from '../../src/lib/life/transform';
import { bruteForceCells } from '../support/brute-force';
import { define, smallDefinitions } from '../support/searches';
import { drawingOf, drawn } from '../support/drawings';

const cell = (x, y, generation = 0) => ({ box: { x, y, width: 1, height: 1 }, generation });
const whole = (definition, generation) => ({ box: fieldBox(definition), generation });

describe('drawing', () => {
  test('acts on one generation or on all, and leaves the original alone', () => {
    const field = drawn('?? ??');
    expect(drawingOf(paint(field, cell(1, 0, 1), ON))).toBe('?? ?o');
    expect(drawingOf(paint(field, cell(1, 0, 'all'), OFF))).toBe('?. ?.');
    expect(drawingOf(field)).toBe('?? ??');
  });

  test.each(SYMMETRIES)('follows the symmetry %s', (symmetry) => {
    const painted = paint(define({ width: 5, height: 5, generations: 1, symmetry }), cell(1, 0), ON);
    expect(fittingSymmetries(painted).at(-1)).toBe(symmetry);
  });

  test('freezes and thaws whole positions', () => {
    const frozen = paint(drawn('o? .?'), cell(0, 0), FROZEN);
    expect(drawingOf(frozen)).toBe('f? f?');
    expect(drawingOf(paint(frozen, cell(0, 0), UNCHECKED))).toBe('x? ??');
    expect(drawingOf(paint(frozen, cell(0, 0), ON))).toBe('o? f?');
  });

  test('replaces one kind only', () => {
    const field = drawn('o?xf ?.?f');
    expect(drawingOf(replaceKind(field, whole(field, 'all'), BLANK, UNCHECKED))).toBe('oxxf x.xf');
  });

  test('a button sets a mixed block, and blanks one that is set already', () => {
    const field = drawn('o?.');
    const on = toggle(field, whole(field, 0), ON);
    expect([on, toggle(on, whole(field, 0), ON)].map(drawingOf)).toEqual(['ooo', '???']);
  });

  test('a result keeps the kinds of the cells that it left undecided', () => {
    expect(drawingOf(adoptStates(drawn('?fxx'), Uint8Array.of(1, 2, 2, 0)))).toBe('ofx.');
  });

  test('a band runs along either diagonal', () => {
    const band = (diagonal) => drawingOf(restrictToBand(drawn('???/?o?/???'), { reach: 2, diagonal }));
    expect([band('\\'), band('/')]).toEqual(['??./?o?/.??', '.??/?o?/??.']);
  });
});

describe('blocks', () => {
  const field = drawn('o.?/xf? ???/?f?');
  const left = { box: { x: 0, y: 0, width: 2, height: 2 }, generation: 0 };

  test.each([
    [shiftBlock(field, whole(field, 0), -1, 0), '.?o/f?x ???/f??'],
    [shiftBlock(field, left, 0, 1), 'xf?/o.? ?f?/???'],
    [transformBlock(field, whole(field, 'all'), 'F|'), '?.o/?fx ???/?f?'],
    [transformBlock(field, left, 'F\\'), 'ox?/.f? ???/?f?'],
    [rotateThroughTime(drawn('oo .. xx'), cell(0, 0).box, 1), 'xo o. .x'],
  ])('rearrangement %#', (result, expected) => expect(drawingOf(result)).toBe(expected));

  test('only a square is transposed', () => {
    expect(() => transformBlock(field, whole(field, 0), 'F\\')).toThrow('3 by 2');
  });
});

describe('moving an edge', () => {
  test('the margin takes the kind along that edge, but never copies on cells', () => {
    expect(drawingOf(moveEdge(drawn('?f/?o/?f/?x'), 'right', 1))).toBe('?ff/?of/?ff/?xx');
    expect(drawingOf(moveEdge(drawn('o?/..'), 'top', -1))).toBe('..');
  });

  test('the sides that the symmetry ties move together, and a required column follows the drawing', () => {
    const wider = moveEdge(drawn('.o.', { symmetry: 'D2|', limits: { onInColumn: 1 } }), 'left', 1);
    expect([drawingOf(wider), wider.limits]).toEqual(['..o..', { onInColumn: 2 }]);
  });

  test('the last line cannot be removed', () => {
    expect(() => moveEdge(drawn('??'), 'top', -1)).toThrow('height is 0');
  });

  test('a solution stays one in the wider field, under every symmetry and motion', () => {
    let checked = 0;
    const property = fc.property(smallDefinitions({ maxArea: 9 }), fc.constantFrom(...SIDES), (definition, side) => {
      for (const cells of bruteForceCells({ ...definition, subperiods: true, limits: {} }).slice(0, 3)) {
        const wider = moveEdge({ ...definition, cells }, side, 1);
        const states = wider.cells.map((kind) => Number(kind === ON));
        expect(faultOf(wider, states)).toBeUndefined();
        checked++;
      }
    });
    fc.assert(property, { numRuns: 400 });
    expect(checked).toBeGreaterThan(50);
  });
});

describe('resizing', () => {
  test('keeps the drawing at the top left, or on its axis', () => {
    expect(drawingOf(resizeField(drawn('o.'), 3, 2))).toBe('o.?/???');
    const mirrored = drawn('.o.', { symmetry: 'D2|' });
    expect([5, 4, 1].map((width) => drawingOf(resizeField(mirrored, width, 1)))).toEqual(['?.o.?', '.oo.', 'o']);
    expect(() => resizeField(drawn('?', { symmetry: 'D8' }), 2, 3)).toThrow('square');
  });

  test('new generations keep what all the old ones agree on', () => {
    expect(drawingOf(withGenerations(drawn('f.ox f..x'), 3))).toBe('f.ox f..x f.?x');
    expect(drawingOf(withGenerations(drawn('o.f'), 2))).toBe('o.f ??f');
    expect(drawingOf(withGenerations(drawn('o .'), 1))).toBe('o');
  });
});

describe('placing a pattern', () => {
  const field = drawn('xxx/xxx/xxx xxx/xxx/xxx');
  const place = (rows, x, y, settings, onto = field) =>
    placePattern(onto, {
      pattern: moved(fromRows(rows), x, y),
      generation: 0,
      gaps: 'off',
      evolve: false,
      ...settings,
    });

  test('gaps are off or blank, and undecided cells blank', () => {
    expect(drawingOf(place(['o.?'], 0, 1).definition)).toBe('xxx/o.?/xxx xxx/xxx/xxx');
    expect(drawingOf(place(['o.?'], 0, 1, { gaps: 'blank', generation: 1 }).definition)).toBe(
      'xxx/xxx/xxx xxx/o??/xxx',
    );
  });

  test('evolves through the generations, as far as it is decided', () => {
    expect(drawingOf(place(['ooo'], 0, 1, { evolve: true }).definition)).toBe('xxx/ooo/xxx .o./.o./.o.');
    expect(drawingOf(place(['oo?'], 0, 1, { evolve: true }).definition)).toBe('xxx/oo?/xxx .?./.?./.?.');
  });

  test('counts the on cells that miss the field', () => expect(place(['ooo'], 2, 0).lost).toBe(2));

  test('follows the symmetry', () => {
    expect(drawingOf(place(['o..'], 0, 0, {}, drawn('???', { symmetry: 'D2|' })).definition)).toBe('o.o');
  });
});
