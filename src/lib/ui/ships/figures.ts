/** A search as the page describes it. */
import { LIFE } from '../../life/rule';
import { rowsPerLine } from '../../ships/partials/front';
import type { Findings } from '../../ships/results/verdict';
import type { ShipSearch } from '../../ships/search';
import type { ShipSettings } from '../../ships/settings';
import { velocityName } from '../../ships/geometry/velocity';

export interface Figures extends Findings {
  width: number;
  coveredWidth: number | undefined;
  nodes: number;
  queued: number;
  bytes: number;
  /** The length of the longest partial, in rows of cells. */
  lines: number;
  /** The nodes of all trees at each depth, in rows of cells. */
  byDepth: number[];
}

export function figuresOf(search: ShipSearch): Figures {
  const { width, coveredWidth, nodes, queued, bytes, findings, deepest } = search;
  const byDepth = new Array<number>(Math.ceil(deepest.lines)).fill(0);
  for (const { tree, lattice } of search.growths) {
    tree.depthCounts.forEach((count, depth) => {
      if (count > 0) byDepth[Math.ceil(depth / rowsPerLine(lattice)) - 1] += count;
    });
  }
  return { ...findings, width, coveredWidth, nodes, queued, bytes, lines: deepest.lines, byDepth };
}

export function titleOf({ velocity, symmetry, rule, partials, maxCells }: ShipSettings): string {
  const size = maxCells ? ` of up to ${maxCells} cells` : '';
  const mirror = symmetry === 'none' ? '' : `, ${symmetry}`;
  const source = partials.length === 0 ? '' : ` from ${partials.length === 1 ? 'a partial' : 'partials'}`;
  return `${velocityName(velocity)} ships${size}${source}${mirror}${rule.name === LIFE.name ? '' : `, ${rule.name}`}`;
}
