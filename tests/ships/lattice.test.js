import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/lib/life/errors';
import { fromRows, moved, samePattern } from '../../src/lib/life/pattern';
import { LIFE, parseRule } from '../../src/lib/life/rule';
import { evolve } from '../../src/lib/life/step';
import { ENDS, Lattice } from '../../src/lib/ships/geometry/lattice';
import { fromPicture, toPicture } from '../../src/lib/ships/geometry/picture';
import { checkSettings, mirrorsOf } from '../../src/lib/ships/settings';
import { checkSpeed, parseVelocity, velocityName } from '../../src/lib/ships/geometry/velocity';
import { GLIDER, settingsFor } from './support';

const anyVelocity = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.nat(6), fc.nat(8), fc.nat(2))
  .map(([forward, other, more, kind]) => ({
    forward,
    sideways: [0, forward, other % forward][kind],
    period: forward + more,
  }));
const anyLattice = fc
  .tuple(anyVelocity, fc.nat(3), fc.constantFrom(...ENDS))
  .map(([velocity, mirror, end]) => new Lattice(velocity, mirrorsOf(velocity)[mirror] ?? 'none', end));
const near = fc.integer({ min: -20, max: 20 });

describe('velocities', () => {
  test.each([
    ['c/4', 'c/4'],
    ['2c/5', '2c/5'],
    [' C/4 Diagonal ', 'c/4d'],
    ['2c/4o', '2c/4'],
    ['(1, 2)c/6', '(2,1)c/6'],
    ['(-2,-2)/8', '2c/8d'],
    ['(0,3)c/7', '3c/7'],
    ['c', 'c/1'],
  ])('%s is %s', (spelling, name) => expect(velocityName(parseVelocity(spelling))).toBe(name));

  test.each([
    ['fast', /cannot read the velocity "fast"/],
    ['c/1 2', /cannot read/],
    ['', /cannot read/],
    ['0c/4', /does not move/],
    ['c/0', /period of c\/0 must be 1 to 60/],
    ['c/99999999999999999999', /must be 1 to 60/],
    ['5c/4', /faster than light/],
  ])('%s is refused', (spelling, message) => expect(() => parseVelocity(spelling)).toThrow(message));

  test('a mistyped velocity is a velocity or an input error', () => {
    const typed = fc.string({ unit: fc.constantFrom(...'c/d(),-0123 49o'), maxLength: 12 });
    const property = fc.property(typed, (text) => {
      try {
        const velocity = parseVelocity(text);
        expect(parseVelocity(velocityName(velocity))).toEqual(velocity);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    fc.assert(property, { numRuns: 2000 });
  });

  test.each([
    ['B3/S23', ['c/2', 'c/4d', '(2,1)c/6'], ['3c/5', 'c/3d', '(2,1)c/5']],
    ['B34/S345', ['c/2', 'c/3d'], ['2c/3', 'c/2d']],
    ['B2/S', ['c', 'c/2d'], ['cd', '2c/3d']],
    ['B4/S23', [], ['c/9']],
  ])('the limits of %s', (name, allowed, refused) => {
    const check = (velocity) => () => checkSpeed(parseVelocity(velocity), parseRule(name));
    for (const velocity of allowed) expect(check(velocity)).not.toThrow();
    for (const velocity of refused) expect(check(velocity)).toThrow(/faster than the rule/);
  });
});

describe('settings', () => {
  test.each([
    ['c/4d', { symmetry: 'even' }, /even symmetry does not suit c\/4d/],
    ['(2,1)c/6', { symmetry: 'odd' }, /oblique ship has no mirror/],
    ['c/4', { symmetry: 'even', width: 15 }, /must be even, not 15/],
    ['c/4', { symmetry: 'gutter', width: 16 }, /must be odd, not 16/],
    ['c/4', { symmetry: 'glide-odd' }, /use 2c\/8/],
    ['c/4d', { symmetry: 'glide-odd' }, /use glide-even/],
    ['c/4', { width: 9, maxWidth: 8 }, /more than the maximum/],
    ['c/4', { width: 31 }, /from 1 to 30/],
    ['c/4', { rule: parseRule('B2/S34H') }, /not isotropic/],
  ])('%s with %o is refused', (velocity, options, message) => {
    expect(() => checkSettings(settingsFor(velocity, options))).toThrow(message);
  });
});

describe('the lattice', () => {
  test('a cell and its copy one period later are one place, and each place is one cell', () => {
    const property = fc.property(anyLattice, near, near, fc.nat(20), (lattice, x, y, time) => {
      const { forward, sideways, period } = lattice.velocity;
      const generation = time % period;
      const [row, column] = lattice.locate(x, y, generation);
      expect(lattice.locate(x - sideways, y - forward, generation + period)).toEqual([row, column]);
      const place = lattice.lineOf(row);
      expect(place.generation).toBe(generation);
      expect(lattice.cellOn(place.line, column).map((value) => value + 0)).toEqual([x, y]);
    });
    fc.assert(property, { numRuns: 500 });
  });

  test('the stencil of a phase holds at every row of that phase', () => {
    const property = fc.property(anyLattice, near, near, fc.nat(20), near, (lattice, x, y, generation, shift) => {
      const [row, column] = lattice.locate(x, y, generation);
      const cells = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => lattice.locate(x + dx, y + dy, generation)));
      const stencil = lattice.stencilAt(row + shift * lattice.phases);
      expect(stencil.map(([down, across]) => [row + down, column + across])).toEqual([
        ...cells,
        lattice.locate(x, y, generation + 1),
      ]);
    });
    fc.assert(property, { numRuns: 500 });
  });

  test('every generation of any pattern comes back from its picture', () => {
    const rows = fc.array(fc.stringMatching(/^[.o]{6}$/), { minLength: 1, maxLength: 6 });
    const property = fc.property(anyLattice, rows, near, near, (lattice, cells, x, y) => {
      const pattern = moved(fromRows(cells), x, y);
      const picture = toPicture(pattern, LIFE, lattice);
      for (let generation = 0; generation < lattice.velocity.period; generation++) {
        expect(samePattern(fromPicture(picture, lattice, generation), evolve(pattern, LIFE, generation))).toBe(true);
      }
    });
    fc.assert(property, { numRuns: 300 });
  });

  test('the rows of a glider interleave its four phases', () => {
    const lattice = new Lattice(parseVelocity('c/4d'));
    expect([lattice.phases, lattice.window]).toEqual([1, 8]);
    expect(toPicture(GLIDER, LIFE, lattice).cells.reduce((sum, cell) => sum + cell)).toBe(20);
  });
});
