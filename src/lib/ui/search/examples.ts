import type { Definition } from '../../engine/definition';
import type { Aim } from '../../engine/goal';
import { findPredecessor } from '../../engine/setups/predecessor';
import { DEFINITION_FORMAT, fromDocument, type DefinitionDocument } from '../../formats/search/definition';
import { fromRows } from '../../life/pattern';
import { LIFE } from '../../life/rule';

export interface Example {
  name: string;
  detail: string;
  aim?: Aim;
  definition(): Definition;
}

function defined(settings: Omit<DefinitionDocument, 'format' | 'version'>): () => Definition {
  return () => fromDocument({ format: DEFINITION_FORMAT, version: 1, ...settings }).definition;
}

/** A period-3 rotor in the middle of a frozen box, given as its two rows in each generation. */
function rotorInFrozenBox(...phases: [string, string][]): Record<string, string[]> {
  const frozen = Array<string>(4).fill('f'.repeat(11));
  const rows = (phase: string[]): string[] => [...frozen, ...phase.map((row) => `ffff${row}ffff`), ...frozen];
  return Object.fromEntries(phases.map((phase, generation) => [generation, rows(phase)]));
}

const LETTERS = ['o..o.ooo', 'o..o..o.', 'oooo..o.', 'o..o..o.', 'o..o.ooo'];

/** The first is what a first visit shows. */
export const EXAMPLES: Example[] = [
  {
    name: 'Period-3 oscillators',
    detail: 'Every one with all eight symmetries in 15 by 15',
    definition: defined({ width: 15, height: 15, generations: 3, symmetry: 'D8' }),
  },
  {
    name: 'Spaceships at c/3',
    detail: 'Mirrored ships that move one cell left in three generations',
    definition: defined({ width: 24, height: 12, generations: 3, motion: { dx: -1 }, symmetry: 'D2-' }),
  },
  {
    name: 'Diagonal spaceships at c/4',
    detail: 'Gliders, flotillas and more, mirrored in their line of travel',
    definition: defined({ width: 12, height: 12, generations: 4, motion: { dx: -1, dy: -1 }, symmetry: 'D2\\' }),
  },
  {
    name: 'Glide symmetry',
    detail: 'Ships that turn into their mirror image, like the lightweight spaceship',
    definition: defined({ width: 10, height: 9, generations: 2, motion: { dx: -1, transform: 'F-' } }),
  },
  {
    name: 'The smallest stator',
    detail: 'A fixed period-3 rotor, and the fewest still cells that hold it',
    aim: { goal: 'minimise' },
    definition: defined({
      width: 11,
      height: 10,
      generations: 3,
      cells: rotorInFrozenBox(['..f', 'f.f'], ['o.f', 'fof'], ['.of', 'f.f']),
    }),
  },
  {
    name: 'A grandparent of “HI”',
    detail: 'A pattern that spells the word two generations later',
    aim: { goal: 'list', batch: 1 },
    definition: () => findPredecessor(fromRows(LETTERS), LIFE, 3, 2),
  },
  {
    name: 'Period 2 in HighLife',
    detail: 'Another rule, B36/S23, with a quarter-turn symmetry',
    definition: defined({ rule: 'B36/S23', width: 10, height: 10, generations: 2, symmetry: 'C4' }),
  },
  {
    name: 'All still lifes in 7 by 7',
    detail: 'More than a hundred thousand solutions, to fold and sort',
    definition: defined({ width: 7, height: 7, generations: 1 }),
  },
  {
    name: 'Spaceships at 2c/5',
    detail: 'A long search: watch the estimate, reload, come back later',
    definition: defined({ width: 30, height: 15, generations: 5, motion: { dx: -2 }, symmetry: 'D2-' }),
  },
];
