import { expect, test } from 'vitest';
import { jsonLines, lifesmith } from '../support/cli';

const GLIDER = 'bo$2bo$3o!';
const setUp = async (args, pattern) =>
  JSON.parse((await lifesmith(['setup', ...args.split(' '), '-'], pattern)).stdout);

test('a set-up with no flags pipes into a search', async () => {
  const { stdout } = await lifesmith(['setup', 'stator', '-'], '2o4b2o$o5b2o$3bo$2b2o!');
  const lines = jsonLines((await lifesmith(['search', '-', '--minimize', '--json', '--workers', '1'], stdout)).stdout);
  expect(lines.at(-1)).toMatchObject({ status: 'exhausted', verdict: expect.stringMatching(/^6 cells/) });
});

test.each([
  ['stator --margin 2 --left -1', '2o$o$3bo$2b2o!', { width: 5, height: 8, options: { find: 'smallest' } }],
  ['parent --generations 2 --margin 1', GLIDER, { version: 1, width: 5, generations: 3, options: { find: 1 } }],
  ['parent --window 6 --window-cells 5', GLIDER, { version: 2, counts: Array(4).fill({ max: 5 }) }],
  ['complete', 'b3o$o2bo$3bo!', { generations: 4, motion: { dx: 0, dy: -2 } }],
  [
    'catalyst --region 5,5,2,2 --generations 9 --cells 4',
    GLIDER,
    { width: 9, generations: 10, limits: { maxCells: 9 } },
  ],
  ['catalyst --pass', GLIDER, { counts: [{ of: 'changes', min: 1 }] }],
  ['sparker --period 6 --symmetry C1', '2o!', { generations: 6, symmetry: 'C1' }],
])('setup %s', async (args, pattern, expected) => expect(await setUp(args, pattern)).toMatchObject(expected));

test.each([
  ['eater', 'the set-ups are stator, parent, complete, catalyst, sparker'],
  ['stator', 'standard input: this is a c/4 diagonal spaceship'],
  ['parent --period 3', '--period cannot be used with setup parent'],
  ['parent --eden --margin 3', '--margin cannot be used with --eden'],
  ['parent --symmetry D8', 'allows only these symmetries'],
  ['catalyst --region 1,2,3', 'X,Y,WIDTH,HEIGHT'],
  ['catalyst --region 900000,0,3,3', 'limit'],
])('setup %s is refused', async (args, cause) => {
  const { code, stdout, stderr } = await lifesmith(['setup', ...args.split(' '), '-'], GLIDER);
  expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining(cause)]);
});
