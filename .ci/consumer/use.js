import assert from 'node:assert/strict';
import { fill, identify, InputError, run, search, ships } from 'lifesmith';

async function summaryOf(lines) {
  for await (const line of lines) if (line.type === 'summary') return line;
}

const stillLifes = { format: 'lifesmith-search', version: 1, width: 6, height: 6, generations: 1 };
const found = await summaryOf(search(stillLifes, { all: true, workers: 2, checkpoint: 'still.lifesmith' }));
assert.deepEqual([found.solutions, found.notices], [3927, undefined]);
assert.equal((await summaryOf(ships('c/4d', { workers: 2 }))).ships, 1);
assert.equal((await summaryOf(identify('bo$2bo$3o!', { maxPeriod: 4 }))).apgcode, 'xq4_153');
assert.equal((await summaryOf(run('bo$2bo$3o!', { generations: 1000 }))).population, '5');
assert.ok((await summaryOf(fill({ text: 'Hi', size: 40, steps: 10 }))).population > 0);
await assert.rejects(summaryOf(search('nonsense')), InputError);
