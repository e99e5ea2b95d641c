// Tries every generation 0, following the words of the definition. It shares only the rule's table with the source.
import { needsVersion2 } from '../../src/lib/engine/features';
import { SYMMETRY_GROUPS } from '../../src/lib/life/transform';

const [OFF, ON, FROZEN, HIDDEN] = [0, 1, 4, 5];

export const TURNS = {
  Id: (x, y) => [x, y],
  R90: (x, y, w) => [y, w - 1 - x],
  R180: (x, y, w, h) => [w - 1 - x, h - 1 - y],
  R270: (x, y, w, h) => [h - 1 - y, x],
  'F|': (x, y, w) => [w - 1 - x, y],
  'F-': (x, y, w, h) => [x, h - 1 - y],
  'F\\': (x, y) => [y, x],
  'F/': (x, y, w, h) => [h - 1 - y, w - 1 - x],
};

// A generation is a list of [x, y].
const keyOf = (cells) => String(cells.map(([x, y]) => (y + 50) * 100 + x + 50).sort((a, b) => a - b));

function shapeOf(cells) {
  const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  return keyOf(cells.map(([x, y]) => [x - left, y - top]));
}

function successor(cells, { width, height, rule }) {
  const around = new Uint16Array((width + 2) * (height + 2));
  for (const [x, y] of cells) {
    for (let place = 0; place < 9; place++)
      around[(y + 2 - Math.floor(place / 3)) * (width + 2) + x + 2 - (place % 3)] |= 256 >> place;
  }
  const next = [];
  around.forEach((each, i) => rule.table[each] && next.push([(i % (width + 2)) - 1, Math.floor(i / (width + 2)) - 1]));
  return next;
}

export function keepsLimits(cells, { limits, width }) {
  const columns = Array.from({ length: width }, (_, column) => cells.filter(([x]) => x === column).map(([, y]) => y));
  const near = (x, y, n) => x === 0 || cells.some(([a, b]) => a < x && a >= x - n && Math.abs(b - y) <= n);
  const tests = {
    onInColumn: (n) => cells.some(([x]) => x === n),
    onInRow: (n) => cells.some(([, y]) => y === n),
    maxCells: (n) => cells.length <= n,
    maxCellsPerColumn: (n) => columns.every((rows) => rows.length <= n),
    maxColumnWidth: (n) => columns.every((rows) => Math.max(...rows) - Math.min(...rows) + 1 <= n),
    nearColumns: (n) => cells.every(([x, y]) => near(x, y, n)),
  };
  return Object.entries(limits).every(([name, n]) => n === undefined || tests[name](n));
}

function historyOf(first, definition) {
  const { width, height, generations, motion, parentsOnly, symmetry, subperiods } = definition;
  const turn = (cells, transform) => cells.map(([x, y]) => TURNS[transform](x, y, width, height));
  const history = [first];
  while (history.length < generations) {
    history.push(successor(history.at(-1), definition));
    if (history.at(-1).some(([x, y]) => x < 0 || y < 0 || x >= width || y >= height)) return undefined;
  }
  if (!parentsOnly) {
    const last = successor(history.at(-1), definition);
    const image = turn(first, motion.transform).map(([x, y]) => [x + motion.dx, y + motion.dy]);
    if (last.length !== image.length || keyOf(last) !== keyOf(image)) return undefined;
    if (!subperiods && history.slice(1).some((cells) => shapeOf(cells) === shapeOf(first))) return undefined;
  }
  const symmetric = (cells) => SYMMETRY_GROUPS[symmetry].every((each) => keyOf(turn(cells, each)) === keyOf(cells));
  return history.every(symmetric) && keepsLimits(first, definition) ? history : undefined;
}

/** Every solution, as the states of all its cells. Unchecked cells count as blank. */
export function bruteForceCells(definition) {
  const { width, height, cells: kinds } = definition;
  const area = width * height;
  const solutions = [];
  for (let bits = 1; bits < 2 ** area; bits++) {
    const first = [];
    for (let i = 0; i < area; i++) if ((bits >> i) & 1) first.push([i % width, Math.floor(i / width)]);
    const history = historyOf(first, definition);
    if (!history) continue;
    const cells = new Uint8Array(kinds.length);
    history.forEach((plane, generation) => plane.forEach(([x, y]) => (cells[generation * area + y * width + x] = ON)));
    const still = (cell) => history.every((_, generation) => cells[generation * area + (cell % area)] === cells[cell]);
    const kept = (kind, cell) => (kind === OFF || kind === ON ? cells[cell] === kind : kind !== FROZEN || still(cell));
    if (kinds.every(kept)) solutions.push(cells);
  }
  return solutions;
}

/** Generation 0 as its rows joined with `/`. For version 2, all generations joined with `|`, with `?` for hidden cells. */
export function rowsText(definition, cells) {
  const { width, height, generations, cells: kinds } = definition;
  const text = Array.from(cells, (state, cell) => (kinds[cell] === HIDDEN ? '?' : '.o?'[state])).join('');
  const row = (y) => text.slice(y * width, (y + 1) * width);
  const plane = (generation) => Array.from({ length: height }, (_, y) => row(generation * height + y)).join('/');
  return Array.from({ length: needsVersion2(definition) ? generations : 1 }, (_, each) => plane(each)).join('|');
}

export const cellsFrom = (text) => Uint8Array.from(text.replace(/[/|]/g, ''), (character) => '.o?'.indexOf(character));

/** Every solution as `rowsText`, sorted. */
export const bruteForce = (definition) =>
  bruteForceCells(definition)
    .map((cells) => rowsText(definition, cells))
    .sort();
