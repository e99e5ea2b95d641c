/** The fast paths of a mirrored search, each against a plain version. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LineTable } from '../../src/lib/engine/line/table';
import { LIFE } from '../../src/lib/life/rule';
import { Lattice } from '../../src/lib/ships/geometry/lattice';
import { LearningExtender } from '../../src/lib/ships/learning/extender';
import { advance, peek } from '../../src/lib/engine/line/thinning/bags';
import { LinePairs } from '../../src/lib/engine/line/thinning/line-pairs';
import { LineStep } from '../../src/lib/engine/line/thinning/line-step';
import { ThinnedLists } from '../../src/lib/engine/line/thinning/thinned-lists';
import { stripOf } from '../../src/lib/ships/table/row-source';
import { MAX_SUCCESSOR_WIDTH, SuccessorSets } from '../../src/lib/engine/line/thinning/successor-sets';
import { ThirdSets } from '../../src/lib/engine/line/thinning/third-sets';
import { parseVelocity } from '../../src/lib/ships/geometry/velocity';
import { quietRule } from './support';

const MIRRORS = ['odd', 'even', 'gutter'];
const DEPTH = 4;

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11])('the sets of lines agree with the line table at width %i', (width) => {
  const line = fc.noBias(fc.nat(2 ** width - 1));
  const out = new Int32Array(2 ** width);
  for (const [at, rule] of [LIFE, ...fc.sample(quietRule, 2)].entries()) {
    const edge = [...MIRRORS, 'dead'][(at + width) % 4];
    const [table, step] = [new LineTable(rule, width, edge, false, 0), new LineStep(rule, width, edge)];
    const [successors, thirds] = [width <= MAX_SUCCESSOR_WIDTH && new SuccessorSets(step), new ThirdSets(step)];
    const [forward, backward] = [true, false].map((triesSuccessor) => new LinePairs(step, triesSuccessor));
    for (const [first, second] of [[0, 0], ...fc.sample(fc.tuple(line, line), 20)]) {
      const all = Array.from(out.keys());
      const plain = all.map((successor) => listOf(table, first, second, successor).join());
      const listed = all.map((successor) => out.subarray(0, thirds.list(first, second, successor, out, 0)).join());
      expect(listed).toEqual(plain);
      const possible = plain.map(Boolean);
      expect(all.map((next) => fits(forward, first, second, next))).toEqual(possible);
      expect(all.map((next) => fits(backward, first, next, second))).toEqual(possible);
      if (!successors) continue;
      const set = new Int32Array(8);
      successors.addTo(first, second, set, 0);
      expect(all.map((next) => ((set[next >> 5] >> next) & 1) === 1)).toEqual(possible);
      const [bag, odd] = [new Int32Array(20), new Int32Array(8).fill(0xaaaaaaaa)];
      expect(linesIn(bag, successors.gather(first, second, odd, 0, bag, 0))).toEqual(
        all.filter((next) => next % 2 && possible[next]),
      );
      for (const successor of all.filter((next) => possible[next])) {
        thirds.write(first, second, successor, set);
        expect(linesIn(bag, thirds.gather(first, second, successor, set, 0, 0, bag, 0)).join()).toBe(plain[successor]);
      }
    }
  }
});

function linesIn(bag, end) {
  const lines = [];
  for (let at = 0; at < end; at = advance(bag, at)) lines.push(peek(bag, at));
  return lines;
}

function fits({ low, high }, before, known, tried) {
  const waysOf = (half) =>
    half.ways[half.placeOf(before) + half.known[known] + ((tried >> half.triedShift) & half.triedMask)];
  return (waysOf(low) & waysOf(high)) !== 0;
}

function listOf(table, ...lines) {
  const list = table.list(...lines);
  return [...table.pool.subarray(list + 1, list + 1 + table.pool[list])];
}

/** The next rows after which a source can add `depth` rows in all. */
function rowsThatLast(source, { window, phases }, rows, phase, depth, level = 0) {
  const out = new Int32Array(2 ** 8);
  const lasting = [];
  for (const row of out.subarray(0, source.list(rows, window + level, (phase + level) % phases, out, 0))) {
    rows[window + level] = row;
    if (level + 1 === depth || rowsThatLast(source, { window, phases }, rows, phase, depth, level + 1).length > 0) {
      lasting.push(row);
      if (level > 0) break;
    }
  }
  return lasting;
}

/** The next rows after which the solver, which knows only the rule, can add `depth` rows in all. */
function solverFor(lattice, rule, span, depth) {
  const extender = new LearningExtender(lattice, rule, depth - lattice.velocity.period, 2 ** 28);
  extender.seekEnding = () => [];
  return (window, phase) => {
    const extension = extender.begin({ phase, span, jump: 1, budget: Infinity, window, known: [] });
    const reports = [extension()];
    while (!reports.at(-1).finished) reports.push(extension());
    return reports.flatMap(({ steps }) => steps.map(({ bits, left }) => bits << left));
  };
}

test.each([
  ['c/3', 6],
  ['c/4', 5],
  ['c/5', 4],
  ['2c/5', 5],
  ['2c/4', 5],
  ['2c/6', 4],
  ['3c/7', 4],
  ['c/2', 6],
  ['3c/6', 4],
  ['c/7', 4],
  ['c/3', 7],
  ['c/2', 8],
])('thinned lists at %s and span %i drop only dead ends', (velocity, span) => {
  let compared = 0;
  for (const [at, rule] of [LIFE, LIFE, ...fc.sample(quietRule, 2)].entries()) {
    const lattice = new Lattice(parseVelocity(velocity), MIRRORS[at % 3], at % 2 ? 'tail' : 'head');
    const { period } = lattice.velocity;
    // Thinning looks less than three periods ahead.
    const [near, far] = [0, 3 * period].map((more) => solverFor(lattice, rule, span, DEPTH + more));
    const rows = new Int32Array(lattice.window + DEPTH);
    const sources = [false, true].map((deep) => new ThinnedLists(stripOf(lattice, rule, span), rows.length, deep));
    let window = new Int32Array(lattice.window);
    for (const [step, choice] of fc.sample(fc.noBias(fc.nat()), 2 * period).entries()) {
      const phase = step % lattice.phases;
      const lasting = far(window, phase);
      rows.set(window);
      const [shallow, deep] = sources.map((source) => rowsThatLast(source, lattice, rows, phase, DEPTH));
      expect(deep).toEqual(expect.arrayContaining(lasting));
      expect(shallow).toEqual(expect.arrayContaining(deep));
      expect([0, ...near(window, phase)]).toEqual(expect.arrayContaining(shallow));
      compared += lasting.length;
      if (lasting.length === 0) break;
      window = Int32Array.of(...window.subarray(1), lasting[choice % lasting.length]);
    }
  }
  expect(compared).toBeGreaterThan(10);
});
