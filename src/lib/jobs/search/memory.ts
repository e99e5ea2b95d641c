/**
 * A run's dead ends: the table that its workers share, and the weightiest of it for a save. They hold for one plan and one
 * reduction. A page that is not isolated has no shared memory; its workers then keep to their own.
 */
import { SharedDeadEnds } from '../../engine/backtracking/shared-dead-ends';
import { objectiveOf, type Goal } from '../../engine/goal';

/** The least work of a dead end that is worth another worker's while, or a save's. */
const WORTH_SHARING = 64;
const MAX_SAVED_WORDS = 2 ** 20;

export class Memory {
  private table: SharedDeadEnds | undefined;
  /** The weightiest, until the workers go on. */
  private kept: Int32Array | undefined;
  /** Whether the table may hold what a worker's own does not. */
  private isWorthReading: boolean;

  constructor(
    private readonly goal: Goal,
    saved?: Int32Array,
  ) {
    this.kept = saved;
    this.isWorthReading = saved !== undefined;
  }

  /** For the workers' next order. */
  lend(workers: number): { buffer: SharedArrayBuffer; isWorthReading: boolean } | undefined {
    // A bound on rotor or box is in no key, and may come from a result that the run never takes in.
    const isBounded = (objectiveOf(this.goal) ?? 'population') !== 'population';
    if (isBounded || typeof SharedArrayBuffer === 'undefined') return undefined;
    this.table ??= SharedDeadEnds.of(this.kept ?? new Int32Array(0), WORTH_SHARING);
    if (this.table.isFull) this.table = this.table.renewed();
    this.kept = undefined;
    this.isWorthReading ||= workers > 1;
    return { buffer: this.table.buffer, isWorthReading: this.isWorthReading };
  }

  /** New workers know nothing. */
  noteFreshWorkers(): void {
    this.isWorthReading ||= this.table !== undefined;
  }

  get weightiest(): Int32Array | undefined {
    this.kept ??= this.table?.weightiest(MAX_SAVED_WORDS);
    return this.kept?.length ? this.kept : undefined;
  }
}
