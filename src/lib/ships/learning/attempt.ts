/**
 * Fills in the blanks of a template with the learning engine. Each attempt has a solver of its own, in which the given
 * cells are constants. That is far quicker than a shared one that takes them as assumptions.
 */
import { FALSE, Formula, TRUE, type Literal } from '../../engine/learning/formula';
import { Solver } from '../../engine/learning/solver';
import type { Rule } from '../../life/rule';
import { addRules } from './band';
import type { Lattice } from '../geometry/lattice';
import { WORK_PER_CALL, type Attempt, type Extension } from '../task';

/** What it costs to set up one cell. */
const CELL_WORK = 60;

export function beginAttempt({ id, template, budget }: Attempt, lattice: Lattice, rule: Rule): Extension {
  const formula = new Formula(rule);
  const literalOf = (cell: string): Literal => (cell === '?' ? formula.addVariable() : cell === 'o' ? TRUE : FALSE);
  const rows = template.rows.map((row) => [...row].map(literalOf));
  addRules(formula, lattice, { rows, first: template.first, open: false });
  const solver = new Solver(formula);
  let charged = -CELL_WORK * rows.length * rows[0].length;
  return () => {
    const outcome = solver.solve([], Math.min(WORK_PER_CALL, budget - solver.work));
    const work = solver.work - charged;
    charged = solver.work;
    const gaveUp = outcome === 'out-of-budget' && solver.work >= budget;
    const report = { id, steps: [], endings: [], work, finished: gaveUp || outcome !== 'out-of-budget', gaveUp };
    if (outcome !== 'found') return report;
    const filled = rows.map((cells) => cells.map((cell) => (solver.holds(cell) ? 'o' : '.')).join(''));
    return { ...report, filled: { ...template, rows: filled } };
  };
}
