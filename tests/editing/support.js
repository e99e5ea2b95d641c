import { Propagator } from '../../src/lib/engine/cell/propagator';
import { isWanted } from '../../src/lib/engine/results/check';
import { cellsOf, compile } from '../../src/lib/engine/problem/problem';

/** The cells of the first solution, by plain backtracking. */
export function firstSolution(definition) {
  const problem = compile(definition);
  const propagator = new Propagator(problem);
  const descend = () => {
    const variable = propagator.values.indexOf(2);
    if (variable < 0) return [cellsOf(problem, propagator.values)].find((cells) => isWanted(definition, cells));
    const { size } = propagator;
    for (const state of [0, 1]) {
      const found = propagator.decide(variable, state) && descend();
      if (found) return found;
      propagator.undo(size);
    }
  };
  return propagator.contradiction === undefined ? descend() : undefined;
}
