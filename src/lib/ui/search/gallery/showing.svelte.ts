/** What a gallery shows, and which of its tiles is on the field. Make it in a component, which then owns its effects. */
import { untrack } from 'svelte';
import { obstacleToObjects } from '../../../engine/distinct/objects';
import { distinctionIn, objectiveOf } from '../../../engine/goal';
import { wholeOf } from '../../../engine/results/classify';
import { objectComments } from '../../../formats/objects/report';
import type { Arranged, Arrangement } from '../../../jobs/catalogue';
import { messageOf, RunError } from '../../../life/errors';
import type { LifeObject } from '../../../objects/object';
import { sentence } from '../../notices.svelte';
import { lists } from '../../objects/lists.svelte';
import type { Display } from '../display.svelte';
import type { Selection } from '../output.svelte';
import type { Session } from '../session.svelte';
import { firstArrangement, keepArrangement } from './arrangement';
import { Arranger, isPlain } from './arranger.svelte';

export class Showing {
  /** Whether the results split into objects, and whether they are solutions and not objects already. */
  readonly hasObjects: boolean;
  readonly hasPlacements: boolean;
  /** The one that was asked for. What is shown follows a little later. */
  arrangement: Arrangement;
  problem = $state<string>();
  /** The position of the tile whose solution is on the field, and what that tile is if it repeats. */
  marked = $state<number>();
  object = $state.raw<LifeObject>();

  private readonly arranger: Arranger;
  /** The number of the object that was clicked last, which settles the mark where a solution holds several. */
  private picked = $state<number>();
  private markings = 0;

  constructor(
    private readonly session: Session,
    private readonly display: Display,
  ) {
    this.hasObjects = !obstacleToObjects(session.definition);
    this.hasPlacements = !distinctionIn(session.search.goal);
    this.arrangement = $state.raw(firstArrangement(session));
    this.arranger = new Arranger(session);
    const report = (error: unknown): void => this.report(error);
    lists.load().catch(report);
    const wanted = $derived(lists.entries && { ...this.arrangement });
    $effect(() => {
      const [arrangement] = [wanted, session.stored];
      untrack(() => this.arranger.update(arrangement).catch(report));
    });
    $effect(() => {
      const solution = display.chosen === 'solution' || session.running ? undefined : this.firstToShow;
      if (solution !== undefined) display.select(solution).catch(report);
    });
    $effect(() => void this.mark().catch(report));
  }

  get arranged(): Arranged | undefined {
    return this.arranger.arranged;
  }

  get showsSolutions(): boolean {
    return (this.arranged?.arrangement ?? this.arrangement).view === 'solutions';
  }

  get noun(): string {
    if (!this.showsSolutions) return this.hasObjects ? 'Object' : 'Shape';
    return this.session.solutions.packing.partials ? 'Partial' : 'Solution';
  }

  get count(): number {
    return this.arranged?.order.length ?? (isPlain(this.arrangement) ? this.session.stored : 0);
  }

  /** A search that runs is always ahead of its gallery. */
  get isUpToDate(): boolean {
    return !this.arranged || this.session.running || this.arranged.solutions >= this.session.stored;
  }

  numberAt(position: number): number {
    return this.arranged?.order[position] ?? position;
  }

  read(number: number): Promise<Uint8Array | undefined> {
    return this.showsSolutions ? this.session.solutions.read(number) : this.arranger.read(Int32Array.of(number));
  }

  arrange(changes: Partial<Arrangement>): void {
    keepArrangement(this.session, (this.arrangement = { ...this.arrangement, ...changes }));
    if (this.display.chosen === 'solution' && 'only' in changes) this.display.chosen = undefined;
  }

  pick(position: number): void {
    this.picked = this.showsSolutions ? undefined : this.numberAt(position);
    this.display.select(this.arranged?.shownBy[position] ?? position).then(
      () => (this.display.chosen = 'solution'),
      (error) => this.report(error),
    );
  }

  /** What is shown, for a download. Undefined stands for all solutions in the order of finding. */
  selection(): Selection | undefined {
    const { arranged, arranger, session, showsSolutions } = this;
    if (!arranged) return undefined;
    const { order } = arranged;
    const read = async (position: number, most: number): ReturnType<Selection['read']> => {
      const numbers = order.slice(position, position + (showsSolutions ? 1 : most));
      const packed = await (showsSolutions ? session.solutions.read(numbers[0]) : arranger.read(numbers));
      if (!packed) throw new RunError('the gallery is being sorted anew; try again');
      return { packed, numbers };
    };
    const commentsOn = (packed: Uint8Array, index: number, title: string): string[] | undefined => {
      const object = showsSolutions ? undefined : this.wholeAt(packed, index);
      return object && lists.names && objectComments(object, lists.names, title);
    };
    return { noun: this.noun, count: order.length, read, commentsOn };
  }

  report(error: unknown): void {
    this.problem = sentence(messageOf(error));
  }

  close(): void {
    this.arranger.close();
  }

  /** Until the user picks one: the newest if the search stopped for it, and else the first tile. */
  private get firstToShow(): number | undefined {
    const { session, arranged } = this;
    if (session.stoppedFor !== undefined) return session.stoppedFor;
    const isForNewest = session.aim.batch || objectiveOf(session.search.goal);
    if (isForNewest && this.arrangement.only === undefined) return session.stored - 1;
    // Until the gallery is sorted the first solution stands in, or the field would show a partial.
    if (!arranged) return session.stored > 0 ? 0 : undefined;
    return this.count > 0 ? (arranged.shownBy[0] ?? 0) : undefined;
  }

  private async mark(): Promise<void> {
    const { display, arranged, picked, showsSolutions } = this;
    const marking = ++this.markings;
    const solution = display.view === 'solution' ? display.selected?.index : undefined;
    const held = solution === undefined ? [] : showsSolutions ? [solution] : await this.arranger.objectsIn(solution);
    const positions = held
      .toSorted((a, b) => Number(b === picked) - Number(a === picked))
      .map((number) => arranged?.order.indexOf(number) ?? number);
    const position = positions.find((each) => each >= 0);
    const packed = position === undefined ? undefined : await this.read(this.numberAt(position));
    if (marking === this.markings) [this.marked, this.object] = [position, packed && this.wholeAt(packed, 0)];
  }

  private wholeAt(packed: Uint8Array, index: number): LifeObject | undefined {
    const { packing } = this.session.solutions;
    return wholeOf(packing.definition, packing.first(packed, index), packing.rule(packed, index));
  }
}
