/** B0, further states and joined edges, against a stepper that takes one cell at a time. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOfStates } from '../../src/lib/hashlife/planes';
import { Store } from '../../src/lib/hashlife/store';
import { Universe } from '../../src/lib/hashlife/universe';
import { gridStart, placeOnGrid } from '../../src/lib/life/grid';
import { cellAt, emptyPattern, trim } from '../../src/lib/life/pattern';
import { restsOn } from '../../src/lib/life/rule';
import { planeCount } from '../../src/lib/life/states';
import { parseWorld } from '../../src/lib/life/world';
import { spelled } from '../support/trees';

const RULES = ['B03/S23', 'B0123478/S01234678', 'B02a/S1', '/2/3', '345/2/4', '23/2-a3/19', '3/2/256H', 'LifeHistory'];
const GRIDS = ['', '', ':P33,9', ':T31,8', ':T12-5,9', ':T30,7+2', ':K32*+1,8', ':K9,8', ':C31,9', ':S9'];

function nextState(state, around, { rule, states }, background) {
  const isOn = (each) => (states?.family === 'History' ? each % 2 : Number(each === 1));
  const fate = rule.table[around.reduce((cells, each) => 2 * cells + (isOn(each) ^ background), 0)];
  if (!states) return fate ^ rule.table[511 * background];
  if (states.family === 'Generations') return state <= 1 && fate ? 1 : state && (state + 1) % states.count;
  if (state % 2 === 0) return fate && state !== 6 ? (state === 4 ? 3 : 1) : state;
  return fate && !around.includes(6) ? state : state === 1 ? 2 : 4;
}

function step(pattern, world, generation) {
  const { rule, bounds } = world;
  const next = bounds
    ? emptyPattern(bounds.width, bounds.height, gridStart(bounds.width), gridStart(bounds.height))
    : emptyPattern(pattern.width + 2, pattern.height + 2, pattern.x - 1, pattern.y - 1);
  const at = (x, y) => cellAt(pattern, ...(bounds?.wraps ? placeOnGrid(bounds, x, y) : [x, y]));
  const background = restsOn(rule) ? 1 : rule.table[0] & generation;
  next.cells = next.cells.map((_, i) => {
    const [x, y] = [next.x + (i % next.width), next.y + Math.floor(i / next.width)];
    const around = Array.from({ length: 9 }, (_, place) => at(x + (place % 3) - 1, y + Math.floor(place / 3) - 1));
    return nextState(around[4], around, world, background);
  });
  return trim(next);
}

test.each(RULES)('%s agrees with the plain stepper on every grid, through collections and interruptions', (rule) => {
  const states = fc.array(fc.oneof(fc.nat(1), fc.nat(1), fc.nat(255)), { minLength: 49, maxLength: 49 });
  const legs = fc.array(fc.nat(11), { minLength: 3, maxLength: 3 });
  const property = fc.property(states, legs, fc.constantFrom(...GRIDS), (cells, distances, grid) => {
    const world = parseWorld(rule + grid);
    let expected = {
      ...emptyPattern(7, 7, -3, -3),
      cells: Uint8Array.from(cells, (each) => each % (world.states?.count ?? 2)),
    };
    const store = new Store(0.04 * planeCount(world.states));
    const universe = new Universe(store, { ...cellsOfStates(store, expected, world.states), world, generation: 0n });
    let generation = 0;
    for (const distance of distances) {
      for (const end = generation + distance; generation < end; generation++)
        expected = step(expected, world, generation);
      while (!universe.runTo(BigInt(generation), 0));
      const { cells, ...box } = trim(expected);
      expect(spelled({ ...universe.now, store })).toBe(`${JSON.stringify(box)} ${cells.join()}`);
    }
  });
  fc.assert(property, { numRuns: 15 });
});

test.each([
  ['a glider of state 9 leaves a trail of 10', [0, 9, 0, 0, 0, 9, 9, 9, 9], [0, 9, 10]],
  ['a glider of state 15 leaves none', [0, 15, 0, 0, 0, 15, 15, 15, 15], [0, 15]],
  ['a glider of state 1 is as in History', [0, 1, 0, 0, 0, 1, 1, 1, 1], [0, 1, 2]],
  ['labels stay, but for 14', [18, 0, 24, 0, 0, 0, 14, 0, 8], [0, 8, 18, 24]],
])('in LifeSuper %s', (_, cells, left) => {
  const [store, world] = [new Store(), parseWorld('LifeSuper')];
  const start = cellsOfStates(store, { ...emptyPattern(3, 3), cells: Uint8Array.from(cells) }, world.states);
  const universe = new Universe(store, { ...start, world, generation: 0n });
  universe.runTo(100n);
  expect(
    new Set(
      spelled({ ...universe.now, store })
        .split(' ')[1]
        .split(',')
        .map(Number),
    ),
  ).toEqual(new Set(left));
});
