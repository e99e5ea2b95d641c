/** A bound on the on cells in every small window of generation 0. It is a count for each window, and is edited as one. */
import type { Count, Definition } from '../definition';
import { positionsIn } from './scope';

export interface Sparseness {
  /** The side of a window. */
  window: number;
  most: number;
}

export const MAX_WINDOW = 8;
/** Just loose enough for a block. */
export const USUAL_SPARSENESS: Sparseness = { window: 3, most: 4 };

export function withSparseness(definition: Definition, sparseness: Sparseness | undefined): Definition {
  if (!sparseness) return definition;
  const [width, height] = [definition.width, definition.height].map((side) => Math.min(side, sparseness.window));
  const corners = { x: 0, y: 0, width: definition.width - width + 1, height: definition.height - height + 1 };
  const windows = positionsIn(corners, () => true).map(([x, y]): Count => ({
    of: 'on',
    in: [{ x, y, width, height }],
    max: sparseness.most,
  }));
  return { ...definition, counts: [...definition.counts, ...windows] };
}

/** The definition without its windows, and the bound that they make, if it has every one of them. */
export function withoutSparseness(definition: Definition): [Definition, Sparseness?] {
  const families = new Map<string, Count[]>();
  for (const count of definition.counts) {
    if (count.of !== 'on' || count.in?.length !== 1 || count.generations || count.min !== undefined) continue;
    const key = String([count.in[0].width, count.in[0].height, count.max]);
    if (!families.has(key)) families.set(key, []);
    families.get(key)!.push(count);
  }
  const boxesIn = (counts: Count[]): string =>
    String(
      counts.map(({ in: boxes }) => `${boxes![0].x} ${boxes![0].y} ${boxes![0].width} ${boxes![0].height}`).sort(),
    );
  for (const family of families.values()) {
    const [{ in: boxes, max }] = family;
    const { width, height } = boxes![0];
    const isWhole = family.length === (definition.width - width + 1) * (definition.height - height + 1);
    if (!isWhole || family.length === 1) continue;
    const sparseness = { window: Math.max(width, height), most: max! };
    if (boxesIn(withSparseness({ ...definition, counts: [] }, sparseness).counts) !== boxesIn(family)) continue;
    const members = new Set(family);
    return [{ ...definition, counts: definition.counts.filter((count) => !members.has(count)) }, sparseness];
  }
  return [definition];
}
