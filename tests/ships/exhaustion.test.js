/** What `exhausted` claims, checked against ships that plain simulation finds, and against a plain search. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { identify } from '../../src/lib/life/identify';
import { fromRows, transformed } from '../../src/lib/life/pattern';
import { evolve } from '../../src/lib/life/step';
import { TRANSFORMS, transformVector } from '../../src/lib/life/transform';
import { modulo } from '../../src/lib/life/bits';
import { Lattice } from '../../src/lib/ships/geometry/lattice';
import { toPicture } from '../../src/lib/ships/geometry/picture';
import { widthOf } from '../../src/lib/ships/settings';
import { parseVelocity } from '../../src/lib/ships/geometry/velocity';
import { codesOf, grow, hasShip, localWidth, quietRule, searchFor, statesOf } from './support';

const soup = fc.array(fc.noBias(fc.stringMatching(/^[.o]{3}$/)), { minLength: 3, maxLength: 3 }).map(fromRows);

/** Small ships that soups turn into in random rules, each heading up or up and left, at most two to a velocity. */
function naturalShips() {
  const ships = [];
  for (const rule of fc.sample(quietRule, 300)) {
    for (const start of fc.sample(soup, { numRuns: 60, seed: rule.name.length })) {
      const pattern = evolve(start, rule, 2);
      const { kind, period, dx, dy } = identify(pattern, rule, { maxPeriod: 8 }) ?? {};
      if (kind !== 'spaceship') continue;
      const [forward, sideways] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => b - a);
      const velocity = `(${forward},${sideways})c/${period}`;
      const turn = TRANSFORMS.find((each) => `${transformVector(each, dx, dy)}` === `${-sideways},${-forward}`);
      const lattice = new Lattice(parseVelocity(velocity));
      const width = localWidth(toPicture(transformed(pattern, turn), rule, lattice), lattice);
      const isRare = ships.filter((ship) => ship.velocity === velocity).length < 2;
      if (isRare && width <= 5 && width * period <= 16) ships.push({ velocity, rule, width });
    }
  }
  return ships;
}

test('no width is exhausted in vain where a ship is known to fit', () => {
  const ships = naturalShips();
  expect(new Set(ships.map(({ velocity }) => velocity)).size).toBeGreaterThan(5);
  for (const { velocity, rule, width } of ships) {
    for (const end of ['head', 'tail']) {
      const search = searchFor(velocity, { rule, grow: end, width, maxWidth: width });
      search.growths.length = 2;
      expect(hasShip(grow(search, { until: hasShip })), `${velocity} ${rule.name} ${end}`).toBe(true);
    }
  }
});

/** Every window that lies on the way from empty space to empty space, by trying every row after every window. */
function plainLiveStates(lattice, rule, span) {
  const key = (phase, rows) => {
    const all = rows.reduce((sum, row) => sum | row);
    const shift = lattice.floats && all ? Math.log2(all & -all) : 0;
    return `${modulo(phase, lattice.phases)} ${rows.map((row) => row >> shift)}`;
  };
  const obeysRule = (phase, rows) =>
    rows.every((_, at) => {
      const row = phase - lattice.window + at;
      const stencil = lattice.stencilAt(row);
      if (at + Math.max(...stencil.map(([down]) => down)) !== lattice.window) return true;
      for (let column = lattice.floats ? -3 : 0; column < 3 * span + 3; column++) {
        const kept = stencil.map(([down, across]) => [at + down, lattice.fold(column + across)]);
        const cells = kept.map(([line, bit]) => (bit < 0 ? 0 : (rows[line] >> bit) & 1));
        const next = rule.table[cells.slice(0, 9).reduce((bits, cell) => 2 * bits + cell)];
        if (lattice.hasCell(row, column) && next !== cells[9]) return false;
      }
      return true;
    });
  const roots = Array.from({ length: lattice.phases }, (_, phase) => key(phase, Array(lattice.window).fill(0)));
  const sources = new Map(roots.map((root) => [root, []]));
  for (const state of sources.keys()) {
    if (sources.size > 1500) return undefined;
    const [phase, ...window] = state.split(/[ ,]/).map(Number);
    const rows = window.map((row) => (lattice.floats ? row << (span - 1) : row));
    for (let row = 0; row < 1 << (lattice.floats ? 2 * span - 1 : span); row++) {
      const all = rows.reduce((sum, each) => sum | each, row);
      const isAbsent = (bit) => (row >> bit) & 1 && !lattice.hasCell(phase, lattice.unfold(bit)[0]);
      if (all === 0 || all / (all & -all) >= 1 << span || [0, 1, 2, 3, 4].some(isAbsent)) continue;
      if (!obeysRule(phase, [...rows, row])) continue;
      const next = key(phase + 1, [...rows.slice(1), row]);
      sources.set(next, [...(sources.get(next) ?? []), state]);
    }
  }
  const live = new Set(roots);
  for (const state of live) for (const source of sources.get(state)) live.add(source);
  return [...live].filter((state) => !roots.includes(state));
}

describe.each([
  ['c/2', 'none', 3],
  ['c/3', 'none', 3],
  ['c/2', 'odd', 3],
  ['c/3', 'even', 3],
  ['c/4', 'odd', 2],
  ['2c/4', 'gutter', 3],
  ['3c/6', 'even', 2],
  ['2c/3', 'even', 3],
  ['c/1', 'even', 3],
  ['c/3d', 'none', 3],
  ['c/3d', 'odd', 4],
  ['c/3d', 'gutter', 3],
  ['(2,1)c/4', 'none', 3],
])('%s with symmetry %s', (velocity, symmetry, span) => {
  test('both extenders keep every window of every ship, from either end, and give the plain verdict', () => {
    let checked = 0;
    for (const [at, rule] of fc.sample(quietRule, 24).entries()) {
      const options = { rule, symmetry, maxWidth: widthOf(span, symmetry), grow: at % 2 ? 'tail' : 'head' };
      const lattice = new Lattice(parseVelocity(velocity), symmetry, options.grow);
      const live = isPossible(() => searchFor(velocity, options)) && plainLiveStates(lattice, rule, span);
      if (!live) continue;
      checked++;
      for (const learning of [false, true]) {
        const search = grow(searchFor(velocity, options), { learning });
        const states = statesOf(search.growths[at % 2]);
        expect(
          live.filter((state) => !states.has(state)),
          rule.name,
        ).toEqual([]);
        expect([search.finished, hasShip(search) || search.findings.metGroups], rule.name).toEqual([
          true,
          live.length > 0,
        ]);
      }
    }
    expect(checked).toBeGreaterThan(2);
  });
});

function isPossible(make) {
  try {
    return Boolean(make());
  } catch (error) {
    expect(error.message).toMatch(/faster than the rule/);
    return false;
  }
}

test.each([
  ['c/3', 'even', 12],
  ['c/4', 'odd', 13],
])('as qfind has it, the narrowest %s ship with %s symmetry has width %i', (velocity, symmetry, width) => {
  expect(hasShip(grow(searchFor(velocity, { symmetry, maxWidth: width - 2 })))).toBe(false);
  expect(hasShip(grow(searchFor(velocity, { symmetry, maxWidth: width }), { until: hasShip }))).toBe(true);
});

// The learning engine keeps or drops a stage at a time, so there the fresh search looks one stage further.
test.each([
  ['c/3', 'even', 10, 12, 0],
  ['c/4', 'odd', 9, 11, 0],
  ['c/3', 'none', 6, 7, 0],
  ['c/4d', 'odd', 9, 11, 4],
])(
  'widening %s, symmetry %s, from %i to %i reaches all that a fresh search does',
  (velocity, symmetry, from, to, more) => {
    const widened = grow(searchFor(velocity, { symmetry, maxWidth: from, lookahead: 16 }));
    const nodes = widened.nodes;
    widened.change({ ...widened.settings, maxWidth: to });
    grow(widened);
    const fresh = grow(searchFor(velocity, { symmetry, width: to, maxWidth: to, lookahead: 16 + more }));
    const reached = statesOf(widened.growths[0]);
    expect([...statesOf(fresh.growths[0])].filter((state) => !reached.has(state))).toEqual([]);
    expect(fresh.nodes).toBeGreaterThan(nodes / 2);
    expect(widened.nodes).toBeGreaterThan(nodes);
    expect(hasShip(widened)).toBe(hasShip(fresh));
  },
);

test('a task that outlasts its budget hands back all that it has not tried', () => {
  const options = { symmetry: 'odd', width: 13, maxWidth: 13 };
  const long = searchFor('c/4', { ...options, lookahead: 500 });
  let deepOpenRows = 0;
  const edit = (report) => {
    deepOpenRows += report.steps.filter(({ level, open }) => open && level > 4).length;
    return report;
  };
  const shortest = grow(searchFor('c/4', options), { until: hasShip });
  grow(long, { edit, until: (search) => codesOf(search).includes(codesOf(shortest)[0]) });
  expect(deepOpenRows).toBeGreaterThan(0);
  expect(codesOf(long)).toContain(codesOf(shortest)[0]);
});
