/** A search in words and in a small picture. */
import { generationOf } from '../../engine/results/check';
import { givenState, type Definition } from '../../engine/definition';
import type { Packing } from '../../engine/results/packing';
import { describeCount } from '../../engine/results/verdict';
import type { Goal } from '../../engine/goal';
import type { SearchState } from '../../engine/search';
import { solutionsIn } from '../../formats/search/save';
import { crop, toRows, trim } from '../../life/pattern';

export type Phase = 'ready' | 'running' | 'paused' | 'finished';

const PHASE_WORDS = { ready: 'Ready', running: 'Running', paused: 'Paused', finished: 'Finished' };
const THUMBNAIL_SIDE = 64;

/** It says `Finished` only of a search that covered everything. */
export function describeStanding(phase: Phase, goal: Goal, partials: boolean, state: SearchState | undefined): string {
  const word = phase === 'finished' && state?.skipped ? 'Ended' : PHASE_WORDS[phase];
  const count = describeCount(goal, state?.solutions ?? 0) + (partials ? ' (partial)' : '');
  return [word, count, ...(state?.skipped ? ['work was skipped'] : [])].join(' · ');
}

/** A name for a search that came without one. */
export function nameOf({ width, height, generations, motion, parentsOnly, tiling }: Definition): string {
  const moves = motion.dx !== 0 || motion.dy !== 0;
  const tiled = tiling.x && tiling.y ? 'agars' : (tiling.x ?? tiling.y) && (moves ? 'waves' : 'wicks');
  const kind = tiled ?? (moves ? 'ships' : undefined);
  const sought = kind ? `Period-${generations} ${kind}` : generations > 1 ? `Period ${generations}` : 'Still lifes';
  return `${parentsOnly ? 'Predecessors' : sought} in ${width} by ${height}`;
}

/** The newest solution in a record; or the drawing, for as long as there is no solution. */
export function thumbnailOf(
  definition: Definition,
  packing: Packing,
  record: Uint8Array<ArrayBuffer> | undefined,
  solutions: number,
): string[] | undefined {
  if (!record && solutions > 0) return undefined;
  const packed = record && solutionsIn(record);
  const drawn = generationOf(definition, definition.cells, definition.parentsOnly ? definition.generations - 1 : 0);
  const drawing = { ...drawn, cells: drawn.cells.map(givenState) };
  const pattern = trim(packed ? packing.first(packed, packing.count(packed) - 1) : drawing);
  const [width, height] = [pattern.width, pattern.height].map((side) => Math.min(side, THUMBNAIL_SIDE));
  return toRows(crop(pattern, { ...pattern, width, height }));
}
