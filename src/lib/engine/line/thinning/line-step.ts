/** The rule on three lines, a few cells at a time. A line is a word with cell x in bit x. */
import { withEdge, type Edge } from '../table';
import { reverseBits } from '../../../life/bits';
import type { Rule } from '../../../life/rule';

/** What `cells` gives if one is born outside the line. */
export const SPILLS = -1;

export class LineStep {
  /** By three cells of the first line, three of the second and three of the third. */
  private readonly table: Uint8Array;

  constructor(
    rule: Rule,
    readonly width: number,
    private readonly edge: Edge,
  ) {
    this.table = Uint8Array.from(rule.table, (_, cells) => rule.table[reverseBits(cells, 9)]);
  }

  /** What cells `from` to `to` - 1 of the second line become, from bit 0 up. With cell 0 goes the gutter beside it. */
  cells(first: number, second: number, third: number, from: number, to: number): number {
    const { table, edge, width } = this;
    const north = withEdge(first, edge);
    const middle = withEdge(second, edge) << 3;
    const south = withEdge(third, edge) << 6;
    const hasGutter = from === 0 && (edge === 'gutter' || edge === 'dead');
    if (hasGutter && table[(north & 0o7) | (middle & 0o70) | (south & 0o700)] === 1) return SPILLS;
    let next = 0;
    for (let x = from + 1; x <= to; x++) {
      next |= table[((north >> x) & 0o7) | ((middle >> x) & 0o70) | ((south >> x) & 0o700)] << (x - 1);
    }
    return next >> width === 0 ? next >> from : SPILLS;
  }
}
