/** A universe with a start to go back to, and undo. Trees share their squares, so an earlier state costs little. */
import { RunError } from '../life/errors';
import { holdsStates } from '../life/states';
import { copiedInto } from './edit';
import { fromPlanes, mapPlanes, planesOf } from './planes';
import { StoreFull, type Store } from './store';
import { emptyTree } from './tree';
import { Universe, type Moment } from './universe';

interface State {
  now: Moment;
  /** The pattern as it was last opened or edited. */
  start: Moment;
}

const MOST_UNDOS = 200;

export class History {
  readonly universe: Universe;
  private past: State[] = [];
  private future: State[] = [];

  constructor(
    store: Store,
    public start: Moment,
  ) {
    this.universe = new Universe(store, start, () =>
      [this.state, ...this.past, ...this.future].flatMap(({ now, start }) => [...planesOf(now), ...planesOf(start)]),
    );
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** The earliest generation that resets lead back to. */
  get firstGeneration(): bigint {
    return this.past.reduce(
      (first, { start }) => (start.generation < first ? start.generation : first),
      this.start.generation,
    );
  }

  /** The same history in another store. */
  copiedInto(store: Store): History {
    const copy = new History(store, { ...this.start, ...fromPlanes([emptyTree()]) });
    const known = new Map<number, number>();
    const moments = new Map<Moment, Moment>();
    const copyOf = (moment: Moment): Moment => {
      if (!moments.has(moment))
        moments.set(moment, {
          ...moment,
          ...mapPlanes(moment, (tree) => copiedInto(store, this.universe.store, tree, known)),
        });
      return moments.get(moment)!;
    };
    const stateOf = ({ now, start }: State): State => ({ now: copyOf(now), start: copyOf(start) });
    try {
      copy.restore(stateOf(this.state));
      [copy.past, copy.future] = [this.past.map(stateOf), this.future.map(stateOf)];
    } catch (error) {
      if (!(error instanceof StoreFull)) throw error;
      throw new RunError(`the pattern and what Undo holds do not fit a memory ceiling of ${store.memoryMib} MiB`);
    }
    return copy;
  }

  /** Where undo or redo would lead. */
  neighbour(way: 'undo' | 'redo'): State | undefined {
    return (way === 'undo' ? this.past : this.future).at(-1);
  }

  /** `continues` joins this change to the one before, as the cells of one stroke are undone together. */
  edit(moment: Moment, continues = false): void {
    if (!continues) this.remember();
    this.restore({ now: moment, start: moment });
  }

  /** A whole run, however often it is paused, is undone at once. */
  runTo(target: bigint, deadline: number): boolean {
    const before = this.state;
    try {
      return this.universe.runTo(target, deadline);
    } finally {
      if (before.now === this.start && this.universe.now !== this.start) this.remember(before);
    }
  }

  /** From a start that was made in mid-run, it goes back to the start before, under the present rule if that has its states. */
  reset(): void {
    const { start } = this;
    if (this.universe.now !== start) return this.edit(start);
    const earlier = this.past.findLast((state) => state.start.generation < start.generation)?.start;
    if (!earlier) return;
    const { rule, states } = start.world;
    const suits = !earlier.world.states || holdsStates(states, earlier.world.states);
    this.edit(suits ? { ...earlier, world: { ...earlier.world, rule, states } } : earlier);
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private get state(): State {
    return { now: this.universe.now, start: this.start };
  }

  private remember(state = this.state): void {
    this.past = [...this.past.slice(1 - MOST_UNDOS), state];
    this.future = [];
  }

  private move(from: State[], to: State[]): void {
    if (from.length === 0) return;
    to.push(this.state);
    this.restore(from.pop()!);
  }

  private restore({ now, start }: State): void {
    this.start = start;
    this.universe.jumpTo(now);
  }
}
