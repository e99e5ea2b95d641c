import type { CellPlace } from '../definition';

const CAUSES = {
  tied: 'it is on, but the symmetry, a frozen position or the translation needs it off',
  rule: 'the cells round it cannot follow the rule',
  neither: 'it can be neither on nor off',
};

export interface Contradiction extends CellPlace {
  cause: keyof typeof CAUSES;
}

export function describeContradiction({ x, y, generation, cause }: Contradiction): string {
  return `Contradiction at cell (${x}, ${y}) in generation ${generation}: ${CAUSES[cause]}.`;
}
