import type { Survey } from '../../formats/survey/document';

const BOX = { format: 'lifesmith-search', version: 2 };
const axis = (key: string, ...values: (string | number)[]): Survey['axes'][number] => ({
  keys: key.split('+'),
  values,
});

export const EXAMPLES: { name: string; detail: string; survey: Survey }[] = [
  {
    name: 'Period 3, by size and symmetry',
    detail: 'The smallest square that holds one, for each symmetry',
    survey: {
      search: { ...BOX, width: 6, height: 6, generations: 3 },
      axes: [
        axis('width+height', 5, 6, 7, 8, 9, 10, 11, 12),
        axis('symmetry', 'C1', 'C2', 'C4', 'D2|', 'D4+', 'D4X', 'D8'),
      ],
      seconds: 10,
    },
  },
  {
    name: 'Ships, by speed and width',
    detail: 'A status table for even symmetry',
    survey: {
      search: { format: 'lifesmith-ships', version: 1, velocity: 'c/3', symmetry: 'even' },
      axes: [axis('velocity', 'c/2', 'c/3', 'c/4', '2c/5'), axis('maxWidth', 6, 8, 10, 12, 14)],
      seconds: 20,
    },
  },
  {
    name: 'Small oscillators of five rules',
    detail: 'Every object of each rule and period',
    survey: {
      search: { ...BOX, width: 5, height: 5, generations: 2 },
      axes: [axis('rule', 'B3/S23', 'B36/S23', 'B36/S125', 'B34/S34', 'B2/S'), axis('generations', 2, 3, 4)],
      seconds: 10,
      objects: { distinct: 'object' },
    },
  },
];
