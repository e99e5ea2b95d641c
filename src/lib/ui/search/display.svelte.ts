import { generationOf } from '../../engine/results/check';
import { specimenOf, type Specimen } from '../../engine/results/specimen';
import type { Pattern } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import type { Session } from './session.svelte';

export const VIEWS = {
  partial: 'Current partial',
  solution: 'Solution',
  best: 'Best partial',
  combination: 'Combination',
  drawing: 'Drawing only',
};
export type View = keyof typeof VIEWS;

/** A solution with its number. */
interface Selected {
  index: number;
  generations: Pattern[];
  cells: Uint8Array;
  rule: Rule;
}

/** What the field shows of a search that has started: whatever suits the moment, until the user chooses. */
export class Display {
  chosen = $state<View>();
  private solution = $state.raw<Selected>();
  /** Reads may end out of order. */
  private wanted: number | undefined;

  constructor(private readonly session: Session) {}

  /** The one that the view `solution` shows. */
  get selected(): Selected | undefined {
    return this.solution;
  }

  get view(): View {
    const { phase, search, wishes, state, stoppedFor, stored } = this.session;
    const atSolution =
      phase === 'finished' ||
      stoppedFor !== undefined ||
      (phase === 'paused' && (state?.solutions ?? 0) >= (wishes.batchEnd ?? Infinity));
    const suitable: (View | undefined | false)[] = [
      this.chosen,
      search.goal === 'combine' && 'combination',
      atSolution && 'solution',
      // While the solution is being read, a partial would be taken for it.
      atSolution && stored > 0 && 'drawing',
      phase !== 'finished' && 'partial',
      'best',
    ];
    return suitable.find((view): view is View => !!view && this.has(view)) ?? 'drawing';
  }

  /** In a range, each solution has its own. */
  get rule(): Rule {
    return this.view === 'solution' ? this.solution!.rule : this.session.definition.rule;
  }

  has(view: View): boolean {
    return view === 'drawing' || this.cellsOf(view) !== undefined;
  }

  /** Off, on or unknown for every cell. */
  cellsOf(view: View): Uint8Array | undefined {
    const { live, state, phase } = this.session;
    const partial = phase === 'finished' ? undefined : live?.current;
    const cells = { partial, solution: this.solution?.cells, best: state?.furthest, combination: state?.combination };
    return view === 'drawing' ? undefined : cells[view];
  }

  /** One generation of what is on show. */
  patternAt(generation: number): Pattern | undefined {
    const cells = this.cellsOf(this.view);
    return cells && generationOf(this.session.definition, cells, generation);
  }

  /** The same, with all that it needs to run elsewhere. */
  specimenAt(generation: number): Specimen {
    return specimenOf(this.session.definition, this.cellsOf(this.view)!, this.rule, { generation });
  }

  async select(index: number): Promise<void> {
    const { packing } = this.session.solutions;
    const packed = await this.session.solutions.read((this.wanted = index));
    if (this.wanted !== index || this.solution?.index === index) return;
    const [generations, cells] = [packing.generations(packed, 0), packing.allCells(packed, 0)];
    this.solution = { index, generations, cells, rule: packing.rule(packed, 0) };
  }
}
