import type { Definition } from '../../engine/definition';
import type { Aim } from '../../engine/goal';
import { findPredecessor } from '../../engine/setups/predecessor';
import { DEFINITION_FORMAT, fromDocument, type DefinitionDocument } from '../../formats/search/definition';
import { fromRows } from '../../life/pattern';
import { LIFE } from '../../life/rule';

export interface Example<Made = Definition> {
  name: string;
  detail: string;
  aim?: Aim;
  definition(): Made;
}

function defined(settings: Omit<DefinitionDocument, 'format' | 'version'>, version = 1): () => Definition {
  return () => fromDocument({ format: DEFINITION_FORMAT, version, ...settings }).definition;
}

/** A period-3 rotor in the middle of a frozen box, given as its two rows in each generation. */
function rotorInFrozenBox(...phases: [string, string][]): Record<string, string[]> {
  const frozen = Array<string>(4).fill('f'.repeat(11));
  const rows = (phase: string[]): string[] => [...frozen, ...phase.map((row) => `ffff${row}ffff`), ...frozen];
  return Object.fromEntries(phases.map((phase, generation) => [generation, rows(phase)]));
}

const LETTERS = ['o..o.ooo', 'o..o..o.', 'oooo..o.', 'o..o..o.', 'o..o.ooo'];

const FIRST: Aim = { goal: 'list', batch: 1 };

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
    aim: FIRST,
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

/** The set-ups are loaded only when one of them is asked for. */
function setUp(kind: 'catalyst' | 'sparker', rows: string[]): () => Promise<Definition> {
  return async () => {
    const { offerOf, withSymmetry } = await import('../../engine/setups/set-ups');
    const { usual, draw } = offerOf(kind, fromRows(rows), LIFE);
    return withSymmetry(kind, draw(usual), undefined).definition;
  };
}

const MIDDLE_CELLS = [3, 4].flatMap((y) => [3, 4].map((x) => [x, y]));

/** One for each thing that version 2 of the definition adds, and for the set-ups that are made of those. */
export const FURTHER_EXAMPLES: Example<Definition | Promise<Definition>>[] = [
  {
    name: 'An eater',
    detail: 'A still life that swallows a glider and is whole again',
    aim: FIRST,
    definition: setUp('catalyst', ['.o.', '..o', 'ooo']),
  },
  {
    name: 'A domino sparker',
    detail: 'Period 4, with two cells thrown clear of its body',
    aim: FIRST,
    definition: setUp('sparker', ['oo']),
  },
  {
    name: 'Wicks',
    detail: 'Period 2, repeated without end from left to right',
    definition: defined({ width: 6, height: 7, generations: 2, symmetry: 'C2', tiling: { x: {} } }, 2),
  },
  {
    name: 'Agars',
    detail: 'Period 2, repeated over the whole plane',
    definition: defined({ width: 6, height: 6, generations: 2, symmetry: 'C2', tiling: { x: {}, y: {} } }, 2),
  },
  {
    name: 'Signals in zebra stripes',
    detail: 'They run through a background at the speed of light',
    definition: defined(
      { width: 8, height: 7, generations: 2, motion: { dx: 2 }, subperiods: true, background: ['o', '.'] },
      2,
    ),
  },
  {
    name: 'A knightship in any rule',
    detail: 'The search chooses the rule too, from a range',
    aim: FIRST,
    definition: defined(
      {
        rule: { min: 'B3/S', max: 'B345678/S012345678' },
        width: 5,
        height: 5,
        generations: 5,
        motion: { dx: -2, dy: -1 },
      },
      2,
    ),
  },
  {
    name: 'A glider in a flashing rule',
    detail: 'With B0 the empty plane is on in every other generation',
    definition: defined({ rule: 'B012358/S01257', width: 6, height: 6, generations: 4, motion: { dx: -1, dy: -1 } }, 2),
  },
  {
    name: 'Fronts of c/2 ships',
    detail: 'Hidden cells leave the rear open',
    definition: defined(
      {
        width: 6,
        height: 9,
        generations: 2,
        motion: { dx: -1 },
        symmetry: 'D2-',
        cells: { '*': Array(9).fill('????uu') },
      },
      2,
    ),
  },
  {
    name: 'A rim of period 2',
    detail: 'Period 4 inside, in Day & Night',
    definition: defined(
      {
        rule: 'B3678/S34678',
        width: 7,
        height: 7,
        generations: 4,
        symmetry: 'D2|',
        periods: ['2222222', ...Array(5).fill('2.....2'), '2222222'],
      },
      2,
    ),
  },
  {
    name: 'A blinking middle',
    detail: 'Ties make four cells the opposite of what they were',
    definition: defined(
      {
        width: 8,
        height: 8,
        generations: 2,
        symmetry: 'C2',
        ties: MIDDLE_CELLS.map((position) => ({ same: [[...position, 0]], opposite: [[...position, 1]] })),
      },
      2,
    ),
  },
  {
    name: 'A rotor of two cells',
    detail: 'A count of the cells that change, at period 2',
    aim: { goal: 'list', batch: 20 },
    definition: defined({ width: 7, height: 7, generations: 2, counts: [{ of: 'changes', max: 2 }] }, 2),
  },
];
