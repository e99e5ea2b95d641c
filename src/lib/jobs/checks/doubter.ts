/** One worker's side of a second opinion: an engine with no reduction and no dead ends, that looks for any solution. */
import type { Definition } from '../../engine/definition';
import type { Plan } from '../../engine/engine';
import { makeEngine } from '../../engine/planning/plans';
import { cellsOf, compile, type Problem } from '../../engine/problem/problem';
import { isWanted } from '../../engine/results/check';
import { NO_REDUCTION } from '../../engine/symmetry/reduction';
import type { Unit } from '../../engine/units';
import { Walk } from '../search/walk';
import { SLICE_MS } from '../thread';

export interface Opinion {
  /** It holds no more work. */
  isIdle: boolean;
  given?: Unit;
  /** All the cells of a solution. */
  found?: Uint8Array;
}

export class Doubter {
  private readonly walk = new Walk();
  private problem!: Problem;

  open(definition: Definition, plan: Plan): void {
    this.problem = compile(definition);
    const engine = makeEngine(this.problem, NO_REDUCTION, plan);
    if (engine.deadEnds) engine.deadEnds.isOff = true;
    this.walk.use(engine);
  }

  /** With `share`, it gives a piece of its work back. */
  search(units: Unit[], share: boolean): Opinion {
    const { walk, problem } = this;
    walk.add(units);
    for (const end = performance.now() + SLICE_MS; !walk.isOver && performance.now() < end;) {
      const found = walk.advance() === 'found' && cellsOf(problem, walk.engine!.values());
      if (found && isWanted(problem.definition, found)) return { isIdle: false, found };
    }
    const given = share ? walk.giveAway() : undefined;
    return { isIdle: walk.isOver, given };
  }
}
