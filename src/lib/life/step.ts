/** The plain stepper: one table lookup per cell. It is the reference that every faster path is checked against. */
import { emptyPattern, trim, type Pattern } from './pattern';
import type { Rule } from './rule';

/** The next generation on the infinite plane, in a box one cell larger on every side. */
export function step(pattern: Pattern, rule: Rule): Pattern {
  const next = emptyPattern(pattern.width + 2, pattern.height + 2, pattern.x - 1, pattern.y - 1);
  let at = 0;
  forEachNeighbourhood(pattern, (neighbourhood) => (next.cells[at++] = rule.table[neighbourhood]));
  return next;
}

/** Visits the neighbourhood of every cell in the pattern's box, and in the ring round it, in reading order. */
export function forEachNeighbourhood(
  pattern: Pattern,
  visit: (neighbourhood: number, x: number, y: number) => void,
): void {
  const { x: left, y: top, width, height, cells } = pattern;
  for (let y = -1; y <= height; y++) {
    for (let x = 0, neighbourhood = 0; x < width + 2; x++) {
      neighbourhood = (neighbourhood << 1) & 0b110_110_110;
      if (x < width) {
        if (y > 0) neighbourhood |= cells[(y - 1) * width + x] << 6;
        if (y >= 0 && y < height) neighbourhood |= cells[y * width + x] << 3;
        if (y + 1 < height) neighbourhood |= cells[(y + 1) * width + x];
      }
      visit(neighbourhood, left + x - 1, top + y);
    }
  }
}

/** The pattern some generations later, trimmed. */
export function evolve(pattern: Pattern, rule: Rule, generations: number): Pattern {
  let current = trim(pattern);
  for (let i = 0; i < generations; i++) current = trim(step(current, rule));
  return current;
}

/** The pattern and the generations after it, `count` in all, each trimmed. */
export function phasesOf(pattern: Pattern, rule: Rule, count: number): Pattern[] {
  const phases = [trim(pattern)];
  while (phases.length < count) phases.push(evolve(phases[phases.length - 1], rule, 1));
  return phases;
}
