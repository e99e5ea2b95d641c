/** A finite pattern that comes back, in place or moved, with all its phases. */
import { sameShape, trim, type Pattern } from '../life/pattern';
import type { Rule } from '../life/rule';
import { step } from '../life/step';

export interface Periodic {
  rule: Rule;
  /** One whole period, each trimmed and in its place. */
  phases: Pattern[];
  /** How far it moves in that time, right and down. */
  dx: number;
  dy: number;
}

/** Undefined if the pattern is empty, or does not come back within so many generations. */
export function periodicOf(pattern: Pattern, rule: Rule, maxPeriod: number): Periodic | undefined {
  const phases = [trim(pattern)];
  const [first] = phases;
  while (first.width > 0 && phases.length <= maxPeriod) {
    const next = trim(step(phases[phases.length - 1], rule));
    if (sameShape(next, first)) return { rule, phases, dx: next.x - first.x, dy: next.y - first.y };
    phases.push(next);
  }
  return undefined;
}
