/** A search's exact formula as DIMACS CNF, for any SAT solver. docs/proofs.md describes the comments. */
import { cellCount, type Definition } from '../../engine/definition';
import { exactFormula, type ExactFormula } from '../../engine/proof/exact';
import { literalOf } from '../../engine/learning/formula';
import { FIRST_FREE_VARIABLE, shownVariables, type Problem } from '../../engine/problem/problem';
import { describeRule } from '../../engine/results/scope';
import type { Bytes } from '../common/records';
import { decodeText, encodeText } from '../common/text';
import { ClauseLines, numberOf } from './dimacs';

const CNF_VERSION = 1;
const PIECE_BYTES = 2 ** 19;

export function makeCnf(definition: Definition): string {
  return Array.from(cnfPieces(exactFormula(definition)), (piece) => decodeText(piece)).join('');
}

export function* cnfPieces({ problem, formula, rules }: ExactFormula): Generator<Bytes> {
  const sizes = `p cnf ${formula.variables - FIRST_FREE_VARIABLE} ${formula.clauseCount + rules.count}`;
  yield encodeText(`${[...comments(problem), sizes].join('\n')}\n`);
  const lines = new ClauseLines();
  for (const clauses of [formula.clauses(), rules]) {
    for (const clause of clauses) {
      lines.add(clause);
      if (lines.length >= PIECE_BYTES) yield lines.take();
    }
  }
  yield lines.take();
}

function comments(problem: Problem): string[] {
  const { definition, variableOf: variableOfCell } = problem;
  const { width, height } = definition;
  const name = (variable: number): string => '.o'[variable] ?? String(numberOf(literalOf(variable)));
  const rows = Array.from({ length: cellCount(definition) / width }, (_, row) => {
    const cells = Array.from(variableOfCell.subarray(row * width, (row + 1) * width), name);
    return `c generation ${Math.floor(row / height)} row ${row % height}: ${cells.join(' ')}`;
  });
  const cellVariables = shownVariables(problem).map(name);
  return [
    `c lifesmith-cnf ${CNF_VERSION}, rule ${describeRule(definition)}`,
    ...rows,
    `c ind ${[...cellVariables, 0].join(' ')}`,
  ];
}
