/** An engine's way through a list of units. What is left can be listed at any moment, and the engine can be exchanged. */
import type { Engine, EngineStatus, Narrowing } from '../../engine/engine';
import { halve, isOpen, joined, leafOf, withoutLeaf, type Unit } from '../../engine/units';

/** The engine is asked for about this much time's work at once. */
const STRIDE_MS = 2;
const FIRST_BUDGET = 64;

export class Walk {
  engine: Engine | undefined;

  private budget = FIRST_BUDGET;
  /** The units not begun, the next one last, and the plain one that the engine is in. */
  private waiting: Unit[] = [];
  private taken: Unit | undefined;
  /** Whether the leaf of the engine's path is a candidate that has been dealt with. */
  private leafDone = false;

  /** All that is left, the next one last. */
  get units(): Unit[] {
    return [...this.waiting, ...this.restOfTaken()];
  }

  get isInUnit(): boolean {
    return this.taken !== undefined;
  }

  get isOver(): boolean {
    return !this.taken && this.waiting.length === 0;
  }

  /** They come after all that it holds. */
  add(units: Unit[]): void {
    this.waiting.unshift(...units);
  }

  clear(): void {
    [this.waiting, this.taken] = [[], undefined];
  }

  /** Puts the unit in hand back, so that the engine may be used for something else. */
  leaveUnit(): void {
    this.waiting.push(...this.restOfTaken());
    this.taken = undefined;
  }

  use(engine: Engine | undefined): void {
    this.leaveUnit();
    [this.engine, this.budget] = [engine, FIRST_BUDGET];
  }

  narrow(narrowing: Narrowing | undefined): void {
    if (!narrowing) return;
    this.engine!.narrow(narrowing);
    // The leaf may hold more than the candidate now. To meet the candidate again does no harm, as it is ruled out.
    this.leafDone = false;
  }

  /** After `found`: skips all that lies under the first so many steps of the path, if it has more. */
  cut(depthIn: (path: Unit) => number): void {
    const path = joined(this.taken!, this.engine!.path());
    const depth = depthIn(path);
    if (!path.subarray(depth).some(isOpen)) return;
    const rest = withoutLeaf(path.slice(0, depth));
    if (rest) this.waiting.push(rest);
    this.taken = undefined;
  }

  /** Searches for a stride, or for so many steps. `exhausted` is said of one unit. Not to be called once it is over. */
  advance(steps?: number): EngineStatus {
    if (!this.taken) this.takeNext();
    const start = performance.now();
    const status = this.engine!.search(steps ?? this.budget);
    const took = performance.now() - start;
    if (status === 'paused' && took < STRIDE_MS / 2 && !steps) this.budget *= 2;
    if (took > STRIDE_MS * 2) this.budget = Math.ceil(this.budget / 2);
    this.leafDone = status === 'found';
    if (status === 'exhausted') this.taken = undefined;
    return status;
  }

  /** The piece that is likely the largest: from the oldest waiting unit, or else from the engine's own path. */
  giveAway(): Unit | undefined {
    const [rest] = this.restOfTaken();
    if (this.waiting.length === 0) {
      const halves = rest && halve(rest);
      if (halves) this.engine!.closeFirstStep();
      return halves?.given;
    }
    const halves = halve(this.waiting[0]);
    if (halves) this.waiting[0] = halves.kept;
    return halves?.given ?? (rest || this.waiting.length > 1 ? this.waiting.shift() : undefined);
  }

  /** A unit that is not begun, even if it is the last. */
  giveUp(): Unit | undefined {
    return this.waiting.shift();
  }

  private takeNext(): void {
    const unit = this.waiting.pop()!;
    const rest = withoutLeaf(unit);
    if (rest) this.waiting.push(rest);
    this.taken = leafOf(unit);
    this.engine!.take(this.taken);
  }

  private restOfTaken(): Unit[] {
    const path = this.taken && joined(this.taken, this.engine!.path());
    const rest = path && this.leafDone ? withoutLeaf(path) : path;
    return rest ? [rest] : [];
  }
}
