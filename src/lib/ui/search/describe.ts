/** A search in words and in a small picture. */
import { generationOf } from '../../engine/results/check';
import { describeContradiction, type Contradiction } from '../../engine/problem/contradiction';
import { BLANK, FROZEN, hasUncheckedCells, ON, UNCHECKED, type Definition } from '../../engine/definition';
import type { Packing } from '../../engine/results/packing';
import type { Search, SearchState } from '../../engine/search';
import { meaningOfNone } from '../../engine/setups/predecessor';
import { solutionsIn } from '../../formats/search/save';
import { crop, toRows, trim, UNKNOWN } from '../../life/pattern';
import { counted } from '../../life/wording';

export type Phase = 'ready' | 'running' | 'paused' | 'finished';

const PHASE_WORDS = { ready: 'Ready', running: 'Running', paused: 'Paused', finished: 'Finished' };
const THUMBNAIL_SIDE = 64;

/** It says `Finished` only of a search that covered everything. */
export function describeStanding(phase: Phase, partials: boolean, state: SearchState | undefined): string {
  const word = phase === 'finished' && state?.skipped ? 'Ended' : PHASE_WORDS[phase];
  const count = counted(state?.solutions ?? 0, 'solution') + (partials ? ' (partial)' : '');
  return [word, count, ...(state?.skipped ? ['work was skipped'] : [])].join(' · ');
}

/** What a search with no work left has shown, in a sentence or two. */
export function describeOutcome(search: Search, state: SearchState, contradiction?: Contradiction): string {
  const { definition, goal, part } = search;
  const { solutions, skipped, smallest } = state;
  if (skipped) return `Work was skipped, so this proves nothing beyond the ${counted(solutions, 'result')} found.`;
  if (part) return `Only unit ${part.unit} of ${part.units} is covered. It holds ${counted(solutions, 'result')}.`;
  if (solutions === 0 && contradiction) {
    // That the rule alone refutes a target is an answer, and no slip.
    const isSlip = !definition.parentsOnly || contradiction.cause === 'tied';
    const meaning = isSlip
      ? 'The drawing contradicts itself, so nothing else was ruled out.'
      : meaningOfNone(definition);
    return `${meaning} ${describeContradiction(contradiction)}`;
  }
  if (solutions === 0) return meaningOfNone(definition);
  if (goal === 'minimise') return `${counted(smallest!, 'cell')} is the smallest in this box and symmetry.`;
  if (goal === 'combine') return 'Every solution agrees with the combination.';
  if (hasUncheckedCells(definition)) {
    return `Every solution extends one of these ${counted(solutions, 'partial')}; a partial need not extend to one.`;
  }
  return `Exactly ${counted(solutions, 'solution')}, counting each placement and phase.`;
}

/** Everything that a reader needs to know of what was searched. */
export function describeScope(definition: Definition): string {
  const { rule, width, height, generations, motion, parentsOnly, symmetry, subperiods, limits, cells } = definition;
  const count = (wanted: (kind: number) => boolean): number =>
    cells.reduce((sum, kind) => sum + Number(wanted(kind)), 0);
  const drawn = {
    given: count((kind) => kind < BLANK),
    frozen: count((kind) => kind === FROZEN),
    unchecked: count((kind) => kind === UNCHECKED),
  };
  const periodic = [
    `period ${generations}`,
    `shift (${motion.dx}, ${motion.dy})`,
    ...(motion.transform === 'Id' ? [] : [`transform ${motion.transform}`]),
    `shorter periods ${subperiods ? 'included' : 'excluded'}`,
  ];
  return [
    `Rule ${rule.name}`,
    `${width} by ${height} with every cell outside off`,
    ...(parentsOnly ? [`parents only, ${counted(generations, 'generation')}`] : periodic),
    `symmetry ${symmetry}`,
    ...Object.entries(limits).flatMap(([name, limit]) => (limit === undefined ? [] : [`${name} ${limit}`])),
    ...Object.entries(drawn).flatMap(([kind, cells]) => (cells === 0 ? [] : [counted(cells, `${kind} cell`)])),
  ].join(', ');
}

/** A name for a search that came without one. */
export function nameOf({ width, height, generations, motion, parentsOnly }: Definition): string {
  const moves = motion.dx !== 0 || motion.dy !== 0;
  const sought = moves ? `Period-${generations} ships` : generations > 1 ? `Period ${generations}` : 'Still lifes';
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
  const drawing = { ...drawn, cells: drawn.cells.map((kind) => (kind > ON ? UNKNOWN : kind)) };
  const pattern = trim(packed ? packing.first(packed, packing.count(packed) - 1) : drawing);
  const [width, height] = [pattern.width, pattern.height].map((side) => Math.min(side, THUMBNAIL_SIDE));
  return toRows(crop(pattern, { ...pattern, width, height }));
}
