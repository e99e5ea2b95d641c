/** The part of a world that a pattern can reach in some generations, as a bitboard. */
import { Board, type Reach } from './board';
import { RunError } from './errors';
import { gridStart } from './grid';
import type { Box } from './pattern';
import type { World } from './world';

const MAX_RINGED_CELLS = 2 ** 28;

/** Stepping a board over this box is exact for `generations` generations of a pattern inside `box`. */
export function reachOf(box: Box, generations: number, { bounds }: World): Reach {
  const [x, width, wrapsAcross] = along(box.x, box.width, generations, bounds?.width, bounds?.wraps);
  const [y, height, wrapsDown] = along(box.y, box.height, generations, bounds?.height, bounds?.wraps);
  if (!bounds?.seams || !(wrapsAcross || wrapsDown)) return { x, y, width, height, wrapsAcross, wrapsDown };
  const [left, top] = [gridStart(bounds.width), gridStart(bounds.height)];
  return { x: left - 1, y: top - 1, width: bounds.width + 2, height: bounds.height + 2, hasRing: true };
}

export function boardOver(reach: Reach, world: World, phase = 0): Board {
  if (reach.hasRing && Math.max(reach.width, 32) * reach.height > MAX_RINGED_CELLS) {
    throw new RunError('a pattern has reached a shifted or twisted edge, which needs a grid of at most 2^28 cells');
  }
  return new Board(reach, world, phase);
}

function along(from: number, length: number, margin: number, size = 0, wraps = false): [number, number, boolean] {
  const [low, high] = [from - margin, from + length + margin];
  const [first, end] = [gridStart(size), gridStart(size) + size];
  if (size === 0 || (low >= first && high <= end)) return [low, high - low, false];
  if (wraps) return [first, size, true];
  return [Math.max(low, first), Math.min(high, end) - Math.max(low, first), false];
}
