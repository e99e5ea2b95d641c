// Searches too large for brute force, where dead ends are remembered and met again. They draw every feature of a
// definition, and their solutions come from the plain backtracker, with no reduction and no memory.
import fc from 'fast-check';
import { CellEngine } from '../../src/lib/engine/cell/engine';
import { BLANK, UNCHECKED } from '../../src/lib/engine/definition';
import { FEATURES, featuresOf } from '../../src/lib/engine/features';
import { conditionsOf } from '../../src/lib/engine/problem/conditions';
import { cellsOf, compile } from '../../src/lib/engine/problem/problem';
import { isWanted } from '../../src/lib/engine/results/check';
import { shownCells } from '../../src/lib/engine/results/measures';
import { NO_REDUCTION } from '../../src/lib/engine/symmetry/reduction';
import { WHOLE_SEARCH } from '../../src/lib/engine/units';
import { ruleOf } from '../../src/lib/life/rule';
import { needsSquare, swapsAxes, SYMMETRIES, TRANSFORMS } from '../../src/lib/life/transform';
import { additions, withAdditions } from './additions';
import { rowsText } from './brute-force';
import { tablesOf } from './plain-enumeration';
import { define } from './searches';

export const DOWN = { along: [0, 1], middleOut: false };

const RULES = ['B3/S23', 'B3/S23', 'B36/S125', 'B2-a/S12', 'B2/S', 'B34/S34', 'B2e3/S012', 'B2/S34H', 'B3/S013'];

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const oneOf = (...choices) => fc.noBias(fc.constantFrom(...choices));
const oneIn = (count, arbitrary) => between(1, count).chain((die) => (die === 1 ? arbitrary : fc.constant(undefined)));

/** The cells of every solution, or undefined if there are too many to list quickly. */
export function cellsWith(definition, makeEngine) {
  const problem = compile(definition);
  const engine = makeEngine(problem, conditionsOf(problem, NO_REDUCTION));
  const solutions = [];
  engine.take(WHOLE_SEARCH);
  for (let status; (status = engine.search(1000)) !== 'exhausted';) {
    const cells = status === 'found' && cellsOf(problem, engine.values());
    if (cells && isWanted(definition, cells)) solutions.push(cells);
    if (engine.work > 40_000 || solutions.length > 600) return undefined;
  }
  return solutions;
}

const SHAPES = {
  /** Long and narrow, as the line engine likes them. */
  strip: {
    width: between(3, 7),
    height: between(7, 14),
    motion: fc.record({
      dx: oneOf(0, 0, 0, 0, 1, -1),
      dy: oneOf(0, 0, -1, -1, -1, -2, -2, 1),
      transform: oneOf('Id', 'Id', 'Id', 'F|'),
    }),
    symmetry: oneOf('C1', 'D2|'),
  },
  turning: {
    width: between(4, 8),
    height: between(4, 8),
    motion: fc.record({ dx: oneOf(0, 0, 0, 1, -1), dy: oneOf(0, 0, 0, 1, -1), transform: oneOf(...TRANSFORMS) }),
    symmetry: oneOf('C1', 'C1', 'C1', 'C1', ...SYMMETRIES),
  },
  symmetric: { width: between(5, 10), height: between(5, 10), symmetry: oneOf(...SYMMETRIES) },
  parents: {
    width: between(4, 7),
    height: between(4, 7),
    generations: between(2, 3),
    parentsOnly: fc.constant(true),
    symmetry: oneOf('C1', ...SYMMETRIES),
  },
};

const documents = oneOf('strip', 'strip', 'turning', 'turning', 'symmetric', 'parents').chain((shape) =>
  fc.record({
    rule: oneOf(...RULES),
    generations: oneOf(1, 2, 2, 3, 3, 4, 4, 5),
    subperiods: oneOf(false, true),
    limits: fc.record({
      maxCells: oneIn(5, between(4, 14)),
      maxCellsPerColumn: oneIn(10, between(2, 4)),
      maxColumnWidth: oneIn(10, between(2, 5)),
      nearColumns: oneIn(10, between(1, 3)),
      onInColumn: oneIn(10, between(0, 2)),
      onInRow: oneIn(8, between(0, 3)),
    }),
    marks: oneIn(
      2,
      fc.array(fc.tuple(between(0, 13), between(0, 13), between(0, 8), oneOf('.', 'o', 'f', 'x')), {
        minLength: 1,
        maxLength: 2,
      }),
    ),
    added: oneIn(2, additions(6)),
    ...SHAPES[shape],
  }),
);

/** A mark in a generation that is not there goes into all of them. Parents get a nearly empty target, or they abound. */
function drawn({ marks = [], added, ...settings }) {
  const { width, generations, symmetry, motion, parentsOnly } = settings;
  const height = needsSquare(symmetry) || swapsAxes(motion?.transform ?? 'Id') ? width : settings.height;
  const planes = Array.from({ length: generations }, () =>
    Array.from({ length: height }, () => Array(width).fill('?')),
  );
  if (parentsOnly)
    planes.at(-1).forEach((row, y) => row.fill('.').fill(Math.abs(2 * y + 1 - height) < 3 ? '?' : '.', 1, -1));
  for (const [x, y, generation, kind] of marks) {
    for (const plane of generation < generations ? [planes[generation]] : planes) plane[y % height][x % width] = kind;
  }
  const document = { ...settings, height, cells: { ...planes.map((plane) => plane.map((row) => row.join(''))) } };
  const hasNoEngine = typeof added?.rule === 'object' && marks.some((mark) => mark[3] === 'x');
  return (added && !hasNoEngine && withAdditions(document, added)) || document;
}

/** A range is searched rule by rule. */
function plainSolutions(definition, document) {
  const plainEngine = (...args) => new CellEngine(...args, { sweep: DOWN, grain: 'line', plain: true });
  const lists = tablesOf(document).map((table) =>
    cellsWith({ ...definition, rule: ruleOf(table), range: undefined }, plainEngine),
  );
  if (lists.includes(undefined)) return undefined;
  return [...new Map(lists.flat().map((cells) => [String(shownCells(definition, cells)), cells])).values()];
}

/** Unchecked cells count as blank in `solutions`, which are the cells of each, and in `expected`, which are its rows. */
function solved(document) {
  const definition = define(document);
  const exact = { ...definition, cells: definition.cells.map((kind) => (kind === UNCHECKED ? BLANK : kind)) };
  const solutions = plainSolutions(exact, document);
  const expected = solutions?.map((cells) => rowsText(definition, cells)).sort();
  return { definition, solutions, expected, [fc.toStringMethod]: () => JSON.stringify(document) };
}

const traitsOf = ({ definition }) => [...featuresOf(definition), definition.symmetry, definition.motion.transform];

/** At least so many boxes that have solutions, and then more until each feature, symmetry and transform has been drawn. */
export function mediumBoxes(count) {
  const missing = new Set([...Object.keys(FEATURES), ...SYMMETRIES, ...TRANSFORMS]);
  const boxes = [];
  for (const document of fc.sample(documents, 5000 + 20 * count).map(drawn)) {
    if (boxes.length >= count && !traitsOf({ definition: define(document) }).some((trait) => missing.has(trait)))
      continue;
    const box = solved(document);
    if (!box.expected?.length) continue;
    boxes.push(box);
    for (const trait of traitsOf(box)) missing.delete(trait);
    if (boxes.length >= count && missing.size === 0) return boxes;
  }
  throw new Error(`The generator never draws ${[...missing].join(', ')}`);
}

/** So many boxes that suit a purpose and have solutions, whatever features they draw. */
export function boxesThat(suits, count) {
  const boxes = [];
  for (const document of fc.sample(documents, 50 * count).map(drawn)) {
    const box = boxes.length < count && suits(define(document)) && solved(document);
    if (box && box.expected?.length) boxes.push(box);
  }
  return boxes;
}

/** Checks every box, each with one draw of the arbitrary. */
export async function checkEach(boxes, arbitrary, predicate) {
  const draws = fc.sample(arbitrary, boxes.length);
  for (const [index, box] of boxes.entries()) {
    await fc.assert(fc.asyncProperty(fc.constant(box), fc.constant(draws[index]), predicate), { numRuns: 1 });
  }
}
