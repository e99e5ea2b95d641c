/**
 * The two kinds of room in which a direct completion is sought. The solver gets a box, which suits an ending that is short
 * and wide. The cell engine sweeps a band, in which a long and narrow ending may drift.
 *
 * A room is measured from the edges of the last given rows. Each but the first of its kind is opened by one that is likelier.
 */
import type { Lattice } from '../geometry/lattice';
import { MAX_SPAN } from '../settings';

type Edges = [left: number, right: number];

export interface Room {
  readonly name: string;
  /** In rows of cells. */
  readonly depths: number[];
  /** The rooms that it opens are far harder, so they wait until it has settled so many depths. */
  readonly lead: number;
  readonly isFirst: boolean;
  /** How many times its share of the work is halved, by its place in the depths. */
  halvingsAt(step: number): number;
  wider(): Room[];
  /** The columns of its blanks, and the span of a band. There are none if it would hold only endings that are too wide. */
  columns(edges: Edges, depth: number, lastSpan: number): { left: number; right: number; span?: number } | undefined;
}

const BOX_DEPTHS = [3, 4, 5, 6, 7, 8, 10, 12, 15, 19, 24];
/** The likeliest first, going by the ships of Golly's collection. Finer steps make more rooms than they are worth. */
const MARGINS = [2, 0, 4, -2, 7, 11];
const HALVINGS_PER_MARGIN_STEP = 0.75;
const MAX_BOX_SPAN = 2 * MAX_SPAN;

/** Most of a sweep's work lies in its first rows, so few depths do. */
const BAND_DEPTHS = [8, 14, 24];
const HALVINGS_PER_BAND_DEPTH = 0.75;
/** The first band is narrower than the last given rows by so many columns. */
const NARROWING = 2;
const LEAST_BAND_SPAN = 3;

export function firstRooms(lattice: Lattice): Room[] {
  // A glide ties cells by clauses, which only the solver takes.
  return lattice.glides ? [box(lattice, 0, 0)] : [box(lattice, 0, 0), band(lattice, 0)];
}

/** Its margins are given as places in MARGINS. */
function box(lattice: Lattice, before: number, after: number): Room {
  return {
    name: `${before},${after}`,
    depths: BOX_DEPTHS,
    lead: 0,
    isFirst: before + after === 0,
    halvingsAt: () => HALVINGS_PER_MARGIN_STEP * (before + after),
    wider: () => [
      ...(after + 1 < MARGINS.length ? [box(lattice, before, after + 1)] : []),
      ...(after === 0 && lattice.floats && before + 1 < MARGINS.length ? [box(lattice, before + 1, 0)] : []),
    ],
    columns(edges, _, lastSpan) {
      const [left, right] = [lattice.floats ? edges[0] - MARGINS[before] : 0, edges[1] + MARGINS[after]];
      return left <= right && right - left < Math.min(MAX_BOX_SPAN, lastSpan) ? { left, right } : undefined;
    },
  };
}

/** It is so many columns wider than the first. The columns of an oblique ship are staggered, so there half of one counts. */
function band(lattice: Lattice, extra: number): Room {
  const { forward, sideways } = lattice.velocity;
  return {
    name: `band ${extra}`,
    depths: BAND_DEPTHS,
    lead: 1,
    isFirst: extra === 0,
    halvingsAt: (step) => HALVINGS_PER_BAND_DEPTH * step,
    wider: () => [band(lattice, extra + (sideways % forward === 0 ? 1 : 1 / 2))],
    columns([first, last], depth, lastSpan) {
      const span = Math.max(LEAST_BAND_SPAN, last + 1 - (lattice.floats ? first : 0) - NARROWING) + extra;
      if (span > Math.min(MAX_SPAN, lastSpan)) return undefined;
      if (!lattice.floats) return { left: 0, right: span - 1, span };
      const aside = Math.max(0, Math.ceil(span) - (last + 1 - first)) + 2 + Math.floor(depth / 3);
      return { left: first - aside, right: last + aside, span };
    },
  };
}
