/**
 * Steers a solver towards its first solution. A field is filled patch by patch, and mending one patch undoes others that
 * were fine. Two things put those back as they were:
 *
 * - Targets: the largest assignment that has held without a conflict since the last restart. A variable is tried in its
 *   target state, or else at rest, since sparse patterns are the easiest to extend.
 * - Replay: the decisions that a backjump passed over had no part in the conflict, so they are made again, in order.
 */
import type { Literal } from './formula';
import { OPEN, type Trail } from './trail';

export class Steering {
  private targetSize = 0;
  /** The next one last. */
  private readonly undone: Literal[] = [];

  constructor(
    private readonly trail: Trail,
    /** By variable: the literal to try first. */
    readonly targets: Int32Array,
  ) {}

  /** Call it before the backjump. The first `assumed` levels are the caller's to decide again. */
  noteConflict(backLevel: number, assumed: number): void {
    const { literals, levelEnds, level } = this.trail;
    const size = levelEnds[level - 1];
    if (size > this.targetSize) {
      this.targetSize = size;
      for (let at = 0; at < size; at++) this.targets[literals[at] >> 1] = literals[at];
    }
    this.undone.length = 0;
    for (let each = level - 2; each >= backLevel && each >= assumed; each--)
      this.undone.push(literals[levelEnds[each]]);
  }

  noteRestart(): void {
    this.targetSize = this.undone.length = 0;
  }

  /** The next decision to make again, or 0. */
  replayed(): Literal {
    while (this.undone.length > 0) {
      const literal = this.undone.pop()!;
      if (this.trail.values[literal] === OPEN) return literal;
    }
    return 0;
  }
}
