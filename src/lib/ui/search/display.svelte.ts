import { generationOf } from '../../engine/results/check';
import type { Pattern } from '../../life/pattern';
import type { Session } from './session.svelte';

export const VIEWS = {
  partial: 'Current partial',
  solution: 'Solution',
  best: 'Best partial',
  combination: 'Combination',
  drawing: 'Drawing only',
};
export type View = keyof typeof VIEWS;

/** What the field shows of a search that has started: whatever suits the moment, until the user chooses. */
export class Display {
  chosen = $state<View>();
  private solution = $state.raw<{ index: number; generations: Pattern[]; cells: Uint8Array }>();

  constructor(private readonly session: Session) {}

  /** The number of the solution that the view `solution` shows, and its generations. */
  get selected(): { index: number; generations: Pattern[] } | undefined {
    return this.solution;
  }

  get view(): View {
    const { phase, search, wishes, state } = this.session;
    const atSolution =
      phase === 'finished' || (phase === 'paused' && (state?.solutions ?? 0) >= (wishes.batchEnd ?? Infinity));
    const suitable: (View | undefined | false)[] = [
      this.chosen,
      search.goal === 'combine' && 'combination',
      atSolution && 'solution',
      phase !== 'finished' && 'partial',
      'best',
    ];
    return suitable.find((view): view is View => !!view && this.has(view)) ?? 'drawing';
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

  async select(index: number): Promise<void> {
    const { solutions, definition } = this.session;
    const generations = solutions.packing.generations(await solutions.read(index), 0);
    const cells = new Uint8Array(definition.cells.length);
    generations.forEach((pattern, generation) => cells.set(pattern.cells, generation * pattern.cells.length));
    this.solution = { index, generations, cells };
  }
}
