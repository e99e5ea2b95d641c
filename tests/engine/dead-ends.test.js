import { expect, test } from 'vitest';
import { DeadEnds, NOT_DEAD } from '../../src/lib/engine/backtracking/dead-ends';

function keyed(memory, number) {
  const length = 1 + (number % 3);
  memory.key.fill(Math.floor(number / 3), 0, length);
  return length;
}

test('every key keeps its own lowest number as the memory grows', () => {
  const memory = new DeadEnds(3);
  const numbers = [...Array(20_000).keys()];
  for (const offset of [5, 0, 9]) for (const each of numbers) memory.add(keyed(memory, each), each + offset, 1);
  expect(numbers.map((each) => memory.find(keyed(memory, each)))).toEqual(numbers);
  expect(memory.find(keyed(memory, 20_000))).toBe(NOT_DEAD);
});

test('a full memory forgets what saves little work, and never answers for another key', () => {
  const memory = new DeadEnds(3, 5000);
  const numbers = [...Array(20_000).keys()];
  for (const each of numbers) memory.add(keyed(memory, each), each, each % 100 === 0 ? 1e6 : 10);
  const known = numbers.filter((each) => memory.find(keyed(memory, each)) !== NOT_DEAD);
  expect(known.length).toBeLessThan(1500);
  expect(known.filter((each) => each % 100 === 0)).toHaveLength(200);
  expect(known.map((each) => memory.find(keyed(memory, each)))).toEqual(known);
});
