/** Clauses against solutions that could only repeat an object or a rotor. */
import type { Nogood } from '../engine';
import { ON } from '../definition';
import type { Problem } from '../problem/problem';
import { literalOf, not, type Formula, type Literal } from './formula';

export function clauseAgainstNogood({ on, off }: Nogood): Literal[] {
  return [...on.map((variable) => literalOf(variable, false)), ...off.map((variable) => literalOf(variable))];
}

export class RotorClauses {
  /** For each position, its variables, and a literal that can hold only if they are not all alike. */
  private readonly positions: { variables: number[]; changes: Literal }[] = [];

  constructor(formula: Formula, { definition, variableOf }: Problem) {
    const area = definition.width * definition.height;
    const known = new Set<string>();
    for (let position = 0; position < area; position++) {
      const all = Array.from({ length: definition.generations }, (_, each) => variableOf[each * area + position]);
      const variables = [...new Set(all)];
      if (variables.length === 1 || known.size === known.add(String(variables)).size) continue;
      const changes = formula.addVariable();
      for (const on of [true, false])
        formula.addClause([not(changes), ...variables.map((each) => literalOf(each, on))]);
      this.positions.push({ variables, changes });
    }
  }

  /** A cell of this solution's rotor is different, or another cell changes. */
  against(states: Uint8Array): Literal[] {
    return this.positions.flatMap(({ variables, changes }) =>
      variables.every((variable) => states[variable] === states[variables[0]])
        ? changes
        : variables.map((variable) => literalOf(variable, states[variable] !== ON)),
    );
  }
}
