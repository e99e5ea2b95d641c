import type { CellPlace } from '../definition';

const CAUSES = {
  tied: 'the symmetry, the translation, a frozen position, a period or a tie needs it in the other state',
  rule: 'the cells round it cannot follow the rule',
  neither: 'it can be neither on nor off',
};

export interface Contradiction extends CellPlace {
  cause: keyof typeof CAUSES;
}

export function describeContradiction({ x, y, generation, cause }: Contradiction): string {
  return `Contradiction at cell (${x}, ${y}) in generation ${generation}: ${CAUSES[cause]}.`;
}
