// Lists the solutions of a version 2 document by following the words of the definition, cell by cell, on a window of the
// plane. It shares only the reading of a rule with the source.
import { parseAnyRule } from '../../src/lib/life/rule';
import { SYMMETRY_GROUPS } from '../../src/lib/life/transform';
import { keepsLimits, TURNS } from './brute-force';

const range = (from, to) => Array.from({ length: to - from }, (_, at) => from + at);
const wrap = (value, size) => ((value % size) + size) % size;
const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));
/** The window reaches past any shift, and over enough tiles to show every delay. */
const reachOf = ({ tiling, width, height, generations }) =>
  5 +
  Math.abs(tiling?.x?.shift || tiling?.y?.shift || 0) +
  (tiling?.x?.delay || tiling?.y?.delay ? Math.ceil(generations / 2) * Math.max(width, height) : 0);
const numberOf = (place) => (Number.isInteger(place) ? place : -1 - place.outside);
const keyOf = (x, y) => 1000 * y + x;

/** The tables of all its rules. */
export function tablesOf({ rule = 'B3/S23' }) {
  if (typeof rule === 'string') return [parseAnyRule(rule).table];
  const [min, max] = [rule.min, rule.max].map((name) => parseAnyRule(name).table);
  const cellsOf = (bits) => AROUND.filter((_, place) => bits & (256 >> place));
  const images = (bits) =>
    Object.values(TURNS).map((turn) =>
      String(
        cellsOf(bits)
          .map(([x, y]) => turn(x + 1, y + 1, 3, 3))
          .sort(),
      ),
    );
  const nameOf = (bits) => (rule.totalistic ? `${bits & 16} ${cellsOf(bits).length}` : images(bits).sort()[0]);
  const names = range(0, 512).map((bits) => (min[bits] === max[bits] ? undefined : nameOf(bits)));
  const varying = [...new Set(names.filter(Boolean))];
  return range(0, 2 ** varying.length).map((choice) =>
    min.map((next, bits) => (names[bits] ? (choice >> varying.indexOf(names[bits])) & 1 : next)),
  );
}

/** A place on the plane is a cell's number, or `{ outside: state }`. */
function planeOf(document, table) {
  const { width, height, generations, tiling = {} } = document;
  const tiles = [
    (document.background ?? [table[0] && table[511] ? 'o' : '.']).map((row) =>
      [...row].map((each) => Number(each === 'o')),
    ),
  ];
  const rest = (x, y, generation) => tiles[generation][wrap(y, tiles[0].length)][wrap(x, tiles[0][0].length)];
  for (const generation of range(0, generations)) {
    const next = (x, y) => table[AROUND.reduce((bits, [dx, dy]) => 2 * bits + rest(x + dx, y + dy, generation), 0)];
    tiles.push(tiles[0].map((row, y) => row.map((_, x) => next(x, y))));
  }
  const copies = new Map();
  const steps = range(-reachOf(document) - 4, reachOf(document) + 5);
  const [across, down] = [tiling.x, tiling.y].map((seam) => ({ shift: 0, delay: 0, ...seam }));
  for (const i of tiling.x ? steps : [0]) {
    for (const j of tiling.y ? steps.map((each) => each - Math.round((i * across.shift) / height)) : [0]) {
      const [left, top] = [i * width + j * down.shift, j * height + i * across.shift];
      for (const at of range(0, width * height)) {
        copies.set(keyOf(left + (at % width), top + Math.floor(at / width)), [at, i * across.delay + j * down.delay]);
      }
    }
  }
  // On a torus nothing is outside, so a place that no tile was laid on is left out.
  const isTorus = tiling.x && tiling.y;
  const placeAt = (x, y, generation) => {
    const copy = copies.get(keyOf(x, y));
    if (copy) return wrap(generation - copy[1], generations) * width * height + copy[0];
    return isTorus ? undefined : { outside: rest(x, y, generation) };
  };
  return { rest, placeAt, isBlank: !table[0] && !tiles[0].flat().includes(1) };
}

/** Each solution as all its generations, sorted, or undefined if that takes more than so many steps. */
export function enumerate(document, mostSteps = 20_000) {
  const found = new Set();
  const budget = { left: mostSteps };
  for (const table of tablesOf(document)) enumerateUnder(document, table, found, budget);
  return budget.left > 0 ? [...found].sort() : undefined;
}

function enumerateUnder(document, table, found, budget) {
  const { width, height, generations } = document;
  const area = width * height;
  const kinds = range(0, generations).flatMap((each) => [...document.cells[each].join('')]);
  const plane = planeOf(document, table);
  const states = kinds.map(() => 0);
  const stateOf = (place) => place.outside ?? states[place];
  const tests = kinds.map(() => []);
  const demand = (places, test) =>
    tests[Math.max(0, ...places.filter(Number.isInteger))].push(() => test(places.map(stateOf)));
  demandEvolution(document, table, plane, kinds, demand);
  demandTies(document, kinds, demand);
  const isWanted = conditionsOf(document, plane, kinds, stateOf);
  const extend = (cell) => {
    if (--budget.left <= 0) return;
    if (cell < kinds.length) {
      for (const state of { '.': [0], 0: [0], o: [1], 1: [1] }[kinds[cell]] ?? [0, 1]) {
        states[cell] = state;
        if (tests[cell].every((test) => test())) extend(cell + 1);
      }
      return;
    }
    budget.left -= 10;
    if (!isWanted()) return;
    const text = states.map((state, at) => (kinds[at] === 'u' ? '?' : '.o'[state])).join('');
    const rowsOf = (each) => range(0, height).map((y) => text.slice(each * area + y * width).slice(0, width));
    found.add(
      range(0, generations)
        .map((each) => rowsOf(each).join('/'))
        .join('|'),
    );
  };
  extend(0);
}

function windowOf(document) {
  const along = (side) => range(-reachOf(document), side + reachOf(document));
  return along(document.height).flatMap((y) => along(document.width).map((x) => [x, y]));
}

function demandEvolution(document, table, { placeAt }, kinds, demand) {
  const { width, height, generations, parentsOnly, motion: { dx = 0, dy = 0, transform = 'Id' } = {} } = document;
  const isLoose = (place) => ['u', '0', '1'].includes(kinds[place]);
  const seen = new Set();
  for (const generation of range(parentsOnly ? 1 : 0, generations)) {
    for (const [x, y] of windowOf(document)) {
      const turned = TURNS[transform](x, y, width, height);
      const [column, row] = generation === 0 ? [turned[0] + dx, turned[1] + dy] : [x, y];
      const around = AROUND.map(([i, j]) => placeAt(column + i, row + j, wrap(generation - 1, generations)));
      const cell = placeAt(x, y, generation);
      if ([...around, cell].includes(undefined) || isLoose(cell) || (!Number.isInteger(cell) && around.some(isLoose)))
        continue;
      const key = String([...around, cell].map(numberOf));
      if (seen.size === seen.add(key).size) continue;
      demand([cell, ...around], ([next, ...cells]) => next === table[cells.reduce((bits, state) => 2 * bits + state)]);
    }
  }
}

function demandTies({ width, height, generations, symmetry = 'C1', periods, ties = [] }, kinds, demand) {
  const cellOf = ([x, y, generation]) => (generation * height + y) * width + x;
  const equal = (...places) => demand(places.map(cellOf), ([a, b]) => a === b);
  for (const cell of kinds.keys()) {
    const [x, y, generation] = [cell % width, Math.floor(cell / width) % height, Math.floor(cell / (width * height))];
    for (const turn of SYMMETRY_GROUPS[symmetry])
      equal([x, y, generation], [...TURNS[turn](x, y, width, height), generation]);
    if (kinds[cell] === 'f') for (const other of range(0, generations)) equal([x, y, generation], [x, y, other]);
    const later = generation + parseInt(periods?.[y][x], 36);
    if (later < generations) equal([x, y, generation], [x, y, later]);
  }
  for (const { same, opposite = [] } of ties) {
    for (const cell of same) equal(same[0], cell);
    for (const cell of opposite) demand([same[0], cell].map(cellOf), ([a, b]) => a !== b);
  }
}

function conditionsOf(document, plane, kinds, stateOf) {
  const { width, height, generations, limits = {}, counts = [] } = document;
  const positions = range(0, width * height).map((at) => [at % width, Math.floor(at / width)]);
  const shown = (x, y, listed) => listed.filter((each) => kinds[plane.placeAt(x, y, each)] !== 'u');
  const statesAt = (x, y, listed) => shown(x, y, listed).map((each) => stateOf(plane.placeAt(x, y, each)));
  const all = range(0, generations);
  const measures = {
    on: (x, y, listed = [0]) =>
      shown(x, y, listed).filter((each) => stateOf(plane.placeAt(x, y, each)) !== plane.rest(x, y, each)).length,
    everOn: (x, y, listed = all) => Number(measures.on(x, y, listed) > 0),
    changes: (x, y, listed = all) => Number(new Set(statesAt(x, y, listed)).size > 1),
    fullPeriod(x, y) {
      const cycle = statesAt(x, y, all).join('');
      return Number(cycle.length === generations && (cycle + cycle).indexOf(cycle, 1) === generations);
    },
  };
  const holds = ({ of, in: boxes = [[0, 0, width, height]], generations: listed, min = 0, max = Infinity }) => {
    const inside = positions.filter(([x, y]) =>
      boxes.some(([a, b, w, h]) => x >= a && y >= b && x < a + w && y < b + h),
    );
    const sum = inside.reduce((total, [x, y]) => total + measures[of](x, y, listed), 0);
    return sum >= min && sum <= max;
  };
  const repeats = repeatTest(document, plane, kinds, stateOf);
  return () => {
    const live = positions.filter(([x, y]) => measures.on(x, y) > 0);
    return live.length > 0 && keepsLimits(live, { limits, width }) && counts.every(holds) && !repeats();
  };
}

function repeatTest(document, { placeAt, isBlank }, kinds, stateOf) {
  const { generations, subperiods, parentsOnly, tiling, motion: { dx = 0, dy = 0, transform = 'Id' } = {} } = document;
  if (subperiods || parentsOnly) return () => false;
  const isOpen = tiling || !isBlank || kinds.some((kind) => 'u01'.includes(kind));
  const shiftsAt = (k) => {
    if (!isOpen) return range(-k, k + 1).flatMap((i) => range(-k, k + 1).map((j) => [i, j]));
    if (transform !== 'Id') return [[0, 0]];
    const shift = [(dx * k) / generations, (dy * k) / generations];
    return generations % k === 0 && shift.every(Number.isInteger) ? [shift] : [];
  };
  const comparisons = range(1, generations).flatMap((k) =>
    shiftsAt(k).map(([i, j]) => {
      const pairs = windowOf(document).map(([x, y]) => [placeAt(x, y, 0), placeAt(x + i, y + j, k)]);
      const seen = pairs.filter((pair) => pair.every((place) => place !== undefined && kinds[place] !== 'u'));
      return [...new Map(seen.map((pair) => [String(pair.map(numberOf)), pair])).values()];
    }),
  );
  return () => comparisons.some((pairs) => pairs.every(([a, b]) => stateOf(a) === stateOf(b)));
}
