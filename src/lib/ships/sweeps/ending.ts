/**
 * Fills in a template with the cell engine, lattice row by lattice row. For an ending that is long and narrow that is many
 * times as fast as the solver.
 */
import { CellEngine } from '../../engine/cell/engine';
import { BLANK, blankDefinition } from '../../engine/definition';
import { Formula, literalOf } from '../../engine/learning/formula';
import { compile, CONSTRAINT_SIZE, FIRST_FREE_VARIABLE, type Problem } from '../../engine/problem/problem';
import { modulo } from '../../life/bits';
import { OFF, ON } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import type { Lattice } from '../geometry/lattice';
import { addRules } from '../learning/band';
import type { Band, Sweep, Template } from '../task';
import { Narrowness, type Spot } from './narrowness';

export function sweepEnding(template: Template, { span, line }: Band, lattice: Lattice, rule: Rule): Sweep {
  const problem = problemOf(template, lattice, rule);
  // With a mirror the template is no wider than the span.
  const spots = lattice.floats ? spotsBehind(line, template, problem, lattice) : [];
  const engine = new CellEngine(
    problem,
    { differ: [], ordered: [] },
    {
      sweep: { along: [0, 1], middleOut: false },
      grain: 'position',
      restrain: (propagator) => [new Narrowness(propagator, spots, lattice.window, 2 * span)],
    },
  );
  const read = (): ReturnType<Sweep['read']> => {
    const values = engine.values();
    const rows = rowsOf(problem).map((row) => row.map((variable) => (values[variable] === ON ? 'o' : '.')).join(''));
    return { filled: { ...template, rows } };
  };
  return { engine, read };
}

/** The template is a field of one generation, with the lattice's constraints in place of its own. */
function problemOf({ first, rows }: Template, lattice: Lattice, rule: Rule): Problem {
  const blank = blankDefinition({ width: rows[0].length, height: rows.length, generations: 1 });
  const cells = Uint8Array.from(rows.join(''), (cell) => (cell === '?' ? BLANK : cell === 'o' ? ON : OFF));
  const bare = compile({ ...blank, cells, rule, parentsOnly: true });
  const formula = new Formula(rule);
  const literals = rowsOf(bare).map((row) => row.map((variable) => literalOf(variable)));
  addRules(formula, lattice, { rows: literals, first, open: false });
  const { constraints } = formula;
  return { ...bare, constraints, centres: new Int32Array(constraints.length / CONSTRAINT_SIZE) };
}

/** Their places are in half columns. */
function spotsBehind(lastGiven: number, { first }: Template, problem: Problem, lattice: Lattice): Spot[] {
  const { forward, sideways } = lattice.velocity;
  return rowsOf(problem).flatMap((variables, row) => {
    const { line } = lattice.lineOf(first + row);
    if (lattice.sign * line <= lastGiven) return [];
    const stagger = Math.floor((2 * modulo(sideways * line, forward)) / forward);
    const spots = variables.map((variable, column) => ({ variable, line: row, place: 2 * column - stagger }));
    return spots.filter(({ variable }) => variable >= FIRST_FREE_VARIABLE);
  });
}

function rowsOf({ definition: { width, height }, variableOf }: Problem): number[][] {
  return Array.from({ length: height }, (_, row) => [...variableOf.subarray(row * width, (row + 1) * width)]);
}
